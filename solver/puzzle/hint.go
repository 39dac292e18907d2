package puzzle

import (
	"context"
	"slices"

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
	// to six values of the show's size, under the usual rules.
	Easiest bool
}

// HintWith is [Hint] under any rules, from any position: its first step starts a best of [Moves].
func HintWith(ctx context.Context, hand Game, opts HintOptions) (Answer, error) {
	search := opts.Search
	search.Positions, search.Limit = true, 1
	if err := search.Validate(hand); err != nil {
		return Answer{}, err
	}
	if opts.Easiest && len(hand.Tiles) > 1 && isFromTheShow(hand, search.Rules) {
		answers, err := easiest(ctx, hand, search)
		if err != nil {
			return Answer{Game: hand}, err
		}
		return answers[0], nil
	}
	return solver.Solve(ctx, hand, search)
}

// isFromTheShow reports whether a hand could have come from a game like the show's.
func isFromTheShow(hand Game, rules Rules) bool {
	product := game.Int(1)
	for _, n := range hand.Tiles {
		product = product.Mul(n.Add(game.Int(1)))
	}
	_, legal := rules.Recordable(Game{Tiles: slices.Repeat([]game.Number{game.Int(1)}, selectionSize), Target: hand.Target})
	return legal && len(hand.Tiles) <= selectionSize && product.Less(game.Int(1e18+1))
}
