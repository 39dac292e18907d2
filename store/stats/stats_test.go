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
	"github.com/numbers/numbers/store"
	"github.com/numbers/numbers/store/stats"
)

// file is the standard answer file.
var file *store.File

func TestMain(m *testing.M) {
	dir, _ := os.MkdirTemp("", "stats")
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "answers.db")
	_, err := ingest.Build(context.Background(), path, ingest.Options{})
	if err == nil {
		file, err = store.Open(path)
	}
	if err != nil {
		log.Panic(err)
	}
	defer file.Close()
	m.Run()
}

func ExampleSummarize() {
	report, err := stats.Summarize(context.Background(), file, stats.Filter{MinTarget: 101}, false)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Solvable, "of", report.Games)
	for _, row := range report.ByLarge {
		fmt.Println(row.Large, row.Solvable)
	}
	// Output:
	// 10858746 of 11905457
	// 0 1963726
	// 1 4966076
	// 2 3192103
	// 3 693131
	// 4 43710
}

func ExampleFind() {
	err := stats.Find(context.Background(), file, stats.Query{ByPeak: true, Limit: 1}, func(a game.Answer) error {
		fmt.Println(a.Game, a.Peak())
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output: 3 3 25 50 75 100 → 996 99600
}

func summarize(t *testing.T, filter stats.Filter, weighted bool) *stats.Report {
	t.Helper()
	report, err := stats.Summarize(t.Context(), file, filter, weighted)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestKnownFigures(t *testing.T) {
	all, weighted := summarize(t, stats.Filter{}, false), summarize(t, stats.Filter{}, true)
	slices.SortFunc(all.ByTarget, func(a, b stats.TargetRow) int { return a.Solvable - b.Solvable })
	var perfect [5]int
	for _, row := range all.BySelection {
		perfect[row.Tiles.Large()] += row.Solvable / row.Games
	}
	shares := fmt.Sprintf("%d %.4f", weighted.Games, 100*weighted.Share())
	for _, row := range weighted.ByLarge {
		shares += fmt.Sprintf(" %.2f", 100*row.Share())
	}
	hardest := all.ByTarget
	for want, got := range map[string]string{
		"{11918700 10871986} 13243":                                             fmt.Sprint(all.Tally, all.Selections),
		"1226 [5 614 603 4 0]":                                                  fmt.Sprint(all.Perfect, perfect),
		"{947 {13243 9017}} {941 {13243 9045}} 967 933 937":                     fmt.Sprint(hardest[0], hardest[1], hardest[2].Target, hardest[3].Target, hardest[4].Target),
		"[10871986 744562 100767 36158 19461 12102 8721 6691 5233 4428] 108591": fmt.Sprint(all.Away, all.None),
		"[3982 60855 704282 3146280 4597513 2359074]":                           fmt.Sprint(all.Steps),
		"121136400 93.7408 83.88 97.75 98.20 94.73 90.46":                       shares,
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func sometimes(random *rand.Rand, n int) *int {
	if random.IntN(3) == 0 {
		return new(random.IntN(n))
	}
	return nil
}

func randomFilter(random *rand.Rand) stats.Filter {
	tiles := game.Pool{}.Tiles()
	random.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
	low := game.MinTarget + random.IntN(game.Targets)
	return stats.Filter{Large: sometimes(random, 3), Tiles: tiles[:2+random.IntN(3)], MinTarget: low, MaxTarget: min(low+random.IntN(30), game.MaxTarget)}
}

// plainly looks up each game that a filter takes, one by one.
func plainly(t *testing.T, f stats.Filter) (answers []game.Answer) {
	t.Helper()
	for _, s := range (game.Pool{}).Selections() {
		var tiles []int
		have := map[int]int{}
		for _, tile := range s {
			tiles = append(tiles, int(tile))
			have[int(tile)]++
		}
		lacks := func(tile int) bool { have[tile]--; return have[tile] < 0 }
		if f.Large != nil && s.Large() != *f.Large || slices.ContainsFunc(f.Tiles, lacks) {
			continue
		}
		for target := f.MinTarget; target <= f.MaxTarget; target++ {
			a, err := file.Get(tiles, target)
			if err != nil {
				t.Fatal(err)
			}
			answers = append(answers, a)
		}
	}
	return answers
}

func TestReportsMatchAPlainCount(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 9))
	for i := range 30 {
		filter, weighted := randomFilter(random), i%2 == 0
		got, want := map[string]int{}, map[string]int{}
		for _, a := range plainly(t, filter) {
			tiles, _ := a.Game.Selection()
			weight, outcome := 1, "none"
			if weighted {
				weight = game.Pool{}.Deals(tiles)
			}
			if a.Exact() {
				want[fmt.Sprint("steps ", len(a.Steps))] += weight
			}
			if a.Found {
				outcome = fmt.Sprint("away ", a.Away())
			}
			want[outcome] += weight
			for _, row := range []string{"all", a.Game.Target.String(), tiles.String(), fmt.Sprint("large ", tiles.Large())} {
				want[fmt.Sprint(row, " ", a.Exact())] += weight
			}
		}
		r := summarize(t, filter, weighted)
		note := func(key string, n int) {
			if n != 0 {
				got[key] = n
			}
		}
		tally := func(row string, t stats.Tally) { note(row+" true", t.Solvable); note(row+" false", t.Unsolvable()) }
		tally("all", r.Tally)
		note("none", r.None)
		for away, n := range r.Away {
			note(fmt.Sprint("away ", away), n)
		}
		for steps, n := range r.Steps {
			note(fmt.Sprint("steps ", steps), n)
		}
		for _, row := range r.ByTarget {
			tally(fmt.Sprint(row.Target), row.Tally)
		}
		for _, row := range r.BySelection {
			tally(row.Tiles.String(), row.Tally)
		}
		for _, row := range r.ByLarge {
			tally(fmt.Sprint("large ", row.Large), row.Tally)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatalf("%+v: %s", filter, diff)
		}
	}
}

func TestFindMatchesAPlainSearch(t *testing.T) {
	random, total := rand.New(rand.NewPCG(10, 10)), 0
	for range 60 {
		q := stats.Query{Filter: randomFilter(random), ByPeak: random.IntN(2) == 0, Limit: random.IntN(2) * random.IntN(900)}
		switch random.IntN(4) {
		case 0:
			q.Steps, q.MinPeak = sometimes(random, 6), random.Int64N(1200)
		case 1:
			q.Away, q.Unsolvable = sometimes(random, 3), true
		case 2:
			q.None = true
		}
		want := slices.DeleteFunc(plainly(t, q.Filter), func(a game.Answer) bool {
			exactOnly := q.Steps != nil || q.MinPeak > 0 || q.ByPeak && !q.Unsolvable && !q.None
			return exactOnly && !a.Exact() || q.Unsolvable && a.Exact() || q.None && a.Found ||
				q.Steps != nil && len(a.Steps) != *q.Steps || a.Peak().Less(game.Int(q.MinPeak)) ||
				q.Away != nil && !a.Away().Equal(game.Int(int64(*q.Away)))
		})
		if q.ByPeak {
			slices.SortStableFunc(want, func(a, b game.Answer) int { return b.Peak().Cmp(a.Peak()) })
		}
		if q.Limit > 0 {
			want = want[:min(q.Limit, len(want))]
		}
		count, countErr := stats.Count(t.Context(), file, q)
		found := 0
		err := stats.Find(t.Context(), file, q, func(a game.Answer) error {
			found++
			if found > len(want) || fmt.Sprint(a) != fmt.Sprint(want[found-1]) {
				return fmt.Errorf("game %d is %v", found, a)
			}
			return nil
		})
		if err != nil || countErr != nil || found != len(want) || count != len(want) {
			t.Fatalf("%+v: found %d, %v; counted %d, %v; want %d", q, found, err, count, countErr, len(want))
		}
		total += found
	}
	if total < 10_000 {
		t.Errorf("the queries took only %d games", total)
	}
}

func TestImpossibleQueries(t *testing.T) {
	for _, q := range []stats.Query{
		{Filter: stats.Filter{Large: new(5)}},
		{Filter: stats.Filter{Tiles: []int{11}}},
		{Filter: stats.Filter{Tiles: []int{25, 25}}},
		{Filter: stats.Filter{Tiles: []int{1, 2, 3, 4, 5, 6, 7}}},
		{Filter: stats.Filter{MinTarget: 500, MaxTarget: 400}},
		{Filter: stats.Filter{MinTarget: 99}},
		{Steps: new(6)}, {Away: new(10)}, {Limit: -1}, {Unsolvable: true, Order: stats.Hardest},
	} {
		if _, err := stats.Count(t.Context(), file, q); !errors.Is(err, game.ErrInvalid) {
			t.Errorf("%+v: got %v", q, err)
		}
	}
}
