package sets

import "math/bits"

// Sums are 64 running totals, one for each bit of a word. They are held as a word for each
// binary digit, so that one addition with carries deals with them all.
type Sums []uint64

// Add adds an amount to the total of each bit of the word.
func (s *Sums) Add(word uint64, amount int) {
	for ; amount != 0; amount &= amount - 1 {
		digits := *s
		for digit, carry := bits.TrailingZeros(uint(amount)), word; carry != 0; digit++ {
			for digit >= len(digits) {
				digits = append(digits, 0)
				*s = digits
			}
			digits[digit], carry = digits[digit]^carry, digits[digit]&carry
		}
	}
}

// At returns the total of one bit.
func (s Sums) At(bit int) (total int) {
	for digit, word := range s {
		total |= int(word>>bit&1) << digit
	}
	return total
}
