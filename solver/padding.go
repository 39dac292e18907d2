package solver

import (
	"math/bits"

	"github.com/numbers/numbers/solver/game"
)

// pads reports whether a step only pads a solution: it gives 0, gives back an
// operand, or starts from the target.
func (s *search) pads(left, right, result game.Number) bool {
	return !s.opts.Rules.UseAll && (result.Sign() == 0 ||
		result.Equal(left) || result.Equal(right) ||
		left.Equal(s.game.Target) || right.Equal(s.game.Target))
}

// hidesPadding reports whether any legal regrouping of a chain has a step that
// pads it.
func (s *search) hidesPadding(f *form) bool {
	if s.opts.Rules.UseAll || len(f.links) == 2 {
		return false
	}
	// A set of links may be worked out as it counts in the chain (side 0), or
	// the other way round (side 1), to be subtracted or divided by later.
	type worked struct {
		value game.Number
		legal bool
	}
	sets := make([][2]worked, 1<<len(f.links))
	direct := 0
	for i, l := range f.links {
		sets[1<<i][l.code()&1] = worked{l.value, true}
		if !l.inverse {
			direct |= 1 << i
		}
	}
	for set := range sets {
		s.spend(1 << bits.OnesCount(uint(set)))
		for side := range 2 {
			if side == 1 && direct&^set == 0 {
				continue // nothing is left to take it from
			}
			for part := (set - 1) & set; part > 0; part = (part - 1) & set {
				left := sets[part][side]
				for invert := range 2 {
					right := sets[set^part][side^invert]
					if !left.legal || !right.legal {
						continue
					}
					result, legal := s.opts.Rules.Apply(left.value, f.op+game.Op(invert), right.value)
					if !legal || result.Sign() < 0 {
						continue
					}
					if s.pads(left.value, right.value, result) {
						return true
					}
					sets[set][side] = worked{result, true}
				}
			}
		}
	}
	return false
}
