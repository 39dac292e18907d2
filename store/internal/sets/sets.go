// Package sets holds a small number for each of many targets, so that one operation deals
// with 64 of them.
//
// A set is some words, with a bit for each target. Numbers are written down the sets, a binary
// digit to each:
//
//	target    100 101 102 103
//	number      3   0   2   5
//	ones        1   0   0   1
//	twos        1   0   1   0
//	fours       0   0   0   1
package sets

import (
	"iter"
	"math/bits"

	"github.com/numbers/numbers/solver/game"
)

// Word returns the 64 bits of a set from this place on. Places outside the set are empty.
func Word(set []uint64, place int) (word uint64) {
	i, shift := place>>6, uint(place&63)
	if uint(i) < uint(len(set)) {
		word = set[i] >> shift
	}
	if uint(i+1) < uint(len(set)) {
		word |= set[i+1] << 1 << (63 - shift)
	}
	return word
}

// Origin returns the target that the first bit stands for, in a set of those from first to last.
// Where it can, it lines the words up with those of a stored set, which starts at [game.MinTarget].
func Origin(first, last int) int {
	if game.MinTarget <= first && last <= game.MaxTarget {
		return first - (first-game.MinTarget)%64
	}
	return first
}

// Above returns the targets whose number is more than limit, given the words of their digits.
func Above(digits []uint64, limit int) (above uint64) {
	if limit < 0 {
		return ^uint64(0)
	}
	if limit>>len(digits) != 0 {
		return 0
	}
	// From the lowest digit up: a higher one that differs overrules.
	for i, digit := range digits {
		if limit>>i&1 == 0 {
			above |= digit
		} else {
			above &= digit
		}
	}
	return above
}

// In returns the targets whose number is in one of some spans, each given by its lowest and its highest.
func In(digits []uint64, spans [][2]int) (in uint64) {
	for _, span := range spans {
		if span[0] == span[1] && span[0]>>len(digits) == 0 {
			in |= Equal(digits, span[0])
		} else {
			in |= Above(digits, span[0]-1) &^ Above(digits, span[1])
		}
	}
	return in
}

// Equal returns the targets that have this number, which has no more digits than there are.
func Equal(digits []uint64, number int) uint64 {
	var differs uint64
	for _, digit := range digits {
		differs |= digit ^ -uint64(number&1)
		number >>= 1
	}
	return ^differs
}

// Places yields those that a set has, in ascending order.
func Places(set []uint64) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range set {
			for ; word != 0; word &= word - 1 {
				if !yield(64*i + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// Len returns how many places a set has.
func Len(set []uint64) (n int) {
	for _, word := range set {
		n += bits.OnesCount64(word)
	}
	return n
}
