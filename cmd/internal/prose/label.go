package prose

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/numbers/numbers/solver/notation"
)

var (
	nouns = [...]string{"answer", "expression", "equation", "solution"}
	// labelEnd follows a noun. One that starts a sentence needs only headingEnd.
	labelEnd   = regexp.MustCompile(`^[*_"]*( ?[#(]?\d+\)?)?[*_ ]*((?i:is)\b[*_]*:?|[:：])([*_]+\s)?`)
	headingEnd = regexp.MustCompile(`^[*_#\])> ]*(=>?|->|→|[-–] |—)?`)
)

// lastLabelled reads the last label that is followed by an answer. A lone number is taken
// for the total of the labelled answer before it, if there is one.
func lastLabelled(text string) (r Reading) {
	// An answer is sought only up to the next label but one, which keeps the time linear.
	end, next := len(text), len(text)
	for at := len(text) - 1; at >= 0; at-- {
		size, heads := labelAt(text, at)
		if size == 0 {
			continue
		}
		answer := answerIn(text[min(at+size, end):end])
		end, next = next, at
		isTotal := strings.Trim(answer, digits+" .$*\r\n") == "" && !strings.Contains(strings.Trim(answer, "*"), "*")
		if !isAnswer(answer) || r.Marked && isTotal {
			continue
		}
		inPassing := !heads && !strings.HasSuffix(bare(text), bare(answer))
		if r.Marked {
			answer, inPassing = strings.TrimSuffix(undressed(answer), ".")+" = "+r.Answer, inPassing && r.InPassing
		}
		r = Reading{answer, true, inPassing}
		if !isTotal {
			break
		}
	}
	return r
}

// labelAt returns the size of any label that starts here, and whether it heads a sentence.
func labelAt(text string, at int) (size int, heads bool) {
	rest := text[at:min(at+32, len(text))]
	if c := rest[0] | ' '; c != 'a' && c != 'e' && c != 's' && c != '#' || at > 0 && isLetter(text[at-1]) {
		return 0, false
	}
	if strings.HasPrefix(rest, "####") && !strings.HasPrefix(rest, "#####") &&
		!strings.HasPrefix(strings.TrimLeft(rest, "# "+digits), ". ") {
		return len("####"), true
	}
	for _, noun := range nouns {
		if !startsWith(rest, noun) || len(rest) > len(noun) && isLetter(rest[len(noun)]) {
			continue
		}
		isGap := func(r rune) bool { return !isAlphanumeric(r) && !strings.ContainsRune(stops, r) }
		before := strings.TrimRightFunc(text[:at], isGap)
		if cut := len(before) - len("final"); cut >= 0 && startsWith(before[cut:], "final") {
			before = strings.TrimRightFunc(before[:cut], isGap)
		}
		heads = before == "" || endsInAny(before, stops)
		ending := labelEnd.FindString(rest[len(noun):])
		if ending == "" && heads {
			return len(noun) + len(headingEnd.FindString(rest[len(noun):])), true
		} else if ending != "" {
			return len(noun) + len(ending), heads
		}
	}
	return 0, false
}

const stops = "\n.!?\""

// answerIn returns what follows a label: a string of JSON, or a sentence or a block, less a remark with no numbers.
func answerIn(text string) string {
	text = strings.TrimSpace(text)
	if quoted, err := strconv.QuotedPrefix(text); err == nil && len(quoted) > 2 && quoted[0] == '"' {
		return quoted
	}
	text = strings.TrimSpace(firstSentence(firstBlock(text)))
	if strings.Count(text, "**")%2 == 1 { // the label's own bold closes here
		text = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSuffix(text, "."), "**"), "**")
	}
	for _, opening := range [...]string{" which ", " because ", " since "} {
		answer, remark, found := strings.Cut(text, opening)
		inBrackets := strings.Count(answer, "(") > strings.Count(answer, ")")
		if found && hasDigit(answer) && !hasDigit(remark) && !inBrackets {
			return strings.TrimRight(answer, ", ")
		}
	}
	return text
}

// firstSentence cuts text where a full stop has a capital after it, unless that goes on with a list of steps.
func firstSentence(text string) string {
	firstResult := strings.IndexByte(text, '=')
	for i := range len(text) - 2 {
		if text[i:i+2] != ". " || text[i+2] < 'A' || text[i+2] > 'Z' {
			continue
		}
		next := text[i+2:]
		goesOn := text[:i] == "1" || startsWith(next, step) || 0 < firstResult && firstResult < i && isLinkedStep(next)
		if !goesOn {
			return text[:i]
		}
	}
	return text
}

// isLinkedStep reports whether text opens with a whole clause such as "Then 12+9=21".
func isLinkedStep(text string) bool {
	rest, linked := notation.CutLink(text)
	if !linked {
		return false
	}
	working := beforeWords(rest)
	return strings.Contains(working, "=") && (working == rest || endsInAny(strings.TrimRight(working, " "), ".,\n"))
}

// isWorking reports whether a line opens with a step, after any number that it has in a list.
func isWorking(line string) bool {
	line = strings.TrimSpace(line)
	if rest, numbered := strings.CutPrefix(strings.TrimLeft(line, digits), ". "); numbered {
		line = rest
	}
	return hasDigit(beforeWords(line)) || isLinkedStep(line)
}

// firstBlock returns the fenced block that text opens with, or else its first line that says
// anything and the lines of working straight after that.
func firstBlock(text string) string {
	for _, fence := range fences {
		if rest, opened := strings.CutPrefix(text, fence); opened {
			body, _, _ := strings.Cut(rest, fence)
			return fence + body + fence
		}
	}
	start, end, hasEquals := 0, 0, false
	for line := range strings.Lines(text) {
		// Steps with results after a bare expression only show how it works out.
		explains := !hasEquals && strings.Index(strings.TrimLeft(line, " &"), "=") > 0
		if start < end && (explains || !isWorking(line)) {
			break
		}
		if start == end && bare(line) == "" && !strings.Contains(line, "(") {
			start += len(line)
		}
		end, hasEquals = end+len(line), hasEquals || strings.Contains(line, "=")
	}
	return text[start:end]
}
