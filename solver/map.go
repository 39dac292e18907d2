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
	var row game.Row
	if err := fillRow(ctx, game.Game{Tiles: tiles, Target: game.Int(int64(high))}, low, opts, &row); err != nil {
		return nil, err
	}
	reaches, sweep := make([]Reach, 0, targets.Len()), row.Sweep()
	for target := range targets.All() {
		reach := Reach{Target: target}
		if away, steps, found := sweep.Nearest(target); found && away <= within {
			reach = Reach{target, true, away, steps}
		}
		reaches = append(reaches, reach)
	}
	return reaches, nil
}

// fillRow fills row with at least the values from low to g's target.
func fillRow(ctx context.Context, g game.Game, low int, opts Options, row *game.Row) (err error) {
	if err := opts.Rules.Validate(g); err != nil {
		return err
	}
	high, _ := g.Target.Int64()
	tiles, recordable := opts.Rules.Recordable(game.Game{Tiles: g.Tiles, Target: game.Int(game.MinTarget)})
	if !recordable || low < game.MinValue || high > game.MaxValue {
		row.Low = low
		row.Steps, err = search.Lengths(ctx, g, int64(low), opts.forSearch())
		return err
	}
	var record game.Record
	tabulate.Selection(tiles, &record)
	record.Row(row)
	row.Shorten(opts.Rules.MaxSteps)
	return nil
}
