package solver

import (
	"cmp"
	"context"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/forward"
	"github.com/numbers/numbers/solver/internal/rows"
	"github.com/numbers/numbers/solver/internal/search"
	"github.com/numbers/numbers/solver/record"
)

// SolveRow fills dst with the values from low to high that some tiles make. It is far
// quicker than solving each. Its errors are those of [Solve].
func SolveRow(ctx context.Context, tiles []game.Number, low, high int, opts Options, dst *record.Row) error {
	g := game.Game{Tiles: tiles, Target: game.Int(int64(high))}
	if err := opts.Rules.Validate(g); err != nil {
		return err
	}
	if low < 1 || low > high {
		return game.Invalidf("a row cannot run from %d to %d", low, high)
	}
	ctx, cancel := opts.limit(ctx)
	defer cancel()
	// Past six tiles the search's cuts leave it far less to do, unless negative values have a use.
	engine := forward.Lengths
	if search.Serves(opts.Rules) && opts.Rules.Mirrors(g) && len(tiles) > game.Size {
		engine = search.Lengths
	}
	lengths, err := engine(ctx, g, int64(low), opts.job())
	dst.Fill(low, lengths)
	return err
}

// tabulatorMemory is about the most that a tabulator takes.
const tabulatorMemory = 640 << 20

// Tabulate returns a function that fills the row of any selection of v, with its targets and their
// near misses. Selections share most of their work, and the more so when they come in order.
//
// The function is safe for concurrent use. It keeps to the Memory and Timeout of limits, and its
// errors are those of [Solve].
func Tabulate(v game.Variant, limits Options) (func(context.Context, []int, *record.Row) error, error) {
	supply, err := v.Supply()
	if err != nil {
		return nil, err
	}
	low, high, err := supply.Span()
	if err != nil {
		return nil, err
	}
	memory := min(cmp.Or(limits.Memory, tabulatorMemory), tabulatorMemory)
	fast := rows.NewMaker(v.Rules, supply.Tiles(), supply.Largest(), low, high, memory)
	slow := Options{Rules: v.Rules, Workers: 1, Memory: memory / int64(min(cores(0), 2)), Timeout: limits.Timeout}
	return func(ctx context.Context, selection []int, dst *record.Row) error {
		if !fast.Serves(selection) {
			return SolveRow(ctx, game.New(selection, 0).Tiles, low, high, slow, dst)
		}
		fast.Row(selection, dst)
		return nil
	}, nil
}
