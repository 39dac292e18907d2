package puzzle

import (
	"cmp"
	"context"
	"slices"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/effort"
	"github.com/numbers/numbers/solver/internal/tree"
)

// Easiest returns the solutions of g in the order that a person is likely to find
// them, up to opts.Limit, each with its steps as a person would take them. If there
// are none, it returns the easiest of the nearest answers, or none.
//
// What is easy was learnt from the show, so a game that is not
// [game.Rules.Recordable] gives [game.ErrInvalid]. Other errors are those of
// [solver.Solve], with no answer.
func Easiest(ctx context.Context, g Game, opts Options) ([]Answer, error) {
	if err := opts.Rules.Validate(g); err != nil {
		return nil, err
	}
	if _, legal := opts.Rules.Recordable(g); !legal {
		return nil, game.Invalidf("the easiest way is known only for games like the show's: six tiles up to %d, a target from %d to %d, and the usual rules",
			game.MaxTile, game.MinTarget, game.MaxTarget)
	}
	return easiest(ctx, g, opts)
}

func easiest(ctx context.Context, g Game, opts Options) ([]Answer, error) {
	limit := opts.Limit
	opts.Limit = 0
	workings, err := workingsFor(ctx, g.Tiles, opts, g.Target)
	if err == nil && len(workings) == 0 {
		nearest, err := solver.Solve(ctx, g, opts)
		if err != nil {
			return nil, err
		}
		if !nearest.Found {
			return []Answer{nearest}, nil
		}
		limit = 1
		workings, err = workingsFor(ctx, g.Tiles, opts, g.Target.Sub(nearest.Away()), g.Target.Add(nearest.Away()))
		if err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(workings, func(a, b effort.Working) int { return cmp.Compare(a.Effort, b.Effort) })
	answers := make([]Answer, min(len(workings), cmp.Or(max(limit, 0), len(workings))))
	for i := range answers {
		answers[i] = workings[i].Tree.Answer(g)
	}
	return answers, err
}

func workingsFor(ctx context.Context, tiles []game.Number, opts Options, values ...game.Number) (workings []effort.Working, err error) {
	for _, value := range values {
		if value.Sign() <= 0 {
			continue
		}
		solutions, err := solver.Solutions(ctx, Game{Tiles: tiles, Target: value}, opts)
		if err != nil {
			return nil, err
		}
		for _, solution := range solutions {
			workings = append(workings, effort.Fitted.Weights.Work(tree.Of(solution)))
		}
	}
	return workings, nil
}
