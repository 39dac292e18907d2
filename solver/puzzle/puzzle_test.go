package puzzle_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/store/lookup"
)

var usual = solver.Options{}

func tryDeal(t testing.TB, opts puzzle.DealOptions) (games []game.Game, err error) {
	err = puzzle.Deal(t.Context(), opts, func(g game.Game) error { games = append(games, g); return nil })
	return games, err
}

func deal(t testing.TB, opts puzzle.DealOptions) []game.Game {
	t.Helper()
	games, err := tryDeal(t, opts)
	if err != nil {
		t.Fatal(err)
	}
	return games
}

var standard, _ = game.Variant{}.Supply()

func selectionOf(g game.Game) (tiles []int) {
	for _, n := range g.Tiles {
		tile, _ := n.Int64()
		tiles = append(tiles, int(tile))
	}
	slices.Sort(tiles)
	return tiles
}

func grade(t *testing.T, g game.Game, opts solver.Options) puzzle.Rating {
	t.Helper()
	rating, err := puzzle.Grade(t.Context(), g, opts)
	if err != nil {
		t.Fatal(err)
	}
	return rating
}

func TestKnownGrades(t *testing.T) {
	t.Parallel()
	hard := game.New([]int{25, 50, 75, 100, 3, 6}, 952)
	for _, tt := range []struct {
		game  game.Game
		rules game.Rules
		want  int
	}{
		{game.New([]int{100, 75, 5, 9, 5, 4}, 101), game.Usual(), 1},
		{game.New([]int{100, 75, 5, 9, 5, 4}, 100), game.Usual(), 1},
		{hard, game.Usual(), 5},
		{hard, game.Rules{UseAll: true}, 0},
		{game.New([]int{1, 1, 2, 2, 3, 3}, 100), game.Usual(), 0},
		{game.New([]int{5, 5}, 10), game.Usual(), 0},
	} {
		if got := grade(t, tt.game, solver.Options{Rules: tt.rules}); got.Difficulty != tt.want {
			t.Errorf("%v: got %+v, want difficulty %d", tt.game, got, tt.want)
		}
	}
}

func TestEveryGradeIsCommon(t *testing.T) {
	t.Parallel()
	games := deal(t, puzzle.DealOptions{Count: 1000, Seed: 1, Filter: filter{Solvable: new(true)}})
	var counts [puzzle.MaxDifficulty + 1]int
	for _, g := range games {
		counts[grade(t, g, usual).Difficulty]++
	}
	for difficulty, n := range counts {
		if (difficulty == 0) != (n == 0) || difficulty > 0 && n < len(games)/20 {
			t.Errorf("difficulty %d has %d of %d games", difficulty, n, len(games))
		}
	}
}

// A seed is a promise to every later release: these must never change.
func TestSeedsAreStable(t *testing.T) {
	t.Parallel()
	for want, opts := range map[string]puzzle.DealOptions{
		"[7 3 1 4 75 25 → 277 6 5 4 2 4 50 → 279]": {Count: 2, Seed: 1},
		"[100 75 4 3 8 8 → 501 100 75 6 2 3 6 → 956]": {Count: 2, Seed: math.MaxUint64,
			Filter: filter{Large: game.Of(2)}},
		"[4 6 5 8 1 3 → 921 1 100 9 6 75 5 → 857]": {Count: 2, Seed: 7, Filter: filter{Solvable: new(false)}},
	} {
		if got := fmt.Sprint(deal(t, opts)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestDealsAreFairAndDifferent(t *testing.T) {
	t.Parallel()
	const count = 50_000
	var byLarge [5]float64
	seen, targets := map[string]bool{}, map[int64]bool{}
	for _, g := range deal(t, puzzle.DealOptions{Count: count, Seed: 2}) {
		tiles := selectionOf(g)
		target, _ := g.Target.Int64()
		key := fmt.Sprint(tiles, target)
		if seen[key] || !standard.Has(tiles) {
			t.Fatalf("%v is repeated or not from the pool", g)
		}
		seen[key], targets[target] = true, true
		byLarge[standard.Large(tiles)]++
	}
	for large, deals := range []float64{38760, 62016, 29070, 4560, 190} {
		if want := count * deals / 134596; math.Abs(byLarge[large]-want) > 4*math.Sqrt(want) {
			t.Errorf("%v games have %d large tiles, want about %.0f", byLarge[large], large, want)
		}
	}
	if len(targets) != 899 || !targets[101] || !targets[999] {
		t.Errorf("%d targets were dealt", len(targets))
	}
}

func TestDealFilters(t *testing.T) {
	t.Parallel()
	for _, g := range deal(t,
		puzzle.DealOptions{Count: 10, Seed: 3, Filter: filter{Large: game.Of(3), Difficulty: game.Of(4)}}) {
		if standard.Large(selectionOf(g)) != 3 || grade(t, g, usual).Difficulty != 4 {
			t.Errorf("%v does not fit", g)
		}
	}
	for _, g := range deal(t, puzzle.DealOptions{Count: 10, Seed: 3, Filter: filter{Solvable: new(false)}}) {
		if grade(t, g, usual).Solutions > 0 {
			t.Errorf("%v is solvable", g)
		}
	}
}

func TestDealsThatCannotBeMet(t *testing.T) {
	t.Parallel()
	for _, opts := range []puzzle.DealOptions{
		{}, {Count: 1, Filter: filter{Large: game.Of(5)}}, {Count: 1, Filter: filter{Difficulty: game.Of(6)}},
		{Count: 1, Filter: filter{Difficulty: game.Of(1), Solvable: new(false)}},
		{Count: 55*899 + 1, Filter: filter{Large: game.Of(4)}},
	} {
		if _, err := tryDeal(t, opts); !errors.Is(err, game.ErrInvalid) {
			t.Errorf("%+v: got %v", opts, err)
		}
	}
	all := puzzle.DealOptions{Count: 6000, Seed: 1, Filter: filter{Large: game.Of(4), Solvable: new(false)}}
	all.Tablebase = lookup.New(nil)
	games, err := tryDeal(t, all)
	if want := 55*899 - 43710; !errors.Is(err, puzzle.ErrRanOut) || len(games) != want {
		t.Errorf("dealt %d, %v; want all %d", len(games), err, want)
	}
}

func TestLimitsStopADeal(t *testing.T) {
	t.Parallel()
	huge := game.Variant{Size: game.Of(14), Values: between(50, 99), Targets: between(1e17, 2e17)}
	for want, limits := range map[error]solver.Options{
		context.DeadlineExceeded: {Timeout: time.Millisecond},
		solver.ErrMemory:         {Memory: 1 << 20},
	} {
		_, err := tryDeal(t, puzzle.DealOptions{Count: 1, Seed: 1, Variant: huge, Search: limits})
		if !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestHints(t *testing.T) {
	t.Parallel()
	for want, hand := range map[string][]int{
		"true 250 [25×10=250]": {0, 25, 10, 6},
		"true 248 []":          {248, 0},
		"false 0 []":           {24},
	} {
		way, err := puzzle.Hint(t.Context(), game.New(hand, 250), puzzle.Options{}, false)
		if err != nil || fmt.Sprint(way.Found, way.Value, way.Steps) != want {
			t.Errorf("%v: got %v, %v", hand, way, err)
		}
	}
	_, err := puzzle.Hint(t.Context(), game.New([]int{-1}, 5), puzzle.Options{}, false)
	if !errors.Is(err, game.ErrInvalid) {
		t.Errorf("a negative hand gives %v", err)
	}
}
