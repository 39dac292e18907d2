package puzzle

import (
	"cmp"
	"context"
	"slices"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/search"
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

// HintWith is [Hint] under any rules. The hand is in place of the game's tiles.
func HintWith(ctx context.Context, hand Game, opts HintOptions) (Answer, error) {
	rules, isZero := opts.Search.Rules, func(n game.Number) bool { return n.Sign() == 0 }
	if err := validateHand(hand, rules); err != nil {
		return Answer{}, err
	}
	if !rules.UseAll && rules.MustUse == (game.Locked{}) {
		hand.Tiles = slices.DeleteFunc(slices.Clone(hand.Tiles), isZero) // a 0 is then of no use
	}
	switch {
	case len(hand.Tiles) == 0:
		return Answer{Game: hand, Proven: true}, nil
	case len(hand.Tiles) == 1 || slices.ContainsFunc(hand.Tiles, isZero):
		// This is no game, but the search can take it.
		return search.Best(ctx, hand, search.Options{Rules: rules, Memory: cmp.Or(opts.Search.Memory, solver.DefaultMemory)})
	case opts.Easiest && isFromTheShow(hand, rules):
		opts.Search.Limit = 1
		answers, err := easiest(ctx, hand, opts.Search)
		if err != nil {
			return Answer{Game: hand}, err
		}
		return answers[0], nil
	}
	return solver.Solve(ctx, hand, opts.Search)
}

// validateHand holds a hand to the limits of a game, though it may have one value, or a 0.
func validateHand(hand Game, rules Rules) error {
	if len(hand.Tiles) == 0 {
		return game.Invalidf("a hint needs at least one value in hand")
	}
	noZero := func(values []game.Number) []game.Number {
		values = slices.Clone(values)
		for i, n := range values {
			if n.Sign() == 0 {
				values[i] = hand.Target
			}
		}
		return values
	}
	hand.Tiles = noZero(hand.Tiles)
	if len(hand.Tiles) == 1 {
		hand.Tiles = append(hand.Tiles, hand.Target.Add(game.Int(1)))
	}
	rules.MustUse = game.Lock(noZero(rules.MustUse.Tiles())...)
	return rules.Validate(hand)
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
