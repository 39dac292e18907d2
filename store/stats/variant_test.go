package stats_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/numbers/numbers/ingest"
	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/store"
	"github.com/numbers/numbers/store/stats"
)

var between = game.Between

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// 1,362 is published by 4nums.com, and Krypto's 61,910 by mkaz.blog. The rest come from
// an independent solver.
func TestKnownVariants(t *testing.T) {
	for want, v := range map[string]game.Variant{
		"13243 10369563":                    {Rules: game.Rules{Operators: game.Only(game.Add, game.Subtract, game.Multiply)}},
		"13243 10792764":                    {Rules: game.Rules{MaxResult: 999}},
		"13243 10784941":                    {Rules: game.Rules{UseAll: true}},
		"27132 19705476":                    {Values: between(1, 10).With(25, 25).With(50, 50).With(75, 75).With(100, 100)},
		"27522 24719075":                    {Size: game.Of(7)},
		"1820 1362":                         {Size: game.Of(4), Values: between(1, 13), Targets: game.Of(24), Rules: game.Rules{UseAll: true, Fractions: true}},
		"1820 1346":                         {Size: game.Of(4), Values: between(1, 13), Targets: game.Of(24), Rules: game.Rules{UseAll: true}},
		"171700 570927":                     {Size: game.Of(3), Values: between(1, 100), Targets: between(10, 100), Rules: game.Rules{UseAll: true, Fractions: true}},
		fmt.Sprint(118755, 118755*25-61910): {Size: game.Of(5), Values: between(1, 25), Targets: between(1, 25), Rules: game.Rules{UseAll: true}},
	} {
		survey := must(stats.Source{Variant: v}.Survey(t.Context(), stats.Question{}))
		if got := fmt.Sprint(survey.Selections, survey.Solvable); got != want {
			t.Errorf("%v: got %s, want %s", v, got, want)
		}
	}
}

func TestFirstMiss(t *testing.T) {
	source := stats.Source{Variant: game.Variant{Targets: between(101, 3000)}}
	survey := must(source.Survey(t.Context(), stats.Question{Filter: stats.Filter{Tiles: []int{2, 3, 5, 8, 9, 100}}, Rankings: []stats.Ranking{{}}}))
	if got := survey.Rankings[0][0].FirstMiss; got != 1913 {
		t.Errorf("got %d", got)
	}
}

func TestListedTargets(t *testing.T) {
	if r := summarize(t, stats.Filter{Only: stats.Ranges{Targets: game.Of(941, 947)}}, false); r.Perfect != 7559 {
		t.Errorf("got %d", r.Perfect)
	}
}

// keysOf solves one game, and returns its values under each key.
func keysOf(t *testing.T, v game.Variant, tiles []int, target int) (map[stats.Key][]int, stats.Row) {
	t.Helper()
	g, opts := game.New(tiles, target), solver.Options{Rules: v.Rules}
	a, rating := must(solver.Solve(t.Context(), g, opts)), must(puzzle.Grade(t.Context(), g, opts))
	large := slices.DeleteFunc(slices.Clone(tiles), func(tile int) bool { return tile <= 10 })
	keys := map[stats.Key][]int{
		stats.KeyLarge: {len(large)}, stats.KeySize: {len(tiles)}, stats.KeyTile: slices.Compact(slices.Clone(tiles)), stats.KeyTarget: {target},
		stats.KeySteps: {stats.NoValue}, stats.KeyAway: {stats.NoValue}, stats.KeySolutions: {rating.Solutions}, stats.KeyDifficulty: {stats.NoValue},
	}
	row := stats.Row{Tally: stats.Tally{Games: 1}}
	if away, _ := a.Away().Int64(); a.Found {
		keys[stats.KeyAway][0], row.Points = int(away), v.Rules.Score(a.Away())
	}
	if a.Exact() {
		keys[stats.KeySteps][0], row.Solvable = len(a.Steps), 1
	}
	if rating.Difficulty > 0 {
		keys[stats.KeyDifficulty][0] = rating.Difficulty
	}
	return keys, row
}

func TestEveryPairOfKeysMatchesAPlainCount(t *testing.T) {
	for _, v := range []game.Variant{
		{Size: between(5, 6), SmallTiles: game.Of(1, 2, 2, 3, 7), LargeTiles: game.Of(25, 25, 50), Targets: game.Of(50, 100, 411, 412, 999), Rules: game.Rules{Within: 30}},
		{Size: between(2, 4), Values: game.Of(1, 3, 8, 12), Targets: between(20, 26), Rules: game.Rules{UseAll: true, Fractions: true, MaxResult: 30}},
	} {
		supply, question, want := must(v.Supply()), stats.Question{Weighted: true}, map[string]stats.Row{}
		for tiles := range supply.Selections(nil) {
			for target := range v.Targets.All() {
				keys, one := keysOf(t, v, tiles, target)
				question.Tables = question.Tables[:0]
				for first := range keys {
					for second := range keys {
						if first != second {
							question.Tables = append(question.Tables, []stats.Key{first, second})
							addPlainly(want, first, second, keys, one, supply.Deals(tiles))
						}
					}
				}
			}
		}
		got := map[string]stats.Row{}
		for i, rows := range must(stats.Source{Variant: v}.Survey(t.Context(), question)).Tables {
			for _, row := range rows {
				got[fmt.Sprint(question.Tables[i], row.Keys)] = stats.Row{Tally: row.Tally, Points: row.Points}
			}
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%v: %s", v, diff)
		}
	}
}

