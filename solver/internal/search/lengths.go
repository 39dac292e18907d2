package search

import (
	"slices"

	"github.com/numbers/numbers/solver/game"
)

// lengths asks each group about the runs of values that no smaller group has
// made. A long run that holds nothing fails as one question.
func (w *worker[N]) lengths(low int64) ([]int8, error) {
	high, _ := w.game.Target.Int64()
	steps := slices.Repeat([]int8{-1}, int(high-low+1))
	at := func(i int) N { return w.zero.from(game.Int(low + int64(i))) }
	type span struct{ first, last int }
	open := []span{{0, len(steps) - 1}}
	return steps, run(func() {
		for size := w.fewest; size <= w.most; size++ {
			w.eachGroup(size, func(g *group[N]) {
				find := func(in window[N]) *sketch[N] { return w.find(g, in, noTrail) }
				var failed []span
				for len(open) > 0 {
					s := open[len(open)-1]
					open = open[:len(open)-1]
					if found := w.findWhole(window[N]{at(s.first), at(s.last)}, find); found != nil {
						value, _ := found.value.public().Int64()
						i := int(value - low)
						steps[i] = int8(size - 1)
						open = append(open, span{s.first, i - 1}, span{i + 1, s.last})
					} else if s.first <= s.last {
						failed = append(failed, s)
					}
				}
				open = failed
			})
		}
	})
}
