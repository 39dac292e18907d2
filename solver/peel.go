package solver

import "github.com/numbers/numbers/solver/game"

// A window is the values from low to high.
type window struct{ low, high game.Number }

func point(n game.Number) window { return window{n, n} }

// A peel is a last step, seen from the part of a split whose value is known.
type peel uint8

const (
	restTimesPart peel = iota
	restPlusPart
	restMinusPart
	partMinusRest
	restOverPart
	partOverRest
	noPeel
)

func (p peel) op() game.Op {
	return [...]game.Op{game.Multiply, game.Add, game.Subtract, game.Subtract, game.Divide, game.Divide}[p]
}

func (p peel) divides() bool { return p == restOverPart || p == partOverRest }

// partFirst reports whether the part is the left operand.
func (p peel) partFirst() bool { return p == partMinusRest || p == partOverRest }

func (p peel) additive() bool { return restPlusPart <= p && p <= partMinusRest }

// A trail is the peel that led to a group, and the part that it took off.
type trail struct {
	peel peel
	part *group
}

var noTrail = trail{peel: noPeel}

// allowed cuts the many orders of one chain down to one. Any sum can be peeled
// smallest part first, and so can any product once its divisors are gathered
// into one outermost division. The results stay legal.
func (t trail) allowed(p peel, splits []split) []split {
	switch size := splits[0].part.size; {
	case t.peel == noPeel || t.peel.additive() != p.additive():
		return splits
	case p.divides():
		return nil
	case t.peel.divides() || size > t.part.size:
		return splits
	case size < t.part.size:
		return nil
	}
	// Of parts of one size, sums take the smallest tiles first and products the largest.
	for p.additive() && len(splits) > 0 && splits[0].part.id < t.part.id {
		splits = splits[1:]
	}
	for !p.additive() && len(splits) > 0 && splits[len(splits)-1].part.id > t.part.id {
		splits = splits[:len(splits)-1]
	}
	return splits
}

// partWindow bounds the part's value, given that the rest makes no more than
// its most.
func (s *search) partWindow(p peel, w window, split split) window {
	serve, rest := window{high: split.part.most}, split.rest.most
	switch {
	case p == restPlusPart:
		serve = window{w.low.Sub(rest), w.high}
	case p == restMinusPart:
		serve.high = rest.Sub(w.low)
	case p == partMinusRest:
		serve = window{w.low, w.high.Add(rest)}
	case s.opts.Rules.Fractions || w.low.Sign() == 0: // a factor may then be below 1
	case p == restTimesPart:
		serve = window{s.quoDown(w.low, rest), w.high}
	case p == restOverPart:
		serve.high = s.quoDown(rest, w.low)
	case p == partOverRest:
		serve.low = w.low
	}
	return serve
}

// restWindow undoes a peel: it returns what the rest must make.
func (s *search) restWindow(p peel, a game.Number, w window, most game.Number) (need window, possible bool) {
	switch {
	case p == restPlusPart:
		need = window{w.low.Sub(a), w.high.Sub(a)}
	case p == restMinusPart:
		need = window{w.low.Add(a), w.high.Add(a)}
	case p == partMinusRest:
		need = window{a.Sub(w.high), a.Sub(w.low)}
	case a.Sign() == 0:
		// Anything times 0 is 0, which also covers 0 over anything.
		return window{high: most}, p == restTimesPart && w.low.Sign() == 0
	case p == restTimesPart:
		// Most windows hold no multiple of a, and one division shows that.
		if need.high = s.quoDown(w.high, a); need.high.Mul(a).Less(w.low) {
			return need, false
		}
		need.low = s.quoUp(w.low, a)
	case p == restOverPart:
		need = window{w.low.Mul(a), w.high.Mul(a)}
	case w.high.Sign() == 0:
		return need, false
	case w.low.Sign() == 0:
		need = window{s.quoUp(a, w.high), most}
	default:
		need = window{s.quoUp(a, w.high), s.quoDown(a, w.low)}
	}
	return need, !need.high.Less(need.low)
}

// quoDown returns a÷b, rounded down unless the rules allow fractions.
func (s *search) quoDown(a, b game.Number) game.Number {
	if s.opts.Rules.Fractions {
		return a.Quo(b)
	}
	q, _ := a.FloorQuo(b)
	return q
}

// quoUp returns a÷b, rounded up unless the rules allow fractions.
func (s *search) quoUp(a, b game.Number) game.Number {
	if s.opts.Rules.Fractions {
		return a.Quo(b)
	}
	q, exact := a.FloorQuo(b)
	if !exact {
		return q.Add(game.Int(1))
	}
	return q
}
