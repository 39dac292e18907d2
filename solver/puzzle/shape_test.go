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

type filter = puzzle.Filter

func TestShapedDealsFitTheirOptions(t *testing.T) {
	t.Parallel()
	v := game.Variant{Size: between(3, 4), Values: between(1, 10).With(25, 25), Targets: between(10, 30)}
	v.Rules = game.Rules{UseAll: true, Operators: game.Only(game.Add, game.Subtract, game.Multiply)}
	opts := puzzle.DealOptions{Count: 300, Seed: 1, Variant: v,
		Filter: filter{Steps: game.Of(3), Solutions: between(2, 3)}}
	for _, g := range deal(t, opts) {
		solutions, _ := solver.Solutions(t.Context(), g, solver.Options{Rules: v.Rules})
		in := func(r *game.Range, n game.Number) bool { word, _ := n.Int64(); return r.Has(int(word)) }
		if len(g.Tiles) != 4 || !in(v.Targets, g.Target) || !opts.Solutions.Has(len(solutions)) ||
			slices.ContainsFunc(g.Tiles, func(n game.Number) bool { return !in(v.Values, n) }) {
			t.Errorf("%v, with %d solutions, does not fit", g, len(solutions))
		}
	}
}

// The splits are a promise too. These come from another program's SHA-256.
func TestSplitsAreStable(t *testing.T) {
	t.Parallel()
	for split, want := range map[string]string{"valid": "[]", "test": "[[1 5]]"} {
		var sets []string
		v := game.Variant{Size: game.Of(2), Values: between(1, 5), Targets: game.Of(1)}
		games, err := tryDeal(t, puzzle.DealOptions{Count: 15, Variant: v, Any: true, Filter: filter{Split: split}})
		for _, g := range games {
			sets = append(sets, fmt.Sprint(selectionOf(g)))
		}
		slices.Sort(sets)
		if fmt.Sprint(sets) != want || !errors.Is(err, puzzle.ErrRanOut) {
			t.Errorf("%s: got %v, %v", split, sets, err)
		}
	}
}

func TestShapedDealsAreStableAndUnrelated(t *testing.T) {
	t.Parallel()
	specials := func(count, large int) []game.Game {
		v := game.Variant{LargeTiles: game.Of(12, 37, 62, 87)}
		return deal(t,
			puzzle.DealOptions{Count: count, Seed: 1, Any: true, Variant: v, Filter: filter{Large: game.Of(large)}})
	}
	for large, want := range []string{
		"[4 7 1 6 9 5 → 616 5 2 2 9 7 1 → 930]", "[62 6 8 10 7 9 → 842 62 10 9 5 2 7 → 614]",
	} {
		if got := fmt.Sprint(specials(2, large)); got != want {
			t.Errorf("got %s", got)
		}
	}
	// By chance, two deals share the target at about one place in 899.
	one, two := specials(200, 1), specials(200, 2)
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
	t.Parallel()
	type variant = game.Variant
	useAll := variant{Rules: game.Rules{UseAll: true}}
	for _, opts := range []puzzle.DealOptions{
		{Variant: variant{Size: between(1, 3)}},
		{Variant: variant{Size: between(6, game.Endless)}},
		{Variant: variant{Values: between(-1, 5)}},
		{Variant: variant{Targets: between(5, game.Endless)}},
		{Variant: variant{Values: between(1, 9)}, Filter: filter{Large: game.Of(1)}},
		{Variant: variant{LargeTiles: between(5, 20)}},
		{Filter: filter{Large: game.Of(1), Tiles: []int{25, 50}}}, {Filter: filter{Methods: []string{"tile"}}},
		{Filter: filter{Large: game.Of(4), Without: []int{25}}}, {Order: "best"}, {Count: 13244, DifferentTiles: true},
		{Variant: variant{Size: game.Of(4)}, Filter: filter{Difficulty: game.Of(2)}},
		{Variant: variant{Rules: game.Rules{MustUse: game.Lock(game.Int(11))}}},
		{Variant: variant{Size: game.Of(4), Values: between(1, 9), Targets: game.Of(24)}, Count: 496},
		{Variant: useAll, Filter: filter{Difficulty: game.Of(2)}},
		{Variant: useAll, Filter: filter{Steps: between(2, 4)}},
		{Filter: filter{Steps: game.Of(6)}}, {Filter: filter{Steps: game.Of(0)}}, {Filter: filter{Split: "dev"}},
		{Filter: filter{Solutions: game.Of(0), Solvable: new(true)}},
		{Filter: filter{Steps: game.Of(0), Solutions: game.Of(2)}},
		{Filter: filter{Steps: game.Of(3), Solutions: game.Of(0)}},
	} {
		opts.Count = max(opts.Count, 1)
		if _, err := tryDeal(t, opts); !errors.Is(err, game.ErrInvalid) {
			t.Errorf("%+v: got %v", opts, err)
		}
	}
}

func TestADealWithNoSeedVaries(t *testing.T) {
	t.Parallel()
	twice := func(opts puzzle.DealOptions) (same bool) {
		first := fmt.Sprint(deal(t, opts))
		return first == fmt.Sprint(deal(t, opts))
	}
	if twice(puzzle.DealOptions{Count: 9}) || !twice(puzzle.DealOptions{Count: 9, Seeded: true}) {
		t.Error("only a deal with a seed should repeat")
	}
}
