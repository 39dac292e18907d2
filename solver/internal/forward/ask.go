package forward

import (
	"math"

	"github.com/numbers/numbers/solver/game"
)

// ask returns the index of a bag's best way to a value, or absent.
func (e *engine) ask(b *bag, v value) int32 {
	if !b.listed {
		b.asked++
		if b.asked > e.worth(b) {
			e.list(b.mask)
		}
	}
	if !e.mayBeIn(b, v) {
		return absent
	}
	if !b.written && e.mayBeWritten(b, v) {
		e.write(b)
	}
	if at := b.index(v); at != absent || b.listed || !e.isResult(v) {
		return at
	}
	// To list a rest is the slowest part, so the steps that need it come last.
	if e.undoSplits(b, v, false) && !e.isSettled(b, v) {
		e.undoSplits(b, v, true)
	}
	for m := range e.moves {
		if move := &e.moves[m]; move.op.IsUnary() && !e.isSettled(b, v) {
			if operand := e.compute(&move.undo, v, v, e.Rules.Fractions); operand != v && operand.Den != 0 {
				if at := e.ask(b, operand); at != absent {
					e.offerUnary(b, m, at)
				}
			}
		}
	}
	return b.index(v)
}

// isSettled reports whether no more ways to a value need be looked for.
func (e *engine) isSettled(b *bag, v value) bool {
	return e.err != nil || e.takesFirst(b) && b.index(v) != absent
}

func (e *engine) takesFirst(b *bag) bool { return e.AnyWay || b.size > plainestSize }

// undoSplits offers the ways to a value whose last step joins a split. For each value of the part and
// each move, it asks the rest for the one value that would serve. But after ×0 and the like, any
// might: it tries those steps instead if it is told to, and reports whether there are any.
func (e *engine) undoSplits(b *bag, v value, anyValue bool) (hasSuch bool) {
	for i := range e.splitsOf(b) {
		s := &b.splits[i]
		part, rest := e.list(s.part), e.bag(s.rest)
		for m := range e.moves {
			move := &e.moves[m]
			for p := 0; e.allows(s, move) && p < len(part.ways) && e.spend(1); p++ {
				w := way{move: uint8(m), split: int32(i), part: int32(p)}
				need, found := e.compute(&move.undo, v, part.ways[p].value, e.Rules.Fractions), false
				switch {
				case need.Fault() == game.Indeterminate:
					hasSuch = true
					for at := 0; anyValue && at < len(e.list(s.rest).ways); at++ {
						found = e.offerIf(b, v, w, int32(at)) || found
					}
				case need.Den != 0 && !anyValue:
					found = e.offerIf(b, v, w, e.ask(rest, need))
					if move.eitherSign {
						found = e.offerIf(b, v, w, e.ask(rest, value{Num: -need.Num, Den: need.Den})) || found
					}
				}
				if found && e.isSettled(b, v) {
					return false
				}
			}
		}
	}
	return hasSuch
}

// offerIf completes a way with an entry of the rest, and offers it if it does give this value.
func (e *engine) offerIf(b *bag, v value, w way, at int32) bool {
	if at == absent {
		return false
	}
	s, m := &b.splits[w.split], &e.moves[w.move]
	part, rest := &e.bags[s.part].ways[w.part], &e.bags[s.rest].ways[at]
	left, right := m.sides(part, rest)
	if e.compute(&m.do, left.value, right.value, e.Rules.Fractions) != v {
		return false
	}
	w.value, w.rest, w.rank = v, at, e.rankOf(v, m, &part.rank, &rest.rank)
	e.offer(b, &w)
	return true
}

func (m *move) sides(part, rest *way) (left, right *way) {
	if m.partIsLeft {
		return part, rest
	}
	return rest, part
}

// worth returns about how many questions take as long as to list a bag. A question tries each value
// of each part, and a list tries each of those with all the values of the rest.
func (e *engine) worth(b *bag) float64 {
	const enterCost, wayBytes = 2, 112 // to enter a way, as against looking one up
	switch {
	case b.size <= 2:
		return 0
	case b.size > plainestSize:
		return math.Inf(1)
	case b.worth > 0:
		return b.worth
	}
	var parts, pairs float64
	for _, s := range e.splitsOf(b) {
		part := e.guess(s.part)
		parts, pairs = parts+part, pairs+part*e.guess(s.rest)
	}
	b.guess = min(pairs*float64(len(e.moves))/2, 2*float64(b.most)*float64(b.most)) // half are illegal, or repeats
	if !e.Rules.Fractions {
		b.guess = min(b.guess/2, float64(b.most))
	}
	b.worth = enterCost * (pairs + 1) / (parts + 1)
	if b.guess*wayBytes > float64(e.Memory)/8 {
		b.worth = math.Inf(1)
	}
	return b.worth
}

func (e *engine) guess(mask int) float64 {
	b := e.bag(mask)
	if b.listed || e.worth(b) == 0 {
		return float64(len(e.list(mask).ways))
	}
	return b.guess
}
