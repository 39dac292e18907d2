package notation

import (
	"slices"
	"strings"
	"unicode"

	"github.com/numbers/numbers/solver/game"
)

// What a single line looks like. Nothing here reads input or keeps state.

// isBlank reports a line of empty cells, or the fence of a Markdown block.
func isBlank(line string) bool {
	bare := strings.TrimFunc(line, func(c rune) bool { return isSeparator(c) || c == '"' || c == endOfText })
	return bare == "" || strings.HasPrefix(bare, "```") || strings.HasPrefix(bare, "sep=")
}

// endOfText is the Ctrl-Z that ends input on Windows.
const endOfText = '\x1a'

// isComment tells a comment from a spreadsheet's error, such as #DIV/0!.
func isComment(text string) bool {
	rest, marked := strings.CutPrefix(text, "#")
	return marked && !slices.ContainsFunc([]string{"DIV/0!", "N/A", "NAME?", "NULL!", "NUM!", "REF!", "VALUE!"},
		func(fault string) bool { return strings.HasPrefix(rest, fault) })
}

// isTitle reports a line that is at least half words, or a mere rule. A field such as
// "5O" is a mistyped number, but a date is a word. A line that ends as a game does,
// with a number after another, is a game with a slip in it.
func isTitle(line string) bool {
	if _, _, answered := cutKey(line); answered {
		return false
	}
	isNumber := func(field string) bool { return isDigit(field[0]) && !strings.ContainsAny(field, "-/:") }
	all, numbers := fields(line), 0
	for _, field := range all {
		if isNumber(field) {
			numbers++
		}
	}
	if last := len(all) - 1; last > 0 && isNumber(all[last]) && (isNumber(all[last-1]) || isNumber(all[0])) {
		return false
	}
	return 2*numbers <= len(all) && hasLetter(line) || !strings.ContainsFunc(line, unicode.IsDigit)
}

// mightBeHeader reports whether a title looks like the header of the line below
// it, in which case the last number may not be the target.
func mightBeHeader(title, first string) bool {
	words, numbers := fields(strings.ToLower(title)), len(fields(first))
	split := func(line string) int {
		return len(strings.FieldsFunc(line, func(c rune) bool { return strings.ContainsRune(delimiters, c) }))
	}
	cells, list := split(title), slices.IndexFunc(words, isListName)
	if cells > 1 && cells == len(words) && (cells == numbers || list >= 0) || len(words) == numbers && len(tileColumns(words)) > 1 {
		return true
	}
	if g, err := ParseGame(first); err == nil && len(g.Tiles) == selectionSize && areStandard(g.Tiles) && !areStandard([]game.Number{g.Target}) {
		return false // it is plainly a legal game
	}
	// "Tiles, then the target" only says what any list means, and a sentence is no header.
	const mostWords = 4
	target := slices.Index(words, "target")
	return cells > 1 && cells == split(first) && cells == len(words) ||
		list >= 0 && target >= 0 && len(words) <= mostWords && (list > 0 || target < len(words)-1)
}

// isSavedComment reports a comment that a spreadsheet has put in quotes.
func isSavedComment(text string) bool { return isComment(strings.TrimLeft(text, `"`)) }
