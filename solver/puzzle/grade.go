package puzzle

import (
	"context"
	"math"
	"math/bits"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
)

// MaxDifficulty is the hardest grade. The easiest is 1.
const MaxDifficulty = 5

// A Rating says how hard a game is.
type Rating struct {
	Solutions int // how many are distinct
	// Difficulty is 1 to [MaxDifficulty] for a solvable game of six tiles under
	// the usual rules, and otherwise 0. It is a heuristic, which
	// docs/playing.md describes, and may be refined in a later release.
	Difficulty int
}

// Grade rates g. Its errors are those of [solver.Solutions].
func Grade(ctx context.Context, g game.Game, opts solver.Options) (Rating, error) {
	opts.Limit = 0
	solutions, err := solver.Solutions(ctx, g, opts)
	if err != nil {
		return Rating{}, err
	}
	rating, rules := Rating{Solutions: len(solutions)}, opts.Rules
	allSteps := rules.MaxSteps == 0 || rules.MaxSteps >= game.MaxMoves
	if len(solutions) > 0 && len(g.Tiles) == len(game.Selection{}) && allSteps && !rules.UseAll && !rules.Fractions {
		rating.Difficulty = difficulty(solutions)
	}
	return rating, nil
}

// gradeFloors are the least points for difficulties 2 to 5.
var gradeFloors = [MaxDifficulty - 1]int{9, 12, 15, 18}

func difficulty(solutions []game.Answer) int {
	grade, total := 1, points(solutions)
	for _, floor := range gradeFloors {
		if total >= floor {
			grade++
		}
	}
	return grade
}

// points adds the effort of the easiest solution to how scarce solutions are.
func points(solutions []game.Answer) int {
	easiest := math.MaxInt
	for _, solution := range solutions {
		easiest = min(easiest, effort(solution))
	}
	if easiest == 0 {
		return 0 // the only solution is on the board
	}
	return easiest + max(0, 7-bits.Len(uint(len(solutions))))
}

func effort(solution game.Answer) int {
	total := 0
	for _, step := range solution.Steps {
		total += 2
		switch step.Op {
		case game.Multiply:
			total += awkwardness(step.Left, step.Right)
		case game.Divide:
			// People think of dividing last.
			total += 2 + awkwardness(step.Right, step.Result)
		case game.Add, game.Subtract:
		}
	}
	// Going far past the target is the hardest thing to think of.
	for _, times := range [...]int64{2, 10} {
		if larger := solution.Game.Target.Mul(game.Int(times)); larger.Less(solution.Peak()) && game.Int(game.MaxTarget).Less(solution.Peak()) {
			total += 3
		}
	}
	return total
}

// awkwardness rates a product, from 0 for the times tables to 4.
func awkwardness(a, b game.Number) int {
	x, smallX := a.Int64()
	y, smallY := b.Int64()
	x, y = max(x, y), min(x, y)
	switch round := func(n int64) bool { return n%10 == 0 || n%25 == 0 }; {
	case !smallX || !smallY:
		return 4
	case x <= 12 || y == 2 || y == 10 || x == 100 || y == 100:
		return 0
	case y <= 10 && round(x):
		return 1
	case y <= 10 || round(x) || round(y):
		return 3
	}
	return 4
}
