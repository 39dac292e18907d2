package service

import (
	"cmp"
	"maps"
	"slices"
	"sync"
)

// Totals count the verdicts on a list. Add may be called from any core.
type Totals struct {
	Games, Answers          int
	Exact, Inexact, Correct int
	Solved                  int            // games with an exact answer
	Unproven, Tagged        int            // answers, as in [Marked]
	Codes                   map[string]int // of the answers that are not valid

	mu      sync.Mutex
	tallies map[tally]int // how many games have each
}

type tally struct{ samples, correct int }

// NewTotals returns totals of nothing.
func NewTotals() *Totals { return &Totals{Codes: map[string]int{}, tallies: map[tally]int{}} }

// Add counts one game, with these answers.
func (t *Totals) Add(answers []Marked) {
	t.mu.Lock()
	defer t.mu.Unlock()
	exact, correct := 0, 0
	for i := range answers {
		m := &answers[i]
		switch {
		case m.Exact:
			exact++
		case m.Valid:
			t.Inexact++
		default:
			t.Codes[m.Code]++
		}
		switch {
		case m.Correct:
			correct++
		case m.Unproven:
			t.Unproven++
		case m.Tagged:
			t.Tagged++
		}
	}
	t.Games++
	t.Answers += len(answers)
	t.Exact += exact
	t.Correct += correct
	t.Solved += min(exact, 1)
	t.tallies[tally{len(answers), correct}]++
}

// A Pass is the chance that at least one of K samples is correct, averaged over the games.
type Pass struct {
	K      int
	Chance float64
}

// Passes returns pass@k for 1, 2, 4 and so on, and for the number of samples. Where games differ in
// that, it is the least, since no estimate past it is unbiased. A game with no samples never passes.
func (t *Totals) Passes() (passes []Pass) {
	// A fixed order keeps the sums the same on any number of cores.
	tallies := slices.SortedFunc(maps.Keys(t.tallies), func(a, b tally) int {
		return cmp.Or(a.samples-b.samples, a.correct-b.correct)
	})
	tallies = slices.DeleteFunc(tallies, func(g tally) bool { return g.samples == 0 })
	if len(tallies) == 0 {
		return nil
	}
	for k, most := 1, tallies[0].samples; ; k = min(2*k, most) {
		passed := 0.0
		for _, g := range tallies {
			passed += float64(t.tallies[g]) * g.passAt(k)
		}
		passes = append(passes, Pass{k, passed / float64(t.Games)})
		if k == most {
			return passes
		}
	}
}

// passAt is 1 − C(n−c, k) ÷ C(n, k), for n samples of which c are correct.
func (g tally) passAt(k int) float64 {
	allWrong := 1.0
	for i := range k {
		allWrong *= float64(max(g.samples-g.correct-i, 0)) / float64(g.samples-i)
	}
	return 1 - allWrong
}
