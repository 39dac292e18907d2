package service

import (
	"cmp"
	"context"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/ordered"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/solver/record"
	"github.com/numbers/numbers/store/lookup"
	"github.com/numbers/numbers/store/stats"
)

// A DealRequest says which games to deal, and what to find out about each.
type DealRequest struct {
	Search Search
	Games  puzzle.DealOptions
	Want   Wanted
}

// ReadsFile reports whether the answer file can make the deal quicker.
func (r DealRequest) ReadsFile() bool {
	g := &r.Games
	return r.Want.Grade || g.NeedsGrade() || g.Order != "" || g.Peak != nil || g.Away != nil || g.None
}

func (r DealRequest) load() load {
	_, size := r.Games.Variant.Filled().Size.Bounds()
	f := r.Games.Filter
	if f.Wants(true) {
		f.Solvable = nil // nearly every draw passes that
	}
	if r.ReadsFile() || f.NeedsOutcome() || size > game.Size {
		return filteredDeal
	}
	return smallGame
}

// noteUngraded says so if a filter on chance leaves out some of the sizes or targets that were asked for.
func (r DealRequest) noteUngraded(note func(string)) {
	v := r.Games.Variant.Filled()
	hasOthers := v.Targets.Intersect(game.Variant{}.Filled().Targets).Len() < v.Targets.Len() || v.Size.Len() > 1
	hasSome := record.CheckChances(v) == nil
	if r.Search.Door == CommandLine && note != nil && r.Games.NeedsChance() && hasSome && hasOthers {
		note("only games of six tiles with a target from 100 to 999 have a chance or a difficulty, so no others " +
			"are dealt; --min-effort and --max-effort take any game")
	}
}

// Deal deals games. It takes one turn for them all.
func (s *Service) Deal(ctx context.Context, r DealRequest, sink Sink) error {
	if err := s.config.Limits.allowDeal(&r.Games); err != nil {
		return err
	}
	r.noteUngraded(s.config.Note)
	s.noteUnexcluded(r.Search.Door, r.Games.Variant, r.Games.Filter)
	// Answers never come from the file, so a seed gives the same key whatever has been imported.
	q := &inquiry{want: r.Want, answers: s.live(), grades: s.live()}
	q.supply, _ = r.Games.Variant.Supply() // the dealer says if it is invalid
	if r.ReadsFile() {
		o, err := s.open(ctx, NeedNothing)
		if err != nil {
			return err
		}
		q.grades = o.tablebase
	}
	r.Games.Tablebase = q.grades.Gentlest()
	r.Search.Workers = 1 // each core has a game of its own
	if r.Games.Wants(true) {
		r.Search.Rules.Within = game.ExactOnly // near misses would only slow the search for answers
	}
	return s.run(ctx, r.load(), r.Search, func(ctx context.Context, opts solver.Options) error {
		sink.Start()
		r.Games.Search, r.Games.List = opts, s.lister(q.grades, opts)
		return q.deal(ctx, r.Games, sink)
	})
}

// lister lets a deal fall back on what find would list.
func (s *Service) lister(t *lookup.Tablebase, limits solver.Options) puzzle.Lister {
	return func(ctx context.Context, v game.Variant, f puzzle.Filter, visit func(game.Game) error) error {
		q := stats.Query{Games: stats.Games{Variant: v, Filter: f, Search: limits}}
		if err := s.config.Limits.allowGames(&q.Games, t.Stores(v)); err != nil {
			return err
		}
		return stats.Find(ctx, t, q, func(_ context.Context, run *[]game.Game, g game.Game) error {
			*run = append(*run, g)
			return nil
		}, func(run *[]game.Game) (err error) {
			for i := 0; i < len(*run) && err == nil; i++ {
				err = visit((*run)[i])
			}
			*run = (*run)[:0]
			return err
		})
	}
}

func (q *inquiry) deal(ctx context.Context, opts puzzle.DealOptions, sink Sink) error {
	type hand struct {
		games []game.Game
		page
	}
	p := ordered.Start(ctx, 0, func(ctx context.Context, h *hand) error {
		for _, g := range h.games {
			if err := h.add(ctx, q, g, opts.Search, sink); err != nil {
				return err
			}
		}
		h.games = h.games[:0]
		return nil
	}, func(h *hand) error { return h.emit(sink) })
	// The first games go one by one, for whoever is watching.
	dealt := 0
	err := puzzle.Deal(p.Context, opts, func(g game.Game) error {
		p.Job.games = append(p.Job.games, g)
		dealt++
		if len(p.Job.games) > min(dealt/100, 255) {
			p.Send()
		}
		return nil
	})
	p.Send()
	return cmp.Or(p.Wait(), err)
}
