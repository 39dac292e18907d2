package list

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

// When a list cannot be read, these find the flag and the field that would read it.

// A wish is a kind of value that a flag can name.
type wish struct {
	flag  string
	usual []string // names that make a field the likeliest
	item  string   // how a path goes on through an array
	fits  func(value) bool
}

var (
	tilesWish  = wish{"--tiles-field", listNames, ".0", func(v value) bool { return isList(v.text()) }}
	targetWish = wish{"--target-field", []string{"target", "goal"}, ".0", func(v value) bool {
		return v.isText() && isDigits(v.text())
	}}
	answerWish = wish{"--answer-field", replyNames, "", func(v value) bool {
		return v.Type == gjson.String || v.isChat() || v.IsArray() && v.first().Type == gjson.String
	}}
	rowsWish = wish{"--rows-field", nil, ".0", func(v value) bool {
		return v.IsArray() && v.first().IsObject() && tilesWish.paths(v.first(), "", mostDepth) != nil
	}}

	replyNames = []string{"messages", "content", "text", "completion", "output", "response", "reply", "resps"}
)

const mostDepth, mostPaths = 6, 6

// advice returns "; try FLAG a or b", for the values that fit within the one at this path; or "".
func (w wish) advice(v value, path string) string {
	paths := w.paths(v, path, mostDepth)
	if paths == nil {
		return ""
	}
	rank := func(path string) int {
		if slices.Contains(w.usual, path[strings.LastIndex(path, ".")+1:]) {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(paths, func(a, b string) int { return rank(a) - rank(b) })
	return "; try " + w.flag + " " + spell(paths[:min(len(paths), mostPaths)], " or ")
}

func (w wish) paths(v value, path string, depth int) (paths []string) {
	switch {
	case path != "" && w.fits(v):
		return []string{path}
	case depth == 0, v.IsArray() && v.first().Type != gjson.JSON:
		return nil
	case v.IsArray():
		return w.paths(v.first(), path+w.item, depth-1)
	}
	for _, member := range v.inside() {
		paths = append(paths, w.paths(member, strings.TrimPrefix(path+"."+member.name, "."), depth-1)...)
	}
	return paths
}

// isList reports a text that lists some tiles.
func isList(text string) bool {
	tiles, err := notation.Syntax{}.ParseTiles(text)
	return err == nil && len(tiles) > 1
}

// listCell returns the first cell of a row that lists tiles, or -1, and what parts its cells.
func listCell(row string) (column int, delimiter rune) {
	for _, delimiter := range delimiters {
		cells := cellsOf(row[:min(len(row), MaxLine)], delimiter)
		if column := slices.IndexFunc(cells, isList); column >= 0 && len(cells) > 1 {
			return column, delimiter
		}
	}
	return -1, 0
}

// tableAdvice is for a line that is no game, but may be a row.
func tableAdvice(line string) string {
	column, delimiter := listCell(line)
	if column < 0 || column == 0 && !strings.ContainsAny(line[strings.IndexRune(line, delimiter):], "+*×") {
		return "" // tiles and then numbers are only a line
	}
	return fmt.Sprintf("; if this is a table, try --no-header --tiles-field %d", column+1)
}

// spell joins names of fields, quoting those that are not plain.
func spell(names []string, between string) string {
	isOdd := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_.-", r)
	}
	const longest = 80
	spelled := slices.Clone(names)
	for i, name := range names {
		if name == "" || len(name) > longest || strings.ContainsFunc(name, isOdd) {
			spelled[i] = game.Quote(name)
		}
	}
	return strings.Join(spelled, between)
}
