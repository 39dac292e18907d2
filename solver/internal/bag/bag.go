// Package bag holds some tiles of a selection in one word, for the engines that
// work on every part of a selection.
package bag

import (
	"iter"
	"math/bits"
	"sync"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/record"
)

// A Bag is up to six tiles in ascending order, ten bits each, from the lowest bits
// up. So a bag of one tile is that tile. A mask chooses some of them by position.
type Bag uint64

const (
	tileBits = 10
	tileMask = 1<<tileBits - 1
	mostSize = game.Size
)

// Of returns the bag of these ascending tiles.
func Of[T int | uint16](tiles []T) Bag {
	var b Bag
	for i, tile := range tiles {
		b |= Bag(tile) << (i * tileBits)
	}
	return b
}

// From returns the different bags of this size that ascending tiles hold.
func From(tiles []int, size int) []Bag {
	if size == 0 {
		return []Bag{0}
	}
	var bags []Bag
	for i, tile := range tiles {
		if i > 0 && tile == tiles[i-1] {
			continue
		}
		for _, larger := range From(tiles[i+1:], size-1) {
			bags = append(bags, larger<<tileBits|Bag(tile))
		}
	}
	return bags
}

// Size returns how many tiles b has.
func (b Bag) Size() int { return (bits.Len64(uint64(b)) + tileBits - 1) / tileBits }

// With returns b and one more tile.
func (b Bag) With(tile Bag) Bag {
	if b == 0 || tile <= b&tileMask {
		return b<<tileBits | tile
	}
	return (b>>tileBits).With(tile)<<tileBits | b&tileMask
}

// Pick returns the tiles that mask chooses.
func (b Bag) Pick(mask uint8) Bag {
	var part Bag
	for mask, shift := mask&(1<<mostSize-1), 0; mask != 0; mask, shift = mask&(mask-1), shift+tileBits {
		part |= b >> (bits.TrailingZeros8(mask) * tileBits & 63) & tileMask << (shift & 63)
	}
	return part
}

// Leads reports whether mask lies within b and takes the first of equal tiles.
// Exactly one such mask picks each different part: of 2 2 7, the masks 101 and 110
// both pick 2 7, but only the first leads.
func (b Bag) Leads(mask uint8) bool {
	// The tiles that are taken when the one before is not must differ from it.
	differences := b ^ b<<tileBits
	for starts := mask &^ (mask << 1); starts != 0; starts &= starts - 1 {
		if differences>>(bits.TrailingZeros8(starts)*tileBits&63)&tileMask == 0 {
			return false
		}
	}
	return b>>((bits.Len8(mask|1)-1)*tileBits&63) != 0
}

// Splits yields each different way to divide b in two, with the smaller part first.
func (b Bag) Splits() iter.Seq2[Bag, Bag] {
	return func(yield func(part, rest Bag) bool) {
		for _, mask := range MasksBySize() {
			if 2*bits.OnesCount8(mask) > b.Size() {
				return
			}
			// A bag of more tiles is also a larger number.
			if part, rest := b.Pick(mask), b.Pick(^mask); b.Leads(mask) && part <= rest && !yield(part, rest) {
				return
			}
		}
	}
}

// Reach returns the largest value that these tiles can bring down into a record.
func (b Bag) Reach() uint64 {
	tiles := make([]game.Number, 0, mostSize)
	for ; b != 0; b >>= tileBits {
		tiles = append(tiles, game.Int(int64(b&tileMask)))
	}
	reach, _ := game.Usual().Reach(tiles, game.Int(record.MaxValue)).Int64() // a value and five tiles fit
	// Of a value and the tiles that bring it down, one side has at most three tiles
	// and the other two. So nothing useful passes 1008×999×999, which fits in 30 bits.
	return uint64(min(reach, 1<<30-1))
}

// MasksBySize lists the masks in the order that breaks ties: fewer tiles
// first, then smaller tiles.
var MasksBySize = sync.OnceValue(func() []uint8 {
	var masks []uint8
	for size := 1; size <= mostSize; size++ {
		for mask := range uint8(1 << mostSize) {
			if bits.OnesCount8(mask) == size {
				masks = append(masks, mask)
			}
		}
	}
	return masks
})
