package puzzle_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
)

var between = game.Between

func TestShapedDealsFitTheirOptions(t *testing.T) {
	opts := puzzle.DealOptions{
		Count: 300, Seed: 1, Size: between(3, 4), Values: between(1, 10).With(25, 25), Targets: between(10, 30),
		Rules: game.Rules{UseAll: true, Operators: game.Only(game.Add, game.Subtract, game.Multiply)}, Steps: between(3, 3), Solutions: between(2, 3),
	}
	for _, g := range deal(t, opts) {
		solutions, _ := solver.Solutions(t.Context(), g, solver.Options{Rules: opts.Rules})
		in := func(r *game.Range, n game.Number) bool { word, _ := n.Int64(); return r.Has(int(word)) }
		if len(g.Tiles) != 4 || !in(opts.Targets, g.Target) || !opts.Solutions.Has(len(solutions)) ||
			slices.ContainsFunc(g.Tiles, func(n game.Number) bool { return !in(opts.Values, n) }) {
			t.Errorf("%v, with %d solutions, does not fit", g, len(solutions))
		}
	}
}

// The splits are a promise too. These come from another program's SHA-256.
func TestSplitsAreStable(t *testing.T) {
	for split, want := range map[puzzle.Split]string{puzzle.Valid: "[]", puzzle.Test: "[[1 5]]"} {
		var sets []string
		opts := puzzle.DealOptions{Count: 15, Size: between(2, 2), Values: between(1, 5), Targets: between(1, 1), Split: split}
		err := puzzle.Deal(t.Context(), opts, func(g game.Game) error {
			slices.SortFunc(g.Tiles, game.Number.Cmp)
			sets = append(sets, fmt.Sprint(g.Tiles))
			return nil
		})
		slices.Sort(sets)
		if fmt.Sprint(sets) != want || !errors.Is(err, puzzle.ErrRanOut) {
			t.Errorf("%s: got %v, %v", split, sets, err)
		}
	}
}

func TestShapedDealsAreStableAndUnrelated(t *testing.T) {
	specials := between(12, 12).With(37, 37).With(62, 62).With(87, 87)
	for large, want := range []string{"[4 7 1 6 9 5 → 616 5 2 2 9 7 1 → 930]", "[62 6 8 10 7 9 → 842 62 10 9 5 2 7 → 614]"} {
		if got := fmt.Sprint(deal(t, puzzle.DealOptions{Count: 2, Seed: 1, LargeTiles: specials, Large: &large})); got != want {
			t.Errorf("got %s", got)
		}
	}
	// By chance, two deals share the target at about one place in 899.
	one := deal(t, puzzle.DealOptions{Count: 200, Seed: 1, LargeTiles: specials, Large: new(1)})
	two := deal(t, puzzle.DealOptions{Count: 200, Seed: 1, LargeTiles: specials, Large: new(2)})
	shared := 0
	for i := range one {
		if one[i].Target.Equal(two[i].Target) {
			shared++
		}
	}
	if shared > 3 {
		t.Errorf("deals that differ in an option share %d of 200 targets", shared)
	}
}

func TestImpossibleShapes(t *testing.T) {
	for _, opts := range []puzzle.DealOptions{
		{Size: between(1, 3)}, {Size: between(6, game.Endless)}, {Values: between(0, 5)}, {Targets: between(5, game.Endless)},
		{Values: between(1, 9), Large: new(1)}, {LargeTiles: between(5, 20)}, {Size: between(3, 6), Large: new(4)},
		{Steps: between(6, 6)}, {Size: between(4, 4), Difficulty: 2}, {Rules: game.Rules{UseAll: true}, Difficulty: 2},
		{Rules: game.Rules{MustUse: game.Lock(game.Int(5))}}, {Solutions: between(0, 0), Solvable: new(true)}, {Split: "dev"},
		{Steps: between(0, 0), Solutions: between(2, 2)}, {Steps: between(0, 0)}, {Steps: between(2, 4), Rules: game.Rules{UseAll: true}},
		{Steps: between(3, 3), Solutions: between(0, 0)},
		{Count: 496, Size: between(4, 4), Values: between(1, 9), Targets: between(24, 24)},
	} {
		opts.Count = max(opts.Count, 1)
		if err := puzzle.Deal(t.Context(), opts, func(game.Game) error { return nil }); !errors.Is(err, game.ErrInvalid) {
			t.Errorf("%+v: got %v", opts, err)
		}
	}
}
