package solver

import (
	"context"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/search"
)

// Search is Solve without its short cut through a record.
func Search(ctx context.Context, g game.Game, opts Options) (game.Answer, error) {
	return search.Best(ctx, g, opts.forSearch())
}

// SearchRow returns the steps of a row from low to g's target, by the search alone.
func SearchRow(ctx context.Context, g game.Game, low int, rules game.Rules) ([]int8, error) {
	return search.Lengths(ctx, g, int64(low), Options{Rules: rules}.forSearch())
}
