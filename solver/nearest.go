package solver

import (
	"errors"
	"math"

	"github.com/numbers/numbers/solver/game"
)

// gentleTiles is the most tiles for which an answer is also the gentlest.
const gentleTiles = 6

// solve tries ever larger groups, so the first answer at any distance is the
// shortest. After each answer it looks only for nearer ones.
func (s *search) solve() (game.Answer, error) {
	var best, scouted *tree
	err := run(func() {
		within := game.Int(int64(s.opts.Rules.Within))
		fewest, most := s.sizes()
		bestSize := 0
		for size := fewest; size <= most && within.Sign() >= 0; size++ {
			if size == scoutSize && most >= scoutTiles && !s.opts.Rules.UseAll {
				if scouted = s.scout(most); scouted != nil {
					within = game.Number{}
					if s.opts.Quick {
						best = scouted
						return
					}
				}
			}
			s.eachGroup(size, func(g *group) bool {
				for within.Sign() >= 0 {
					t := s.findWhole(g, s.around(within))
					if t == nil {
						return true
					}
					best, bestSize = s.expand(t), size
					within = s.game.Away(t.value).Sub(game.Int(1))
				}
				return false
			})
		}
		if best != nil && s.all.size <= gentleTiles && !s.opts.Rules.Fractions {
			best = s.gentlestAt(s.game.Away(best.value), bestSize)
		}
	})
	if scouted != nil && (best == nil || !best.value.Equal(s.game.Target)) {
		best = scouted
	}
	return s.answer(best, err == nil), err
}

// around returns the values of an answer that is at most this far away.
func (s *search) around(within game.Number) window {
	return window{larger(s.game.Target.Sub(within), game.Int(1)), s.game.Target.Add(within)}
}

// gentlestAt returns the gentlest answer of this distance and size, and of
// those the one with the lower value.
func (s *search) gentlestAt(away game.Number, size int) (best *tree) {
	known := map[goalKey]*tree{}
	for _, value := range []game.Number{s.game.Target.Sub(away), s.game.Target.Add(away)} {
		s.eachGroup(size, func(g *group) bool {
			if value.Sign() > 0 && s.makes(g, value) {
				if t := s.gentlest(goal{g, value}, known); best == nil || t.peak.Less(best.peak) {
					best = t
				}
			}
			return true
		})
		if away.Sign() == 0 {
			break
		}
	}
	return best
}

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
