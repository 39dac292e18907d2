package puzzle

import (
	"context"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
)

// Hint returns the best way on from a position. Its first step is the one to suggest, and
// is one of the best [Moves]; with no steps, the player already holds the best there is.
// If easiest is set, it follows the way that a person would find, for up to [MaxStudied] values.
// Locked tiles are values in hand. The errors are those of [solver.Solve].
func Hint(ctx context.Context, position Game, search Options, easiest bool) (game.Answer, error) {
	search.Positions, search.Limit = true, 1
	if err := search.Validate(position); err != nil {
		return game.Answer{}, err
	}
	if easiest && len(position.Tiles) <= MaxStudied {
		answers, _, err := Study(ctx, position, search)
		if err != nil {
			return game.Answer{Game: position}, err
		}
		return answers[0], nil
	}
	return solver.Solve(ctx, position, search)
}
