package search

import (
	"iter"

	"github.com/numbers/numbers/solver/game"
)

// A goal is a value to make from all the tiles of a group.
type goal[N number[N]] struct {
	group *group[N]
	value N
}

// A goalKey is a goal that can be compared with ==.
type goalKey struct {
	group int
	word  int64
	text  string
}

func (g goal[N]) key() goalKey {
	value := g.value.public()
	if word, ok := value.Int64(); ok {
		return goalKey{group: g.group.id, word: word}
	}
	return goalKey{group: g.group.id, text: value.String()}
}

// A way is a last step that would meet a goal, if its operands can be made.
type way[N number[N]] struct {
	left  goal[N]
	op    game.Op
	right goal[N]
}

// possible asks first about the operand that is less likely to be made.
func (w *worker[N]) possible(step way[N]) bool {
	if step.left.group.size < step.right.group.size {
		return w.makes(step.right) && w.makes(step.left)
	}
	return w.makes(step.left) && w.makes(step.right)
}

// ways yields every last step for a goal, in the order that breaks ties: by
// the part's size, its tiles and its value, then by operator.
func (w *worker[N]) ways(g goal[N]) iter.Seq[way[N]] {
	return func(yield func(way[N]) bool) {
		for size := 1; size <= g.group.size/2; size++ {
			for _, split := range w.splits(g.group, size) {
				for _, a := range w.table(split.part).values {
					w.spend(1)
					if !w.waysWith(goal[N]{split.part, a}, split.rest, g.value, yield) {
						return
					}
				}
			}
		}
	}
}

func (w *worker[N]) waysWith(part goal[N], rest *group[N], value N, yield func(way[N]) bool) bool {
	for _, p := range [...]peel{restPlusPart, partMinusRest, restMinusPart, restTimesPart, partOverRest, restOverPart} {
		need, possible := w.undo(p, part.value, point(value), rest.most)
		if !possible || !w.operators.Has(p.op()) || rest.most.less(need.low) {
			continue
		}
		values := []N{need.low}
		if !p.additive() && part.value.sign() == 0 {
			values = w.table(rest).values // 0×b and 0÷b are 0 for any b
		}
		for _, b := range values {
			if b.sign() < 0 && !w.negatives || p == partOverRest && b.sign() == 0 {
				continue
			}
			step := way[N]{goal[N]{rest, b}, p.op(), part}
			if p.partFirst() {
				step.left, step.right = step.right, step.left
			}
			if !yield(step) {
				return false
			}
		}
	}
	return true
}
