package prose

import (
	"strings"

	"github.com/numbers/numbers/solver/game"
)

// markedIn reads the last <answer>, or else the last box, or else the last label.
// An <answer> may have one of the others inside it.
func markedIn(text string) Reading {
	text, tagged := lastTagged(text)
	if answer, found := lastBoxed(text); found {
		return Reading{Answer: answer, Marked: true}
	}
	if r := lastLabelled(text); r.Marked {
		r.InPassing = r.InPassing && !tagged
		return r
	}
	return Reading{Answer: text, Marked: tagged}
}

// lastTagged returns what the last whole <answer> holds, or else one that was cut off, or else all of the text.
func lastTagged(text string) (answer string, found bool) {
	answer = text
	for end := len(text); ; {
		start := strings.LastIndex(text[:end], openAnswer)
		if start < 0 {
			return answer, found
		}
		held, _, whole := strings.Cut(text[start+len(openAnswer):end], closeAnswer)
		if whole && strings.TrimSpace(held) != "" {
			return held, true
		}
		if at := strings.LastIndexByte(held, '<'); at >= 0 && strings.HasPrefix(closeAnswer, held[at:]) {
			held = held[:at]
		}
		if !found && isAnswer(held) { // and not "I used <answer> tags"
			answer, found = held, true
		}
		end = start
	}
}

const box = `\boxed`

// lastBoxed returns what the last box holds, with any arithmetic that touches it.
func lastBoxed(text string) (answer string, found bool) {
	if !strings.Contains(text, box+"{") { // far quicker than to search from the end
		return "", false
	}
	start := strings.LastIndex(text, box+"{")
	rest, depth := text[start+len(box):], 0
	for i := range len(rest) {
		depth += strings.Count(rest[i:i+1], "{") - strings.Count(rest[i:i+1], "}")
		if depth > 0 {
			continue
		}
		before, held, after := leadIn(text[:start]), rest[1:i], leadOut(rest[i+1:])
		if before != "" && !strings.HasSuffix(before, "= ") || after != "" && after[1] != '=' {
			held = "(" + held + ")"
		}
		return before + held + after, true
	}
	return rest, true // with its brace, so that a reply which was cut off cannot be read
}

// clauses drops TeX's frames, and puts each clause on a line of its own.
var clauses = strings.NewReplacer("$", "", `\(`, "", `\)`, "", `\[`, "", `\]`, "", `\\`, "", "&", "", box, "",
	`\,`, "", `\;`, "", "\n", " ", " : ", " / ", ". ", "\n", ", ", "\n", "; ", "\n", ": ", "\n", ":$", "\n")

// leadIn returns the arithmetic that runs up to a box, over any lines that an equals sign joins.
func leadIn(text string) string {
	start := strings.LastIndexByte(text, '\n')
	for start > 0 && (strings.HasPrefix(strings.TrimLeft(text[start+1:], " &"), "=") ||
		endsInAny(strings.TrimRight(text[:start], " "), "=")) {
		start = strings.LastIndexByte(text[:start], '\n')
	}
	run := clauses.Replace(strings.TrimSuffix(text[start+1:], "**") + " ")
	run, start = run[strings.LastIndexByte(run, '\n')+1:], 0
	for _, end := range words(run) {
		start = end
	}
	run = strings.TrimRight(strings.Join(strings.Fields(run[start:]), " "), " ([{")
	touches := endsInAny(run, "=") || endsInAny(strings.TrimRight(text, "([{"), digits)
	for i := range len(run) {
		op, size := game.OpAt(run[i:])
		touches = touches || i+size == len(run)
		if i+size == len(run) && op.IsUnary() {
			return run
		}
	}
	if touches && hasDigit(run) || endsInAny(text, "-") {
		return run + " "
	}
	return ""
}

// leadOut returns the arithmetic that runs on from a box.
func leadOut(text string) string {
	line, _, _ := strings.Cut(strings.TrimPrefix(text, "**"), "\n")
	run, _, _ := strings.Cut(clauses.Replace(line), "\n")
	run = strings.TrimLeft(beforeWords(run), ")]}")
	rest := strings.TrimLeft(run, " ")
	if _, size := game.OpAt(rest); hasDigit(run) && (size > 0 || rest[0] == '=' || run == rest) {
		return " " + strings.TrimRight(rest, " (")
	}
	return ""
}
