package notation

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/numbers/numbers/solver/game"
)

// ParseOperators reads a set of operators such as "+-", written as in an answer.
func ParseOperators(text string) (game.Operators, error) {
	var ops []game.Op
	for text != "" {
		op, size := game.OpAt(text)
		r, width := utf8.DecodeRuneInString(text)
		if size > 0 {
			ops = append(ops, op)
		} else if !isSeparator(r) && !strings.ContainsRune(wrappers, r) {
			return 0, game.Invalidf("%s is not one of the operators %v", game.Quote(string(r)), game.EveryOperator)
		}
		text = text[cmp.Or(size, width):]
	}
	if len(ops) == 0 {
		return 0, game.Invalidf("a game needs at least one of the operators %v", game.EveryOperator)
	}
	return game.Only(ops[0], ops[1:]...), nil
}

// CutLink takes off the start of text a word or sign that parts one step from the next, if more follows it.
func CutLink(text string) (rest string, found bool) {
	for _, link := range [...]string{"then", "and then", "and", "so", "→", `\rightarrow`, `\to`} {
		if len(text) > len(link) && strings.EqualFold(text[:len(link)], link) {
			return text[len(link):], true
		}
	}
	return text, false
}
