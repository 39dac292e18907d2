// Package prose finds the answer in a text that has more in it.
package prose

import "strings"

// MaxProse is the most bytes in a line whose answer is to be extracted.
const MaxProse = 1 << 20

// Extract takes the answer out of prose, such as a model's reply: the last
// <answer> element, or else the whole text; and within that, the last \boxed{}, or
// else the last line that starts "Answer:" or "Final answer:", or else all of it.
func Extract(prose string) string {
	if end := strings.LastIndex(prose, "</answer>"); end >= 0 {
		if start := strings.LastIndex(prose[:end], "<answer>"); start >= 0 {
			prose, _, _ = strings.Cut(prose[start+len("<answer>"):], "</answer>")
		}
	}
	if start := strings.LastIndex(prose, `\boxed{`); start >= 0 {
		return insideBraces(prose[start+len(`\boxed`):])
	}
	for end := len(prose); end > 0; {
		start := strings.LastIndexByte(prose[:end], '\n') + 1
		if answer, labelled := cutLabel(prose[start:end]); labelled {
			if answer == "" { // the label is a heading
				answer = firstParagraph(prose[end:])
			}
			return undecorated(answer)
		}
		end = start - 1
	}
	return undecorated(prose)
}

// cutLabel returns what follows "Answer:" or "Final answer:" at the start of a line,
// however Markdown sets it.
func cutLabel(line string) (answer string, labelled bool) {
	line = strings.TrimLeft(line, " \t*_#")
	for _, label := range [...]string{"answer", "final answer"} {
		if len(line) > len(label) && strings.EqualFold(line[:len(label)], label) {
			answer, labelled = strings.CutPrefix(strings.TrimLeft(line[len(label):], "*_ "), ":")
		}
	}
	// Bold may end after the colon, or at the end of the line.
	answer = strings.TrimSpace(strings.TrimPrefix(answer, "**"))
	if !strings.HasPrefix(answer, "**") {
		answer = strings.TrimSuffix(answer, "**")
	}
	return answer, labelled
}

func firstParagraph(text string) string {
	text, length := strings.TrimSpace(text), 0
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) == "" {
			break
		}
		length += len(line)
	}
	return strings.TrimSpace(text[:length])
}

// undecorated takes off Markdown's marks for bold and code, if they enclose the whole text.
func undecorated(text string) string {
	inner := strings.TrimSuffix(strings.TrimSpace(text), ".")
	if len(inner) > len("****") && strings.HasPrefix(inner, "**") && strings.HasSuffix(inner, "**") {
		text, inner = strings.Trim(inner, "*"), strings.Trim(inner, "*")
	}
	if !strings.HasPrefix(inner, "`") || !strings.HasSuffix(inner, "`") {
		return text
	}
	if language, body, fenced := strings.Cut(inner, "\n"); fenced && !strings.ContainsAny(language, "0123456789") {
		inner = body
	}
	return strings.Trim(inner, "`")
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
