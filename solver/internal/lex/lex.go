// Package lex has the smallest pieces of text, which games and answers share.
package lex

import (
	"math/big"
	"strconv"
	"strings"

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

// Decimal converts the digits before and after a point.
func Decimal(digits, decimals string) game.Number {
	return Whole(digits + decimals).Quo(Whole("1" + strings.Repeat("0", len(decimals))))
}

// Whole converts text that is known to be digits.
func Whole(digits string) game.Number {
	if word, err := strconv.ParseInt(digits, 10, 64); err == nil {
		return game.Int(word)
	}
	n, _ := new(big.Int).SetString(digits, 10)
	return game.Rat(new(big.Rat).SetInt(n))
}

// Operator reads any of the signs for an operator.
func Operator(r rune) (game.Op, bool) {
	switch r {
	case '+', '➕':
		return game.Add, true
	case '-', '−', '–', '➖':
		return game.Subtract, true
	case '*', 'x', 'X', '×', '·', '⋅', '∗', '✕', '✖':
		return game.Multiply, true
	case '/', '÷', ':', '∕', '➗':
		return game.Divide, true
	}
	return 0, false
}

// Quote shows a user's text in a message, shortened and with nothing in it
// that a terminal would act on.
func Quote(text string) string {
	const most = 30
	if runes := []rune(text[:min(len(text), 4*most+1)]); len(runes) > most {
		text = string(runes[:most]) + "…"
	}
	return strconv.Quote(text)
}
