package service

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/store"
	"github.com/numbers/numbers/store/lookup"
	"github.com/numbers/numbers/store/stats"
)

// A source is the games that a question is about, and the file as it then was.
type source struct {
	stats.Source
	*opened
}

// sourceFor opens as much of the file as is worth having. With no variant asked for, that
// is the answers. Otherwise a file that is not there is not built, unless that saves much:
// grading, or a shared service's next questions.
func (s *Service) sourceFor(ctx context.Context, r *Request, grades bool) (src source, err error) {
	need := NeedNothing
	if r.Variant.Variant == (game.Variant{}) || !r.Variant.standsAlone() && (grades || s.config.Limits != nil) {
		need = NeedAnswers
	}
	for {
		src.opened, err = s.open(ctx, need)
		if need == NeedNothing && errors.Is(err, fs.ErrNotExist) {
			src.opened, err = &opened{tablebase: s.live()}, nil
		}
		if err != nil {
			return src, err
		}
		src.Source = stats.Source{Variant: r.Variant.over(src.variant()), File: src.file, Memory: s.memory(s.config.Limits != nil), Progress: s.config.Counted}
		if err := src.Variant.Validate(); err != nil {
			return src, err
		}
		if !grades || need == NeedGrades || !src.StoresGrades() {
			s.noteImportedPeaks(r, src)
			return src, s.checkSize(r, src)
		}
		need = NeedGrades
	}
}

func (s *Service) noteImportedPeaks(r *Request, src source) {
	byPeak := r.Question.Order == stats.Peak || r.Question.Only.Peak != nil
	if byPeak && r.door == CommandLine && s.config.Note != nil && src.Stored() && src.File.Header().Origin == store.OriginDump {
		s.config.Note("this file was imported, so a peak is that of the dump's steps, and may not be the least possible")
	}
}

// checkSize holds a shared service to variants that it can work out within its time.
func (s *Service) checkSize(r *Request, src source) error {
	limits := s.config.Limits
	if limits == nil {
		return nil
	}
	supply, err := src.Variant.Supply()
	if err != nil {
		return err
	}
	selections, _ := supply.Count(r.Question.Only.Large)
	listsAll := r.Question.Table == "pools" || r.Question.Table == "selections" && r.Question.Limit == 0 || r.Question.Limit > limits.Selections
	if selections > float64(limits.Selections) && (!src.Stored() || listsAll) {
		return game.Invalidf("%.0f selections is past the limit of %d here; the command line takes more", selections, limits.Selections)
	}
	return s.allowTargets(src.Variant.Targets)
}

// Extremes is how many of the hardest and easiest the overview shows, unless it is given a limit.
const Extremes = 5

// question returns what must be counted for the table that r asks for. Package render
// finds the answers in the same places.
func (r *Request) question() stats.Question {
	q := stats.Question{Filter: r.Question.Filter, Weighted: r.Question.Weighted}
	by := func(keys ...stats.Key) { q.Tables = append(q.Tables, keys) }
	switch table, limit := r.Question.Table, r.Question.Limit; {
	case r.Question.By != nil:
		by(r.Question.By...)
	case table == "targets":
		by(stats.KeyTarget)
	case table == "larges":
		by(stats.KeyLarge, stats.KeyAway)
	case table == "distance":
		by(stats.KeyAway)
	case table == "steps":
		by(stats.KeySteps)
	case table == "selections", table == "pools":
		q.Rankings = []stats.Ranking{{Order: r.Question.Order, Limit: limit}}
	default:
		by(stats.KeyTarget)
		by(stats.KeyLarge, stats.KeyAway)
		q.Rankings = []stats.Ranking{{Order: stats.Easiest, Limit: cmp.Or(limit, Extremes)}, {Order: stats.Hardest, Limit: cmp.Or(limit, Extremes)}}
		if table == AllTables {
			by(stats.KeyAway)
			by(stats.KeySteps)
		}
	}
	return q
}

// Stats counts the games of the request's variant.
func (s *Service) Stats(ctx context.Context, r *Request) (survey *stats.Survey, err error) {
	q := r.question()
	src, err := s.sourceFor(ctx, r, q.NeedsGrades() || slices.ContainsFunc(r.Question.By, stats.Key.NeedsGrades))
	if err != nil {
		return nil, err
	}
	err = s.lanes.run(ctx, func(ctx context.Context) (err error) {
		if r.Question.Table == "pools" {
			survey, err = src.Pools(ctx, q.Filter, q.Weighted, q.Rankings[0])
		} else {
			survey, err = src.Survey(ctx, q)
		}
		return err
	})
	return survey, s.dropIfDamaged(src.opened, err)
}

// Count returns how many games [Service.Find] would find.
func (s *Service) Count(ctx context.Context, r *Request) (count int, err error) {
	src, err := s.sourceFor(ctx, r, r.Question.Only.Solutions != nil || r.Question.Only.Difficulty != nil)
	if err != nil {
		return 0, err
	}
	err = s.lanes.run(ctx, func(ctx context.Context) (err error) {
		count, err = src.Count(ctx, r.Question.Query)
		return err
	})
	return count, s.dropIfDamaged(src.opened, err)
}

// Find lists the games of the request's variant that its filters take.
func (s *Service) Find(ctx context.Context, r *Request, sink Sink) (err error) {
	const usualLimit = 100
	q := r.Question.Query
	q.Limit, err = s.capped("limit", q.Limit, usualLimit, func(l *Limits) int { return l.Results })
	if err != nil {
		return err
	}
	if _, err := s.capped("offset", q.Offset, 0, func(l *Limits) int { return 100 * l.Results }); err != nil {
		return err
	}
	src, err := s.sourceFor(ctx, r, q.NeedsGrades())
	if err != nil {
		return err
	}
	supply, err := src.Variant.Supply()
	if err != nil {
		return err
	}
	type run struct {
		out   []byte
		reply Reply
	}
	opts := puzzle.Options{Rules: src.Variant.Rules, Workers: 1, Memory: src.Memory}
	return s.dropIfDamaged(src.opened, s.lanes.run(ctx, func(ctx context.Context) error {
		sink.Start()
		return stats.Search(ctx, src.Source, q, func(run *run, result *lookup.Result) (err error) {
			run.reply = Reply{Results: append(run.reply.Results[:0], *result), Supply: supply, Rules: opts.Rules}
			err = run.reply.annotate(ctx, src.tablebase, opts, r.Want)
			run.out = sink.Append(run.out, &run.reply)
			return err
		}, func(run *run) error {
			defer func() { run.out = run.out[:0] }()
			return sink.Emit(run.out)
		})
	}))
}
