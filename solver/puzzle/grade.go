package puzzle

import (
	"context"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/effort"
	"github.com/numbers/numbers/solver/record"
)

// MaxDifficulty is the hardest grade. The easiest is 1.
const MaxDifficulty = 5

// A Rating says how hard a game is.
type Rating struct {
	Solutions int // how many are distinct
	// Difficulty, from 1 to [MaxDifficulty], is the band of Chance: how likely it is
	// that at least one of two contestants finds a solution in 30 seconds. Both are 0
	// unless the game is solvable and like the show's. docs/chance.md describes
	// the model, which a later release may refine.
	Difficulty int
	Chance     float64
	// Effort says how hard people find a solvable game of up to [MaxStudied] tiles, under
	// any rules; for any other, HasEffort is false. Larger is harder. Where there is a
	// chance, the effort is the log-odds against it.
	Effort    float64
	HasEffort bool

	// Grade is the solutions and the effort in one number, which is lower for a harder game.
	Grade record.Grade
}

// RatingOf returns the rating that a grade stands for, in a game that has a chance.
func RatingOf(grade record.Grade) Rating {
	rating := Rating{Solutions: grade.Solutions(), Grade: grade}
	if grade.Ease() > 0 {
		rating.Difficulty, rating.Chance = grade.Difficulty(), grade.Chance()
		rating.Effort, rating.HasEffort = grade.Effort(), true
	}
	return rating
}

// Grade rates g. Its errors are those of [solver.Solutions].
func Grade(ctx context.Context, g game.Game, opts solver.Options) (Rating, error) {
	if len(g.Tiles) > MaxStudied {
		opts.Limit = 0
		solutions, err := solver.Solutions(ctx, g, opts)
		if err != nil {
			return Rating{}, err
		}
		return RatingOf(record.NewGrade(len(solutions), 0)), nil
	}
	workings, err := workingsFor(ctx, g, opts, g.Target)
	return rate(g, opts.Rules, workings), err
}

// rate takes all the solutions of g, easiest first.
func rate(g Game, rules Rules, workings []effort.Working) Rating {
	if len(workings) == 0 {
		return Rating{}
	}
	rating := RatingOf(record.NewGrade(len(workings), easeOf(g, rules, workings)))
	if _, hasChance := record.HasChance(g, rules); !hasChance {
		rating.Difficulty, rating.Chance = 0, 0
	}
	return rating
}

func easeOf(g Game, rules Rules, workings []effort.Working) int {
	tiles, likeTheShow := record.Covers(g, rules)
	if !likeTheShow {
		return effort.FittedExtras.Ease(g, workings)
	}
	var prominence effort.Prominence
	for _, working := range workings {
		prominence += effort.ProminenceOf(working.Effort)
	}
	target, _ := g.Target.Int64()
	return effort.Fitted.Ease(tiles, int(target), prominence)
}
