package solver_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/judge"
	"github.com/numbers/numbers/solver/internal/rows"
	"github.com/numbers/numbers/solver/internal/search"
	"github.com/numbers/numbers/solver/record"
)

// Each short cut is held to Solve on one worker, which is held to the reference.

func randomTiles(random *rand.Rand, size, most int) []int {
	tiles := make([]int, size)
	for i := range tiles {
		tiles[i] = 1 + random.IntN(most)
	}
	return tiles
}

func solveAlone(t *testing.T, g game.Game, rules game.Rules) game.Answer {
	t.Helper()
	a, err := solver.Solve(t.Context(), g, solver.Options{Rules: rules, Workers: 1})
	if err != nil {
		t.Fatal(g, err)
	}
	return a
}

func TestWorkersChangeNoAnswer(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(17, 17))
	for i := range 16 {
		size, rules := 8, game.Rules{UseAll: i%4 == 1, Within: 1000}
		if i%4 == 2 {
			size, rules.Fractions = 7, true
		}
		g := game.New(randomTiles(random, size, 40), 1+random.IntN(20_000_000))
		switch i % 8 {
		case 7: // enough tiles for small groups to be shared out
			g = game.New(randomTiles(random, 13, 200), 1+random.IntN(100_000))
		case 3: // products pass a machine word
			g.Tiles = append(g.Tiles[:6], game.Int(1<<40+random.Int64N(5)))
			g.Target = game.Int(1<<52 + random.Int64N(1000))
		}
		got, err := solver.Solve(t.Context(), g, solver.Options{Rules: rules, Workers: 4})
		if want := solveAlone(t, g, rules); err != nil || fmt.Sprint(got.Steps) != fmt.Sprint(want.Steps) {
			t.Errorf("%v under %+v: four workers give %v, %v; one gives %v", g, rules, got.Steps, err, want.Steps)
		}
	}
}

// The search works backwards and the general engine forwards, so their agreement pins the rule for ties.
func TestEveryEngineTakesTheSameSteps(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes some seconds")
	}
	t.Parallel()
	random := rand.New(rand.NewPCG(14, 14))
	for i := range 900 {
		size := 2 + i%4
		if i%15 == 0 {
			size = 6 + i%30/15
		}
		rules := randomRules(random, size)
		g := game.New(randomTiles(random, size, []int{4, 12, 100, 30_000}[random.IntN(4)]), 1)
		if size < game.Size && i%7 == 0 {
			g.Tiles[0] = game.Int(0)
		}
		if random.IntN(5) == 0 {
			rules.MustUse = game.Lock(g.Tiles[:1+random.IntN(2)]...)
		}
		rules.Fractions = rules.Fractions && size <= game.Size
		first, opts := 1+random.IntN([]int{1, 200, 3000}[i%3]), solver.Options{Rules: rules}
		shared, err := solver.SolveTargets(t.Context(), g.Tiles, first, first+100, opts)
		if err != nil {
			t.Fatal(err)
		}
		for range 6 {
			g.Target = game.Int(int64(first + random.IntN(1+random.IntN(100))))
			want, got := solveAlone(t, g, rules), game.Answer{Game: g}
			if settled := shared.Answer(&got); settled && fmt.Sprint(got) != fmt.Sprint(want) {
				t.Fatalf("%+v: together, %v; alone, %v", rules, got, want)
			} else if !settled && size <= 4 {
				t.Fatalf("%+v: %v is not settled", rules, g)
			}
			if solvable, known := solver.Glance(g, rules); known && solvable != want.Exact() {
				t.Fatalf("%+v: at a glance, %v; alone, %v", rules, solvable, want)
			}
			if size > game.Size {
				continue
			}
			got, err := solver.SolveForwards(t.Context(), g, opts)
			if _, fits := rules.Most(g.Tiles).Int64(); err != nil || fits && fmt.Sprint(got) != fmt.Sprint(want) {
				t.Fatalf("%+v: forwards, %v, %v; backwards, %v", rules, got, err, want)
			}
			got, err = solver.Solve(t.Context(), g, solver.Options{Rules: rules, AnyWay: true})
			if err != nil || outcome(got) != outcome(want) || got.Found && judge.Replay(rules, got) != nil {
				t.Fatalf("%+v: any way, %v, %v; the best, %v", rules, got, err, want)
			}
		}
	}
}

func TestSmallGamesAgreeWithSolve(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(14, 14))
	for i := range 6000 {
		g := game.New(randomTiles(random, 2+i%3, 12), 1+random.IntN(40))
		rules := game.Rules{UseAll: i%2 == 0, Fractions: i%4 < 2}
		if i%20 < 2 {
			g = game.New(randomTiles(random, 5+i%100/80, []int{3, 100}[i/100%2]), 1+random.IntN(900))
		}
		if got, known := solver.Glance(g, rules); !known || got != solveAlone(t, g, rules).Exact() {
			t.Errorf("%v under %+v: got %v", g, rules, got)
		}
	}
}

