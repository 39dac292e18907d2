package solver_test

import (
	"cmp"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/judge"
	"github.com/numbers/numbers/solver/internal/tree"
	"github.com/numbers/numbers/solver/record"
)

func TestRecordsMatchTheReference(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(2, 2))
	sample := []record.Selection{{3, 3, 25, 50, 75, 100}, {1, 1, 2, 2, 3, 3}, {1, 2, 996, 997, 998, 999}}
	for range 40 {
		sample = append(sample, standard()[random.IntN(len(standard()))])
	}
	for _, s := range sample {
		costs := referenceCosts(s, record.MaxValue)
		var r record.Record
		solver.SolveSelection(s, &r)
		eachAnswer(t, s, &r, func(a *game.Answer) {
			target, _ := a.Game.Target.Int64()
			var want int64
			for away := int64(0); away <= game.UsualWithin && want == 0; away++ {
				for _, value := range []int64{target - away, target + away} {
					if c, ok := costs[value]; ok && (want == 0 || c.less(costs[want])) {
						want = value
					}
				}
			}
			value, _ := a.Value.Int64()
			peak, _ := a.Peak().Int64()
			if got := (cost{len(a.Steps), peak}); value != want || a.Found && got != costs[want] {
				t.Errorf("%v → %d: got %d at %v, want %d at %v", s, target, value, got, want, costs[want])
			}
		})
	}
}

// The two solvers share no search, so their agreement pins the rule for ties.
func TestRecordsAndSearchAgreeStepForStep(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(3, 3))
	for range 1500 {
		g := legalGame(random)
		random.Shuffle(len(g.Tiles), func(i, j int) { g.Tiles[i], g.Tiles[j] = g.Tiles[j], g.Tiles[i] })
		within := []int{game.ExactOnly, 3, 9, 10, 200}[random.IntN(5)]
		opts := solver.Options{Rules: game.Rules{Within: within, MaxSteps: random.IntN(7)}}
		var r record.Record
		tiles, _ := record.Covers(g, opts.Rules)
		solver.SolveSelection(tiles, &r)
		fromRecord := game.Answer{Game: g}
		err1 := r.Answer(&fromRecord, tiles, opts.Rules)
		searched, err2 := solver.Solve(t.Context(), g, opts)
		if fromRecord.Proven && fmt.Sprint(fromRecord) != fmt.Sprint(searched) || err1 != nil || err2 != nil {
			t.Fatalf("%+v:\nrecord %v, %v\nsearch %v, %v", opts.Rules, fromRecord, err1, searched, err2)
		}
	}
}

func TestEveryMixOfRulesMatchesTheReference(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(4, 4))
	for i := range 240 {
		tiles := make([]*big.Rat, 2+random.IntN(3))
		if i%80 < 4 {
			tiles = make([]*big.Rat, 5)
		}
		for j := range tiles {
			tiles[j] = big.NewRat(1+random.Int64N([]int64{4, 12, 100}[i%3]), 1)
		}
		compareWithReference(t, random, tiles, game.Rules{UseAll: i&1 != 0, Fractions: i&2 != 0})
	}
}

func TestEverySetOfOperatorsMatchesTheReference(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes some seconds")
	}
	t.Parallel()
	random := rand.New(rand.NewPCG(12, 12))
	for i := range 15 * 48 {
		tiles := make([]*big.Rat, 3+random.IntN(2)+i/(15*42))
		for j := range tiles {
			tiles[j] = big.NewRat(1+random.Int64N([]int64{4, 12, 30}[random.IntN(3)]), 1)
		}
		rules := game.Rules{Fractions: random.IntN(3) == 0, UseAll: random.IntN(4) == 0}
		rules.Operators = game.Operators(i % 15)
		if random.IntN(3) == 0 {
			rules.MustUse = game.Lock([]game.Number{game.Rat(tiles[0]), game.Rat(tiles[1])}[:1+random.IntN(2)]...)
		}
		compareWithReference(t, random, tiles, rules)
	}
}

func TestLimitsOnResultsMatchTheReference(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(20, 20))
	for i := range 500 {
		tiles := make([]*big.Rat, 3+random.IntN(2)+i/480)
		for j := range tiles {
			tiles[j] = big.NewRat(1+random.Int64N([]int64{4, 12, 30}[random.IntN(3)]), 1)
		}
		rules := randomRules(random, len(tiles))
		rules.MaxResult = 1 + random.IntN(60)
		compareWithReference(t, random, tiles, rules)
	}
}

func TestWordBoundariesMatchTheReference(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(5, 5))
	for i := range 240 {
		tiles := make([]*big.Rat, 2+random.IntN(3))
		for j := range tiles {
			n := big.NewInt(1 + random.Int64N(4))
			if j == 0 || random.IntN(2) == 0 {
				bits := []uint{15, 20, 30, 31, 32, 58, 60, 61, 62, 63, 64}[random.IntN(11)]
				n.Add(n.Lsh(big.NewInt(1), bits), big.NewInt(random.Int64N(5)-2))
			}
			tiles[j] = new(big.Rat).SetInt(n)
		}
		compareWithReference(t, random, tiles, game.Rules{UseAll: i&1 != 0, Fractions: i&2 != 0})
	}
}

