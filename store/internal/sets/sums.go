package sets

import "math/bits"

// Sums are 64 running totals, one for each bit of a word.
type Sums struct {
	// Carries run on for longer the more bits a word has. So a word that is mostly ones is added
	// to all the totals, and then taken from the few others.
	all         int
	plus, minus digitWords
}

// Add adds an amount to the total of each bit of the word.
func (s *Sums) Add(word uint64, amount int) {
	if bits.OnesCount64(word) > 32 {
		s.all += amount
		s.minus.add(^word, amount)
	} else {
		s.plus.add(word, amount)
	}
}

// At returns the total of one bit.
func (s *Sums) At(bit int) int { return s.all + s.plus.at(bit) - s.minus.at(bit) }

// digitWords are 64 numbers, as a word for each binary digit. One addition with carries deals with them all.
type digitWords []uint64

func (d *digitWords) add(word uint64, amount int) {
	// No processor can guess where a carry will stop, so it is taken a few digits at a time.
	const stride = 6
	for ; amount != 0; amount &= amount - 1 {
		for digit, carry := bits.TrailingZeros(uint(amount)), word; carry != 0; digit += stride {
			if lacking := digit + stride - len(*d); lacking > 0 {
				*d = append(*d, make(digitWords, lacking)...)
			}
			digits := (*[stride]uint64)((*d)[digit:])
			for i := range digits {
				digits[i], carry = digits[i]^carry, digits[i]&carry
			}
		}
	}
}

func (d digitWords) at(bit int) (number int) {
	for digit, word := range d {
		number |= int(word>>bit&1) << digit
	}
	return number
}
