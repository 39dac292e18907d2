package prose

import (
	"iter"
	"strings"
	"unicode"

	"github.com/numbers/numbers/solver/game"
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
		if language, body, found := strings.Cut(inner, "\n"); found && mark == "```" && !hasDigit(language) {
			inner = body
		}
		text = strings.TrimSpace(inner)
	}
	return strings.ReplaceAll(text, `\*`, "*")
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

func hasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsNumber) }

func isLetter(c byte) bool { return 'a' <= c|' ' && c|' ' <= 'z' }

func startsWith(text, prefix string) bool {
	return len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix)
}

// bare drops the punctuation at the end of text.
func bare(text string) string {
	return strings.TrimRightFunc(text, func(r rune) bool { return !isAlphanumeric(r) })
}

const step = "step "

// words yields where each word starts and ends, but for operators, TeX's commands, "Step" and lone letters.
func words(text string) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for i := 0; i < len(text); {
			rest := text[i:]
			letters := len(rest) - len(strings.TrimLeftFunc(rest, unicode.IsLetter))
			_, sign := game.OpAt(rest)
			if letters > max(sign, 1) && !endsInAny(text[:i], `\`) && !startsWith(rest, step) && !yield(i, i+letters) {
				return
			}
			i += max(letters, sign, 1)
		}
	}
}

func beforeWords(text string) string {
	for start := range words(text) {
		return text[:start]
	}
	return text
}

// isAnswer reports whether text is arithmetic, or opens with more of that than one number, or is a claim.
func isAnswer(text string) bool {
	text = undressed(text)
	opening := beforeWords(text)
	numbers := strings.FieldsFunc(opening, func(r rune) bool { return !unicode.IsDigit(r) })
	return len(numbers) > 1 || len(numbers) == 1 && opening == text || puzzle.IsClaim(text)
}
