package forward

import (
	"context"
	"math"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/job"
)

// choose returns the best way to each whole value from low, which is positive, up to high.
func (e *engine) choose(low, high int64) []choice {
	if e.plain && !e.Rules.Fractions && !e.Rules.SpendsTiles() {
		e.highest = high
	}
	best, missed := make([]choice, high-low+1), int(high-low+1)
	take := func(b *bag, at int32) {
		if v := b.ways[at].value; v.Den == 1 && low <= v.Num && v.Num <= high {
			if old := best[v.Num-low]; old.bag == nil {
				best[v.Num-low], missed = choice{b, at}, missed-1
			} else if old.bag.size == b.size {
				best[v.Num-low] = e.prefer(old, choice{b, at})
			}
		}
	}
	for size := e.fewest; size <= e.most && missed > 0 && e.err == nil; size++ {
		open := float64(missed)
		bags := e.candidates(size)
		for i, b := range bags {
			if e.Progress != nil {
				e.Progress(size-1, i, len(bags))
			}
			if e.AnyWay {
				open = float64(missed)
			}
			if !b.listed && open <= e.worth(b) {
				e.askEach(b, low, best)
			} else {
				e.tabulate(b, window{low, high})
			}
			for at := range b.ways {
				take(b, int32(at))
			}
		}
	}
	return best
}

// askEach asks a bag for each value from low that it might be the best to make.
func (e *engine) askEach(b *bag, low int64, best []choice) {
	for i := 0; i < len(best) && e.spend(1); i++ {
		if old := best[i].bag; old == nil || old.size == b.size && !e.takesFirst(b) {
			e.ask(b, value{Num: low + int64(i), Den: 1})
		}
	}
}

// tabulate fills a bag's table: whole, unless it is part of no other that will be tried.
func (e *engine) tabulate(b *bag, in window) {
	switch {
	case b.listed || b.size < e.most:
		e.list(b.mask)
	case e.hasUnary(): // which can bring any whole number into the window
		e.fill(b, window{0, math.MaxInt64}, false)
	default:
		e.fill(b, in, false)
	}
}

// Lengths returns the fewest steps that make each whole value from low, which is positive, up to
// g's target; or -1 for one that cannot be made. Its errors are those of [Best].
func Lengths(ctx context.Context, g game.Game, low int64, opts job.Options) ([]int8, error) {
	opts.AnyWay = true
	e := newEngine(ctx, g, opts)
	defer e.release()
	high, _ := g.Target.Int64()
	steps := slices.Repeat([]int8{-1}, int(high-low+1))
	for i, c := range e.choose(low, high) {
		if c.bag != nil {
			steps[i] = int8(c.bag.size - 1)
		}
	}
	return steps, e.err
}

// Answers are the best for some tiles, to each of a run of targets. They do not change, and take
// about 20 bytes each.
type Answers struct {
	spelling
	first  int64
	starts []int32 // of each target's spelling; or none, or unsettled
}

const (
	none      = -1
	unsettled = -2
	// furthest is how far from the targets a near miss is looked for.
	furthest = 1000
)

// Tabulate returns the answers to the targets from first, which is positive, up to g's. It uses up
// to so many of the tiles, so a target that might do better with more is left unsettled. Its errors
// are those of [Best], with no answers.
func Tabulate(ctx context.Context, g game.Game, first int64, most int, opts job.Options) (*Answers, error) {
	e := newEngine(ctx, g, opts)
	defer e.release()
	last, _ := g.Target.Int64()
	within, isAll := int64(min(opts.Rules.MaxAway(), furthest)), e.most <= most
	if !isAll {
		e.most, within = most, 0
	}
	low := max(first-within, 1)
	best := e.choose(low, last+within)
	if e.err != nil {
		return nil, e.err
	}
	a := &Answers{spelling: e.newSpelling(), first: first, starts: make([]int32, last-first+1)}
	a.codes = make([]uint16, 0, 2*e.most*len(a.starts))
	for i := range a.starts {
		var c choice
		for at, away := first-low+int64(i), int64(0); away <= within && c.bag == nil; away++ {
			c = best[at+away]
			if away > 0 && away <= at {
				c = e.prefer(best[at-away], c)
			}
		}
		switch {
		case c.bag != nil:
			a.starts[i] = a.add(e, c)
		case isAll && within == int64(opts.Rules.MaxAway()):
			a.starts[i] = none
		default:
			a.starts[i] = unsettled
		}
	}
	return a, nil
}

// Answer fills in dst, and reuses its Steps. Its game must have the same tiles, and one of the
// targets. It reports whether that is settled.
func (a *Answers) Answer(dst *game.Answer) bool {
	target, _ := dst.Game.Target.Int64()
	start := a.starts[target-a.first]
	*dst = game.Answer{Game: dst.Game, Steps: dst.Steps[:0], Proven: start != unsettled}
	if start >= 0 {
		a.fill(dst, start)
	}
	return dst.Proven
}
