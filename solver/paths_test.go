package solver_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/judge"
	"github.com/numbers/numbers/solver/internal/search"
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

func TestSmallGamesAgreeWithSolve(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(14, 14))
	for i := range 3000 {
		g, rules := game.New(randomTiles(random, 2+i%3, 12), 1+random.IntN(40)), game.Rules{UseAll: i%2 == 0}
		a := solveAlone(t, g, rules)
		if got, known := search.Solvable(g, rules); !known || got != (a.Found && a.Away().Sign() == 0) {
			t.Errorf("%v under %+v: got %v, but the answer is %s", g, rules, got, outcome(a))
		}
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
