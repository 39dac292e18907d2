package puzzle_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/tree"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/solver/record"
)

func easiest(t testing.TB, g game.Game) []game.Answer {
	t.Helper()
	answers, _, err := puzzle.Study(t.Context(), g, usual)
	if err != nil {
		t.Fatal(err)
	}
	return answers
}

// The counter and the search share no code but the effort of a chain.
func TestCountedAndSearchedGradesAreEqual(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(14, 14))
	sample := [][]int{
		{1, 1, 1, 1, 100, 100}, {2, 2, 2, 2, 2, 2}, {4, 4, 16, 16, 256, 256},
		{1, 2, 996, 997, 998, 999}, {3, 6, 25, 50, 75, 100},
	}
	for _, large := range []*game.Range{nil, game.Of(12, 12, 144, 600)} {
		supply, _ := game.Variant{LargeTiles: large}.Supply()
		selections := slices.Collect(supply.Selections(nil))
		for range 15 {
			sample = append(sample, selections[random.IntN(len(selections))])
		}
	}
	for _, tiles := range sample {
		var grades record.Grades
		s, _ := record.Covers(game.New(tiles, game.MinTarget), game.Usual())
		solver.GradeSelection(s, &grades)
		for i := 0; i < len(grades); i += 1 + random.IntN(20) {
			g := game.New(tiles, game.MinTarget+i)
			if counted, searched := puzzle.RatingOf(grades[i]), grade(t, g, usual); counted != searched {
				t.Fatalf("%v: counted %+v, but searched %+v", g, counted, searched)
			}
		}
	}
}

func TestEasiestOnlyReordersAndRegroups(t *testing.T) {
	t.Parallel()
	forms := func(answers []game.Answer) (all []string) {
		for _, a := range answers {
			if err := puzzle.Replay(game.Usual(), a); err != nil {
				t.Fatal(a, err)
			}
			all = append(all, tree.Of(a).Form())
		}
		return slices.Sorted(slices.Values(all))
	}
	for _, g := range deal(t, puzzle.DealOptions{Count: 300, Seed: 15}) {
		got := easiest(t, g)
		best, _ := puzzle.Solve(t.Context(), g, game.Usual())
		solutions, _ := solver.Solutions(t.Context(), g, usual)
		asNear := got[0].Found == best.Found && (!best.Found || got[0].Away().Equal(best.Away()))
		if best.Exact() && !slices.Equal(forms(got), forms(solutions)) {
			t.Errorf("%v are not %v", got, solutions)
		} else if !best.Exact() && (len(got) != 1 || !asNear) {
			t.Errorf("%v is not as near as %v", got, best)
		}
	}
	_, _, err := puzzle.Study(t.Context(), game.New([]int{1, 2, 3, 4, 5, 6, 7}, 100), usual)
	if !errors.Is(err, game.ErrInvalid) {
		t.Errorf("seven tiles give %v", err)
	}
}

func TestEffortOfOtherGames(t *testing.T) {
	t.Parallel()
	opts, last := solver.Options{Rules: game.Rules{UseAll: true, Fractions: true}}, math.Inf(-1)
	for _, tiles := range [][]int{{1, 1, 4, 6}, {2, 5, 6, 9}, {2, 7, 8, 9}, {3, 3, 8, 8}} {
		rating := grade(t, game.New(tiles, 24), opts)
		if !rating.HasEffort || rating.Effort <= last || rating.Chance != 0 {
			t.Errorf("%v is rated %+v, after an effort of %v", tiles, rating, last)
		}
		last = rating.Effort
	}
}

func TestMethods(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"9 8 1 100 50 25 714":   "split",
		"100 4 7 2 9 1 407":     "adjust",
		"100 4 7 2 9 1 100":     "tile",
		"100 4 7 2 9 1 107":     "add",
		"100 4 7 2 9 1 900":     "factorise",
		"3 3 25 50 75 100 996":  "divide-back",
		"1 10 25 50 75 100 303": "split",
		"1 1 2 2 3 3 999":       "none",
	} {
		g, _ := puzzle.Parse(text)
		if got := puzzle.Explain(easiest(t, g)[0], game.Usual()); got.Method != want {
			t.Errorf("%s: got %+v, want %s", text, got, want)
		}
	}
}

func TestHintsUnderOtherRules(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct {
		hand  []int
		rules game.Rules
		want  string
	}{
		{[]int{240}, game.Rules{Within: 10}, "240 []"},
		{[]int{0, 250, 7}, game.Rules{UseAll: true}, "250 [7×0=0 250+0=250]"},
		{[]int{125, 2, 125}, game.Rules{MustUse: game.Lock(game.Int(2))}, "250 [125×2=250]"},
		{[]int{25, 10, 220}, game.Rules{Operators: game.Only(game.Add)}, "245 [220+25=245]"},
	} {
		way, err := puzzle.Hint(t.Context(), game.New(tt.hand, 250), solver.Options{Rules: tt.rules}, false)
		if err != nil || fmt.Sprint(way.Value, way.Steps) != tt.want {
			t.Errorf("%v: got %v, %v", tt.hand, way, err)
		}
	}
}

func benchmarkDealt(b *testing.B, work func(game.Game)) {
	games := deal(b, puzzle.DealOptions{Count: 2000, Seed: 1})
	for i := 0; b.Loop(); i++ {
		work(games[i%len(games)])
	}
}

func BenchmarkGrade(b *testing.B) {
	benchmarkDealt(b, func(g game.Game) { _, _ = puzzle.Grade(b.Context(), g, usual) })
}

func BenchmarkExplain(b *testing.B) {
	benchmarkDealt(b, func(g game.Game) { puzzle.Explain(easiest(b, g)[0], game.Usual()) })
}
