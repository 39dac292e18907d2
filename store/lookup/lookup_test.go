package lookup_test

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"path/filepath"
	"sync"
	"testing"

	"github.com/numbers/numbers/ingest"
	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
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
	pool, _ := game.NewPool(25)
	path := filepath.Join(t.TempDir(), "answers.db")
	if _, err := ingest.Build(t.Context(), path, ingest.Options{Pool: pool}); err != nil {
		t.Fatal(err)
	}
	file, err := store.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	tablebase, selections := lookup.New(file), game.Pool{}.Selections()
	var all sync.WaitGroup
	for seed := range uint64(4) {
		all.Go(func() {
			random := rand.New(rand.NewPCG(seed, 8))
			for range 200 {
				tiles, target := selections[random.IntN(len(selections))], 80+random.IntN(940)
				g := tiles.Game(target)
				opts := solver.Options{Rules: game.Rules{Within: []int{game.ExactOnly, 0, 9, 40}[random.IntN(4)], MaxSteps: random.IntN(6)}}
				want, _ := solver.Solve(t.Context(), g, opts)
				got, err := tablebase.Best(t.Context(), g, opts)
				if err != nil || fmt.Sprint(got.Answer) != fmt.Sprint(want) {
					t.Errorf("%+v: got %v, %v; want %v", opts.Rules, got, err, want)
				}
				covered := pool.Deals(tiles) > 0 && game.MinTarget <= target && target <= game.MaxTarget
				if opts.Rules.Within <= game.UsualWithin && (got.Source == lookup.SourceFile) != covered {
					t.Errorf("%v came from %s", g, got.Source)
				}
			}
		})
	}
	all.Wait()
}
