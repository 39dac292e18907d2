package search

import "github.com/numbers/numbers/solver/game"

// A window is the values from low to high.
type window[N number[N]] struct{ low, high N }

func point[N number[N]](n N) window[N] { return window[N]{n, n} }

// A peel is a last step, seen from the part of a split whose value is known.
// They are listed in the order tried: those that bring the target down fastest
// come first, which soon finds one of many ways.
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
	peel     peel
	size, id int
}

var noTrail = trail{peel: noPeel}

// inOrder returns the splits, all of one size, that p may follow a trail with. It
// cuts the many orders of one chain down to one.
//
// A sum can always be peeled smallest part first. Taking a term from ±a±b±c
// leaves a rest that may be negative, but then the last step is the part minus
// the rest turned round, and the peels include that.
//
// A product cannot: 6×10÷4 is whole, but 10÷4 is not. It is whole, though, if all
// its divisors are multiplied together and divided by last. So a division is
// peeled only at the start of a chain, and what remains is a plain product.
func (s *search[N]) inOrder(t trail, p peel, splits []split[N]) []split[N] {
	switch size := splits[0].part.size; {
	case t.peel == noPeel || t.peel.additive() != p.additive() || !s.regroupsChainOf(p):
		return splits
	case p.divides():
		return nil
	case t.peel.divides() || size > t.size:
		return splits
	case size < t.size:
		return nil
	}
	// Of parts of one size, sums take the smallest tiles first and products the largest.
	for p.additive() && len(splits) > 0 && splits[0].part.id < t.id {
		splits = splits[1:]
	}
	for !p.additive() && len(splits) > 0 && splits[len(splits)-1].part.id > t.id {
		splits = splits[:len(splits)-1]
	}
	return splits
}

// nthSplit returns the split that p tries in turn i. A product starts from the
// largest tiles, as inOrder expects.
func nthSplit[N number[N]](splits []split[N], p peel, i int) split[N] {
	if p == restTimesPart {
		return splits[len(splits)-1-i]
	}
	return splits[i]
}

// serving narrows the part's values to those that could land in w, given that
// the rest makes no more than its most.
func (s *search[N]) serving(values []N, p peel, w window[N], most N) []N {
	switch {
	case p == restPlusPart:
		return s.upTo(values[w.low.sub(most).placeIn(values):], w.high)
	case p == restMinusPart:
		return s.upTo(values, most.sub(w.low))
	case p == partMinusRest:
		return s.upTo(values[w.low.placeIn(values):], w.high.add(most))
	case s.fractions || w.low.sign() == 0: // a factor may then be below 1
		return values
	case p == restTimesPart:
		return s.upTo(values[w.low.quoDown(most, true).placeIn(values):], w.high)
	case p == restOverPart:
		return s.upTo(values, most.quoDown(w.low, true))
	}
	return values[w.low.placeIn(values):]
}

// upTo returns the head of an ascending list that is not above n.
func (s *search[N]) upTo(list []N, n N) []N {
	end := n.placeIn(list)
	if end < len(list) && !n.less(list[end]) {
		end++
	}
	return list[:end]
}

// undo returns what the rest must make, if a peel is to land in w when the part
// makes a. The rest makes no more than most.
func (s *search[N]) undo(p peel, a N, w window[N], most N) (need window[N], possible bool) {
	switch whole := !s.fractions; {
	case p == restPlusPart:
		return window[N]{w.low.sub(a), w.high.sub(a)}, true
	case p == restMinusPart:
		return window[N]{w.low.add(a), w.high.add(a)}, true
	case p == partMinusRest:
		return window[N]{a.sub(w.high), a.sub(w.low)}, true
	case a.sign() == 0:
		// 0 times anything is 0, and so is 0 over anything but 0.
		return window[N]{s.zero, most}, p != restOverPart && w.low.sign() == 0
	case p == restTimesPart:
		// Most windows hold no multiple of a, and one division shows that.
		need.high = w.high.quoDown(a, whole)
		if whole && need.high.mul(a).less(w.low) {
			return need, false
		}
		need.low = w.low.quoUp(a, whole)
		return need, true
	case p == restOverPart:
		return window[N]{w.low.mul(a), w.high.mul(a)}, true
	case w.high.sign() == 0:
		return need, false
	case w.low.sign() == 0:
		need = window[N]{a.quoUp(w.high, whole), most}
	default:
		need = window[N]{a.quoUp(w.high, whole), a.quoDown(w.low, whole)}
	}
	return need, !need.high.less(need.low)
}