func addPlainly(rows map[string]stats.Row, first, second stats.Key, keys map[stats.Key][]int, one stats.Row, weight int) {
	for _, a := range keys[first] {
		for _, b := range keys[second] {
			name := fmt.Sprint([]stats.Key{first, second}, [2]int{a, b})
			row := rows[name]
			rows[name] = stats.Row{Tally: stats.Tally{Games: row.Games + weight, Solvable: row.Solvable + weight*one.Solvable}, Points: row.Points + weight*one.Points}
		}
	}
}

func TestWeightsAreTheWaysToDeal(t *testing.T) {
	for want, v := range map[int]game.Variant{
		13 * 13 * 13 * 13: {Size: game.Of(4), Values: between(1, 13)},
		24 * 23 * 22 / 6:  {Size: game.Of(3)},
	} {
		v.Targets = game.Of(24)
		_, deals := must(v.Supply()).Count(nil)
		if got := must(stats.Source{Variant: v}.Survey(t.Context(), stats.Question{Weighted: true})).Games; got != want || int(deals) != want {
			t.Errorf("%v: got %d and %v, want %d", v, got, deals, want)
		}
	}
}

func TestPoolsMatchEachPoolAlone(t *testing.T) {
	v := game.Variant{Size: between(3, 5), LargeTiles: game.Of(12, 25, 25, 37, 99, 100), Targets: between(90, 300)}
	for _, weighted := range []bool{false, true} {
		filter := stats.Filter{Tiles: []int{3}, Only: stats.Ranges{Large: between(0, 3), Away: between(0, 2)}}
		pools := must(stats.Source{Variant: v}.Pools(t.Context(), filter, weighted, stats.Ranking{})).Rankings[0]
		for _, pool := range pools {
			alone := v
			alone.LargeTiles = game.Of(pool.Tiles()...)
			if want := must(stats.Source{Variant: alone}.Survey(t.Context(), stats.Question{Filter: filter, Weighted: weighted})); pool.Tally != want.Tally {
				t.Errorf("%v has %v, but alone %v", pool.Tiles(), pool.Tally, want.Tally)
			}
		}
		if len(pools) != 11 {
			t.Errorf("there are %d pools", len(pools))
		}
	}
}

// Both are published in github.com/randomdude999/countdown.
func TestBestAndWorstPools(t *testing.T) {
	source := stats.Source{Variant: game.Variant{LargeTiles: game.Of(12, 14, 17, 48, 49, 57, 97, 98)}}
	pools := must(source.Pools(t.Context(), stats.Filter{Only: stats.Ranges{Large: game.Of(4)}}, false, stats.Ranking{Order: stats.Easiest})).Rankings[0]
	best, worst := pools[0], pools[len(pools)-1]
	if got := fmt.Sprint(best.Tiles(), best.Solvable, worst.Tiles(), worst.Solvable); got != "[12 14 17 57] 49493 [48 49 97 98] 40495" {
		t.Errorf("got %s", got)
	}
}

func TestAFileAndTheSolverAgree(t *testing.T) {
	v := game.Variant{Size: between(3, 4), Values: between(1, 9), Targets: between(20, 60), Rules: game.Rules{Within: 3}}
	path := filepath.Join(t.TempDir(), "variant.db")
	must(ingest.Build(t.Context(), path, ingest.Options{Variant: v}))
	stored := must(store.Open(path))
	defer stored.Close()
	narrower := v
	narrower.Size, narrower.Targets, narrower.Rules = game.Of(4), game.Of(20, 60), game.Rules{Within: 25, MaxSteps: 2}
	for _, source := range []stats.Source{{Variant: v, File: stored}, {Variant: narrower, File: stored}, {Variant: game.Variant{Rules: game.Rules{Within: 50}}, File: file}} {
		question := stats.Question{Tables: [][]stats.Key{{stats.KeyAway, stats.KeySteps}}}
		got, want := must(source.Survey(t.Context(), question)), must(stats.Source{Variant: source.Variant}.Survey(t.Context(), question))
		if diff := cmp.Diff(want.Tables, got.Tables); diff != "" || !source.Stored() {
			t.Errorf("%v: %s", source.Variant, diff)
		}
	}
}

func TestVariantsPastTheLimits(t *testing.T) {
	for _, v := range []game.Variant{
		{Size: game.Of(9)}, {Size: game.Of(8), Values: between(1, 100)}, {Targets: between(1, 1_000_000)}, {Values: between(1, 70_000), Size: game.Of(2)},
		{SmallTiles: game.Of(1), LargeTiles: game.Of(25)}, {Values: between(1, 9), SmallTiles: game.Of(1)}, {Targets: new(game.Range)},
	} {
		if _, err := (stats.Source{Variant: v}).Survey(t.Context(), stats.Question{}); !errors.Is(err, game.ErrInvalid) {
			t.Errorf("%+v: got %v", v, err)
		}
	}
}