// compareWithReference tries targets at and near what the tiles can make.
func compareWithReference(t *testing.T, random *rand.Rand, tiles []*big.Rat, rules game.Rules) {
	t.Helper()
	if random.IntN(3) == 0 {
		rules.MaxSteps = 1 + random.IntN(len(tiles))
		if rules.UseAll {
			rules.MaxSteps = len(tiles) - 1
		}
	}
	all := expressions(tiles, rules)
	if len(all) == 0 {
		return
	}
	slices.SortFunc(all, func(a, b *expression) int { return a.value.Cmp(b.value) })
	var g game.Game
	for _, tile := range tiles {
		g.Tiles = append(g.Tiles, game.Rat(tile))
	}
	for i := range 8 {
		target := new(big.Rat).Add(all[random.IntN(len(all))].value, big.NewRat(int64(i%2)*random.Int64N(15), 1))
		g.Target, rules.Within = game.Rat(target), []int{game.ExactOnly, 2, 9, 1000}[random.IntN(4)]
		opts := solver.Options{Rules: rules, Quick: i == 7}
		got, err := solver.Solve(t.Context(), g, opts)
		if err != nil {
			t.Fatal(err)
		}
		near := neighbours(all, target)
		if problem := differs(got, near, target, rules); problem != "" {
			t.Fatalf("%+v: %v: %s", rules, got, problem)
		}
		solutions, err := solver.Solutions(t.Context(), g, opts)
		if want := referenceCount(near, target, rules); err != nil || len(solutions) != want {
			t.Fatalf("%+v: %v: got %d solutions, want %d: %v, %v", rules, g, len(solutions), want, solutions, err)
		}
		forms := map[string]bool{}
		for _, solution := range solutions {
			form := tree.Of(solution).Form()
			if err := judge.Replay(rules, solution); err != nil || !solution.Exact() || forms[form] {
				t.Fatalf("%+v: %v is no solution, or is listed twice: %v", rules, solution, err)
			}
			forms[form] = true
		}
		opts.Limit = 1 + i%3
		first, _ := solver.Solutions(t.Context(), g, opts)
		if fmt.Sprint(first) != fmt.Sprint(solutions[:min(opts.Limit, len(solutions))]) {
			t.Fatalf("%+v: %v are not the first of %v", rules, first, solutions)
		}
		if got.Exact() && !rules.Fractions && fmt.Sprint(solutions[0]) != fmt.Sprint(got) {
			t.Fatalf("%+v: first solution %v is not the answer %v", rules, solutions[0], got)
		}
	}
}

// neighbours returns the sorted expressions whose value is next to target, or at it.
func neighbours(all []*expression, target *big.Rat) []*expression {
	at, _ := slices.BinarySearchFunc(all, target, func(e *expression, r *big.Rat) int { return e.value.Cmp(r) })
	low, high := max(at-1, 0), min(at, len(all)-1)
	for low > 0 && all[low-1].value.Cmp(all[low].value) == 0 {
		low--
	}
	for high < len(all)-1 && all[high+1].value.Cmp(all[high].value) == 0 {
		high++
	}
	return all[low : high+1]
}

func differs(got game.Answer, all []*expression, target *big.Rat, rules game.Rules) string {
	away := func(e *expression) *big.Rat {
		d := new(big.Rat).Sub(e.value, target)
		return d.Abs(d)
	}
	best := slices.MinFunc(all, func(a, b *expression) int {
		return cmp.Or(away(a).Cmp(away(b)), cmp.Compare(a.steps, b.steps), a.peak.Cmp(b.peak))
	})
	switch found := away(best).Cmp(big.NewRat(int64(max(rules.Within, 0)), 1)) <= 0; {
	case !got.Proven || got.Found != found:
		return fmt.Sprintf("want found to be %v, and proven", found)
	case !found:
		return ""
	case judge.Replay(rules, got) != nil:
		return judge.Replay(rules, got).Error()
	case !got.Away().Equal(game.Rat(away(best))) || len(got.Steps) != best.steps:
		return fmt.Sprintf("want %v away in %d steps", away(best), best.steps)
	case !rules.Fractions && !got.Peak().Equal(game.Rat(best.peak)):
		return fmt.Sprintf("want a peak of %v", best.peak)
	}
	return ""
}

// These are large enough for the search to peel several times above its tables.
func TestLargerGamesMatchAForwardSearch(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(6, 6))
	for _, size := range []int{6, 6, 6, 7, 7, 7, 7, 8} {
		tiles := make([]int, size)
		for i := range tiles {
			tiles[i] = 1 + random.IntN(13)
		}
		rules := game.Rules{Within: 4, Fractions: size == 6}
		steps := forwardSearch(tiles, rules.Fractions)
		for i := range 60 {
			target := 1 + random.IntN(1<<(6+i%(2*size)))
			rules.UseAll = i%3 == 0
			wantAway, wantSteps := nearestOf(steps[rules.UseAll], target, rules.Within)
			got, err := solver.Solve(t.Context(), game.New(tiles, target), solver.Options{Rules: rules})
			right := outcome(got) == fmt.Sprint(wantAway, " away in ", wantSteps) && judge.Replay(rules, got) == nil
			if err != nil || got.Found != (wantAway >= 0) || got.Found && !right {
				t.Fatalf("%+v: got %v, %v; want %d away in %d steps", rules, got, err, wantAway, wantSteps)
			}
		}
	}
}

func nearestOf(steps map[int]int, target, within int) (away, fewest int) {
	for away := range within + 1 {
		var found []int
		for _, value := range []int{target - away, target + away} {
			if n, ok := steps[value]; ok && value > 0 {
				found = append(found, n)
			}
		}
		if len(found) > 0 {
			return away, slices.Min(found)
		}
	}
	return -1, 0
}
