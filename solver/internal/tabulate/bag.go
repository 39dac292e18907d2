package tabulate

import (
	"cmp"
	"math/bits"
	"slices"
	"sync"

	"github.com/numbers/numbers/solver/game"
)

// A bag is up to six tiles in ascending order, from the lowest bits up. A mask
// chooses some of them by position.
type bag uint64

const (
	tileBits = 10
	tileMask = 1<<tileBits - 1
)

func bagOf[T int | uint16](tiles []T) bag {
	var b bag
	for i, tile := range tiles {
		b |= bag(tile) << (i * tileBits)
	}
	return b
}

// bagsFrom returns the different bags of this size that ascending tiles hold.
func bagsFrom(tiles []int, size int) []bag {
	if size == 0 {
		return []bag{0}
	}
	var bags []bag
	for i, tile := range tiles {
		if i > 0 && tile == tiles[i-1] {
			continue
		}
		for _, larger := range bagsFrom(tiles[i+1:], size-1) {
			bags = append(bags, larger<<tileBits|bag(tile))
		}
	}
	return bags
}

func (b bag) size() int { return (bits.Len64(uint64(b)) + tileBits - 1) / tileBits }

func (b bag) pick(mask uint8) bag {
	var part bag
	for shift := 0; b != 0; b, mask = b>>tileBits, mask>>1 {
		if mask&1 != 0 {
			part |= b & tileMask << shift
			shift += tileBits
		}
	}
	return part
}

// leads reports whether mask lies within b and takes the first of equal tiles.
// Exactly one such mask picks each different part.
func (b bag) leads(mask uint8) bool {
	for ; mask > 1; b, mask = b>>tileBits, mask>>1 {
		if next := b >> tileBits & tileMask; next == 0 || mask&3 == 2 && next == b&tileMask {
			return false
		}
	}
	return true
}

// reach returns the largest value that these tiles can bring down into a
// record. A tile at most divides by itself, and a 1 does less than halve.
func (b bag) reach() uint64 {
	reach := uint64(game.MaxValue)
	for ; b != 0; b >>= tileBits {
		reach *= max(uint64(b&tileMask), 2)
	}
	// No shortest solution passes 1008×999×999, so a peak fits in its bits.
	return min(reach, 1<<peakBits-1)
}

// masksBySize lists the masks in the order that breaks ties: fewer tiles
// first, then smaller tiles.
var masksBySize = sync.OnceValue(func() []uint8 {
	var masks []uint8
	for mask := uint8(1); mask < 1<<selectionSize; mask++ {
		masks = append(masks, mask)
	}
	slices.SortStableFunc(masks, func(a, b uint8) int {
		return cmp.Compare(bits.OnesCount8(a), bits.OnesCount8(b))
	})
	return masks
})
