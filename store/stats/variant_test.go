package stats_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/numbers/numbers/ingest"
	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/store"
	"github.com/numbers/numbers/store/lookup"
	"github.com/numbers/numbers/store/stats"
)

var (
	useAll     = game.Rules{UseAll: true}
	anyValue   = game.Rules{UseAll: true, Fractions: true}
	noDivision = game.Only(game.Add, game.Subtract, game.Multiply)
	twentyFour = game.Variant{Size: game.Of(4), Values: between(1, 13), Targets: game.Of(24), Rules: anyValue}
	fractions  = game.Variant{
		Size: between(2, 4), Values: game.Of(1, 3, 8, 12), Targets: between(20, 26),
		Rules: game.Rules{UseAll: true, Fractions: true, MaxResult: 30},
	}
)

func about(v game.Variant) stats.Question { return stats.Question{Games: stats.Games{Variant: v}} }

func build(t *testing.T, opts ingest.Options) (*lookup.Tablebase, string) {
	path := filepath.Join(t.TempDir(), "answers.db")
	must(ingest.Build(t.Context(), path, opts))
	file := must(store.Open(path))
	t.Cleanup(func() { _ = file.Close() })
	return lookup.New(file), path
}

// 1,362 is published by 4nums.com, and the 61,910 games that Krypto misses by mkaz.blog. The
// rest come from an independent solver.
func TestKnownVariants(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes some seconds")
	}
	t.Parallel()
	krypto := fmt.Sprint(118755, 118755*25-61910)
	for want, v := range map[string]game.Variant{
		"13243 10369563": {Rules: game.Rules{Operators: noDivision}},
		"13243 10792764": {Rules: game.Rules{MaxResult: 999}},
		"13243 10784941": {Rules: useAll},
		"27132 19705476": {Values: game.Of(25, 50, 75, 100).With(1, 10)},
		"27522 24719075": {Size: game.Of(7)},
		"1820 1362":      twentyFour,
		"1820 1346":      {Size: game.Of(4), Values: between(1, 13), Targets: game.Of(24), Rules: useAll},
		"171700 570927":  {Size: game.Of(3), Values: between(1, 100), Targets: between(10, 100), Rules: anyValue},
		krypto:           {Size: game.Of(5), Values: between(1, 25), Targets: between(1, 25), Rules: useAll},
	} {
		if survey := count(t, live, about(v)); fmt.Sprint(survey.Selections, survey.Solvable) != want {
			t.Errorf("%v: got %d %d, want %s", v, survey.Selections, survey.Solvable, want)
		}
	}
}

func TestFirstMiss(t *testing.T) {
	t.Parallel()
	q := about(game.Variant{Targets: between(101, 3000)})
	q.Tiles, q.Rankings = []int{2, 3, 5, 8, 9, 100}, byTiles
	if got := count(t, live, q).Rankings[0][0].FirstMiss; got != 1913 {
		t.Errorf("got %d", got)
	}
}

func TestAnyKeysMatchAPlainCount(t *testing.T) {
	t.Parallel()
	four := fractions
	four.Size = game.Of(4)
	for _, v := range []game.Variant{fractions, four, {
		Size: between(5, 6), SmallTiles: game.Of(1, 2, 2, 3, 7), LargeTiles: game.Of(25, 25, 50),
		Targets: game.Of(50, 100, 411, 412, 999), Rules: game.Rules{Within: 30},
	}} {
		q := about(v)
		q.Weighted = v.Size.Len() == 1
		keys := slices.DeleteFunc(stats.Keys(), func(key string) bool {
			return v.Size.Has(game.Size) && (key == "method" || key == "trick")
		})
		for i, first := range keys {
			for j, second := range keys {
				q.Tables = append(q.Tables, slices.Compact([]string{first, second}))
				if third := keys[(2*i+j+3)%len(keys)]; first != second && third != first && third != second {
					q.Tables = append(q.Tables, []string{first, second, third})
				}
			}
		}
		checkCount(t, live, q, play(t, q.Games, true))
	}
}

