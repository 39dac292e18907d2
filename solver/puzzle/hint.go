package puzzle

import (
	"context"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
)

// Hint returns the best way on, under the usual rules, from the values that a
// player now holds, which may include 0. Its first step is the one to suggest;
// with no steps, the player already holds the best there is. The errors are
// those of [solver.Solve].
func Hint(ctx context.Context, hand []game.Number, target game.Number) (game.Answer, error) {
	return HintWith(ctx, Game{Tiles: hand, Target: target}, HintOptions{})
}

// HintOptions adjust [HintWith].
type HintOptions struct {
	// Search has the rules. Its locked tiles are values in hand.
	Search Options
	// Easiest follows the way that a person would find, where that is known: for up
	// to [MaxStudied] values.
	Easiest bool
}

// HintWith is [Hint] under any rules, from any position. Its first step is one of the best [Moves].
func HintWith(ctx context.Context, hand Game, opts HintOptions) (Answer, error) {
	search := opts.Search
	search.Positions, search.Limit = true, 1
	if err := search.Validate(hand); err != nil {
		return Answer{}, err
	}
	if opts.Easiest && len(hand.Tiles) <= MaxStudied {
		answers, err := Easiest(ctx, hand, search)
		if err != nil {
			return Answer{Game: hand}, err
		}
		return answers[0], nil
	}
	return solver.Solve(ctx, hand, search)
}
