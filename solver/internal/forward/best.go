package forward

import (
	"cmp"
	"context"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/job"
)

// A choice is the way of some bag, as an answer. The zero value is none.
type choice struct {
	bag   *bag
	index int32
}

func (c choice) way() *way { return &c.bag.ways[c.index] }

// prefer returns the better of two answers that are as near, either of which may be none.
func (e *engine) prefer(a, b choice) choice {
	if a.bag == nil || b.bag == nil {
		return cmp.Or(a, b)
	}
	lower, tiles := e.compare(a.way().value, b.way().value), cmp.Compare(a.bag.mask, b.bag.mask)
	if !e.ranksPeaks {
		lower, tiles = tiles, lower // which then come first
	}
	if cmp.Or(cmp.Compare(a.bag.size, b.bag.size), a.way().compare(b.way().rank), lower, tiles) <= 0 {
		return a
	}
	return b
}

// Best returns the best answer to a valid position. If it is stopped, it returns the
// best so far, unproven, with ctx.Err() or [job.ErrMemory].
func Best(ctx context.Context, g game.Game, opts job.Options) (game.Answer, error) {
	e := newEngine(ctx, g, opts)
	defer e.release()
	var best choice
	within := 0
	if g.HasNearMisses() {
		within = opts.Rules.MaxAway()
	}
	// After each answer, larger bags must come nearer.
	for size := e.fewest; size <= e.most && within >= 0 && e.err == nil; size++ {
		if nearest, away := e.nearest(g, e.candidates(size), within); nearest.bag != nil {
			best, within = nearest, away-1
		}
	}
	answer := game.Answer{Game: g, Proven: e.err == nil}
	if best.bag != nil {
		spelled := e.newSpelling()
		spelled.fill(&answer, spelled.add(e, best))
	}
	return answer, e.err
}

// nearest returns the best answer that some bags have within so far of the target, and how far off it is.
func (e *engine) nearest(g game.Game, bags []*bag, within int) (best choice, away int) {
	for ; away <= within && e.spend(len(bags)); away++ {
		if away > 0 && !slices.ContainsFunc(bags, func(b *bag) bool { return !b.listed }) {
			return e.nearestListed(g, bags, within)
		}
		for _, offset := range slices.Compact([]int64{int64(-away), int64(away)}) {
			number := g.Target.Add(game.Int(offset))
			for i := 0; i < len(bags) && g.Counts(number) && (best.bag == nil || !e.takesFirst(bags[i])); i++ {
				if e.Progress != nil {
					e.Progress(bags[i].size-1, i, len(bags))
				}
				if at := e.ask(bags[i], e.valueOf(number)); at != absent {
					best = e.prefer(best, choice{bags[i], at})
				}
			}
		}
		if best.bag != nil {
			break
		}
	}
	return best, away
}

// nearestListed is nearest for bags whose tables are complete, and so quicker to read through than to ask.
func (e *engine) nearestListed(g game.Game, bags []*bag, within int) (best choice, away int) {
	for _, b := range bags {
		for i := range b.ways {
			v := b.ways[i].value
			if v.Den > 1 || v.Num < 1 {
				continue
			}
			switch distance, small := e.number(v).Sub(g.Target).Abs().Int64(); {
			case !small || distance > int64(within):
			case distance < int64(within):
				best, within = choice{b, int32(i)}, int(distance)
			default:
				best = e.prefer(best, choice{b, int32(i)})
			}
		}
	}
	return best, within
}
