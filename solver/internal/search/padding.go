package search

import (
	"math/bits"

	"github.com/numbers/numbers/solver/game"
)

// pads reports whether a step only pads a solution: it gives a needless 0, gives back an
// operand, or starts from the target.
func (s *search[N]) pads(left, right, result N) bool {
	return !s.padding && (result.sign() == 0 && s.target.sign() != 0 ||
		equal(result, left) || equal(result, right) || equal(left, s.target) || equal(right, s.target))
}

// hidesPadding reports whether any legal regrouping of a chain has a step that
// pads it. It works out every set of the links, from the smallest up.
func (c *collector[N]) hidesPadding(f *form) bool {
	if c.padding || len(f.links) == 2 {
		return false
	}
	// A set of links may be worked out as it counts in the chain (side 0), or
	// the other way round (side 1), to be subtracted or divided by later.
	type worked struct {
		value         N
		legal, padded bool
	}
	sets := make([][2]worked, 1<<len(f.links))
	for i, l := range f.links {
		sets[1<<i][l.code()&1] = worked{value: c.values[l.valueAt], legal: true}
	}
	for set := range sets {
		c.spend(1 << bits.OnesCount(uint(set)))
		for side := range 2 {
			made := &sets[set][side]
			for part := (set - 1) & set; part > 0 && !made.padded; part = (part - 1) & set {
				left := sets[part][side]
				for invert := range 2 {
					right := sets[set^part][side^invert]
					if !left.legal || !right.legal {
						continue
					}
					result, legal := c.apply(left.value, [...]game.Op{f.op, f.op.Inverse()}[invert], right.value)
					if legal && !c.tooLarge(result) {
						padded := made.padded || left.padded || right.padded
						*made = worked{result, true, padded || c.pads(left.value, right.value, result)}
					}
				}
			}
		}
	}
	return sets[len(sets)-1][0].padded
}
