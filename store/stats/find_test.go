package stats_test

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/store/lookup"
	"github.com/numbers/numbers/store/stats"
)

func tryFind(ctx context.Context, tablebase *lookup.Tablebase, q stats.Query) (found []string, err error) {
	err = stats.Find(ctx, tablebase, q, func(_ context.Context, run *[]string, g game.Game) error {
		*run = append(*run, g.String())
		return nil
	}, func(run *[]string) error {
		found, *run = append(found, *run...), nil
		return nil
	})
	return found, err
}

func find(tb testing.TB, tablebase *lookup.Tablebase, q stats.Query) []string {
	tb.Helper()
	found, err := tryFind(tb.Context(), tablebase, q)
	if err != nil {
		tb.Fatalf("%+v: %v", q, err)
	}
	return found
}

func checkFind(t *testing.T, tablebase *lookup.Tablebase, q stats.Query, want []string) {
	t.Helper()
	got := find(t, tablebase, q)
	if len(got) != len(want) {
		t.Fatalf("%+v: found %d games, want %d", q, len(got), len(want))
	}
	for i := range got {
		if got[i] != want[i] {
			t.Fatalf("%+v: game %d is %s, want %s", q, i, got[i], want[i])
		}
	}
}

func TestFindMatchesAPlainSearch(t *testing.T) {
	t.Parallel()
	random, total := rand.New(rand.NewPCG(10, 10)), 0
	for range 60 {
		q := stats.Query{Games: randomGames(random), Order: []string{"", "peak", "furthest"}[random.IntN(3)]}
		switch random.IntN(4) {
		case 0:
			q.Steps, q.Peak = sometimes(random, 6), between(random.IntN(1200), game.Endless)
		case 1:
			q.Away, q.Solvable = sometimes(random, 3), new(false)
		case 2:
			q.None = true
		}
		want := findPlainly(q, play(t, q.Games, false))
		if got := count(t, stored, stats.Question{Games: must(q.Taken())}).Games; got != len(want) {
			t.Errorf("%+v: counted %d, want %d", q, got, len(want))
		}
		q.Limit = random.IntN(2) * random.IntN(900)
		checkFind(t, stored, q, page(q, want))
		total += len(page(q, want))
	}
	if total < 10_000 {
		t.Errorf("the queries took only %d games", total)
	}
}

// mixed has games with a chance, and games with only an effort.
var mixed = game.Variant{
	Size: between(5, 6), SmallTiles: game.Of(2, 3, 7, 9, 9), LargeTiles: game.Of(25, 50), Targets: between(90, 110),
}

func TestEveryOrderMatchesAPlainSort(t *testing.T) {
	t.Parallel()
	// Seven tiles have no effort.
	sevens := game.Variant{Size: between(6, 7), Values: game.Of(2, 7), Targets: game.Of(99, 101)}
	for _, v := range []game.Variant{mixed, sevens, fractions} {
		q := stats.Query{Games: stats.Games{Variant: v}}
		games := play(t, q.Games, true)
		for _, order := range append(stats.Orders(), "") {
			q.Order, q.Offset, q.Limit = order, 0, 0
			want := findPlainly(q, games)
			if order == "shuffled" {
				shuffled := find(t, live, q)
				sorted := func(games []string) []string { return slices.Sorted(slices.Values(games)) }
				if slices.Equal(shuffled, want) || !slices.Equal(sorted(shuffled), sorted(want)) {
					t.Errorf("%v: the shuffled games are not the same ones in another order", v)
				}
				want = shuffled
			}
			for _, part := range [][2]int{{0, 0}, {3, 20}, {70, 0}, {len(want) - 1, 5}} {
				q.Offset, q.Limit = part[0], part[1]
				checkFind(t, live, q, page(q, want))
			}
		}
	}
}

func TestEachFilterMatchesAPlainCount(t *testing.T) {
	t.Parallel()
	v := mixed
	v.SmallTiles, v.Targets = game.Of(1, 1, 2, 3, 7), between(96, 103).With(880, 895)
	all := play(t, stats.Games{Variant: v}, true)
	for _, f := range []puzzle.Filter{
		{Tiles: []int{1, 1, 50}}, {Large: game.Of(0, 2)}, {Without: []int{1}},
		{Steps: game.Of(1, 4)}, {Peak: between(101, 900)}, {Solvable: new(false)}, {None: true},
		{Away: game.Of(0, 2)}, {Away: between(2, 9), None: true},
		{Solutions: game.Of(0, 1, 5)}, {Solutions: between(3, game.Endless)}, {Difficulty: game.Of(1, 5)},
		{Solvable: new(true)}, {Chance: between(20, 70)}, {MinEffort: new(-1.5), MaxEffort: new(1.0)},
		{Steps: game.Of(3), Solvable: new(false)},
		{Steps: between(2, 4), Solutions: between(1, 30), Difficulty: between(1, 4), Peak: between(0, 890)},
	} {
		q, games := stats.Query{Games: stats.Games{Variant: v, Filter: f}}, all
		if f.Tiles != nil || f.Large != nil || f.Without != nil {
			games = play(t, q.Games, false)
		}
		want := findPlainly(q, games)
		if len(want) == 0 || len(want) == len(all) {
			t.Errorf("%+v takes %d games, and so tests nothing", f, len(want))
		}
		checkFind(t, live, q, want)
		checkCount(t, live, stats.Question{Games: q.Games}, games)
		checkCount(t, live, stats.Question{Games: q.Games, Tables: summary}, games)
	}
}

