package render

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/numbers/numbers/solver/game"
)

// A spreadsheet that opens a CSV file guesses at its encoding, and at what each cell is.
// These leave it nothing to guess wrong.

// appendASCII spells the marks of arithmetic in ASCII. Anything else is a user's own text, and stays as it is.
func appendASCII(dst []byte, text string) []byte {
	if strings.Contains(text, "√") {
		text = bareRoot().ReplaceAllString(text, "√($1)")
	}
	return append(dst, asciiMarks.Replace(text)...)
}

var bareRoot = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`√([\d.]+(\(\d+\))?)`) })

var asciiMarks = strings.NewReplacer("×", "*", "÷", "/", "−", "-", "–", "-", "→", "->", "√", "sqrt", "…", "...")

// spellSigns is appendASCII, in place, for the steps from start to the end of out. A list has millions.
func spellSigns(out []byte, start int, steps []game.Step) []byte {
	for i := range steps {
		if !game.Usual().Operators.Has(steps[i].Op) {
			return appendASCII(out[:start], string(out[start:]))
		}
	}
	end := start
	for _, c := range out[start:] {
		out[end] = asciiOf[c]
		if c != "×"[0] { // which starts ÷ too
			end++
		}
	}
	return out[:end]
}

// asciiOf leaves a byte as it is, unless it ends × or ÷.
var asciiOf = func() (table [256]byte) {
	for c := range table {
		table[c] = byte(c)
	}
	table["×"[1]], table["÷"[1]] = '*', '/'
	return table
}()

// guardCell keeps the cell that runs from start to the end of out from being taken for a date
// or a formula. Numbers with only signs between them, such as 5-3 or 8 1/3, go in brackets.
func guardCell(out []byte, start int) []byte {
	const mostInDate = 2 // marks, as in 10-3-2
	negative := start < len(out) && out[start] == '-'
	var signs, spaces int
	for _, c := range out[start:] {
		switch {
		case '0' <= c && c <= '9', c == '.':
		case c == '-' || c == '/':
			signs++
		case c == ' ':
			spaces++
		case negative:
			return slices.Insert(out, start, '\'')
		default:
			return out
		}
	}
	if marks := signs + spaces; negative && marks > 1 || !negative && signs > 0 && marks <= mostInDate {
		return append(slices.Insert(out, start, '('), ')')
	}
	return out
}