func TestWeightsAreTheWaysToDeal(t *testing.T) {
	t.Parallel()
	for want, v := range map[int]game.Variant{
		13 * 13 * 13 * 13: twentyFour,
		24 * 23 * 22 / 6:  {Size: game.Of(3), Targets: game.Of(24)},
	} {
		q := about(v)
		q.Weighted = true
		_, deals := must(v.Supply()).Count(nil)
		if got := count(t, live, q).Games; got != want || int(deals) != want {
			t.Errorf("%v: got %d and %v, want %d", v, got, deals, want)
		}
	}
}

func TestPoolsMatchEachPoolAlone(t *testing.T) {
	t.Parallel()
	twice := game.Variant{Size: between(3, 5), LargeTiles: game.Of(12, 25, 25, 37, 99, 100), Targets: between(90, 300)}
	twiceOfFive := twice
	twiceOfFive.Size = game.Of(5)
	inBothPiles := game.Variant{Size: game.Of(4), SmallTiles: between(1, 12), LargeTiles: game.Of(12, 25, 50, 75, 100)}
	for _, tt := range []struct {
		variant game.Variant
		filter  puzzle.Filter
		pools   int
	}{
		{twice, puzzle.Filter{Tiles: []int{3}, Large: between(0, 3), Away: between(0, 2)}, 11},
		{twiceOfFive, puzzle.Filter{}, 11},
		{inBothPiles, puzzle.Filter{}, 5},
		{inBothPiles, puzzle.Filter{Large: game.Of(0)}, 5},
		{inBothPiles, puzzle.Filter{Large: game.Of(2)}, 5},
		{inBothPiles, puzzle.Filter{Large: game.Of(1, 4)}, 5},
	} {
		for _, weighted := range slices.Compact([]bool{false, tt.variant.Size.Len() == 1}) {
			q := about(tt.variant)
			q.Filter, q.Weighted, q.Rankings = tt.filter, weighted, byTiles
			alone := q
			q.Pools = true
			pools := count(t, live, q).Rankings[0]
			for _, pool := range pools {
				alone.Variant.LargeTiles = game.Of(pool.Tiles()...)
				if want := count(t, live, alone).Tally; pool.Tally != want {
					t.Errorf("%+v: %v has %v, but alone %v", q, pool.Tiles(), pool.Tally, want)
				}
			}
			if len(pools) != tt.pools {
				t.Errorf("%+v: there are %d pools", q, len(pools))
			}
		}
	}
}

// Both are published in github.com/randomdude999/countdown.
func TestBestAndWorstPools(t *testing.T) {
	t.Parallel()
	q := about(game.Variant{LargeTiles: game.Of(12, 14, 17, 48, 49, 57, 97, 98)})
	q.Large, q.Pools, q.Rankings = game.Of(4), true, []stats.Ranking{{Order: "easiest"}}
	pools := count(t, live, q).Rankings[0]
	best, worst := pools[0], pools[len(pools)-1]
	got := fmt.Sprint(best.Tiles(), best.Solvable, worst.Tiles(), worst.Solvable)
	if got != "[12 14 17 57] 49493 [48 49 97 98] 40495" {
		t.Errorf("got %s", got)
	}
}

func TestAFileAndTheSolverAgree(t *testing.T) {
	t.Parallel()
	v := game.Variant{Size: between(3, 4), Values: between(1, 9), Targets: between(20, 60)}
	v.Rules.Within = 3
	rows, _ := build(t, ingest.Options{Variant: v})
	narrower := v
	narrower.Size, narrower.Targets = game.Of(4), game.Of(20, 60)
	narrower.Rules = game.Rules{Within: 25, MaxSteps: 2}
	wider := game.Variant{Rules: game.Rules{Within: 50}}
	for v, tablebase := range map[game.Variant]*lookup.Tablebase{v: rows, narrower: rows, wider: stored} {
		q := about(v)
		q.Tables = [][]string{{"away", "steps"}}
		if diff := cmp.Diff(count(t, live, q).Tables, count(t, tablebase, q).Tables); diff != "" {
			t.Errorf("%v: %s", v, diff)
		}
	}
}

