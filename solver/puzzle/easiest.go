package puzzle

import (
	"cmp"
	"context"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/effort"
	"github.com/numbers/numbers/solver/internal/tree"
	"github.com/numbers/numbers/solver/record"
)

// MaxStudied is the most tiles in a game that has an effort, an easiest way and an explanation.
const MaxStudied = effort.MaxLinks

// Study returns the solutions of g in the order that a person is likely to find them, up to
// opts.Limit, each with its steps as a person would take them. If there are none, it returns the
// easiest of the nearest answers, or none. It also returns what [Grade] would, which is the same work.
//
// A game of more than [MaxStudied] tiles gives [game.ErrInvalid]. Other errors are those
// of [solver.Solve], with no answer.
func Study(ctx context.Context, g Game, opts Options) ([]game.Answer, Rating, error) {
	if err := cmp.Or(opts.Validate(g), opts.Rules.CheckGrades()); err != nil {
		return nil, Rating{}, err
	}
	if len(g.Tiles) > MaxStudied {
		const unknown = "the easiest way is known only for games of up to %d tiles, not %d"
		return nil, Rating{}, game.Invalidf(unknown, MaxStudied, len(g.Tiles))
	}
	limit := max(opts.Limit, 0)
	workings, err := workingsFor(ctx, g, opts, g.Target)
	if err != nil {
		return nil, Rating{}, err
	}
	rating := rate(g, opts.Rules, workings)
	if len(workings) == 0 {
		nearest, err := solver.Solve(ctx, g, opts)
		if err != nil {
			return nil, rating, err
		}
		limit = 1
		if nearest.Found && !nearest.Exact() {
			workings, err = workingsFor(ctx, g, opts, g.Target.Sub(nearest.Away()), g.Target.Add(nearest.Away()))
		}
		if err != nil {
			return nil, rating, err
		}
		if len(workings) == 0 {
			return []game.Answer{nearest}, rating, nil
		}
	}
	answers := make([]game.Answer, min(len(workings), cmp.Or(limit, len(workings))))
	for i := range answers {
		answers[i] = workings[i].Tree.Answer(g)
	}
	return answers, rating, nil
}

// WayOf explains the easiest answer to g. Its errors are those of [Study].
func WayOf(ctx context.Context, g Game, opts Options) (Explanation, error) {
	opts.Limit = 1
	answers, _, err := Study(ctx, g, opts)
	if err != nil {
		return Explanation{}, err
	}
	return Explain(answers[0], opts.Rules), nil
}

// workingsFor returns the solutions that make any of these values from g's tiles, easiest first.
func workingsFor(ctx context.Context, g Game, opts Options, values ...game.Number) ([]effort.Working, error) {
	var workings []effort.Working
	opts.Limit = 0
	_, likeTheShow := record.Covers(g, opts.Rules) // and so the extras do not apply
	for _, value := range values {
		if !g.Counts(value) {
			continue
		}
		solutions, err := solver.Solutions(ctx, Game{Tiles: g.Tiles, Target: value}, opts)
		if err != nil {
			return nil, err
		}
		for _, solution := range solutions {
			if likeTheShow {
				workings = append(workings, effort.Fitted.Weights.Work(tree.Of(solution)))
			} else {
				workings = append(workings, effort.FittedExtras.Work(tree.Of(solution), opts.Rules))
			}
		}
	}
	effort.Sort(workings)
	return workings, nil
}
