package solver

import "github.com/numbers/numbers/solver/game"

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

// gentlest returns the first tree of least peak for a goal that can be met.
func (s *search) gentlest(g goal, known map[goalKey]*tree) *tree {
	if g.group.size == 1 {
		return &tree{value: g.value}
	}
	best, ok := known[g.key()]
	if ok {
		return best
	}
	tooLarge := func(operand goal) bool {
		return best != nil && operand.group.size > 1 && !operand.value.Less(best.peak)
	}
	for w := range s.ways(g) {
		if tooLarge(w.left) || tooLarge(w.right) || !s.possible(w) {
			continue
		}
		t := join(s.gentlest(w.left, known), w.op, s.gentlest(w.right, known), g.value)
		if best == nil || t.peak.Less(best.peak) {
			best = t
		}
		if best.peak.Equal(g.value) {
			break
		}
	}
	known[g.key()] = best
	return best
}
