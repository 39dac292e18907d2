package rows

import (
	"math/bits"
	"slices"
)

// A set collects whole values, and gives them back in order. Low ones are bits, which
// sorts them and drops repeats for nothing. High ones are too sparse for that.
type set struct {
	bits [denseValues / 64]uint64
	high []uint32
}

const (
	denseValues = 1 << 17 // which keeps a set within the processor's nearest cache

	// A table of bitsFromSize tiles or more also keeps its values below shiftedValues as bits.
	bitsFromSize  = 4
	shiftedWords  = 32
	shiftedValues = 64 * shiftedWords

	// The table of all the tiles but one is only looked up. From this size, listing its
	// low values would take as long as finding them.
	lookedUpFromSize = 5
)

func (s *set) add(value uint64) {
	if value < denseValues {
		s.bits[value/64] |= 1 << (value % 64)
	} else {
		s.high = append(s.high, uint32(value))
	}
}

// addShifted adds each value of a table's bits, plus by, that lands in the window.
func (s *set) addShifted(values []uint64, by int, in window) {
	// Word i of the result is made of two neighbours among the values.
	words, shift := by>>6, uint(by&63)
	first, last := max(int(in.low/64), words), min(int(in.high/64), words+len(values))
	word := func(i int) uint64 {
		if uint(i) < uint(len(values)) {
			return values[i]
		}
		return 0
	}
	lower := word(first - words - 1)
	for i := first; i <= last; i++ {
		upper := word(i - words)
		made := upper<<shift | lower>>1>>(63-shift)
		if i == int(in.low/64) {
			made &= ^uint64(0) << (in.low % 64)
		}
		if i == int(in.high/64) {
			made &= ^uint64(0) >> (63 - in.high%64)
		}
		s.bits[i] |= made
		lower = upper
	}
}

// drain empties s, which has nothing above the window, and appends its values in ascending order.
func (s *set) drain(values []uint32, in window) []uint32 {
	words := s.bits[:min(in.high/64+1, uint64(len(s.bits)))]
	for i, word := range words {
		for ; word != 0; word &= word - 1 {
			values = append(values, uint32(64*i+bits.TrailingZeros64(word)))
		}
	}
	clear(words)
	slices.Sort(s.high)
	values, s.high = append(values, slices.Compact(s.high)...), s.high[:0]
	return values
}

// takeLowest takes out the values in the first so many words, and returns them as bits.
func (s *set) takeLowest(words int, in window) []uint64 {
	lowest := s.bits[:min(words, int(in.high/64+1), len(s.bits))]
	defer clear(lowest)
	return slices.Clone(lowest)
}
