package solver

import (
	"context"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/search"
	"github.com/numbers/numbers/solver/internal/tabulate"
)

// A Reach is how near some tiles come to one target.
type Reach struct {
	Target int
	// Found is false if nothing is near enough. Otherwise the best answer is this
	// far away, and takes this many steps.
	Found       bool
	Away, Steps int
}

// maxMapped is the widest span of values in a map, near misses included.
const maxMapped = 1_000_000

// Map returns how near the tiles come to each target, in ascending order. It is
// far quicker than solving each. The targets and their near misses may span up to
// a million values. Its errors are those of [Solve], but a stopped map is nil.
func Map(ctx context.Context, tiles []game.Number, targets *game.Range, opts Options) ([]Reach, error) {
	first, last := targets.Bounds()
	within := opts.Rules.MaxAway()
	if first < 1 || first > last {
		return nil, game.Invalidf("a map needs targets from 1 up")
	}
	if last-first >= maxMapped || within > maxMapped/2 || last-first+2*within >= maxMapped || last > game.Endless/2 {
		return nil, game.Invalidf("a map's targets and near misses are past the limit of a span of %d", maxMapped)
	}
	low, high := max(first-within, 1), last+within
	steps, err := lengths(ctx, game.Game{Tiles: tiles, Target: game.Int(int64(high))}, low, opts)
	if err != nil {
		return nil, err
	}
	// One sweep up the values keeps the nearest that is made on each side.
	reaches := make([]Reach, targets.Len())
	below, above := -1, 0
	for i := range reaches {
		r := &reaches[i]
		r.Target = targets.At(i)
		at := r.Target - low
		for ; above < len(steps) && (above < at || steps[above] < 0); above++ {
			if steps[above] >= 0 {
				below = above
			}
		}
		for _, made := range [...]int{below, above} {
			away := max(made-at, at-made)
			if made >= 0 && made < len(steps) && away <= within && (!r.Found || away < r.Away || away == r.Away && int(steps[made]) < r.Steps) {
				r.Found, r.Away, r.Steps = true, away, int(steps[made])
			}
		}
	}
	return reaches, nil
}

// lengths returns the fewest steps to each value from low to g's target, or -1.
func lengths(ctx context.Context, g game.Game, low int, opts Options) ([]int8, error) {
	if err := opts.Rules.Validate(g); err != nil {
		return nil, err
	}
	high, _ := g.Target.Int64()
	tiles, recordable := opts.Rules.Recordable(game.Game{Tiles: g.Tiles, Target: game.Int(game.MinTarget)})
	if !recordable || low < game.MinValue || high > game.MaxValue {
		return search.Lengths(ctx, g, int64(low), opts.forSearch())
	}
	var record game.Record
	tabulate.Selection(tiles, &record)
	lengths := make([]int8, int(high)-low+1)
	for i := range lengths {
		away, steps, found := record.Outcome(low + i)
		lengths[i] = int8(steps)
		if !found || away > 0 || opts.Rules.MaxSteps > 0 && steps > opts.Rules.MaxSteps {
			lengths[i] = -1
		}
	}
	return lengths, nil
}
