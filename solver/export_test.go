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
