package notation

import (
	"strings"
	"unicode"

	"github.com/numbers/numbers/solver/internal/lex"
)

// CutKey parts an answer line, such as "50,3,7;150 50×3=150", after its game. For any
// other text, found is false.
func CutKey(line string) (key, answer string, found bool) {
	line = strings.TrimLeftFunc(line, unicode.IsSpace)
	answer = strings.TrimLeft(line, "0123456789,;")
	key = line[:len(line)-len(answer)]
	tiles, target, _ := strings.Cut(key, ";")
	word := strings.TrimLeftFunc(answer, unicode.IsSpace)
	found = lex.IsDigits(target) && strings.Contains(tiles, ",") && word != answer &&
		isAnswer(word)
	return key, word, found
}

// isAnswer tells what follows a game on its line from more numbers and a target.
func isAnswer(text string) bool {
	left, right, equates := strings.Cut(text, "=")
	left, right = strings.TrimSpace(left), strings.TrimSpace(right)
	isTile := lex.IsDigits(left) && left == right[:len(right)-len(strings.TrimLeft(right, "0123456789"))]
	return strings.HasPrefix(text, "none") || strings.HasPrefix(text, "unknown") ||
		strings.ContainsAny(text, "+*×/÷") || equates && (isTile || strings.Contains(left, "-"))
}
