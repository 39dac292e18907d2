package game

import (
	"iter"
	"slices"
)

// A Supply is the tiles of a variant, ready to list and weigh its selections. A selection
// is the tiles of one game, in ascending order.
type Supply struct {
	variant  Variant
	sizes    []int
	tiles    []int // each different one, ascending
	copies   []int // of each
	isLarge  []bool
	left     [][2]int // how many small and large tiles there are, from each different one up
	replaced bool     // a tile goes back once drawn
}

// Supply returns v's tiles, or why v is invalid or past the limits on its size and tiles.
func (v Variant) Supply() (*Supply, error) {
	if err := v.Validate(); err != nil {
		return nil, err
	}
	v = v.Filled()
	s := &Supply{variant: v, sizes: slices.Collect(v.Size.All()), replaced: v.Values != nil}
	small, large := v.Piles()
	tiles := slices.Sorted(slices.Values(append(small, large...)))
	_, size := v.Size.Bounds()
	_, top := v.Values.Bounds()
	if !s.replaced {
		top = slices.Max(tiles)
	}
	const past = "is past the limit of %d for all the games of a variant"
	switch {
	case v.Rules.InOrder:
		return nil, Invalidf("a selection's tiles have no order, " +
			"so they can keep one only in a game that is given or dealt")
	case size > MaxTabulatedSize:
		return nil, Invalidf("%d tiles "+past, size, MaxTabulatedSize)
	case top > mostTabulatedTile:
		return nil, Invalidf("tile %d "+past, top, mostTabulatedTile)
	}
	each := 1
	if s.replaced {
		tiles, each = slices.Collect(v.Values.All()), size
	}
	for i, tile := range tiles {
		if i == 0 || tile != tiles[i-1] {
			s.tiles = append(s.tiles, tile)
			s.copies = append(s.copies, 0)
			s.isLarge = append(s.isLarge, v.isLarge(tile))
		}
		s.copies[len(s.copies)-1] += each
	}
	s.left = make([][2]int, len(s.tiles)+1)
	for i, copies := range slices.Backward(s.copies) {
		s.left[i] = s.left[i+1]
		s.left[i][s.pileOf(i)] += copies
	}
	return s, nil
}

// pileOf returns 0 if the ith different tile is small, and 1 if it is large.
func (s *Supply) pileOf(i int) int {
	if s.isLarge[i] {
		return 1
	}
	return 0
}

// Minus returns what is left of some tiles once others are taken away, one copy for each.
func Minus(tiles, others []int) []int {
	left := slices.Clone(tiles)
	for _, tile := range others {
		if at := slices.Index(left, tile); at >= 0 {
			left = slices.Delete(left, at, at+1)
		}
	}
	return left
}

// copiesOf returns how often a selection may have this tile.
func (s *Supply) copiesOf(tile int) int {
	if at, found := slices.BinarySearch(s.tiles, tile); found {
		return s.copies[at]
	}
	return 0
}

// Tiles returns the different tiles, in ascending order. The caller must not change them.
func (s *Supply) Tiles() []int { return s.tiles }

// Largest returns the tiles of the largest selection, from the largest down.
func (s *Supply) Largest() (tiles []int) {
	for i, tile := range slices.Backward(s.tiles) {
		for range min(s.copies[i], slices.Max(s.sizes)-len(tiles)) {
			tiles = append(tiles, tile)
		}
	}
	return tiles
}

// Large is [Variant.Large].
func (s *Supply) Large(tiles []int) int { return s.variant.Large(tiles) }

// Has reports whether a selection can be dealt.
func (s *Supply) Has(selection []int) bool { return s.Deals(selection).Sign() > 0 }

// Deals returns in how many ways a selection can be dealt; 0 if it cannot. With
// replacement, that is how many orders its tiles have. From a large pool it may not fit in a word.
func (s *Supply) Deals(selection []int) Number {
	if !slices.Contains(s.sizes, len(selection)) {
		return Number{}
	}
	ordered, orders, repeats := Int(1), 1, 0
	for i, tile := range selection {
		repeats++
		if i == 0 || tile != selection[i-1] {
			repeats = 0
		}
		choices := s.copiesOf(tile) - repeats
		if s.replaced && choices > 0 {
			choices = i + 1
		}
		ordered, orders = ordered.Mul(Int(int64(max(choices, 0)))), orders*(repeats+1)
	}
	return ordered.Quo(Int(int64(orders)))
}

// Count returns how many selections have so many large tiles, and how many deals they
// stand for. They are floats since they may be vast.
func (s *Supply) Count(large *Range) (selections, deals float64) {
	// ways[n][k] counts the selections of n of the tiles so far, of which k are large.
	var ways, weights [MaxTabulatedSize + 1][2*MaxTabulatedSize + 1]float64
	ways[0][0], weights[0][0] = 1, 1
	for i, copies := range s.copies {
		for n := MaxTabulatedSize - 1; n >= 0; n-- {
			for k := range n + 1 {
				weight, nowLarge := weights[n][k], k
				for taken := 1; taken <= min(copies, MaxTabulatedSize-n); taken++ {
					choices := copies - taken + 1
					if s.replaced {
						choices = n + taken
					}
					nowLarge += s.pileOf(i)
					weight = weight * float64(choices) / float64(taken)
					ways[n+taken][nowLarge] += ways[n][k]
					weights[n+taken][nowLarge] += weight
				}
			}
		}
	}
	for _, size := range s.sizes {
		for k := range size + 1 {
			if large.Has(k) {
				selections, deals = selections+ways[size][k], deals+weights[size][k]
			}
		}
	}
	return selections, deals
}

// Selections yields each different one that has so many large tiles: the smaller
// first, and then in ascending order.
func (s *Supply) Selections(large *Range) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		var draw func(drawn []int, from, used, larges int) bool
		// draw goes on from the tile at from, of which it has used some.
		draw = func(drawn []int, from, used, larges int) bool {
			if len(drawn) == cap(drawn) {
				return yield(slices.Clone(drawn))
			}
			for i := from; i < len(s.tiles); i, used = i+1, 0 {
				nowLarge := larges + s.pileOf(i)
				// A draw that can end in no wanted selection is cut at once, or a long search might yield nothing.
				fits := used < s.copies[i] && s.canFinish(large, nowLarge, cap(drawn)-len(drawn)-1, i, used+1)
				if fits && !draw(append(drawn, s.tiles[i]), i, used+1, nowLarge) {
					return false
				}
			}
			return true
		}
		for _, size := range s.sizes {
			if !draw(make([]int, 0, size), 0, 0, 0) {
				return
			}
		}
	}
}

// canFinish reports whether a draw with so many large tiles can take so many more tiles, and end with a
// wanted number of large ones. It goes on from the ith different tile, of which it has used some.
func (s *Supply) canFinish(wanted *Range, larges, more, i, used int) bool {
	left := s.left[i]
	left[s.pileOf(i)] -= used
	for large := max(more-left[0], 0); large <= min(more, left[1]); large++ {
		if wanted.Has(larges + large) {
			return true
		}
	}
	return false
}
