package solver

import (
	"context"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/forward"
	"github.com/numbers/numbers/solver/internal/search"
	"github.com/numbers/numbers/solver/record"
)

// SolveForwards is Solve by the general engine, whatever the rules.
func SolveForwards(ctx context.Context, g game.Game, opts Options) (game.Answer, error) {
	if whole, comesFirst := opts.inWholeNumbers(g); comesFirst {
		if answer, err := forward.Best(ctx, g, whole.job()); answer.Found || err != nil {
			return answer, err
		}
	}
	return forward.Best(ctx, g, opts.job())
}

// SearchRow is SolveRow by the search, whatever the size.
func SearchRow(ctx context.Context, tiles []game.Number, low, high int, opts Options, dst *record.Row) error {
	lengths, err := search.Lengths(ctx, game.Game{Tiles: tiles, Target: game.Int(int64(high))}, int64(low), opts.job())
	dst.Fill(low, lengths)
	return err
}
