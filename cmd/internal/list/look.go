package list

import (
	"slices"
	"strings"
	"unicode"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

// What a single line looks like. Nothing here reads input or keeps state.

// isBlank reports a line of empty cells, or the fence of a Markdown block.
func isBlank(line string) bool {
	bare := strings.TrimFunc(line, func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(filler, c) })
	return bare == "" || strings.HasPrefix(bare, "```") || strings.HasPrefix(bare, "sep=")
}

// filler is what an empty row may have: marks, a byte order mark, and Windows' closing Ctrl-Z.
const filler = ",;\"\ufeff\x1a"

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
	if _, _, answered := notation.CutKey(line); answered {
		return false
	}
	isNumber := func(field string) bool { return isDigit(field[0]) && !strings.ContainsAny(field, "-/:") }
	all, numbers := notation.Fields(line), 0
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
	words, numbers := notation.Fields(strings.ToLower(title)), len(notation.Fields(first))
	split := func(line string) int {
		return len(strings.FieldsFunc(line, func(c rune) bool { return strings.ContainsRune(delimiters, c) }))
	}
	cells, list := split(title), slices.IndexFunc(words, isListName)
	wordToACell := cells > 1 && cells == len(words)
	if wordToACell && (cells == numbers || list >= 0) || len(words) == numbers && len(tileColumns(words)) > 1 {
		return true
	}
	if isFromTheShow(first) {
		return false
	}
	// "Tiles, then the target" only says what any list means, and a sentence is no header.
	const mostWords = 4
	target := slices.Index(words, "target")
	return wordToACell && cells == split(first) ||
		list >= 0 && target >= 0 && len(words) <= mostWords && (list > 0 || target < len(words)-1)
}

// mightHeadTiles reports whether a title looks like the header of a column of tiles, which
// are then all that the line below it has.
func mightHeadTiles(title, first string) bool {
	words := notation.Fields(strings.ToLower(title))
	isOneCell := strings.ContainsAny(first[:1], `"[(`) && !strings.ContainsAny(strings.Trim(first, `"[]() `), `"[(`)
	return len(words) == 1 && (isListName(words[0]) || isOneCell) && !isFromTheShow(first)
}

// isFromTheShow reports a line of six standard tiles and a last number that can only be the target.
func isFromTheShow(line string) bool {
	g, err := notation.Syntax{}.ParseGame(line)
	pool := game.New(slices.Concat(game.Variant{}.Piles()), 0).Tiles
	isNoTile := func(n game.Number) bool { return !slices.ContainsFunc(pool, n.Equal) }
	return err == nil && len(g.Tiles) == game.Size && !slices.ContainsFunc(g.Tiles, isNoTile) && isNoTile(g.Target)
}

// isSavedComment reports a comment that a spreadsheet has put in quotes.
func isSavedComment(text string) bool { return isComment(strings.TrimLeft(text, `"`)) }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }
