package game

import (
	"iter"
	"math/big"
	"strings"
)

// A Numeral is digits written as one number: 44, .4, 4.4, or .(4), whose 4 recurs.
type Numeral struct {
	Whole, Decimals, Recurring string
}

// HasPoint reports whether n is written with one.
func (n Numeral) HasPoint() bool { return n.Decimals != "" || n.Recurring != "" }

// HasLeadingZero reports one such as 07, which tiles may not be written as.
func (n Numeral) HasLeadingZero() bool { return len(n.Whole) > 1 && n.Whole[0] == '0' }

// Digits returns all of n's, in order.
func (n Numeral) Digits() string { return n.Whole + n.Decimals + n.Recurring }

func (n Numeral) String() string {
	switch {
	case n.Recurring != "":
		return n.Whole + "." + n.Decimals + "(" + n.Recurring + ")"
	case n.Decimals != "":
		return n.Whole + "." + n.Decimals
	}
	return n.Whole
}

// Value returns what n comes to.
func (n Numeral) Value() Number {
	if !n.HasPoint() {
		return wholeOf(n.Whole)
	}
	shift := strings.Repeat("0", len(n.Decimals))
	if n.Recurring == "" {
		return wholeOf(n.Digits()).Quo(wholeOf("1" + shift))
	}
	// As 4.1(23) is (4123 − 41) ÷ 990.
	nines := strings.Repeat("9", len(n.Recurring))
	return wholeOf(n.Digits()).Sub(wholeOf(n.Whole + n.Decimals)).Quo(wholeOf(nines + shift))
}

// wholeOf converts text that is known to be digits, or empty.
func wholeOf(digits string) Number {
	const wordDigits = 18
	if len(digits) <= wordDigits { // quicker than strconv, which looks for signs and overflow
		var word int64
		for _, digit := range []byte(digits) {
			word = 10*word + int64(digit-'0')
		}
		return Int(word)
	}
	n, _ := new(big.Int).SetString(digits, 10)
	return adopt(new(big.Rat).SetInt(n))
}

// Writes reports whether r lets so many tiles be written as n, if they have its digits.
func (r Rules) Writes(n Numeral, tiles int) bool {
	return (tiles == 1 || r.Join) && (!n.HasPoint() || r.Decimals) && !n.HasLeadingZero()
}

// Numerals yields each way in which r lets so many tiles be written, given their digits side by side.
func (r Rules) Numerals(digits string, tiles int) iter.Seq[Numeral] {
	return func(yield func(Numeral) bool) {
		for point := len(digits); point >= 0; point-- {
			for recurs := len(digits); recurs >= point; recurs-- {
				n := Numeral{digits[:point], digits[point:recurs], digits[recurs:]}
				if r.Writes(n, tiles) && !yield(n) {
					return
				}
			}
		}
	}
}

// Digits returns those with which a tile stands in a numeral, or "" if it is negative or a fraction.
func (n Number) Digits() string {
	if n.Sign() < 0 || !n.IsWhole() {
		return ""
	}
	return n.String()
}
