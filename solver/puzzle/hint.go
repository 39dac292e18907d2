package puzzle

import (
	"context"

	"github.com/numbers/numbers/solver"
)

// HintOptions adjust [Hint].
type HintOptions struct {
	// Search has the rules. Its locked tiles are values in hand.
	Search Options
	// Easiest follows the way that a person would find, where that is known: for up
	// to [MaxStudied] values.
	Easiest bool
}

// Hint returns the best way on from a position. Its first step is the one to suggest, and
// is one of the best [Moves]; with no steps, the player already holds the best there is.
// The errors are those of [solver.Solve].
func Hint(ctx context.Context, position Game, opts HintOptions) (Answer, error) {
	search := opts.Search
	search.Positions, search.Limit = true, 1
	if err := search.Validate(position); err != nil {
		return Answer{}, err
	}
	if opts.Easiest && len(position.Tiles) <= MaxStudied {
		answers, _, err := Study(ctx, position, search)
		if err != nil {
			return Answer{Game: position}, err
		}
		return answers[0], nil
	}
	return solver.Solve(ctx, position, search)
}
