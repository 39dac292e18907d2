package service

import (
	"context"
	"fmt"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/store/lookup"
	"github.com/numbers/numbers/store/stats"
)

// Figures answer a request for stats: with the rows of its keys, if it has any, and
// otherwise with a whole report. Either way the report gives the terms.
type Figures struct {
	*stats.Report
	Rows []stats.Row
}

// reports keeps the last one, since a page asks for several of its tables at once.
type reports struct {
	turn  chan struct{} // guards the rest
	terms string
	last  *stats.Report
}

func newReports() reports { return reports{turn: make(chan struct{}, 1)} }

func needFor(grades bool) Need {
	if grades {
		return NeedGrades
	}
	return NeedAnswers
}

// Stats counts the games in the answer file.
func (s *Service) Stats(ctx context.Context, r *Request) (figures Figures, err error) {
	filter := r.Question.Filter
	o, err := s.open(ctx, needFor(filter.NeedsGrades() || slices.Contains(r.Question.By, stats.KeySolutions) || slices.Contains(r.Question.By, stats.KeyDifficulty)))
	if err != nil {
		return figures, err
	}
	if r.Question.By == nil {
		figures.Report, err = s.report(ctx, o, filter, r.Question.Weighted)
		return figures, s.dropIfDamaged(o, err)
	}
	figures.Report = &stats.Report{Pool: o.pool(), Filter: filter, Weighted: r.Question.Weighted}
	err = s.lanes.run(ctx, func(ctx context.Context) (err error) {
		figures.Rows, err = stats.Tabulate(ctx, o.file, filter, r.Question.Weighted, r.Question.By...)
		return err
	})
	for _, row := range figures.Rows {
		figures.Games += row.Games
	}
	return figures, s.dropIfDamaged(o, err)
}

func (s *Service) report(ctx context.Context, o *opened, filter stats.Filter, weighted bool) (report *stats.Report, err error) {
	select {
	case o.reports.turn <- struct{}{}:
		defer func() { <-o.reports.turn }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	terms := fmt.Sprint(filter, weighted, filter.Only.Steps == nil, filter.Only.Peak == nil, filter.Only.Away == nil)
	if terms == o.reports.terms {
		return o.reports.last, nil
	}
	err = s.lanes.run(ctx, func(ctx context.Context) (err error) {
		report, err = stats.Summarize(ctx, o.file, filter, weighted)
		return err
	})
	if err == nil {
		o.reports.terms, o.reports.last = terms, report
	}
	return report, err
}

// Count returns how many games [Service.Find] would find, were there no limits.
func (s *Service) Count(ctx context.Context, r *Request) (count int, err error) {
	o, err := s.open(ctx, needFor(r.Question.Only.Solutions != nil || r.Question.Only.Difficulty != nil))
	if err != nil {
		return 0, err
	}
	err = s.lanes.run(ctx, func(ctx context.Context) (err error) {
		count, err = stats.Count(ctx, o.file, r.Question.Query)
		return err
	})
	return count, s.dropIfDamaged(o, err)
}

// Find lists the games in the answer file that the request takes.
func (s *Service) Find(ctx context.Context, r *Request, sink Sink) error {
	const usualLimit = 100
	q := r.Question.Query
	limit, err := s.capped("limit", q.Limit, usualLimit, func(l *Limits) int { return l.Results })
	if err != nil {
		return err
	}
	if _, err := s.capped("offset", q.Offset, 0, func(l *Limits) int { return 100 * l.Results }); err != nil {
		return err
	}
	o, err := s.open(ctx, needFor(q.NeedsGrades()))
	if err != nil {
		return err
	}
	q.Limit = limit
	type run struct {
		out    []byte
		result [1]lookup.Result
		rating puzzle.Rating
		reply  Reply
	}
	pool := o.pool()
	return s.dropIfDamaged(o, s.lanes.run(ctx, func(ctx context.Context) error {
		sink.Start()
		return stats.Each(ctx, o.file, q, func(run *run, a *game.Answer, grade game.Grade) {
			run.result[0] = lookup.Result{Answer: *a, Source: lookup.SourceFile}
			if q.Within > game.UsualWithin && a.Found && game.Int(game.UsualWithin).Less(a.Away()) {
				run.result[0].Source = lookup.SourceLive
			}
			if r.Want.Grade {
				run.rating = puzzle.RatingOf(grade)
			}
			run.reply = Reply{Results: run.result[:], Rating: &run.rating, Pool: pool}
			run.out = sink.Append(run.out, &run.reply)
		}, func(run *run) error {
			defer func() { run.out = run.out[:0] }()
			return sink.Emit(run.out)
		})
	}))
}
