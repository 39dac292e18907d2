package service

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/store/lookup"
	"github.com/numbers/numbers/store/stats"
)

// A Subject is the games that a question is about.
type Subject struct {
	Search Search
	// Adjust returns the variant that is meant, where the answer file has this one. If it is nil, that one is.
	Adjust func(game.Variant) game.Variant
	Filter puzzle.Filter
}

func (b *Subject) over(own game.Variant) game.Variant {
	if b.Adjust == nil {
		return own
	}
	return b.Adjust(own).Filled()
}

// openFor opens the file, and has it built or graded where that saves work: for the whole
// standard game, for many grades, or for a shared service's next questions.
func (s *Service) openFor(ctx context.Context, b *Subject, needsGrades bool) (*opened, error) {
	o, err := s.open(ctx, NeedNothing)
	if err != nil {
		return o, err
	}
	variant := b.over(o.variant)
	if err := variant.Validate(); err != nil {
		return nil, err
	}
	standard := game.Variant{Targets: variant.Targets, Rules: game.Rules{Within: variant.Rules.Within}}
	switch answers, grades := o.tablebase.Lacks(variant); {
	case o.file == nil && !variant.Equal(standard):
	case grades && needsGrades:
		return s.open(ctx, NeedGrades)
	case answers && (variant.Equal(game.Variant{}) || s.config.Limits != nil):
		return s.open(ctx, NeedAnswers)
	}
	return o, nil
}

// A question is some work on all the games of a subject.
type question struct {
	Subject
	needsGrades bool
	needsWays   bool
	listsAll    bool // it has a row for every selection, or nearly
}

func (s *Service) ask(ctx context.Context, q question, work func(context.Context, *lookup.Tablebase, stats.Games) error,
) error {
	o, err := s.openFor(ctx, &q.Subject, q.needsGrades || q.Filter.NeedsGrade())
	if err != nil {
		return err
	}
	games := stats.Games{Variant: q.over(o.variant), Filter: q.Filter, Progress: s.config.Counted}
	s.noteUnexcluded(q.Search.Door, games.Variant, q.Filter)
	filesOwn := o.tablebase.Stores(games.Variant)
	if err := s.config.Limits.allowGames(&games, filesOwn && !q.listsAll); err != nil {
		return err
	}
	kind := workedOutQuestion
	if filesOwn && !q.needsWays && !q.Filter.NeedsWay() {
		kind = storedQuestion
	}
	return s.dropIfDamaged(o, s.run(ctx, kind, q.Search, func(ctx context.Context, opts solver.Options) error {
		games.Search = opts
		return work(ctx, o.tablebase, games)
	}))
}

// noteUnexcluded says so if some tiles to exclude are one too few, as when the last was read as a target.
func (s *Service) noteUnexcluded(door Door, v game.Variant, f puzzle.Filter) {
	sizes := v.Filled().Size
	odd := slices.IndexFunc(f.Exclude, func(tiles []game.Number) bool {
		return !sizes.Has(len(tiles)) && sizes.Has(len(tiles)+1)
	})
	if door == CommandLine && s.config.Note != nil && odd >= 0 {
		s.config.Note(fmt.Sprintf("--exclude has a game of %d tiles, where these games have %v; "+
			"if it has no targets, name its tiles with --tiles-field", len(f.Exclude[odd]), sizes))
	}
}

func isOfGrades(key string) bool { return key == "solutions" || key == "difficulty" }

// Stats counts a subject's games, which take the place of the question's own.
func (s *Service) Stats(ctx context.Context, b Subject, asked stats.Question) (survey *stats.Survey, err error) {
	q := question{Subject: b, needsGrades: asked.Chance, listsAll: asked.Pools}
	for _, keys := range asked.Tables {
		q.needsGrades = q.needsGrades || slices.ContainsFunc(keys, isOfGrades)
		q.needsWays = q.needsWays || slices.Contains(keys, "method") || slices.Contains(keys, "trick")
	}
	if limits := s.config.Limits; limits != nil {
		for _, ranking := range asked.Rankings {
			q.listsAll = q.listsAll || ranking.Limit == 0 || ranking.Limit > limits.Selections
		}
	}
	err = s.ask(ctx, q, func(ctx context.Context, tablebase *lookup.Tablebase, games stats.Games) (err error) {
		asked.Games = games
		survey, err = stats.Count(ctx, tablebase, asked)
		return err
	})
	return survey, err
}

// A FindRequest says which of a subject's games to list, and what to find out about each.
type FindRequest struct {
	Subject
	Order         string
	Limit, Offset int
	Want          Wanted
}

func (r *FindRequest) query(games stats.Games) stats.Query {
	return stats.Query{Games: games, Order: r.Order, Limit: r.Limit, Offset: r.Offset}
}

// Count returns how many games [Service.Find] would find.
func (s *Service) Count(ctx context.Context, r FindRequest) (int, error) {
	taken, err := r.query(stats.Games{Filter: r.Filter}).Taken()
	if err != nil {
		return 0, err
	}
	r.Filter = taken.Filter
	survey, err := s.Stats(ctx, r.Subject, stats.Question{})
	if err != nil {
		return 0, err
	}
	return min(max(survey.Games-r.Offset, 0), cmp.Or(r.Limit, math.MaxInt)), nil
}

// Find lists a subject's games.
func (s *Service) Find(ctx context.Context, r FindRequest, sink Sink) error {
	if limits := s.config.Limits; limits != nil {
		const usualLimit = 100
		err := cmp.Or(atMost("limit", r.Limit, limits.Results), atMost("offset", r.Offset, 100*limits.Results))
		if err != nil {
			return err
		}
		r.Limit = cmp.Or(r.Limit, usualLimit)
	}
	needsGrades := r.Order == "hardest" || r.Order == "easiest" || r.Want.Grade && r.Limit == 0
	asked := question{Subject: r.Subject, needsGrades: needsGrades}
	r.Want.Gentlest = r.Want.Gentlest || r.Order == "peak" || r.Filter.Peak != nil
	return s.ask(ctx, asked, func(ctx context.Context, tablebase *lookup.Tablebase, games stats.Games) error {
		supply, err := games.Variant.Supply()
		if err != nil {
			return err
		}
		q := new(newInquiry(r.Want, tablebase, supply))
		opts := games.Search
		opts.Rules, opts.Targets = games.Variant.Rules, games.Variant.Targets
		opts.Workers = 1 // each core has a game of its own
		opts.Memory = s.memory(true)
		sink.Start()
		return stats.Find(ctx, tablebase, r.query(games),
			func(ctx context.Context, p *page, g game.Game) error { return p.add(ctx, q, g, opts, sink) },
			func(p *page) error { return p.emit(sink) })
	})
}
