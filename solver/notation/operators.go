package notation

import (
	"strings"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/lex"
)

// ParseOperators reads a set of operators such as "+-", written as in an answer.
func ParseOperators(text string) (game.Operators, error) {
	var ops []game.Op
	for _, r := range text {
		if op, isOperator := lex.Operator(r); isOperator {
			ops = append(ops, op)
		} else if !isSeparator(r) && !strings.ContainsRune(wrappers, r) {
			return 0, game.Invalidf("%s is not one of the operators + - × ÷", lex.Quote(string(r)))
		}
	}
	if len(ops) == 0 {
		return 0, game.Invalidf("a game needs at least one of the operators + - × ÷")
	}
	return game.Only(ops[0], ops[1:]...), nil
}
