package solver

import (
	"context"

	"github.com/numbers/numbers/solver/game"
)

// Search is Solve without its short cut through a record.
func Search(ctx context.Context, g game.Game, opts Options) (game.Answer, error) {
	return newSearch(ctx, g, opts).solve()
}
