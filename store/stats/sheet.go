package stats

import (
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
)

// A sheet is the games on one selection, with those that a filter drops struck out.
type sheet struct {
	*store.Games
	weight int // how often each of them counts
	// outcomes has one for each target: the record's, or one of the two below.
	outcomes [game.Targets]game.Outcome
	// beyond lists the games that were found to be, and away has their distances.
	beyond []int
	away   [game.Targets]uint16
	peaks  [game.Targets]int64 // only if the sieve needs them
}

// A sheet's own outcomes come after those of a record.
const (
	none           game.Outcome = 0
	recordOutcomes game.Outcome = game.UsualWithin + game.MaxMoves + 2

	beyond  game.Outcome = 30 // a near miss that is further off than a record holds
	dropped game.Outcome = 31

	outcomeCount = 32
)

// answerOf returns the distance of one of a record's outcomes, or -1 if it is
// none; and its steps, or -1 if it is not exact.
func answerOf(o game.Outcome) (away, steps int) {
	away, found := o.Away()
	if !found {
		away = -1
	}
	steps, _ = o.Steps()
	return away, max(steps, -1)
}

// distance returns how far off the answer for a target is, or -1 if it is none.
func (s *sheet) distance(i int) int {
	if s.outcomes[i] == beyond {
		return int(s.away[i])
	}
	away, _ := answerOf(s.outcomes[i])
	return away
}

// beyondGroups returns the games that are beyond, and have not been dropped since.
func (s *sheet) beyondGroups() []group {
	groups := make([]group, 0, len(s.beyond))
	for _, i := range s.beyond {
		if s.outcomes[i] == beyond {
			groups = append(groups, group{s.Tiles.Large(), i, int(s.away[i]), -1, s.weight})
		}
	}
	return groups
}

func isExact(o game.Outcome) bool {
	_, exact := o.Steps()
	return exact && o < beyond
}
