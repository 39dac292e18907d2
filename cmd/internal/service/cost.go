package service

import (
	"slices"

	"github.com/numbers/numbers/solver/game"
)

// A Cost is a guess at the work of one game. Games go to the cores in batches that
// cost about as much as one slow game.
type Cost int

// The costs.
const (
	Instant Cost = 1
	Brief   Cost = 64
	Slow    Cost = 2048
)

// Cost guesses the work of looking up g, if it comes right after previous.
func (s *Service) Cost(r *LookupRequest, g, previous game.Game) Cost {
	rules, tiles := &r.Search.Rules, len(g.Tiles)
	usual := *rules == game.Rules{Within: rules.Within, MaxSteps: rules.MaxSteps}
	switch {
	case tiles > game.Size || r.Want.Many || tiles == game.Size && rules.Fractions:
		return Slow
	case r.Want.Grade, r.Want.Easiest, r.Want.Way:
		return 2 * Brief
	case tiles < game.Size || !usual || game.Int(game.MaxTarget).Less(g.Target):
		return Brief
	}
	o := s.current.Load()
	if o != nil && o.file != nil || slices.EqualFunc(g.Tiles, previous.Tiles, game.Number.Equal) {
		return Instant
	}
	return Brief
}
