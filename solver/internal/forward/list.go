package forward

import (
	"math"

	"github.com/numbers/numbers/solver/game"
)

// list returns a bag with its table complete.
func (e *engine) list(mask int) *bag {
	b := e.bag(mask)
	if !b.listed {
		e.fill(b, window{math.MinInt64, math.MaxInt64}, e.Rules.Fractions)
		b.listed = true
	}
	return b
}

// A window is the numerators that are wanted, ends included.
type window struct{ low, high int64 }

// fill enters in a bag's table all that it makes in a window.
func (e *engine) fill(b *bag, in window, fractions bool) {
	e.write(b)
	for i := range e.splitsOf(b) {
		s := &b.splits[i]
		part, rest := e.list(s.part), e.list(s.rest)
		for m := range e.moves {
			for p := 0; e.allows(s, &e.moves[m]) && p < len(part.ways) && e.spend(len(rest.ways)); p++ {
				e.join(b, way{move: uint8(m), split: int32(i), part: int32(p)}, &part.ways[p], rest.ways, in, fractions)
			}
		}
	}
	e.applyUnary(b)
}

// join offers a move between one way of a part, and each of some ways of the rest.
func (e *engine) join(b *bag, w way, part *way, rest []way, in window, fractions bool) {
	m := &e.moves[w.move]
	for i := range rest {
		left, right := m.sides(part, &rest[i])
		v := e.compute(&m.do, left.value, right.value, fractions)
		if in.low <= v.Num && v.Num <= in.high && e.mayBeIn(b, v) && e.isResult(v) {
			w.value, w.rest, w.rank = v, int32(i), e.rankOf(v, m, &part.rank, &rest[i].rank)
			e.offer(b, &w)
		}
	}
}

// applyUnary applies each operator that has one operand to each way of a bag, and to what that
// gives. It goes by how many operations a way has, so that each is at its best before it is built on.
func (e *engine) applyUnary(b *bag) {
	for operations, more := cost(0), e.hasUnary(); more && e.spend(len(b.ways)); operations++ {
		more = false
		for i := 0; i < len(b.ways); i++ {
			more = more || b.ways[i].cost/oneOperation > operations
			for m := 0; m < len(e.moves) && b.ways[i].cost/oneOperation == operations; m++ {
				more = e.moves[m].op.IsUnary() && e.offerUnary(b, m, int32(i)) || more
			}
		}
	}
}

func (e *engine) hasUnary() bool {
	return e.Rules.Operators.Any(func(row *game.Operator) bool { return row.Place != game.Infix })
}

// offerUnary reports whether a move on one of a bag's own ways is legal, and not idle as √1 is.
func (e *engine) offerUnary(b *bag, m int, operand int32) bool {
	from := &b.ways[operand]
	v := e.compute(&e.moves[m].do, from.value, from.value, e.Rules.Fractions)
	if v == from.value || !e.mayBeIn(b, v) || !e.isResult(v) {
		return false
	}
	e.offer(b, &way{v, e.rankOf(v, &e.moves[m], &from.rank, &rank{}), uint8(m), onItself, operand, 0})
	return true
}
