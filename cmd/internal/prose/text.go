package prose

import (
	"strings"
	"unicode"

	"github.com/numbers/numbers/solver/puzzle"
)

const digits = "0123456789"

var fences = [...]string{"```", `"""`, "'''"}

// wrappers may enclose an answer, the outermost first.
var wrappers = append(fences[:], "`", `"`, "'", "*", "__")

// undressed takes off bold, the escapes of Markdown's stars, and the fence or quotes that enclose a whole answer.
func undressed(text string) string {
	text = strings.TrimSpace(withoutBold(text))
	for _, mark := range wrappers {
		inner, opened := strings.CutPrefix(strings.TrimSuffix(text, "."), mark)
		inner, closed := strings.CutSuffix(inner, mark)
		if !opened || !closed {
			continue
		}
		if language, body, found := strings.Cut(inner, "\n"); found && mark == "```" && isName(language) {
			inner = body
		}
		text = strings.TrimSpace(inner)
	}
	return strings.ReplaceAll(text, `\*`, "*")
}

func isName(text string) bool {
	return strings.TrimFunc(strings.TrimSpace(text), unicode.IsLetter) == ""
}

// withoutBold drops the pairs of **, unless any might be a power.
func withoutBold(text string) string {
	if marks := strings.Count(text, "**"); marks == 0 || marks%2 == 1 {
		return text
	}
	const operandEnds = digits + ")]}"
	parts := strings.Split(text, "**")
	for i := 1; i < len(parts); i += 2 {
		before, bold, after := parts[i-1], parts[i], parts[i+1]
		mayBePower := endsInAny(strings.TrimRight(before, " "), operandEnds) ||
			endsInAny(bold, operandEnds) && strings.IndexAny(after, digits) == 0
		if mayBePower || bold == "" || i > 1 && before == "" {
			return text
		}
	}
	return strings.Join(parts, "")
}

func endsInAny(text, chars string) bool {
	return text != "" && strings.Contains(chars, text[len(text)-1:])
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func hasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

// hasWord reports whether two letters stand together, outside a command of TeX. A lone x multiplies.
func hasWord(text string) bool {
	letters, inCommand := 0, false
	for _, r := range text {
		if !unicode.IsLetter(r) {
			letters, inCommand = 0, r == '\\'
			continue
		}
		letters++
		if letters == 2 && !inCommand {
			return true
		}
	}
	return false
}

// isProse reports whether text has words, and is more than a claim that there is no solution.
func isProse(text string) bool {
	return hasWord(text) && puzzle.Check(puzzle.Game{}, puzzle.Rules{}, text).Code != ClaimsImpossible
}

// ClaimsImpossible is the code of a verdict on an answer such as "no solution".
const ClaimsImpossible = "claims-impossible"

// lowerASCII leaves every letter where it was, which [strings.ToLower] may not.
func lowerASCII(text string) string {
	lower := []byte(text)
	for i, c := range lower {
		if 'A' <= c && c <= 'Z' {
			lower[i] = c - 'A' + 'a'
		}
	}
	return string(lower)
}
