package service

import (
	"cmp"
	"context"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/ordered"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/store/lookup"
)

// A TargetMap is what some tiles can reach.
type TargetMap struct {
	Tiles   []game.Number
	Source  lookup.Source
	Reaches []solver.Reach
	Ratings []puzzle.Rating // one for each, if they were asked for
}

// Selection is [Service.Map] for six tiles and the legal targets.
func (s *Service) Selection(ctx context.Context, r *Request, tiles []game.Number) (TargetMap, error) {
	selection, ok := game.Game{Tiles: tiles}.Selection()
	if !ok {
		return TargetMap{}, game.Invalidf("a selection is %d tiles from 1 to %d", len(selection), game.MaxTile)
	}
	return s.Map(ctx, r, selection.Game(0).Tiles)
}

// Map finds how near some tiles come to each of the request's targets.
func (s *Service) Map(ctx context.Context, r *Request, tiles []game.Number) (TargetMap, error) {
	m := TargetMap{Tiles: tiles, Source: lookup.SourceLive}
	targets := cmp.Or(r.Variant.Targets, game.Between(game.MinTarget, game.MaxTarget))
	if err := s.allowTargets(targets); err != nil {
		return m, err
	}
	o, err := s.open(ctx, NeedNothing)
	if err != nil {
		return m, err
	}
	low, high := targets.Bounds()
	selection, legal := r.Search.Rules.Gradable(game.Game{Tiles: tiles, Target: game.Int(int64(low))})
	legal = legal && high <= game.MaxTarget
	err = s.search(ctx, r, len(tiles), func(ctx context.Context, opts solver.Options) (err error) {
		if legal && opts.Rules.MaxAway() == game.UsualWithin {
			err = m.read(o.tablebase, selection, targets)
		} else {
			m.Reaches, err = solver.Map(ctx, tiles, targets, opts)
		}
		if err != nil || !r.Want.Grade {
			return err
		}
		if legal {
			return m.gradeAtOnce(selection)
		}
		return m.gradeEach(ctx, opts)
	})
	return m, s.dropIfDamaged(o, err)
}

func (m *TargetMap) read(tablebase *lookup.Tablebase, tiles game.Selection, targets *game.Range) (err error) {
	var record game.Record
	m.Source, err = tablebase.Record(tiles, &record)
	m.Reaches = make([]solver.Reach, targets.Len())
	for i := range m.Reaches {
		r := &m.Reaches[i]
		r.Target = targets.At(i)
		r.Away, r.Steps, r.Found = record.Outcome(r.Target)
	}
	return err
}

func (m *TargetMap) gradeAtOnce(tiles game.Selection) error {
	var grades game.Grades
	err := solver.GradeSelection(tiles, &grades)
	m.Ratings = make([]puzzle.Rating, len(m.Reaches))
	for i, r := range m.Reaches {
		m.Ratings[i] = puzzle.RatingOf(grades[r.Target-game.MinTarget])
	}
	return err
}

func (m *TargetMap) gradeEach(ctx context.Context, opts solver.Options) error {
	m.Ratings, opts.Progress = make([]puzzle.Rating, len(m.Reaches)), nil
	return ordered.Each(ctx, opts.Workers, len(m.Reaches), 8, func(_ *struct{}, i int) (err error) {
		if r := m.Reaches[i]; r.Found && r.Away == 0 {
			m.Ratings[i], err = puzzle.Grade(ctx, game.Game{Tiles: m.Tiles, Target: game.Int(int64(r.Target))}, opts)
		}
		return err
	}, func(*struct{}) error { return nil })
}
