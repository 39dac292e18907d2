package solver

import (
	"errors"
	"math"
)

// A game of scoutTiles or more may take too long to prove. So once the groups
// below scoutSize have failed, a scout looks briefly for any exact answer: one
// to give if the search is stopped, or at once if any will do.
const (
	scoutTiles = 11
	scoutSize  = 6
	scoutWork  = 200_000
)

var errGaveUp = errors.New("the scout gave up")

func (s *search) scouting() bool { return s.budget < math.MaxInt64 }

// scout tries the largest tiles, in growing numbers, for a fixed time each.
func (s *search) scout(most int) (found *tree) {
	defer func() { s.budget = math.MaxInt64 }()
	id, size := 0, 0
	for i := len(s.kinds) - 1; i >= 0; i-- {
		for range s.kinds[i].countIn(s.all.id) {
			id += 1 << s.kinds[i].shift
			if size++; size < scoutSize || size > most {
				continue
			}
			s.budget = s.work + scoutWork
			err := run(func() { found = s.find(s.group(id), point(s.game.Target), noTrail) })
			if err != nil && !errors.Is(err, errGaveUp) {
				panic(halt{err})
			}
			if found != nil {
				s.budget = math.MaxInt64
				return s.expand(found)
			}
		}
	}
	return nil
}
