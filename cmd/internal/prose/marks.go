package prose

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// markedIn returns the last <answer>, or else the last box, or else what follows the last label.
// An <answer> may have one of the others inside it.
func markedIn(text string) (answer string, marked bool) {
	text, tagged := lastTagged(text)
	if answer, found := lastBoxed(text); found {
		return answer, true
	}
	if answer, found := lastLabelled(text); found {
		return answer, true
	}
	return text, tagged
}

// lastTagged returns what the last <answer> holds, or else all of the text.
func lastTagged(text string) (answer string, found bool) {
	for end := len(text); ; {
		start := strings.LastIndex(text[:end], openAnswer)
		if start < 0 {
			return text, false
		}
		answer, _, _ = cutAnswer(text[start+len(openAnswer) : end])
		if !strings.HasPrefix(strings.TrimLeft(answer, "` "), "tag") { // as in "I used <answer> tags"
			return answer, true
		}
		end = start
	}
}

// cutAnswer cuts text at the closing tag, of which a stop string may have taken some or all.
func cutAnswer(text string) (answer, after string, closed bool) {
	answer, after, closed = strings.Cut(text, closeAnswer)
	if at := strings.LastIndexByte(text, '<'); !closed && at >= 0 && strings.HasPrefix(closeAnswer, text[at:]) {
		return text[:at], "", true
	}
	return answer, after, closed
}

func lastBoxed(text string) (answer string, found bool) {
	const box = `\boxed`
	start := strings.LastIndex(text, box+"{")
	if start < 0 {
		return "", false
	}
	answer = insideBraces(text[start+len(box):])
	if isTotal := hasDigit(answer) && strings.Trim(answer, digits+" ") == ""; isTotal {
		return equationEnding(text[:start]) + answer, true
	}
	return answer, true
}

// insideBraces returns what the opening brace holds. If it never closes, the
// brace stays, so that a reply which was cut off cannot be read.
func insideBraces(text string) string {
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case '{':
			depth++
		case '}':
			depth--
			if depth == 0 {
				return text[1:i]
			}
		}
	}
	return text
}

// equationEnding returns the equation that text ends in, up to its last equals sign, or "".
func equationEnding(text string) string {
	text = strings.TrimRight(text, " \n$\\(")
	if !strings.HasSuffix(text, "=") {
		return ""
	}
	var pieces []string // from the end
	for _, line := range slices.Backward(strings.Split(text, "\n")) {
		fields := strings.Fields(strings.TrimRight(line, "\\ "))
		start := len(fields)
		for ; start > 0 && !endsProse(fields[start-1]); start-- {
			pieces = append(pieces, fields[start-1])
		}
		if endsInOperator(fields[:start]) {
			return "" // the equation is not all there
		}
		if runsOn := start == 0 && strings.HasPrefix(strings.TrimLeft(line, " &"), "="); !runsOn {
			break
		}
	}
	slices.Reverse(pieces)
	return strings.TrimLeft(strings.Join(pieces, " ")+" ", "$ ")
}

// endsInOperator reports whether some fields end in arithmetic that is put in words.
func endsInOperator(fields []string) bool {
	ending := " " + lowerASCII(strings.Join(fields[max(len(fields)-2, 0):], " "))
	words := []string{"plus", "minus", "times", "twice", "sqrt", "half of", "root of", "divided by", "multiplied by"}
	return slices.ContainsFunc(words, func(word string) bool { return strings.HasSuffix(ending, " "+word) })
}

// endsProse reports whether a field is a word, or ends a clause.
func endsProse(field string) bool {
	last := len(field) - 1
	return hasWord(field) || last > 0 && field[last-1] != '\\' && strings.ContainsAny(field[last:], ".,:")
}

// labels come before an answer, in any case. All but a phrase must start their line.
var labels = [...]struct {
	text     string
	isPhrase bool
}{
	{"the answer is", true},
	{"the final answer is", true},
	{"final answer", false},
	{"answer", false},
	{"equation", false},
	{"####", false},
}

func lastLabelled(text string) (answer string, found bool) {
	for end := len(text); end > 0; {
		start := strings.LastIndexByte(text[:end], '\n') + 1
		if rest, labelled := cutLabel(withoutBold(text[start:end])); labelled {
			return firstBlock(rest + text[end:]), true
		}
		end = start - 1
	}
	return "", false
}

