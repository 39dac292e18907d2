package notation

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/lex"
)

// wordDigits is how many digits always fit in a machine word.
const wordDigits = 18

// parseWhole reads a whole number in decimal. It takes "250.0" and "2.50E+02"
// too, as spreadsheets and data frames write them. It does not take "1.000", which
// may be 1000, or "2.5E+02", which may have been rounded.
func parseWhole(text string) (n game.Number, err error) {
	if len(text) <= wordDigits && lex.IsDigits(text) {
		return lex.Whole(text), nil
	}
	mantissa, power, scientific := strings.Cut(strings.ToUpper(text), "E+")
	digits, decimals, point := strings.Cut(mantissa, ".")
	if shift, err := strconv.Atoi(power); scientific && err == nil && lex.IsDigits(digits+decimals+power) {
		if shift > len(decimals) {
			return n, game.Invalidf("%s has an exponent, and may have been rounded: write all its digits",
				game.Quote(text))
		}
		digits, decimals = digits+decimals[:shift], decimals[shift:]
		point = false
	} else if scientific {
		digits = ""
	}
	switch {
	case len(digits) > game.MaxDigits && lex.IsDigits(digits):
		return n, game.Invalidf("a number of %d digits is past the limit of %d", len(digits), game.MaxDigits)
	case point && lex.IsDigits(digits) && len(decimals) == 3 && lex.IsDigits(decimals), isGrouped(text, ","):
		return n, game.Invalidf("%s is ambiguous: write numbers without thousands separators or decimals",
			game.Quote(text))
	case !lex.IsDigits(digits) || point && decimals == "" || strings.Trim(decimals, "0") != "":
		return n, game.Invalidf("%s is not a positive whole number", game.Quote(text))
	}
	return lex.Whole(digits), nil
}

var cards = map[string]int64{"A": 1, "J": 11, "Q": 12, "K": 13}

// ParseNumber reads one number. It refuses any that has two readings, such as "1.000".
func (s Syntax) ParseNumber(text string) (game.Number, error) {
	if s.Cards && cards[strings.ToUpper(text)] > 0 {
		return game.Int(cards[strings.ToUpper(text)]), nil
	}
	n, err := parseWhole(text)
	if !s.Fractions || err == nil {
		return n, err
	}
	unsigned := strings.TrimLeft(text, "-−")
	above, below, isFraction := strings.Cut(unsigned, "/")
	digits, decimals, isDecimal := strings.Cut(unsigned, ".")
	switch {
	case utf8.RuneCountInString(text)-len(unsigned) > 1 || len(text) > 2*game.MaxDigits+2:
		return n, game.Invalidf("%s is not a number of up to %d digits", game.Quote(text), game.MaxDigits)
	case isFraction && lex.IsDigits(above) && lex.IsDigits(below) && lex.Whole(below).Sign() > 0:
		n = lex.Whole(above).Quo(lex.Whole(below))
	case isDecimal && len(decimals) == 3 && decimals[2] == '0' && digits != "0":
		return n, err // 1.250 may still be 1250
	case lex.IsDigits(digits) && (!isDecimal || lex.IsDigits(decimals)):
		n = game.Numeral{Whole: digits, Decimals: decimals}.Value()
	default:
		return n, game.Invalidf("%s is not a number such as 3, -1, 8/3 or 1.5", game.Quote(text))
	}
	if unsigned != text {
		n = game.Number{}.Sub(n)
	}
	return n, nil
}

// isGrouped reports whether text looks like 1,250 or 9,876,543 with this mark.
func isGrouped(text, mark string) bool {
	head, tail, grouped := strings.Cut(text, mark)
	if !grouped || len(head) > 3 || !lex.IsDigits(head) {
		return false
	}
	for group := range strings.SplitSeq(tail, mark) {
		if len(group) != 3 || !lex.IsDigits(group) {
			return false
		}
	}
	return true
}
