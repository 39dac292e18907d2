package service

import (
	"cmp"
	"context"
	"fmt"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/ordered"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/store/lookup"
)

// A Sink prints a long run of games.
type Sink interface {
	// Start is called before the first. A shared service may start again.
	Start()
	// Append appends a reply to out, on any core.
	Append(out []byte, reply *Reply) []byte
	// Emit is given what was appended for some games, in order.
	Emit(out []byte) error
}

// Deal deals games, and solves each only if its answer or grade is wanted.
func (s *Service) Deal(ctx context.Context, r *Request, sink Sink) (err error) {
	opts := r.Deal
	opts.Count, err = s.capped("count", opts.Count, 1, func(l *Limits) int { return l.Dealt })
	if err != nil {
		return err
	}
	if fewest, most := opts.Size.Bounds(); opts.Size != nil {
		if limits := s.config.Limits; limits != nil && (fewest < 2 || most > limits.Tiles) {
			return BadOption{"size", "size", fmt.Sprintf(" must be from 2 to %d here, not %v", limits.Tiles, opts.Size)}
		}
	}
	// Answers never come from the file, so a seed gives the same key whatever has
	// been imported. Grades are the same either way, so a deal can do without it.
	d := &dealing{request: *r, grades: s.live()}
	d.request.Search.Workers, d.request.Want.Grade, d.request.Want.Way = 1, false, false
	if r.Deal.Solvable != nil && *r.Deal.Solvable {
		d.request.Search.Rules.Within = game.ExactOnly // near misses would only slow the search
	}
	if r.dealsByGrade() {
		if o, err := s.open(ctx, NeedNothing); err == nil && o.file != nil {
			opts.Stored, d.grades = o.file, o.tablebase
		}
	}
	// The deal as a whole takes one turn, so its games take none of their own.
	d.solver, d.want = &Service{config: Config{Limits: s.config.Limits, Memory: s.config.Memory}, live: s.live}, r.Want
	d.supply, _ = opts.Variant().Supply() // the dealer says if it is invalid
	return s.lanes.run(ctx, func(ctx context.Context) error {
		sink.Start()
		return d.run(ctx, opts, sink)
	})
}

type dealing struct {
	request Request
	solver  *Service
	want    Wanted
	grades  *lookup.Tablebase
	supply  *game.Supply
}

func (d *dealing) run(ctx context.Context, opts puzzle.DealOptions, sink Sink) error {
	type job struct {
		games []game.Game
		out   []byte
	}
	p := ordered.Start(ctx, 0, func(ctx context.Context, j *job) error {
		reply := Reply{Supply: d.supply, Rules: opts.Rules}
		j.out = j.out[:0]
		for _, g := range j.games {
			if err := d.solve(ctx, g, &reply); err != nil {
				return err
			}
			j.out = sink.Append(j.out, &reply)
		}
		j.games = j.games[:0]
		return nil
	}, func(j *job) error { return sink.Emit(j.out) })
	// The first games go one by one, for whoever is watching.
	dealt := 0
	err := puzzle.Deal(p.Context(), opts, func(g game.Game) error {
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

func (d *dealing) solve(ctx context.Context, g game.Game, reply *Reply) error {
	r := &d.request
	reply.Results = append(reply.Results[:0], lookup.Result{Answer: game.Answer{Game: g}})
	if r.Want.Answers {
		if err := d.solver.answer(ctx, r, d.solver.live(), g, reply); err != nil {
			return err
		}
	}
	if !d.want.Grade && !d.want.Way {
		return nil
	}
	return d.solver.search(ctx, r, len(g.Tiles), func(ctx context.Context, opts puzzle.Options) error {
		return reply.annotate(ctx, d.grades, opts, d.want)
	})
}
