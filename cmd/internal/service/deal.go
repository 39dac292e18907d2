package service

import (
	"cmp"
	"context"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/ordered"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/store/lookup"
)

// A Sink takes replies as they come, one at a time. Each is valid only during the call.
type Sink interface {
	// Start is called before the first. A shared service may start again.
	Start()
	Add(*Reply) error
}

// Deal deals games, and solves each only if its answer or grade is wanted.
func (s *Service) Deal(ctx context.Context, r *Request, sink Sink) (err error) {
	opts := r.Deal
	if opts.Count, err = s.capped("count", opts.Count, 1, func(l *Limits) int { return l.Dealt }); err != nil {
		return err
	}
	if _, most := opts.Size.Bounds(); opts.Size != nil {
		if _, err := s.capped("size", most, 0, func(l *Limits) int { return l.Tiles }); err != nil {
			return err
		}
	}
	// Answers never come from the file, so a seed gives the same key whatever has
	// been imported. Grades are the same either way, so a deal can do without it.
	d := &dealing{request: *r, grades: s.live()}
	d.request.Search.Workers, d.request.Grade = 1, false
	if r.dealsByGrade() {
		if o, err := s.open(ctx, NeedNothing); err == nil && o.file != nil {
			opts.Stored, d.grades = o.file, o.tablebase
		}
	}
	// The deal as a whole takes one turn, so its games take none of their own.
	d.solver, d.graded = &Service{config: Config{Limits: s.config.Limits}, live: s.live}, r.Grade
	if pool, err := r.Pool(); err == nil {
		d.pool = pool
	}
	return s.lanes.run(ctx, func(ctx context.Context) error {
		sink.Start()
		return d.run(ctx, opts, sink)
	})
}

type dealing struct {
	request Request
	solver  *Service
	graded  bool
	grades  *lookup.Tablebase
	pool    game.Pool
}

func (d *dealing) run(ctx context.Context, opts puzzle.DealOptions, sink Sink) error {
	p := ordered.Start(ctx, 0, func(ctx context.Context, replies *[]Reply) (err error) {
		for i := 0; i < len(*replies) && err == nil; i++ {
			err = d.solve(ctx, &(*replies)[i])
		}
		return err
	}, func(replies *[]Reply) (err error) {
		for i := 0; i < len(*replies) && err == nil; i++ {
			err = sink.Add(&(*replies)[i])
		}
		*replies = (*replies)[:0]
		return err
	})
	// The first games go one by one, for whoever is watching.
	dealt := 0
	err := puzzle.Deal(p.Context(), opts, func(g game.Game) error {
		*p.Job = append(*p.Job, Reply{Results: []lookup.Result{{Answer: game.Answer{Game: g}}}, Pool: d.pool})
		if dealt++; len(*p.Job) > min(dealt/100, 255) {
			p.Send()
		}
		return nil
	})
	p.Send()
	return cmp.Or(p.Wait(), err)
}

func (d *dealing) solve(ctx context.Context, reply *Reply) error {
	g, r := reply.Results[0].Game, &d.request
	if r.Answers {
		if err := d.solver.answer(ctx, r, d.solver.live(), g, reply); err != nil {
			return err
		}
	}
	if !d.graded {
		return nil
	}
	return d.solver.search(ctx, r, len(g.Tiles), func(ctx context.Context, opts puzzle.Options) error {
		rating, err := d.grades.Grade(ctx, g, opts)
		reply.Rating = &rating
		return err
	})
}
