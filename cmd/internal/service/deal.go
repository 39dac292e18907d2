package service

import (
	"cmp"
	"context"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/ordered"
	"github.com/numbers/numbers/solver/puzzle"
)

// A DealRequest says which games to deal, and what to find out about each.
type DealRequest struct {
	Search Search
	Games  puzzle.DealOptions
	Want   Wanted
}

// NeedsGrades reports whether the answer file can make the deal quicker.
func (r DealRequest) NeedsGrades() bool {
	g := &r.Games
	return r.Want.Grade || cmp.Or(g.Difficulty, g.Chance, g.Solutions) != nil || cmp.Or(g.MinEffort, g.MaxEffort) != nil
}

func (r DealRequest) load() load {
	_, size := r.Games.Variant.Filled().Size.Bounds()
	isFiltered := r.NeedsGrades() || r.Games.Steps != nil || r.Games.Ways != nil
	if isFiltered || size > game.Size || r.Games.Solvable != nil && !*r.Games.Solvable {
		return filteredDeal
	}
	return smallGame
}

// noteUngraded says so if a filter on chance leaves out some of the sizes or targets that were asked for.
func (r DealRequest) noteUngraded(note func(string)) {
	v := r.Games.Variant.Filled()
	legal := game.Variant{}.Filled()
	hasOthers := v.Targets.Intersect(legal.Targets).Len() < v.Targets.Len() || v.Size.Len() > 1
	hasSome := v.Targets.Intersect(legal.Targets).Len() > 0 && v.Size.Has(game.Size)
	if r.Search.Door == CommandLine && note != nil && hasOthers && hasSome && cmp.Or(r.Games.Chance, r.Games.Difficulty) != nil {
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
	// Answers never come from the file, so a seed gives the same key whatever has been imported.
	q := &inquiry{want: r.Want, answers: s.live(), grades: s.live()}
	q.supply, _ = r.Games.Variant.Supply() // the dealer says if it is invalid
	if r.NeedsGrades() {
		o, err := s.open(ctx, NeedNothing)
		if err != nil {
			return err
		}
		q.grades = o.tablebase
	}
	r.Games.Tablebase = q.grades
	r.Search.Workers = 1 // each core has a game of its own
	if r.Games.Solvable != nil && *r.Games.Solvable {
		r.Search.Rules.Within = game.ExactOnly // near misses would only slow the search for answers
	}
	return s.run(ctx, r.load(), r.Search, func(ctx context.Context, opts solver.Options) error {
		sink.Start()
		r.Games.Search = opts
		return q.deal(ctx, r.Games, sink)
	})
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