// cutLabel returns what follows a label on its line.
func cutLabel(line string) (rest string, found bool) {
	lower := lowerASCII(line)
	for _, label := range labels {
		at := strings.Index(lower, label.text)
		if at < 0 {
			continue
		}
		if label.isPhrase {
			at = strings.LastIndex(lower, label.text)
		}
		rest = line[at+len(label.text):]
		if strings.IndexFunc(rest, isAlphanumeric) == 0 && label.text != "####" {
			continue // it is part of a longer word
		}
		rest, parted := cutSeparator(rest)
		// With no colon, words make it a sentence or a heading: "Answer each", "#### Checking".
		startsLine := !strings.ContainsFunc(line[:at], isAlphanumeric) && (parted || !isProse(rest))
		if label.isPhrase && !isApproval(rest) || startsLine {
			return withoutRemark(firstSentence(rest)), true
		}
	}
	return "", false
}

// isApproval tells "the answer is correct", which speaks of an earlier one, from a label.
func isApproval(text string) bool {
	return slices.Contains([]string{"correct", "right", "valid"}, strings.Trim(firstSentence(text), " .!\r"))
}

// cutSeparator drops the punctuation that ends a label, and reports whether it had a colon or the like.
// If the label is a name in JSON, only its value is left.
func cutSeparator(text string) (rest string, found bool) {
	if value, isMember := strings.CutPrefix(text, `":`); isMember {
		if quoted, err := strconv.QuotedPrefix(strings.TrimSpace(value)); err == nil {
			return quoted, true
		}
	}
	text = strings.TrimLeft(text, " \t*_#])>")
	for _, separator := range [...]string{":", "：", "is:", "is ", "=>", "=", "->", "→", "- ", "– ", "—"} {
		if rest, found := strings.CutPrefix(text, separator); found {
			return strings.TrimLeft(rest, "_"), true
		}
	}
	return text, false
}

// withoutRemark drops a remark on an answer if it has no numbers. One that gives a total is
// put as an equation, so that the total must be true.
func withoutRemark(line string) string {
	for _, opening := range [...]string{" which equals ", " which is ", " which gives ", " which makes "} {
		if answer, total, _ := strings.Cut(line, opening); hasDigit(answer) && strings.IndexAny(total, digits) == 0 {
			return strings.TrimRight(answer, ", ") + " = " + total
		}
	}
	for _, opening := range [...]string{" which ", " because ", " since "} {
		answer, remark, found := strings.Cut(line, opening)
		inBrackets := strings.Count(answer, "(") > strings.Count(answer, ")")
		if found && hasDigit(answer) && !hasDigit(remark) && !inBrackets {
			return strings.TrimRight(answer, ", ")
		}
	}
	return line
}

// firstSentence cuts a line where a full stop has a capital after it.
func firstSentence(line string) string {
	for i := range len(line) - 2 {
		if line[i:i+2] == ". " && 'A' <= line[i+2] && line[i+2] <= 'Z' && !isStep(line[i+2:]) {
			return line[:i]
		}
	}
	return line
}

// firstBlock returns the fenced block that text opens with, or else its first line that says
// anything and the lines of working straight after that.
func firstBlock(text string) string {
	text = strings.TrimSpace(text)
	for _, fence := range fences {
		if rest, opened := strings.CutPrefix(text, fence); opened {
			body, _, _ := strings.Cut(rest, fence)
			return fence + body + fence
		}
	}
	start, end := 0, 0
	for line := range strings.Lines(text) {
		opening := strings.TrimLeftFunc(line, func(r rune) bool { return r != '\\' && !isAlphanumeric(r) })
		isWorking := hasDigit(line) && (strings.IndexFunc(opening, unicode.IsLetter) != 0 || isStep(opening))
		if start < end && !isWorking {
			break
		}
		if start == end && !strings.ContainsFunc(line, isAlphanumeric) && !strings.Contains(line, "(") {
			start += len(line)
		}
		end += len(line)
	}
	return text[start:end]
}

func isStep(text string) bool { return strings.HasPrefix(text, "Step ") }
