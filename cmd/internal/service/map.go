package service

import (
	"cmp"
	"context"
	"slices"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/ordered"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/solver/record"
	"github.com/numbers/numbers/store/lookup"
)

// A MapRequest says which targets to try.
type MapRequest struct {
	Search         Search
	Targets        *game.Range // nil for the legal ones
	Grade, Answers bool
}

// A TargetMap is what some tiles can reach.
type TargetMap struct {
	Tiles    []game.Number
	Source   string
	Targets  []int
	Outcomes []record.Outcome // one for each target
	Ratings  []puzzle.Rating  // likewise, if they were asked for
	Answers  []game.Answer    // the same
	Rules    game.Rules
}

// Map finds how near some tiles come to each target.
func (s *Service) Map(ctx context.Context, r MapRequest, tiles []game.Number) (*TargetMap, error) {
	targets := cmp.Or(r.Targets, game.Between(game.MinTarget, game.MaxTarget))
	if err := s.config.Limits.allowTargets(targets); err != nil {
		return nil, err
	}
	o, err := s.open(ctx, NeedNothing)
	if err != nil {
		return nil, err
	}
	m := &TargetMap{Tiles: tiles, Rules: r.Search.Rules}
	err = s.runOn(ctx, tiles, r.Search, func(ctx context.Context, opts solver.Options) (err error) {
		opts.Targets = targets
		m.Outcomes, m.Source, err = o.tablebase.Map(ctx, tiles, targets, opts)
		if err != nil {
			return err
		}
		m.Targets = slices.Collect(targets.All())
		return m.complete(ctx, r, o.tablebase, opts)
	})
	return m, s.dropIfDamaged(o, err)
}

// complete adds the answers and the grades, if those are asked for.
func (m *TargetMap) complete(ctx context.Context, r MapRequest, tablebase *lookup.Tablebase,
	opts solver.Options) error {
	if r.Grade {
		m.Ratings = make([]puzzle.Rating, len(m.Targets))
	}
	if r.Answers {
		m.Answers = make([]game.Answer, len(m.Targets))
	}
	opts.Progress = nil
	answered := func(yield func(int) bool) {
		for i, outcome := range m.Outcomes {
			if outcome.Found && (r.Answers || r.Grade && outcome.Away == 0) && !yield(i) {
				return
			}
		}
	}
	return ordered.Each(ctx, opts.Workers, answered, 8, func(ctx context.Context, _ *struct{}, i int) (err error) {
		g := game.Game{Tiles: m.Tiles, Target: game.Int(int64(m.Targets[i]))}
		if r.Answers {
			m.Answers[i], err = tablebase.Answer(ctx, g, opts)
		}
		if r.Grade && m.Outcomes[i].Away == 0 && err == nil {
			m.Ratings[i], err = tablebase.Grade(ctx, g, opts)
		}
		return err
	}, nil)
}