func TestAnyRunOfAShuffleIsAFairSample(t *testing.T) {
	t.Parallel()
	for _, targets := range []int{900, 1025, 20_000} {
		v := game.Variant{Size: game.Of(2), Values: between(1, 20), Targets: between(1, targets)}
		for _, offset := range []int{0, 5000} {
			q := stats.Query{Games: stats.Games{Variant: v}, Order: "shuffled", Limit: 400, Offset: offset}
			var quarters [4]int
			strides, last := map[int]int{}, 0
			found := find(t, live, q)
			for _, text := range found {
				target := must(strconv.Atoi(text[strings.LastIndex(text, " ")+1:]))
				quarters[4*(target-1)/targets]++
				strides[target-last]++
				last = target
			}
			if targets > 1024 && slices.Contains(found, "1 1 → 1") {
				t.Errorf("%d targets from %d: the sample has the first game of all", targets, offset)
			}
			if commonest := slices.Max(slices.Collect(maps.Values(strides))); commonest > 6 ||
				slices.Min(quarters[:]) < 70 {
				t.Errorf("%d targets from %d: one stride comes %d times; by quarter, %v", targets, offset, commonest,
					quarters)
			}
		}
	}
}

func TestLongLoopsHeedTheContext(t *testing.T) {
	t.Parallel()
	// To go through the small tiles in search of eight large ones would never end.
	v := game.Variant{Size: game.Of(8), SmallTiles: between(1, 900), LargeTiles: between(901, 908), Targets: game.Of(1)}
	games := stats.Games{Variant: v, Filter: puzzle.Filter{Large: game.Of(8)}}
	ctx, cancel := context.WithCancel(t.Context())
	games.Progress = func(int64, int64) { cancel() }
	if _, err := stats.Count(ctx, live, stats.Question{Games: games}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// Each filter is drawn alone, and with some others.
func TestWhateverIsDealtIsFound(t *testing.T) {
	t.Parallel()
	type filter = puzzle.Filter
	parts := []func(*filter){
		func(f *filter) { f.Tiles = []int{9} },
		func(f *filter) { f.Without = []int{2} },
		func(f *filter) { f.Large = between(1, 2) },
		func(f *filter) { f.Large = game.Of(1) },
		func(f *filter) { f.Split = "train" },
		func(f *filter) { f.Exclude = [][]game.Number{game.New([]int{9, 7, 3, 25, 50}, 0).Tiles} },
		func(f *filter) { f.Solvable = new(true) },
		func(f *filter) { f.Solvable = new(false) },
		func(f *filter) { f.Steps = between(3, 4) },
		func(f *filter) { f.Peak = between(111, 500) },
		func(f *filter) { f.Away = between(1, 2) },
		func(f *filter) { f.Solutions = between(0, 3) },
		func(f *filter) { f.Difficulty = between(1, 2) },
		func(f *filter) { f.Chance = between(50, 95) },
		func(f *filter) { f.MinEffort = new(-2.0) },
		func(f *filter) { f.Methods = []string{"add", "split"} },
		func(f *filter) { f.Tricks = []string{"none"} },
	}
	v, random, some := mixed, rand.New(rand.NewPCG(4, 4)), 0
	v.Targets = between(97, 103)
	for i := range 3 * len(parts) {
		opts := puzzle.DealOptions{Count: 5, Seed: uint64(i + 1), Variant: v, Any: i%2 == 0, Tablebase: live}
		parts[i%len(parts)](&opts.Filter)
		for range i / len(parts) {
			parts[random.IntN(len(parts))](&opts.Filter)
		}
		found, refusal := tryFind(t.Context(), live, stats.Query{Games: stats.Games{Variant: v, Filter: opts.Filter}})
		err := puzzle.Deal(t.Context(), opts, func(g game.Game) error {
			slices.SortFunc(g.Tiles, game.Number.Cmp)
			if !slices.Contains(found, g.String()) {
				t.Errorf("%+v: %v is dealt, but not found", opts.Filter, g)
			}
			return nil
		})
		if refusal != nil && !errors.Is(err, game.ErrInvalid) {
			t.Errorf("%+v: only find refuses it: %v", opts.Filter, refusal)
		}
		if err == nil {
			some++
		}
	}
	if some < 2*len(parts) {
		t.Errorf("only %d filters dealt their games", some)
	}
}
