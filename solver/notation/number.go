package notation

import (
	"math/big"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/numbers/numbers/solver/game"
)

// wordDigits is how many digits always fit in a machine word.
const wordDigits = 18

// ParseNumber reads a whole number in decimal. It takes "250.0" and "2.50E+02"
// too, as spreadsheets and data frames write them. It does not take "1.000", which
// may be 1000, or "2.5E+02", which may have been rounded.
func ParseNumber(text string) (game.Number, error) {
	if len(text) <= wordDigits && isDigits(text) {
		return wholeNumber(text), nil
	}
	mantissa, power, scientific := strings.Cut(strings.ToUpper(text), "E+")
	digits, decimals, point := strings.Cut(mantissa, ".")
	if shift, err := strconv.Atoi(power); scientific && err == nil && isDigits(digits+decimals+power) {
		if shift > len(decimals) {
			return game.Number{}, game.Invalidf("%s has an exponent, and may have been rounded: write all its digits", quote(text))
		}
		digits, decimals, point = digits+decimals[:shift], decimals[shift:], false
	} else if scientific {
		digits = ""
	}
	switch {
	case len(digits) > game.MaxDigits && isDigits(digits):
		return game.Number{}, game.Invalidf("a number of %d digits is past the limit of %d", len(digits), game.MaxDigits)
	case point && isDigits(digits) && len(decimals) == 3 && isDigits(decimals), isGrouped(text, ","):
		return game.Number{}, game.Invalidf("%s is ambiguous: write numbers without thousands separators or decimals", quote(text))
	case !isDigits(digits) || point && decimals == "" || strings.Trim(decimals, "0") != "":
		return game.Number{}, game.Invalidf("%s is not a positive whole number", quote(text))
	}
	return wholeNumber(digits), nil
}

// ParseNumber is the function of that name, in this scope.
func (s Scope) ParseNumber(text string) (game.Number, error) {
	n, err := ParseNumber(text)
	if s != Fractions || err == nil {
		return n, err
	}
	unsigned := strings.TrimLeft(text, "-−")
	above, below, isFraction := strings.Cut(unsigned, "/")
	digits, decimals, isDecimal := strings.Cut(unsigned, ".")
	switch {
	case utf8.RuneCountInString(text)-len(unsigned) > 1 || len(text) > 2*game.MaxDigits+2:
		return n, game.Invalidf("%s is not a number of up to %d digits", quote(text), game.MaxDigits)
	case isFraction && isDigits(above) && isDigits(below) && wholeNumber(below).Sign() > 0:
		n = wholeNumber(above).Quo(wholeNumber(below))
	case isDecimal && len(decimals) == 3 && decimals[2] == '0' && digits != "0":
		return n, err // 1.250 may still be 1250
	case isDigits(digits) && (!isDecimal || isDigits(decimals)):
		n = decimalNumber(digits, decimals)
	default:
		return n, game.Invalidf("%s is not a number such as 3, -1, 8/3 or 1.5", quote(text))
	}
	if unsigned != text {
		n = game.Number{}.Sub(n)
	}
	return n, nil
}

func decimalNumber(digits, decimals string) game.Number {
	return wholeNumber(digits + decimals).Quo(wholeNumber("1" + strings.Repeat("0", len(decimals))))
}

// wholeNumber converts text that is known to be digits.
func wholeNumber(digits string) game.Number {
	if word, err := strconv.ParseInt(digits, 10, 64); err == nil {
		return game.Int(word)
	}
	n, _ := new(big.Int).SetString(digits, 10)
	return game.Rat(new(big.Rat).SetInt(n))
}

// ParseRange reads "3", "3-5", "3-" or a list of those, such as "1-10,25,50".
// For the dash it also takes "to" and "–", with or without spaces; and "12+" and "up to 30".
func ParseRange(text string) (*game.Range, error) {
	tidy := strings.Join(strings.Fields(strings.NewReplacer("up to", "1-", "to", "-", "–", "-").Replace(text)), " ")
	items := fields(strings.NewReplacer(" - ", "-", " -", "-", "- ", "-").Replace(tidy))
	const mostItems = 1000
	if len(items) == 0 || len(items) > mostItems {
		return nil, game.Invalidf("a range has 1 to %d parts, such as 3, 3-5 or 1-10,25", mostItems)
	}
	r := new(game.Range)
	for _, item := range items {
		if least, open := strings.CutSuffix(item, "+"); open {
			item = least + "-"
		}
		from, to, isSpan := strings.Cut(item, "-")
		if !isSpan {
			to = from
		}
		if !isDigits(from) || !isDigits(to) && to != "" || max(len(from), len(to)) > wordDigits {
			return nil, game.Invalidf("%s is not a number or a range, such as 3, 3-5 or 3-", quote(text))
		}
		low, _ := strconv.Atoi(from)
		high, err := strconv.Atoi(to)
		if err != nil {
			high = game.Endless
		} else if high < low {
			return nil, game.Invalidf("the range %s runs backwards", item)
		}
		r = r.With(low, high)
	}
	return r, nil
}

// ParseOperators reads a set of operators such as "+-", written as in an answer.
func ParseOperators(text string) (game.Operators, error) {
	var ops []game.Op
	for _, r := range text {
		if op, isOperator := operatorOf(r); isOperator {
			ops = append(ops, op)
		} else if !isSeparator(r) && !strings.ContainsRune(wrappers, r) {
			return 0, game.Invalidf("%s is not one of the operators + - × ÷", quote(string(r)))
		}
	}
	if len(ops) == 0 {
		return 0, game.Invalidf("a game needs at least one of the operators + - × ÷")
	}
	return game.Only(ops[0], ops[1:]...), nil
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isDigits(text string) bool {
	for i := range len(text) {
		if !isDigit(text[i]) {
			return false
		}
	}
	return text != ""
}

// isGrouped reports whether text looks like 1,250 or 9,876,543 with this mark.
func isGrouped(text, mark string) bool {
	head, tail, grouped := strings.Cut(text, mark)
	if !grouped || len(head) > 3 || !isDigits(head) {
		return false
	}
	for group := range strings.SplitSeq(tail, mark) {
		if len(group) != 3 || !isDigits(group) {
			return false
		}
	}
	return true
}

// quote shows a user's text in a message, shortened and with nothing in it
// that a terminal would act on.
func quote(text string) string {
	const most = 30
	if runes := []rune(text[:min(len(text), 4*most+1)]); len(runes) > most {
		text = string(runes[:most]) + "…"
	}
	return strconv.Quote(text)
}
