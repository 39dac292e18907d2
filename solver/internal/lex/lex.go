// Package lex has the smallest pieces of text, which games and answers share.
package lex

import (
	"github.com/numbers/numbers/solver/game"
)

// IsDigit reports whether c is 0 to 9.
func IsDigit(c byte) bool { return '0' <= c && c <= '9' }

// IsDigits reports whether text is one digit or more.
func IsDigits(text string) bool {
	for i := range len(text) {
		if !IsDigit(text[i]) {
			return false
		}
	}
	return text != ""
}

// Whole converts text that is known to be digits.
func Whole(digits string) game.Number { return game.Numeral{Whole: digits}.Value() }
