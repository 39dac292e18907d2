package service

import (
	"context"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
)

// Moves lists the steps from a position, best first.
func (s *Service) Moves(ctx context.Context, search Search, position game.Game) (moves []puzzle.Move, err error) {
	err = s.runOn(ctx, position.Tiles, search, func(ctx context.Context, opts solver.Options) (err error) {
		moves, err = puzzle.Moves(ctx, position, opts)
		return err
	})
	return moves, err
}

// A HintRequest says which way on to look for.
type HintRequest struct {
	Search  Search
	Easiest bool
}

// Advice is the best way on from a position.
type Advice struct {
	game.Answer
	// Idea is a nudge towards it, under Easiest, unless the target is in hand.
	Idea string
}

// Hint finds the way on from a position.
func (s *Service) Hint(ctx context.Context, r HintRequest, position game.Game) (advice Advice, err error) {
	err = s.runOn(ctx, position.Tiles, r.Search, func(ctx context.Context, opts solver.Options) (err error) {
		advice.Answer, err = puzzle.Hint(ctx, position, opts, r.Easiest)
		return err
	})
	if err == nil && r.Easiest && len(position.Tiles) <= puzzle.MaxStudied {
		advice.Idea = puzzle.Nudge(advice.Answer, r.Search.Rules)
	}
	return advice, err
}
