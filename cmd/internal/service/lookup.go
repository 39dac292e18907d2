package service

import (
	"cmp"
	"context"
	"slices"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/store/lookup"
)

// Wanted says what is to be found out about each game. Nothing else is worked out.
type Wanted struct {
	Answers bool
	// Exact leaves out near misses. Many lists every distinct solution. Easiest puts first what a person would.
	Exact, Many, Easiest bool
	Grade, Way           bool
	// Gentlest passes over the steps of a dump, for a question about peaks.
	Gentlest bool
}

// A LookupRequest says how to answer each game that it comes with.
type LookupRequest struct {
	Search Search
	Want   Wanted
}

// A Reply is what is found out about one game.
type Reply struct {
	// Results has one, or under Many each distinct solution. It has at least one even
	// if the search was stopped, unless Exact leaves that out.
	Results     []lookup.Result
	Easiest     bool                // whether they were chosen as the easiest
	Rating      *puzzle.Rating      // nil unless it was asked for and finished
	Explanation *puzzle.Explanation // of the easiest way, if that is wanted and known
	// Supply is what the game is taken to be dealt from. It is nil if that is past the limits.
	Supply *game.Supply
	Rules  game.Rules // that it is played under
}

// Lookup answers g, or lists its solutions. It reuses the room in reply, which is
// still worth showing if the error is [Stopped].
func (s *Service) Lookup(ctx context.Context, r *LookupRequest, g game.Game, reply *Reply) error {
	o, err := s.open(ctx, NeedNothing)
	if err != nil {
		return err
	}
	q := newInquiry(r.Want, o.tablebase, o.supply)
	done, err := q.peek(reply, g, &r.Search.Options)
	if !done && err == nil {
		err = s.searchFor(ctx, q, r.Search, reply)
	}
	if r.Want.Exact && !reply.Results[0].Exact() {
		reply.Results = reply.Results[:0]
	}
	return s.dropIfDamaged(o, err)
}

func (s *Service) searchFor(ctx context.Context, q inquiry, search Search, reply *Reply) error {
	if limits := s.config.Limits; limits != nil {
		if err := atMost("limit", search.Limit, limits.Results); err != nil {
			return err
		}
		search.Limit = cmp.Or(search.Limit, limits.Results)
	}
	return s.runOn(ctx, reply.Results[0].Game.Tiles, search, func(ctx context.Context, opts solver.Options) error {
		return q.search(ctx, reply, opts)
	})
}

// An inquiry finds out what is wanted of each game that is looked up, dealt or found.
type inquiry struct {
	want            Wanted
	answers, grades *lookup.Tablebase
	supply          *game.Supply
}

func newInquiry(want Wanted, tablebase *lookup.Tablebase, supply *game.Supply) inquiry {
	if want.Gentlest {
		tablebase = tablebase.Gentlest()
	}
	return inquiry{want, tablebase, tablebase, supply}
}

// peek starts the reply to g with what takes no search, and reports whether that is all that is wanted.
func (q *inquiry) peek(reply *Reply, g game.Game, opts *solver.Options) (done bool, err error) {
	// Each field is set in place, since a new reply for each of millions of games would be felt.
	reply.Results = slices.Grow(reply.Results[:0], 1)[:1]
	reply.Rating, reply.Explanation = nil, nil
	reply.Easiest, reply.Supply, reply.Rules = q.want.Easiest, q.supply, opts.Rules
	settled := false
	if q.want.Answers {
		settled, err = q.answers.Peek(&reply.Results[0], g, opts)
	}
	if !settled {
		reply.Results[0] = lookup.Result{Answer: game.Answer{Game: g}, Source: lookup.SourceLive}
	}
	return q.want == Wanted{Answers: settled, Exact: q.want.Exact, Gentlest: q.want.Gentlest}, err
}

// search completes a reply that peek has started.
func (q *inquiry) search(ctx context.Context, reply *Reply, opts solver.Options) (err error) {
	best := &reply.Results[0]
	if q.want.Answers && q.want.Easiest {
		best.Proven = false // until the easiest is known
		return q.study(ctx, reply, opts)
	}
	if q.want.Answers && !best.Proven {
		*best, err = q.answers.Best(ctx, best.Game, opts)
	}
	if err == nil && q.want.Many && best.Exact() {
		err = reply.listSolutions(ctx, opts)
	}
	switch {
	case err != nil:
		return err
	case q.want.Way && !opts.Rules.IsPlain():
		reply.Explanation = new(puzzle.Explain(best.Answer, opts.Rules))
	case q.want.Way && len(best.Game.Tiles) <= puzzle.MaxStudied:
		return q.study(ctx, reply, opts)
	case q.want.Grade && best.Proven && !best.Exact():
		reply.Rating = new(puzzle.Rating) // no solutions
	case q.want.Grade:
		opts.Limit = 1
		rating, err := q.grades.Grade(ctx, best.Game, opts)
		if err != nil {
			return err
		}
		reply.Rating = &rating
	}
	return nil
}

// study works out the easiest answers, and with them the grade and the way.
func (q *inquiry) study(ctx context.Context, reply *Reply, opts solver.Options) error {
	if !q.want.Many || !q.want.Easiest {
		opts.Limit = 1
	}
	answers, rating, err := puzzle.Study(ctx, reply.Results[0].Game, opts)
	if err != nil {
		return err
	}
	reply.Rating = &rating
	if q.want.Way {
		reply.Explanation = new(puzzle.Explain(answers[0], opts.Rules))
	}
	if q.want.Easiest {
		reply.setAnswers(answers)
	}
	return nil
}

// listSolutions puts every distinct solution in place of the best, which stays if the search finds none in time.
func (reply *Reply) listSolutions(ctx context.Context, opts solver.Options) error {
	solutions, err := solver.Solutions(ctx, reply.Results[0].Game, opts)
	if len(solutions) == 0 {
		reply.Results[0].Proven = false
	} else {
		reply.setAnswers(solutions)
	}
	return err
}

func (reply *Reply) setAnswers(answers []game.Answer) {
	reply.Results = reply.Results[:0]
	for _, answer := range answers {
		reply.Results = append(reply.Results, lookup.Result{Answer: answer, Source: lookup.SourceLive})
	}
}
