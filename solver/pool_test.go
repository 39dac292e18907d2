package solver_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/judge"
	"github.com/numbers/numbers/solver/record"
)

var standard = sync.OnceValue(func() []record.Selection { return record.Pool(game.Variant{}) })

func gameOf(s record.Selection, target int) game.Game {
	g := game.New(nil, target)
	for _, tile := range s {
		g.Tiles = append(g.Tiles, game.Int(int64(tile)))
	}
	return g
}

func solvePool(t testing.TB, workers int, large ...int) ([]record.Selection, []record.Record) {
	t.Helper()
	pool := game.Variant{LargeTiles: game.Of(large...)}
	records, err := solver.SolvePool(t.Context(), pool, workers, nil)
	if err != nil {
		t.Fatal(err)
	}
	return record.Pool(pool), records
}

// eachAnswer visits the answer to every legal target of a record.
func eachAnswer(t *testing.T, s record.Selection, r *record.Record, visit func(*game.Answer)) {
	t.Helper()
	a := game.Answer{Game: gameOf(s, 0)}
	for target := game.MinTarget; target <= game.MaxTarget; target++ {
		a.Game.Target = game.Int(int64(target))
		if err := r.Answer(&a, s, game.Usual()); err != nil {
			t.Fatal(err)
		}
		visit(&a)
	}
}

func TestEveryAnswerOfTheStandardPool(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes some seconds")
	}
	t.Parallel()
	type figures struct {
		Away    [10]int
		None    int
		Steps   [6]int
		Peak    int64
		PeakFor string
	}
	var got figures
	selections, records := solvePool(t, 0, 25, 50, 75, 100)
	for i, s := range selections {
		eachAnswer(t, s, &records[i], func(a *game.Answer) {
			if !a.Found {
				got.None++
				return
			}
			if err := judge.Replay(game.Usual(), *a); err != nil {
				t.Fatalf("%v: %v", a, err)
			}
			away, _ := a.Away().Int64()
			got.Away[away]++
			if away > 0 {
				return
			}
			got.Steps[len(a.Steps)]++
			peak, _ := a.Peak().Int64()
			if target, _ := a.Value.Int64(); records[i].Peak(s, int(target)) != peak {
				t.Fatalf("%v: the record gives another peak", a)
			}
			if peak > got.Peak {
				got.Peak, got.PeakFor = peak, strings.Trim(fmt.Sprint(s), "[]")+" "+a.Value.String()
			}
		})
	}
	want := figures{
		Away:    [10]int{10871986, 744562, 100767, 36158, 19461, 12102, 8721, 6691, 5233, 4428},
		None:    108591,
		Steps:   [6]int{3982, 60855, 704282, 3146280, 4597513, 2359074},
		Peak:    99600,
		PeakFor: "3 3 25 50 75 100 996",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestOtherPools(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes some seconds")
	}
	t.Parallel()
	for _, tt := range []struct {
		large                []int
		selections, solvable int
	}{
		{[]int{12, 37, 62, 87}, 13243, 10938048},
		{[]int{25, 25, 50, 50, 75, 75, 100, 100}, 19383, 15525430},
	} {
		_, records := solvePool(t, 0, tt.large...)
		solvable := 0
		for i := range records {
			for target := game.MinTarget; target <= game.MaxTarget; target++ {
				if o := records[i].Outcome(target); o.Found && o.Away == 0 {
					solvable++
				}
			}
		}
		if len(records) != tt.selections || solvable != tt.solvable {
			t.Errorf("%+v: got %d selections and %d solvable", tt, len(records), solvable)
		}
	}
}

func TestPoolAgreesWithLoneSelections(t *testing.T) {
	t.Parallel()
	for _, large := range [][]int{{25, 50, 75, 100}, {11, 997, 998, 999, 999}} {
		selections, records := solvePool(t, 3, large...)
		for i := 0; i < len(selections); i += 13 {
			var lone record.Record
			solver.SolveSelection(selections[i], &lone)
			if lone != records[i] {
				t.Errorf("%v differs between the pool and a lone solve", selections[i])
			}
		}
	}
}

func BenchmarkSolvePool(b *testing.B) {
	for b.Loop() {
		solvePool(b, 0, 25, 50, 75, 100)
	}
}

func BenchmarkGradePool(b *testing.B) {
	for b.Loop() {
		if _, err := solver.GradePool(b.Context(), game.Variant{}, 0, nil); err != nil {
			b.Fatal(err)
		}
	}
}
