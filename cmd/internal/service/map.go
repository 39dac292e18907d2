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
	Search  Search
	Targets *game.Range // nil for the legal ones
	Grade   bool
}

// A TargetMap is what some tiles can reach.
type TargetMap struct {
	Tiles    []game.Number
	Source   string
	Targets  []int
	Outcomes []record.Outcome // one for each target
	Ratings  []puzzle.Rating  // likewise, if they were asked for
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
	m := &TargetMap{Tiles: tiles}
	err = s.runOn(ctx, tiles, r.Search, func(ctx context.Context, opts solver.Options) (err error) {
		m.Outcomes, m.Source, err = o.tablebase.Map(ctx, tiles, targets, opts)
		if err != nil {
			return err
		}
		m.Targets = slices.Collect(targets.All())
		if !r.Grade {
			return nil
		}
		return m.grade(ctx, o.tablebase, opts)
	})
	return m, s.dropIfDamaged(o, err)
}

func (m *TargetMap) grade(ctx context.Context, tablebase *lookup.Tablebase, opts solver.Options) error {
	m.Ratings = make([]puzzle.Rating, len(m.Targets))
	opts.Progress = nil
	solvable := func(yield func(int) bool) {
		for i, outcome := range m.Outcomes {
			if outcome.Found && outcome.Away == 0 && !yield(i) {
				return
			}
		}
	}
	return ordered.Each(ctx, opts.Workers, solvable, 8, func(ctx context.Context, _ *struct{}, i int) (err error) {
		m.Ratings[i], err = tablebase.Grade(ctx, game.Game{Tiles: m.Tiles, Target: game.Int(int64(m.Targets[i]))}, opts)
		return err
	}, nil)
}
