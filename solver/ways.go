package solver

import (
	"iter"

	"github.com/numbers/numbers/solver/game"
)

// A goal is a value to make from all the tiles of a group.
type goal struct {
	group *group
	value game.Number
}

// A goalKey is a goal that can be compared with ==.
type goalKey struct {
	group *group
	word  int64
	text  string
}

func (g goal) key() goalKey {
	if word, ok := g.value.Int64(); ok {
		return goalKey{group: g.group, word: word}
	}
	return goalKey{group: g.group, text: g.value.String()}
}

// A way is a last step that would meet a goal, if its operands can be made.
type way struct {
	left  goal
	op    game.Op
	right goal
}

func (s *search) possible(w way) bool {
	return s.makes(w.left.group, w.left.value) && s.makes(w.right.group, w.right.value)
}

// ways yields every last step for a goal, in the order that breaks ties: by
// the part's size, its tiles and its value, then by operator.
func (s *search) ways(g goal) iter.Seq[way] {
	return func(yield func(way) bool) {
		for size := 1; size <= g.group.size/2; size++ {
			for _, split := range s.splits(g.group, size) {
				for _, a := range s.table(split.part).values {
					s.spend(1)
					if !s.waysWith(goal{split.part, a}, split.rest, g.value, yield) {
						return
					}
				}
			}
		}
	}
}

func (s *search) waysWith(part goal, rest *group, value game.Number, yield func(way) bool) bool {
	for _, p := range [...]peel{restPlusPart, partMinusRest, restMinusPart, restTimesPart, partOverRest, restOverPart} {
		need, possible := s.restWindow(p, part.value, point(value), rest.most)
		values := []game.Number{need.low}
		if part.value.Sign() == 0 && value.Sign() == 0 && (p == restTimesPart || p == partOverRest) {
			values, possible = s.table(rest).values, true // 0×b and 0÷b are 0 for any b
		}
		for _, b := range values {
			if !possible || b.Sign() < 0 || p == partOverRest && b.Sign() == 0 {
				continue
			}
			w := way{goal{rest, b}, p.op(), part}
			if p.partFirst() {
				w.left, w.right = w.right, w.left
			}
			if !yield(w) {
				return false
			}
		}
	}
	return true
}
