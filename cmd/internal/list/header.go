package list

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/numbers/numbers/solver/game"
)

const (
	delimiters  = "\t;,|"
	noDelimiter = '\x1f' // so that a row is one cell
)

// A header says which column of a CSV file holds what. An absent one is -1.
type header struct {
	delimiter            rune
	names                []string // in lower case
	target, answer, game int
	list                 int   // the column that holds all the tiles
	tiles                []int // or else a column for each
	kept, questions      []int
	padded               bool // with a space after each delimiter, which is then no part of a cell
	// strays are other columns beside those for each tile. If one turns out to hold
	// numbers, it might be a tile too.
	strays []int
}

func isListName(name string) bool { return slices.Contains(listNames, name) }

func newCSVReader(text io.Reader, delimiter rune) *csv.Reader {
	in := csv.NewReader(text)
	in.Comma = delimiter
	in.LazyQuotes = true
	in.TrimLeadingSpace = delimiter != '\t'
	in.FieldsPerRecord = -1
	return in
}

func cellsOf(line string, delimiter rune) []string {
	cells, _ := newCSVReader(strings.NewReader(line), delimiter).Read()
	return cells
}

func trimCell(cell string) string {
	const marks = "\"'“”‘’\ufeff"
	return strings.TrimFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(marks, r) })
}

// parseHeader returns nil if line is no header.
func (o *Options) parseHeader(line string) (*header, error) {
	var alone *header // a header of one column has no delimiter to go by
	for _, delimiter := range delimiters + " " {
		h := &header{delimiter: delimiter, names: cellsOf(strings.ToLower(line), delimiter)}
		h.padded = delimiter == ' ' || strings.Contains(line, string(delimiter)+" ")
		switch {
		case !h.find(o):
		case len(h.names) == 1:
			alone = cmp.Or(alone, h)
		case delimiter != ' ' || len(h.tiles) > 1 || o.namesFields(): // otherwise, words with spaces between are prose
			return h, h.validate(o)
		}
	}
	if alone != nil {
		alone.delimiter = noDelimiter
		return alone, alone.validate(o)
	}
	return nil, nil
}

func (h *header) column(name string) int {
	if name == "" {
		return -1
	}
	return slices.Index(h.names, strings.ToLower(name))
}

// find looks for the columns, and reports whether it has those that make a header.
func (h *header) find(o *Options) bool {
	for i, name := range h.names {
		h.names[i] = trimCell(name)
	}
	h.target = h.column(o.targetName())
	h.answer = h.column(o.answerName())
	h.game = h.column(o.GameField)
	h.list = -1
	for _, name := range o.Keep {
		h.kept = append(h.kept, h.column(name))
	}
	for _, name := range o.Questions {
		h.questions = append(h.questions, h.column(name))
	}
	switch {
	case !o.NoHeader && !slices.ContainsFunc(h.names, hasLetter) && !slices.Contains(h.names, "0"):
		return false // a row, in which a number happens to be the name of a field
	case o.Games != nil:
		// A cell under no name means that a stray comma has moved the answers.
		for len(h.names) > 0 && h.names[len(h.names)-1] == "" {
			h.names = h.names[:len(h.names)-1]
		}
		return slices.Max(h.questions) >= 0
	case o.GameField != "":
		return h.game >= 0
	case len(o.TilesFields) == 1:
		h.list = h.column(o.TilesFields[0])
		return h.list >= 0 || h.target >= 0 && len(h.names) > 1
	case len(o.TilesFields) > 1:
		for _, name := range o.TilesFields {
			h.tiles = append(h.tiles, h.column(name))
		}
		return slices.Max(h.tiles) >= 0
	}
	h.list = slices.IndexFunc(h.names, isListName)
	if h.list < 0 {
		h.tiles = slices.DeleteFunc(tileColumns(h.names), h.hasUse)
	}
	// Without a target's column to go by, "50 3 seven" must not pass for a header.
	namesTiles := h.list >= 0 || len(h.tiles) > 1 && hasLetter(h.names[h.tiles[0]])
	return h.target >= 0 && len(h.names) > 1 || o.knowsTarget() && namesTiles
}

func (h *header) hasUse(column int) bool {
	return column == h.target || column == h.answer || slices.Contains(h.kept, column) ||
		slices.Contains(h.questions, column)
}

func (h *header) validate(o *Options) error {
	for _, name := range o.fields() {
		if h.column(name) < 0 {
			return h.lacks(game.Quote(name))
		}
	}
	switch {
	case o.Games != nil:
	case h.target < 0 && h.game < 0 && !o.knowsTarget():
		return h.lacks("target: " + o.withoutTargets())
	case h.game < 0 && h.list < 0 && len(h.tiles) < 2:
		return h.lacks("tiles: name the tiles' column or columns with --tiles-field")
	case h.answer < 0 && o.Answers:
		return h.lacks("answer: name the answer's column with --answer-field")
	}
	guessed := len(o.TilesFields) == 0 && h.game < 0 && o.Games == nil
	for i, name := range h.names {
		first := slices.Index(h.names, name)
		isRead := h.hasUse(first) || first == h.list || first == h.game || slices.Contains(h.tiles, first)
		switch {
		case name != "" && first != i && isRead:
			return fmt.Errorf("two columns are named %s", game.Quote(name))
		case guessed && isListName(name) && i != h.list:
			return fmt.Errorf("both %s and %s might hold the tiles: choose one with --tiles-field",
				game.Quote(h.names[h.list]), game.Quote(name))
		case guessed && h.list < 0 && !h.hasUse(i) && !slices.Contains(h.tiles, i):
			h.strays = append(h.strays, i)
		}
	}
	return nil
}

func (h *header) lacks(what string) error {
	const most = 20
	names := spell(h.names[:min(len(h.names), most)], ", ")
	return fmt.Errorf("the header has no column named %s; it has %s", what, names)
}

// tileColumns returns the largest family of columns that are named like tiles:
// by single letters, or by one stem and a number.
func tileColumns(names []string) (most []int) {
	families := map[string][]int{}
	for i, name := range names {
		stem := strings.TrimRight(name, "0123456789")
		if runes := []rune(name); len(runes) == 1 && unicode.IsLetter(runes[0]) {
			stem = "a letter"
		} else if stem == name {
			continue
		} else if isSized(name) {
			stem = "a size"
		}
		families[stem] = append(families[stem], i)
		if len(families[stem]) > len(most) {
			most = families[stem]
		}
	}
	// Among Q, A, B and C, a letter that is out of the run is something else.
	var run []int
	for _, first := range families["a letter"] {
		var from []int
		for letter := []rune(names[first])[0]; slices.Contains(names, string(letter)); letter++ {
			from = append(from, slices.Index(names, string(letter)))
		}
		if len(from) > len(run) {
			run = from
		}
	}
	if len(run) > 1 && slices.Contains(most, run[0]) {
		return slices.Sorted(slices.Values(run))
	}
	return most
}

func hasLetter(name string) bool { return strings.ContainsFunc(name, unicode.IsLetter) }

func isSized(name string) bool {
	return strings.HasPrefix(name, "large") || strings.HasPrefix(name, "big") || strings.HasPrefix(name, "small")
}
