package search

import (
	"cmp"
	"slices"
	"sync"

	"github.com/numbers/numbers/solver/game"
)

// A span is some places in a list of values, ends included.
type span struct{ first, last int }

// lengths deals the values out among the workers, in short spans, since the higher take longer.
// The workers share their tables.
func (w *worker[N]) lengths(low int64) ([]int8, error) {
	high, _ := w.game.Target.Int64()
	steps := slices.Repeat([]int8{-1}, int(high-low+1))
	shares, errs := make([][]span, w.opts.Workers), make([]error, w.opts.Workers)
	length := len(steps)/(16*len(shares)) + 1
	if len(shares) == 1 {
		length = len(steps)
	}
	for i := 0; i*length < len(steps); i++ {
		share := &shares[i%len(shares)]
		*share = append(*share, span{i * length, min((i+1)*length, len(steps)) - 1})
	}
	var helpers sync.WaitGroup
	for i, share := range shares[1:] {
		helpers.Go(func() { errs[i+1] = w.helper().fillLengths(steps, low, share) })
	}
	errs[0] = w.fillLengths(steps, low, shares[0])
	helpers.Wait()
	return steps, cmp.Or(errs...)
}

// fillLengths asks each group about the spans that no smaller group has made. A long
// span that holds nothing fails as one question.
func (w *worker[N]) fillLengths(steps []int8, low int64, open []span) error {
	at := func(i int) N { return w.zero.from(game.Int(low + int64(i))) }
	return run(func() {
		for size := w.fewest; size <= w.most && len(open) > 0; size++ {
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
