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
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/record"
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

// Numbers holds a number for each target from First.
type Numbers struct {
	First int
	Words int      // in each set
	Sets  []uint64 // one after another, from that of the lowest digit
}

// Fill makes n hold these numbers, of which none is negative, from its first target.
func (n *Numbers) Fill(first int, numbers []int32) {
	var all int32
	for _, number := range numbers {
		all |= number
	}
	n.First, n.Words = first, (len(numbers)+63)/64
	size := n.Words * bits.Len32(uint32(all))
	n.Sets = slices.Grow(n.Sets[:0], size)[:size]
	clear(n.Sets)
	for place, number := range numbers {
		for at := place / 64; number != 0; at, number = at+n.Words, number>>1 {
			n.Sets[at] |= uint64(number&1) << (place % 64)
		}
	}
}

// Digits appends, for the 64 targets from this one, the word of each digit from the lowest.
func (n *Numbers) Digits(dst []uint64, target int) []uint64 {
	for sets := n.Sets; len(sets) > 0; sets = sets[n.Words:] {
		dst = append(dst, Word(sets[:n.Words], target-n.First))
	}
	return dst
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

// In is [Above] for the numbers that are in a range.
func In(digits []uint64, r *game.Range) (in uint64) {
	for low, high := range r.Spans() {
		in |= Above(digits, low-1) &^ Above(digits, high)
	}
	return in
}

// FillFromGrades is [Numbers.Fill] for one measure of some grades, such as their difficulty.
func (n *Numbers) FillFromGrades(first int, grades []record.Grade, measure func(record.Grade) int) {
	numbers := make([]int32, 0, len(record.Grades{}))
	for _, grade := range grades {
		numbers = append(numbers, int32(measure(grade)))
	}
	n.Fill(first, numbers)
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
