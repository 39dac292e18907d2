package puzzle

import (
	"context"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/effort"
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
	// Effort says how hard people find a solvable game of up to [MaxStudied] tiles, under
	// any rules; for any other, HasEffort is false. Larger is harder. Where there is a
	// chance, the effort is the log-odds against it.
	Effort    float64
	HasEffort bool
}

// RatingOf returns the rating that a grade stands for.
func RatingOf(grade game.Grade) Rating {
	if grade.Ease == 0 {
		return Rating{Solutions: int(grade.Solutions)}
	}
	return Rating{int(grade.Solutions), grade.Ease.Difficulty(), grade.Ease.Chance(), grade.Ease.Effort(), true}
}

// Grade rates g. Its errors are those of [solver.Solutions].
func Grade(ctx context.Context, g game.Game, opts solver.Options) (Rating, error) {
	if len(g.Tiles) > MaxStudied {
		opts.Limit = 0
		solutions, err := solver.Solutions(ctx, g, opts)
		if err != nil {
			return Rating{}, err
		}
		return Rating{Solutions: len(solutions)}, nil
	}
	workings, err := workingsFor(ctx, g, opts, g.Target)
	return rate(g, opts.Rules, workings), err
}

// rate takes all the solutions of g, easiest first.
func rate(g Game, rules Rules, workings []effort.Working) Rating {
	if len(workings) == 0 {
		return Rating{}
	}
	tiles, likeTheShow := rules.Recordable(g)
	if !likeTheShow {
		return Rating{Solutions: len(workings), Effort: effort.FittedExtras.Ease(g, workings).Effort(), HasEffort: true}
	}
	var prominence effort.Prominence
	for _, working := range workings {
		prominence += effort.ProminenceOf(working.Effort)
	}
	target, _ := g.Target.Int64()
	rating := RatingOf(game.Grade{Solutions: uint16(len(workings)), Ease: effort.Fitted.Ease(tiles, int(target), prominence)})
	if _, gradable := rules.Gradable(g); !gradable {
		rating.Difficulty, rating.Chance = 0, 0
	}
	return rating
}
