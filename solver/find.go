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

// find returns a way for all of g to make some value in w, or nil. It works
// backwards: it peels off a small part, whose values it knows, and asks what
// the rest would have to make.
func (s *search) find(g *group, w window, from trail) *tree {
	s.spend(1)
	if w.low.Sign() < 0 {
		w.low = game.Number{}
	}
	if w.high.Less(w.low) || g.most.Less(w.low) {
		return nil
	}
	if g.table != nil || s.wantsTable(g) {
		return s.lookUp(g, w)
	}
	before := s.work
	t := s.peelAny(g, w, from)
	g.spent += s.work - before
	return t
}

func (s *search) lookUp(g *group, w window) *tree {
	values := atLeast(s.table(g).values, w.low)
	if len(values) == 0 || w.high.Less(values[0]) {
		return nil
	}
	// The middle one narrows a wide window fastest.
	inside := len(values) - len(atLeast(values, w.high))
	return &tree{value: values[inside/2], group: g}
}

// peelAny tries first the peels that bring the target down fastest, which
// soon finds one of many ways. Where there is none, the order does not matter.
func (s *search) peelAny(g *group, w window, from trail) *tree {
	// A scout tries only × a tile and ± a tile in turn, until few tiles are left.
	hurried := s.scouting() && g.size > scoutSize
	for size := 1; size <= g.size/2 && (size == 1 || !hurried); size++ {
		all := s.splits(g, size)
		for p := range noPeel {
			if hurried && p != restTimesPart && (from.peel.additive() || p > restMinusPart) {
				break
			}
			splits := from.allowed(p, all)
			for i, split := range splits {
				if p == restTimesPart {
					split = splits[len(splits)-1-i]
				}
				if t := s.peelPart(split, p, w); t != nil {
					return t
				}
			}
		}
	}
	return nil
}

// peelPart tries one peel with each value of the part that could serve.
func (s *search) peelPart(split split, p peel, w window) *tree {
	switch {
	case (p == partMinusRest || p == partOverRest && !s.opts.Rules.Fractions) && split.part.most.Less(w.low):
		return nil
	case p == restMinusPart && split.rest.most.Less(w.low):
		return nil
	}
	table := s.table(split.part)
	// A part that is itself a sum is peeled a term at a time, and a product likewise.
	values := table.values
	if p.additive() {
		values = table.terms
	} else if p == restTimesPart {
		values = table.factors
	}
	if len(values) > fewValues {
		serve := s.partWindow(p, w, split)
		values = atLeast(values, serve.low)
		values = values[:len(values)-len(atLeast(values, serve.high.Add(game.Int(1))))]
	}
	for _, a := range values {
		if t := s.peelValue(split, p, a, w); t != nil {
			return t
		}
	}
	return nil
}

// fewValues are quicker to try than to narrow down.
const fewValues = 4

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

// idle reports a step of +0, ×1 or the like, which only a player who must use
// every tile has a use for.
func (s *search) idle(p peel, a game.Number) bool {
	word, small := a.Int64()
	return small && !s.opts.Rules.UseAll && (word == 0 || word == 1 && (p == restTimesPart || p == restOverPart))
}

// peelValue asks the rest for what would land in w when the part makes a.
func (s *search) peelValue(split split, p peel, a game.Number, w window) *tree {
	need, possible := s.restWindow(p, a, w, split.rest.most)
	if !possible || split.rest.most.Less(need.low) || s.idle(p, a) {
		s.spend(1)
		return nil
	}
	rest := s.find(split.rest, need, trail{p, split.part})
	if rest == nil {
		return nil
	}
	left, right := rest, &tree{value: a, group: split.part}
	if p == partMinusRest || p == partOverRest {
		left, right = right, left
	}
	value, legal := s.opts.Rules.Apply(left.value, p.op(), right.value)
	if legal {
		return join(left, p.op(), right, value)
	}
	// The division was not whole.
	floor, _ := left.value.FloorQuo(right.value)
	return eitherSide(floor, w, func(w window) *tree { return s.peelValue(split, p, a, w) })
}

// eitherSide searches w again without the fractions between floor and floor+1.
func eitherSide(floor game.Number, w window, find func(window) *tree) *tree {
	if t := find(window{w.low, floor}); t != nil {
		return t
	}
	return find(window{floor.Add(game.Int(1)), w.high})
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

// findWhole is find for a final value, which is whole under any rules.
func (s *search) findWhole(g *group, w window) *tree {
	t := s.find(g, w, noTrail)
	if t == nil || t.value.IsWhole() {
		return t
	}
	floor, _ := t.value.FloorQuo(game.Int(1))
	return eitherSide(floor, w, func(w window) *tree { return s.findWhole(g, w) })
}

func (s *search) makes(g *group, value game.Number) bool {
	return s.find(g, point(value), noTrail) != nil
}

func larger(a, b game.Number) game.Number {
	if a.Less(b) {
		return b
	}
	return a
}
