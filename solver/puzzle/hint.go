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
	if len(hand) == 0 {
		return game.Answer{}, game.Invalidf("a hint needs at least one value in hand")
	}
	// A 0 is of no use in a shortest answer.
	g := game.Game{Tiles: slices.DeleteFunc(slices.Clone(hand), func(n game.Number) bool { return n.Sign() == 0 }), Target: target}
	if len(g.Tiles) >= 2 {
		return solver.Solve(ctx, g, solver.Options{})
	}
	// Too few for a game: pad it, to hold the numbers to the same limits.
	if err := (game.Game{Tiles: append([]game.Number{target, target}, g.Tiles...), Target: target}).Validate(); err != nil {
		return game.Answer{}, err
	}
	answer := game.Answer{Game: g, Proven: true}
	if len(g.Tiles) == 1 && game.Usual().Score(g.Away(g.Tiles[0])) > 0 {
		answer.Found, answer.Value = true, g.Tiles[0]
	}
	return answer, nil
}
