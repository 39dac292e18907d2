package notation

import (
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/numbers/numbers/solver/game"
)

// wordDigits is how many digits always fit in a machine word.
const wordDigits = 18

// ParseNumber reads a whole number in decimal. It takes "250.0" too, as
// spreadsheets and data frames write it, but not "1.000", which may be 1000.
func ParseNumber(text string) (game.Number, error) {
	digits, decimals, point := strings.Cut(text, ".")
	switch {
	case len(digits) > game.MaxDigits && isDigits(digits):
		return game.Number{}, game.Invalidf("a number of %d digits is past the limit of %d", len(digits), game.MaxDigits)
	case isDigits(digits) && len(decimals) == 3 && isDigits(decimals), isGrouped(text):
		return game.Number{}, game.Invalidf("%s is ambiguous: write numbers without thousands separators or decimals", quote(text))
	case text != "" && isDigit(text[0]) && strings.Contains(strings.ToUpper(text), "E+"):
		return game.Number{}, game.Invalidf("%s has an exponent, and may have been rounded: write all its digits", quote(text))
	case !isDigits(digits) || point && decimals == "" || strings.Trim(decimals, "0") != "":
		return game.Number{}, game.Invalidf("%s is not a positive whole number", quote(text))
	}
	return wholeNumber(digits), nil
}

// wholeNumber converts text that is known to be digits.
func wholeNumber(digits string) game.Number {
	if word, err := strconv.ParseInt(digits, 10, 64); err == nil {
		return game.Int(word)
	}
	n, _ := new(big.Int).SetString(digits, 10)
	return game.Rat(new(big.Rat).SetInt(n))
}

// ParseNumbers reads numbers with spaces, tabs, commas or semicolons between
// them, and perhaps quotes or brackets around them.
func ParseNumbers(text string) ([]game.Number, error) {
	var numbers []game.Number
	for _, field := range fields(text) {
		n, err := ParseNumber(field)
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, n)
	}
	return numbers, nil
}

// ParseGame reads tiles and then a target, as [ParseNumbers] does, and
// validates the game.
func ParseGame(text string) (game.Game, error) {
	numbers, err := ParseNumbers(text)
	if err != nil {
		return game.Game{}, err
	}
	if err := doubt(text, numbers); err != nil {
		return game.Game{}, err
	}
	return gameOf(numbers)
}

func gameOf(numbers []game.Number) (game.Game, error) {
	var g game.Game
	if n := len(numbers) - 1; n >= 0 {
		g = game.Game{Tiles: numbers[:n:n], Target: numbers[n]}
	}
	return g, g.Validate()
}

func isSeparator(r rune) bool { return r == ',' || r == ';' || r == '\ufeff' || unicode.IsSpace(r) }

const wrappers = `"'“”‘’[]()`

func fields(text string) []string {
	all := strings.FieldsFunc(text, isSeparator)
	for i, field := range all {
		all[i] = strings.Trim(field, wrappers)
	}
	return slices.DeleteFunc(all, func(field string) bool { return field == "" })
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

// isGrouped reports whether text looks like 1,250 or 9,876,543.
func isGrouped(text string) bool {
	head, tail, grouped := strings.Cut(text, ",")
	if !grouped || len(head) > 3 || !isDigits(head) {
		return false
	}
	for group := range strings.SplitSeq(tail, ",") {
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
	if runes := []rune(text); len(runes) > most {
		text = string(runes[:most]) + "…"
	}
	return strconv.Quote(text)
}

// AppendNumbers appends numbers with a separator between them.
func AppendNumbers(dst []byte, numbers []game.Number, separator byte) []byte {
	for i, n := range numbers {
		if i > 0 {
			dst = append(dst, separator)
		}
		dst = n.Append(dst)
	}
	return dst
}

// AppendGame appends g as a list of games has it: "1 3 7 6 8 3 250".
func AppendGame(dst []byte, g game.Game) []byte {
	return g.Target.Append(append(AppendNumbers(dst, g.Tiles, ' '), ' '))
}
