package solver

import "github.com/numbers/numbers/solver/game"

// gentleTiles is the most tiles for which an answer is also the gentlest.
const gentleTiles = 6

// solve tries ever larger groups, so the first answer at any distance is the
// shortest. After each answer it looks only for nearer ones.
func (s *search) solve() (game.Answer, error) {
	var best, scouted *tree
	err := run(func() {
		within := game.Int(int64(s.opts.Rules.MaxAway()))
		fewest, most := s.sizes()
		for size := fewest; size <= most && within.Sign() >= 0; size++ {
			if size == scoutSize && most >= scoutTiles && !s.opts.Rules.UseAll {
				if scouted = s.scout(most); scouted != nil {
					within = game.Number{}
					if s.opts.Quick {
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
					best = s.expand(t)
					within = s.game.Away(t.value).Sub(game.Int(1))
				}
				return false
			})
		}
		if best != nil && s.all.size <= gentleTiles && !s.opts.Rules.Fractions {
			best = s.gentlestAt(s.game.Away(best.value), best.steps()+1)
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
