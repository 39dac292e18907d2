package service

import (
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store/lookup"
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
	var tablebase *lookup.Tablebase
	if o := s.current.Load(); o != nil {
		tablebase = o.tablebase
	}
	switch pace := tablebase.Pace(g, previous, &r.Search.Rules); {
	case pace == lookup.MayBeSlow || r.Want.Many:
		return Slow
	case r.Want.Grade, r.Want.Easiest, r.Want.Way:
		return 2 * Brief
	case pace == lookup.Brief:
		return Brief
	}
	return Instant
}
