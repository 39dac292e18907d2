package lookup_test

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/numbers/numbers/ingest"
	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/record"
	"github.com/numbers/numbers/store"
	"github.com/numbers/numbers/store/lookup"
)

func Example() {
	tablebase := lookup.New(nil) // or a file from store.Open
	result, err := tablebase.Best(context.Background(), game.New([]int{50, 3, 7}, 144), solver.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Steps, result.Away(), result.Source)
	// Output: [50×3=150 150-7=143] 1 live
}

func TestFileAndSolverAgreeStepForStep(t *testing.T) {
	t.Parallel()
	pool := game.Variant{LargeTiles: game.Of(25)}
	path := filepath.Join(t.TempDir(), "answers.db")
	if _, err := ingest.Build(t.Context(), path, ingest.Options{Variant: pool}); err != nil {
		t.Fatal(err)
	}
	file, err := store.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	held, _ := pool.Supply()
	standard, _ := game.Variant{}.Supply()
	tablebase, selections := lookup.New(file), slices.Collect(standard.Selections(nil))
	var all sync.WaitGroup
	for seed := range uint64(4) {
		all.Go(func() {
			random := rand.New(rand.NewPCG(seed, 8))
			for range 200 {
				tiles, target := selections[random.IntN(len(selections))], 80+random.IntN(940)
				g := game.New(tiles, target)
				within := []int{game.ExactOnly, 0, 9, 40}[random.IntN(4)]
				opts := solver.Options{Rules: game.Rules{Within: within, MaxSteps: random.IntN(6)}}
				want, _ := solver.Solve(t.Context(), g, opts)
				got, err := tablebase.Best(t.Context(), g, opts)
				if err != nil || fmt.Sprint(got.Answer) != fmt.Sprint(want) {
					t.Errorf("%+v: got %v, %v; want %v", opts.Rules, got, err, want)
				}
				covered := held.Has(tiles) && game.MinTarget <= target && target <= game.MaxTarget
				if within <= game.UsualWithin && (got.Source == lookup.SourceFile) != covered {
					t.Errorf("%v came from %s", g, got.Source)
				}
			}
		})
	}
	all.Wait()
}

func TestMapAgreesWithSolve(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(16, 16))
	for i := range 48 {
		var g game.Game
		for range 2 + i%6 {
			g.Tiles = append(g.Tiles, game.Int(1+random.Int64N(25)))
		}
		first := 1 + random.IntN([]int{30, 900}[i/6%2])
		rules := game.Rules{UseAll: random.IntN(3) == 0, Fractions: len(g.Tiles) < 6 && random.IntN(3) == 0}
		rules.Within = random.IntN(20)
		if random.IntN(4) == 0 {
			rules.Operators = game.Operators(random.IntN(15))
		}
		opts := solver.Options{Rules: rules}
		outcomes, _, err := lookup.New(nil).Map(t.Context(), g.Tiles, game.Between(first, first+24), opts)
		if err != nil || len(outcomes) != 25 {
			t.Fatal(g.Tiles, len(outcomes), err)
		}
		for place, got := range outcomes {
			var want record.Outcome
			g.Target = game.Int(int64(first + place))
			a, err := solver.Solve(t.Context(), g, opts)
			if away, _ := a.Away().Int64(); a.Found {
				want = record.Outcome{Found: true, Away: int(away), Steps: len(a.Steps)}
			}
			if got != want || err != nil {
				t.Errorf("%v under %+v: got %+v, want %+v, %v", g, rules, got, want, err)
			}
		}
	}
}

func TestTheTargetsToComeChangeNoAnswer(t *testing.T) {
	t.Parallel()
	tablebase, random := lookup.New(nil), rand.New(rand.NewPCG(3, 3))
	for i := range 24 {
		tiles := []int{1 + random.IntN(9), 1 + random.IntN(9), 1 + random.IntN(25), 25 + random.IntN(75)}
		rules := game.Rules{UseAll: i%2 == 0, Fractions: i%3 == 0, Join: i%4 == 1}
		// The ranges overlap, and the last is longer than a run. Some targets past their ends are asked too.
		for _, targets := range []*game.Range{game.Between(6, 45), game.Between(30, 80), game.Between(30, 1070)} {
			opts := solver.Options{Rules: rules, Targets: targets}
			first, last := targets.Bounds()
			for target := max(first-5, last-55); target <= last+5; target++ {
				g := game.New(tiles, target)
				want, _ := solver.Solve(t.Context(), g, solver.Options{Rules: rules})
				got, err := tablebase.Answer(t.Context(), g, opts)
				if err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
					t.Errorf("%+v: got %v, %v; want %v", rules, got, err, want)
				}
			}
		}
	}
}
