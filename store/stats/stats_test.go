package stats_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/numbers/numbers/ingest"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/store"
	"github.com/numbers/numbers/store/lookup"
	"github.com/numbers/numbers/store/stats"
)

var (
	stored  *lookup.Tablebase // reads the standard answer file
	live    = lookup.New(nil)
	between = game.Between
	summary = [][]string{{"large"}, {"target"}, {"away"}, {"steps"}, {"away", "steps"}}
	byTiles = []stats.Ranking{{}}
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestMain(m *testing.M) {
	dir := must(os.MkdirTemp("", "stats"))
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "answers.db")
	must(ingest.Build(context.Background(), path, ingest.Options{}))
	file := must(store.Open(path))
	defer file.Close()
	stored = lookup.New(file)
	m.Run()
}

func ExampleCount() {
	question := stats.Question{Tables: [][]string{{"large"}}}
	question.Variant.Targets = game.Between(101, 999)
	survey, err := stats.Count(context.Background(), lookup.New(nil), question)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(survey.Solvable, "of", survey.Games)
	for _, total := range survey.Tables[0] {
		fmt.Println(total.Keys[0], total.Solvable)
	}
	// Output:
	// 10858746 of 11905457
	// 0 1963726
	// 1 4966076
	// 2 3192103
	// 3 693131
	// 4 43710
}

func count(tb testing.TB, tablebase *lookup.Tablebase, q stats.Question) *stats.Survey {
	tb.Helper()
	survey, err := stats.Count(tb.Context(), tablebase, q)
	if err != nil {
		tb.Fatalf("%+v: %v", q, err)
	}
	return survey
}

func filtered(tb testing.TB, f puzzle.Filter) *stats.Survey {
	return count(tb, stored, stats.Question{Games: stats.Games{Filter: f}})
}

func checkCount(t *testing.T, tablebase *lookup.Tablebase, q stats.Question, games []played) {
	t.Helper()
	q.Rankings = byTiles
	if diff := cmp.Diff(countPlainly(q, games), countsOf(count(t, tablebase, q))); diff != "" {
		t.Fatalf("%+v: %.2000s", q, diff)
	}
}

func TestKnownFigures(t *testing.T) {
	t.Parallel()
	all := count(t, stored, stats.Question{Tables: summary, Rankings: byTiles})
	weighted := count(t, stored, stats.Question{Tables: summary[:1], Weighted: true})
	var perfect [5]int
	supply := must(all.Variant.Supply())
	for _, selection := range all.Rankings[0] {
		perfect[supply.Large(selection.Tiles())] += selection.Solvable / selection.Games
	}
	shares := fmt.Sprintf("%d %.4f", weighted.Games, 100*float64(weighted.Solvable)/float64(weighted.Games))
	for _, total := range weighted.Tables[0] {
		shares += fmt.Sprintf(" %.2f", 100*float64(total.Solvable)/float64(total.Games))
	}
	slices.SortFunc(all.Tables[1], func(a, b stats.Total) int { return a.Solvable - b.Solvable })
	var targets, games [4][]int
	for i, totals := range all.Tables[:4] {
		for _, total := range totals {
			targets[i], games[i] = append(targets[i], total.Keys[0]), append(games[i], total.Games)
		}
	}
	check := func(want string, got ...any) {
		if fmt.Sprint(got...) != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
	check("{11918700 10871986} 13243", all.Tally, all.Selections)
	check("1226 [5 614 603 4 0]", all.Perfect, perfect)
	check("[947 941 967 933 937] {13243 9017} {13243 9045}",
		targets[1][:5], all.Tables[1][0].Tally, all.Tables[1][1].Tally)
	check("[10871986 744562 100767 36158 19461 12102 8721 6691 5233 4428 108591]", games[2])
	check("[3982 60855 704282 3146280 4597513 2359074]", games[3][:6])
	check("121136400 93.7408 83.88 97.75 98.20 94.73 90.46", shares)
	check("[3 3 25 50 75 100 → 996]", find(t, stored, stats.Query{Order: "peak", Limit: 1}))
	check("7559", count(t, stored, about(game.Variant{Targets: game.Of(941, 947)})).Perfect)
	// Hiding its failures makes no selection perfect.
	check("1226", filtered(t, puzzle.Filter{Away: game.Of(0)}).Perfect)
	var tenAway stats.Question
	tenAway.Variant.Rules.Within, tenAway.Away = 10, game.Of(10)
	check("3701", count(t, stored, tenAway).Games)
}

func TestSurveysMatchAPlainCount(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(9, 9))
	for i := range 30 {
		games := randomGames(random)
		checkCount(t, stored, stats.Question{Games: games, Weighted: i%2 == 0, Tables: summary}, play(t, games, false))
	}
}

func TestImpossibleQueries(t *testing.T) {
	t.Parallel()
	queries := []stats.Query{{Limit: -1}, {Offset: -1}, {Order: "best"}}
	for _, f := range []puzzle.Filter{
		{Large: game.Of(5)}, {Tiles: []int{11}}, {Tiles: []int{25, 25}}, {Tiles: []int{1, 2, 3, 4, 5, 6, 7}},
		{Tiles: []int{7}, Without: []int{7}}, {Chance: game.Of(100)}, {Steps: game.Of(6)}, {Away: game.Of(10)},
		{Solvable: new(false)},
	} {
		queries = append(queries, stats.Query{Games: stats.Games{Filter: f}})
	}
	queries[len(queries)-1].Order = "hardest"
	for _, q := range queries {
		if _, err := tryFind(t.Context(), stored, q); !errors.Is(err, game.ErrInvalid) {
			t.Errorf("%+v: got %v", q, err)
		}
	}
}
