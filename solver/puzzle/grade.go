package puzzle

import (
	"context"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/effort"
	"github.com/numbers/numbers/solver/internal/tree"
)

// MaxDifficulty is the hardest grade. The easiest is 1.
const MaxDifficulty = 5

// A Rating says how hard a game is.
type Rating struct {
	Solutions int // how many are distinct
	// Difficulty, from 1 to [MaxDifficulty], is the band of Chance: how likely it is
	// that at least one of two contestants finds a solution in 30 seconds. Both are 0
	// unless the game is solvable and [game.Rules.Gradable]. docs/chance.md describes
	// the model, which a later release may refine.
	Difficulty int
	Chance     float64
}

// RatingOf returns the rating that a grade stands for.
func RatingOf(grade game.Grade) Rating {
	return Rating{int(grade.Solutions), grade.Ease.Difficulty(), grade.Ease.Chance()}
}

// Grade rates g. Its errors are those of [solver.Solutions].
func Grade(ctx context.Context, g game.Game, opts solver.Options) (Rating, error) {
	opts.Limit = 0
	solutions, err := solver.Solutions(ctx, g, opts)
	if err != nil {
		return Rating{}, err
	}
	tiles, gradable := opts.Rules.Gradable(g)
	if !gradable || len(solutions) == 0 {
		return Rating{Solutions: len(solutions)}, nil
	}
	var prominence effort.Prominence
	for _, solution := range solutions {
		prominence += effort.ProminenceOf(effort.Fitted.Weights.Work(tree.Of(solution)).Effort)
	}
	target, _ := g.Target.Int64()
	return RatingOf(game.Grade{Solutions: uint16(len(solutions)), Ease: effort.Fitted.Ease(tiles, int(target), prominence)}), nil
}
