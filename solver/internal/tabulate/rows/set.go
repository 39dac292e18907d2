package rows

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// A set collects whole values, and gives them back in order. Low ones are bits, which
// sorts them and drops repeats for nothing. High ones are too sparse for that.
type set struct {
	bits [denseValues / 64]uint64
	// touched is 1 for each word of bits that may have any. It is bytes, since setting a bit takes a read too.
	touched [denseValues / 64]byte
	high    []uint32
}

const (
	denseValues = 1 << 17 // which keeps a set within the processor's nearest cache

	// A table of bitsFromSize tiles or more also keeps its values below shiftedValues as bits.
	bitsFromSize  = 4
	shiftedWords  = 32
	shiftedValues = 64 * shiftedWords
)

func (s *set) add(value uint64) {
	if value < denseValues {
		s.bits[value/64] |= 1 << (value % 64)
		s.touched[value/64] = 1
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
		s.touched[i], lower = 1, upper
	}
}

// eachTouched calls visit with the place of each word that may have bits, and forgets them.
func (s *set) eachTouched(visit func(i int)) {
	for first := 0; first < len(s.touched); first += 8 {
		marks := binary.LittleEndian.Uint64(s.touched[first:])
		if marks != 0 {
			binary.LittleEndian.PutUint64(s.touched[first:], 0)
		}
		for ; marks != 0; marks &= marks - 1 {
			visit(first + bits.TrailingZeros64(marks)/8)
		}
	}
}

// absorb moves all of other into s.
func (s *set) absorb(other *set) {
	other.eachTouched(func(i int) {
		s.bits[i] |= other.bits[i]
		s.touched[i], other.bits[i] = 1, 0
	})
	s.high, other.high = append(s.high, other.high...), other.high[:0]
}

// drain empties s, and appends its values in ascending order.
func (s *set) drain(values []uint32) []uint32 {
	s.eachTouched(func(i int) {
		for word := s.bits[i]; word != 0; word &= word - 1 {
			values = append(values, uint32(64*i+bits.TrailingZeros64(word)))
		}
		s.bits[i] = 0
	})
	slices.Sort(s.high)
	values, s.high = append(values, slices.Compact(s.high)...), s.high[:0]
	return values
}
