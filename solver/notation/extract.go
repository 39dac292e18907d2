package notation

import "strings"

// MaxProse is the most bytes in a line whose answer is to be extracted.
const MaxProse = 1 << 20

// Extract takes the answer out of prose, such as a model's reply: the last
// <answer> element, or else the whole text; and within that, the last \boxed{}, or
// else the last line that starts "Answer:", or else all of it.
func Extract(prose string) string {
	if end := strings.LastIndex(prose, "</answer>"); end >= 0 {
		if start := strings.LastIndex(prose[:end], "<answer>"); start >= 0 {
			prose, _, _ = strings.Cut(prose[start+len("<answer>"):], "</answer>")
		}
	}
	if start := strings.LastIndex(prose, `\boxed{`); start >= 0 {
		return insideBraces(prose[start+len(`\boxed`):])
	}
	const label = "answer:"
	for end := len(prose); end > 0; {
		start := strings.LastIndexByte(prose[:end], '\n') + 1
		line := strings.TrimLeft(prose[start:end], " \t*#") // as Markdown sets it
		if len(line) >= len(label) && strings.EqualFold(line[:len(label)], label) {
			answer := strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(line[len(label):]), "**"), "**")
			if answer == "" { // the label is a heading
				answer, _, _ = strings.Cut(strings.TrimSpace(prose[end:]), "\n\n")
			}
			return insideCode(answer)
		}
		end = start - 1
	}
	return insideCode(prose)
}

// insideCode takes off Markdown's marks for code, if they enclose the whole text.
func insideCode(text string) string {
	code := strings.TrimSpace(text)
	if !strings.HasPrefix(code, "`") || !strings.HasSuffix(code, "`") {
		return text
	}
	if language, body, fenced := strings.Cut(code, "\n"); fenced && !strings.ContainsAny(language, "0123456789") {
		code = body
	}
	return strings.Trim(code, "`")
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
