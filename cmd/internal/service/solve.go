package service

import (
	"context"
	"errors"
	"slices"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/store/lookup"
)

// A Reply is what is found out about one game.
type Reply struct {
	// Results has one, or under Many each distinct solution. It has at least one even
	// if the search was stopped, unless Exact leaves that out.
	Results []lookup.Result
	Rating  *puzzle.Rating // nil unless it was asked for and finished
	// Supply is what the game is taken to be dealt from. It is nil if that is past the limits.
	Supply      *game.Supply
	Rules       game.Rules          // that it is played under
	Explanation *puzzle.Explanation // of the easiest way, if that is wanted and known
}

// Lookup answers g, or lists its solutions. It reuses the room in reply, which is
// still worth showing if the error is [Stopped].
func (s *Service) Lookup(ctx context.Context, r *Request, g game.Game, reply *Reply) error {
	o, err := s.open(ctx, NeedNothing)
	if err != nil {
		return err
	}
	if r.Game.Classic {
		if err := checkClassic(g, o.pool(), r); err != nil {
			return err
		}
	}
	reply.Supply = o.supply
	err = s.answer(ctx, r, o.tablebase, g, reply)
	if r.Want.Exact && !reply.Results[0].Exact() {
		reply.Results = reply.Results[:0]
	}
	return s.dropIfDamaged(o, err)
}

// answer looks in the record first, and takes a turn at searching only if it must.
func (s *Service) answer(ctx context.Context, r *Request, tablebase *lookup.Tablebase, g game.Game, reply *Reply) error {
	reply.Results, reply.Rating, reply.Explanation, reply.Rules = slices.Grow(reply.Results[:0], 1)[:1], nil, nil, r.Search.Rules
	settled, err := tablebase.Peek(&reply.Results[0], g, r.Search.Rules)
	if r.Search.Positions && errors.Is(err, game.ErrInvalid) {
		err = r.Search.Validate(g) // it is no game, and so in no record
	}
	if err != nil || settled && !r.Want.Many && !r.Want.Easiest && !r.Want.Grade && !r.Want.Way {
		return err
	}
	if !settled {
		reply.Results[0] = lookup.Result{Answer: game.Answer{Game: g}, Source: lookup.SourceLive}
	}
	return s.searchFor(ctx, r, tablebase, reply)
}

func (s *Service) searchFor(ctx context.Context, r *Request, tablebase *lookup.Tablebase, reply *Reply) error {
	g := reply.Results[0].Game
	limit, err := s.capped("limit", r.Search.Limit, game.Endless, func(l *Limits) int { return l.Results })
	if err != nil {
		return err
	}
	return s.search(ctx, r, len(g.Tiles), func(ctx context.Context, opts solver.Options) (err error) {
		opts.Limit = limit
		switch {
		case r.Want.Easiest:
			return reply.easiest(ctx, g, opts, r.Want)
		case r.Want.Many:
			reply.Results, err = tablebase.All(ctx, g, opts)
		default:
			reply.Results[0], err = tablebase.Best(ctx, g, opts)
		}
		if err != nil {
			return err
		}
		return reply.annotate(ctx, tablebase, opts, r.Want)
	})
}

// annotate adds what is wanted of a game's grade and its easiest way. It takes a game that
// has not been solved for one that may be solvable.
func (reply *Reply) annotate(ctx context.Context, tablebase *lookup.Tablebase, opts solver.Options, want Wanted) error {
	best := &reply.Results[0]
	reply.Rating, reply.Explanation, opts.Limit = nil, nil, 1
	if want.Way && len(best.Game.Tiles) <= puzzle.MaxStudied {
		answers, rating, err := puzzle.Study(ctx, best.Game, opts)
		if err == nil {
			reply.Rating, reply.Explanation = &rating, new(puzzle.ExplainUnder(answers[0], opts.Rules))
		}
		return err
	}
	if !want.Grade {
		return nil
	}
	var rating puzzle.Rating
	if best.Exact() || !best.Proven {
		var err error
		rating, err = tablebase.Grade(ctx, best.Game, opts)
		if err != nil {
			return err
		}
	}
	reply.Rating = &rating
	return nil
}

func (reply *Reply) easiest(ctx context.Context, g game.Game, opts solver.Options, want Wanted) error {
	if !want.Many {
		opts.Limit = 1
	}
	answers, rating, err := puzzle.Study(ctx, g, opts)
	if err != nil {
		reply.Results[0].Proven = false
		return err
	}
	reply.Results, reply.Rating = reply.Results[:0], &rating
	if want.Way {
		reply.Explanation = new(puzzle.ExplainUnder(answers[0], opts.Rules))
	}
	for _, answer := range answers {
		reply.Results = append(reply.Results, lookup.Result{Answer: answer, Source: lookup.SourceLive})
	}
	return nil
}

// checkClassic holds g to the tiles of the standard pool or the file's, and a legal target.
func checkClassic(g game.Game, pool game.Pool, r *Request) error {
	isTile := func(n game.Number) bool {
		tile, small := n.Int64()
		return small && tile <= game.MaxTile && (game.Pool{}.Count(int(tile)) > 0 || pool.Count(int(tile)) > 0)
	}
	isTarget := func(n game.Number) bool {
		target, small := n.Int64()
		return small && game.MinTarget <= target && target <= game.MaxTarget
	}
	const advice = "; use -a for any game"
	size, stray := len(game.Selection{}), slices.IndexFunc(g.Tiles, func(n game.Number) bool { return !isTile(n) })
	switch {
	case len(g.Tiles) != size:
		return game.Invalidf("a game has %d tiles and a target, not %d%s", size, len(g.Tiles), advice)
	case stray < 0 && isTarget(g.Target):
		return nil
	case r.Game.Target == nil && isTarget(g.Tiles[0]) && isTile(g.Target):
		return game.Invalidf("the target goes last; if it is %v, move it there or give it as --target %[1]v", g.Tiles[0])
	case stray >= 0:
		return game.Invalidf("tile %v is not 1 to 10 or one of %v%s", g.Tiles[stray], pool.LargeTiles(), advice)
	}
	return game.Invalidf("target %v is not from %d to %d%s", g.Target, game.MinTarget, game.MaxTarget, advice)
}