func TestGradesAreTheSameFromEverySource(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes some seconds")
	}
	t.Parallel()
	v := game.Variant{LargeTiles: game.Of(25)}
	graded, _ := build(t, ingest.Options{Variant: v, Grades: true})
	ungraded, _ := build(t, ingest.Options{Variant: v})
	prepared, _ := build(t, ingest.Options{Variant: v})
	if err := prepared.Prepare(t.Context(), true, nil); err != nil {
		t.Fatal(err)
	}
	ask := func(tablebase *lookup.Tablebase) (replies []string) {
		q := about(v)
		q.Tiles, q.Chance, q.Tables = []int{3, 4, 9, 25}, true, [][]string{{"difficulty", "solutions"}}
		for _, q.Variant.Targets = range []*game.Range{nil, game.Of(500, 507)} {
			for _, total := range count(t, tablebase, q).Tables[0] {
				replies = append(replies, fmt.Sprintf("%.9v", total))
			}
			replies = append(replies, find(t, tablebase, stats.Query{Games: q.Games, Order: "hardest"})...)
		}
		for target := 100; target < 1000; target += 50 {
			g := game.New([]int{25, 9, 4, 3, 3, 1}, target)
			replies = append(replies, fmt.Sprint(must(tablebase.Grade(t.Context(), g, solver.Options{}))))
		}
		return replies
	}
	want := ask(graded)
	for name, tablebase := range map[string]*lookup.Tablebase{"ungraded": ungraded, "prepared": prepared, "no": live} {
		if got := ask(tablebase); !slices.Equal(got, want) {
			t.Errorf("with %s file: %.2000s", name, cmp.Diff(want, got))
		}
	}
	for tablebase, want := range map[*lookup.Tablebase]bool{graded: false, prepared: false, ungraded: true} {
		if answers, grades := tablebase.Lacks(v); answers || grades != want {
			t.Errorf("it lacks answers: %v; and grades: %v, want %v", answers, grades, want)
		}
	}
}

func TestFileWrittenOverInPlaceGivesNoWrongFigure(t *testing.T) {
	t.Parallel()
	first, second := twentyFour, twentyFour
	first.Rules.Operators, second.Rules.Operators = noDivision, game.Only(game.Add, game.Subtract, game.Divide)
	for _, v := range []game.Variant{twentyFour, first} {
		tablebase, path := build(t, ingest.Options{Variant: v})
		_, other := build(t, ingest.Options{Variant: second})
		want := count(t, tablebase, about(v)).Tally
		if err := os.WriteFile(path, must(os.ReadFile(other)), 0o644); err != nil {
			t.Skip("this system protects a mapped file:", err)
		}
		got, err := stats.Count(t.Context(), tablebase, about(v))
		if !errors.Is(err, store.ErrDamaged) && (err != nil || got.Tally != want) {
			t.Errorf("%v: got %+v, %v; want %v", v, got, err, want)
		}
	}
}

func TestVariantsPastTheLimits(t *testing.T) {
	t.Parallel()
	for _, v := range []game.Variant{
		{Size: game.Of(9)}, {Size: game.Of(8), Values: between(1, 100)}, {Targets: between(1, 1_000_000)},
		{Values: between(1, 70_000), Size: game.Of(2)}, {SmallTiles: game.Of(1), LargeTiles: game.Of(25)},
		{Values: between(1, 9), SmallTiles: game.Of(1)}, {Targets: new(game.Range)},
	} {
		if _, err := stats.Count(t.Context(), live, about(v)); !errors.Is(err, game.ErrInvalid) {
			t.Errorf("%+v: got %v", v, err)
		}
	}
}