func TestCountsOfFewTilesAgreeWithSolutions(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(15, 15))
	for i := range 24 {
		tiles := randomTiles(random, 2+i%4, []int{9, 120, 999}[i%3])
		tiles[0] = []int{tiles[1], 100, 25}[i/8] // a repeat, and a tile that is a target
		slices.Sort(tiles)
		var grades record.Grades
		if !solver.CountSolutions(tiles, game.Usual(), &grades) {
			t.Fatalf("%v are not served", tiles)
		}
		for place, grade := range grades {
			g := game.New(tiles, game.MinTarget+place)
			if want, err := solver.Solutions(t.Context(), g, solver.Options{}); grade.Solutions() != len(want) {
				t.Fatalf("%v: got %d solutions, want %d, %v", g, grade.Solutions(), len(want), err)
			}
		}
	}
}

// A tuned engine must refuse each rule that is not listed here, and so any that is added later.
func TestTunedEnginesServeOnlyTheirOwnRules(t *testing.T) {
	t.Parallel()
	for _, engine := range []struct {
		serves func(game.Rules) bool
		rules  string
	}{
		{record.Serves, "Within MaxSteps"},
		{glances, "Within UseAll Fractions"},
		{counts, "Within"},
		{rows.Serves, "Within MaxSteps UseAll Fractions MaxResult + - × ÷"},
		{search.Serves, "Within MaxSteps UseAll Fractions MaxResult MustUse + - × ÷"},
	} {
		for name, rules := range eachRule() {
			if engine.serves(rules) != slices.Contains(strings.Fields(engine.rules), name) {
				t.Errorf("the engine for %s is wrong about %s", engine.rules, name)
			}
		}
	}
}

func glances(rules game.Rules) bool {
	_, known := solver.Glance(game.New([]int{1, 2}, 3), rules)
	return known
}

func counts(rules game.Rules) bool {
	return solver.CountSolutions([]int{1, 2}, rules, new(record.Grades))
}

// eachRule returns rules that have each field set alone, and each operator.
func eachRule() map[string]game.Rules {
	all := map[string]game.Rules{"MustUse": {MustUse: game.Lock(game.Int(1))}}
	for op := range game.EveryOperator.All() {
		all[op.String()] = game.Rules{Operators: game.Only(op)}
		if !game.Usual().Operators.Has(op) {
			all["the four and "+op.String()] = game.Rules{Operators: game.Only(op, 0, 1, 2, 3)}
		}
	}
	for field := range reflect.TypeFor[game.Rules]().Fields() {
		var rules game.Rules
		switch value := reflect.ValueOf(&rules).Elem().FieldByIndex(field.Index); {
		case field.Name == "MustUse" || field.Name == "Operators":
			continue
		case value.CanInt():
			value.SetInt(3)
		default:
			value.SetBool(true) // which panics for a new kind of rule, until it is listed above
		}
		all[field.Name] = rules
	}
	return all
}

func TestACommonFactorSettlesAGameAtOnce(t *testing.T) {
	t.Parallel()
	g := game.New(slices.Repeat([]int{2, 4, 6, 8}, 4), 11)
	opts := solver.Options{Rules: game.Rules{Operators: game.Only(game.Add, game.Subtract, game.Multiply)},
		Memory: 1 << 20}
	if a, err := solver.Solve(t.Context(), g, opts); err != nil || outcome(a) != "1 away in 1" {
		t.Errorf("got %v, %v", a, err)
	}
}

// Twelve tiles near 1000 overflow a word from seven up. A tile that overflows
// alone, and is of no use, keeps words out of the search altogether.
func TestFewTilesOfManyAreSearchedInWords(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(18, 18))
	for range 8 {
		g := game.New(randomTiles(random, 12, 1000), 1+random.IntN(5000))
		got := solveAlone(t, g, game.Usual())
		g.Tiles = append(g.Tiles, game.Int(1<<62))
		if want := solveAlone(t, g, game.Usual()); !got.Proven || fmt.Sprint(got.Steps) != fmt.Sprint(want.Steps) {
			t.Errorf("%v: got %v, want %v", g, got.Steps, want.Steps)
		}
	}
}

// All of these tiles together overflow a word, and six of the largest nearly do.
func TestAllOfManyTilesAreScoutedInWords(t *testing.T) {
	t.Parallel()
	random, rules := rand.New(rand.NewPCG(19, 19)), game.Rules{UseAll: true}
	for i := range 12 {
		tiles, target := randomTiles(random, 12, 1100), 0
		for _, tile := range tiles[i%3*2:] {
			target += tile
		}
		target += i % 3 % 2 * tiles[0] * tiles[1]
		target += i % 3 / 2 * (tiles[0]*tiles[1] + tiles[2]*tiles[3])
		a := solveAlone(t, game.New(tiles, target), rules)
		if err := judge.Replay(rules, a); err != nil || !a.Proven || !a.Value.Equal(a.Game.Target) {
			t.Errorf("%v: %v", a, err)
		}
	}
}
