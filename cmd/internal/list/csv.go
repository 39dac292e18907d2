package list

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

// A csvList feeds lines to one csv.Reader, a row at a time, so that it can pass
// over comments and hold a row to the limit.
type csvList struct {
	*header
	headerLine int
	lines      *lines
	opts       *Options
	rows       *csv.Reader

	unread       []byte   // of the line in hand
	size, quotes int      // of the row so far
	text         []string // its lines, if any cells are to be kept
}

func newCSVList(lines *lines, h *header, opts *Options) *csvList {
	l := &csvList{header: h, headerLine: lines.Number, lines: lines, opts: opts}
	l.rows = newCSVReader(l, h.delimiter)
	return l
}

var errOpenQuote = errors.New("a quote is not closed")

// Read gives the row in hand, and further lines only while a quote is open.
func (l *csvList) Read(p []byte) (int, error) {
	if len(l.unread) == 0 {
		if l.quotes%2 == 0 {
			return 0, io.EOF
		}
		line, err := l.lines.Next()
		if errors.Is(err, io.EOF) || errors.Is(err, game.ErrInvalid) || l.size+len(line) > l.opts.MaxLine {
			return 0, errOpenQuote
		}
		if err != nil {
			return 0, err
		}
		// A stray quote is forgiven within a line. Across lines it would swallow rows.
		l.rows.LazyQuotes = false
		l.take(line)
	}
	n := copy(p, l.unread)
	l.unread = l.unread[n:]
	return n, nil
}

func (l *csvList) take(line []byte) {
	l.unread = append(slices.Clip(line), '\n')
	if len(l.kept) > 0 {
		l.text = append(l.text, string(line))
	}
	l.size += len(line)
	l.quotes += bytes.Count(line, []byte(`"`))
}

func (l *csvList) next(item *Item) error {
	for {
		line, err := l.lines.Next()
		if err != nil {
			return err
		}
		line = bytes.TrimPrefix(line, []byte("\ufeff"))
		item.entry.Line = l.lines.Number
		var isRow bool
		isRow, item.err = l.isRow(strings.TrimLeft(string(line), " \t"))
		if item.err != nil {
			return nil //nolint:nilerr // the fault is this item's, and the list goes on
		}
		if !isRow {
			continue
		}
		l.size, l.quotes = 0, 0
		l.text = l.text[:0]
		l.rows.LazyQuotes = true
		l.take(line)
		cells, err := l.rows.Read()
		switch {
		case errors.Is(err, errOpenQuote):
			return refusal(item.entry.Line, "%v within the file or the limit of %d KiB", err, l.opts.MaxLine>>10)
		case errors.Is(err, csv.ErrQuote) || errors.Is(err, csv.ErrBareQuote):
			return refusal(item.entry.Line, "%v", errOpenQuote)
		case err != nil:
			return err
		}
		if isEmptyRow(cells) {
			continue
		}
		item.err = l.row(cells, &item.entry)
		l.keepSpaces(item.entry.Kept, len(cells))
		if item.err == nil {
			return l.checkStrays(cells)
		}
		// Files joined end to end repeat their header, perhaps in another order.
		h := &header{delimiter: l.delimiter}
		for _, cell := range cells {
			h.names = append(h.names, strings.ToLower(cell))
		}
		if h.find(l.opts) && h.validate(l.opts) == nil {
			l.header, l.headerLine = h, item.entry.Line
			*item = Item{opts: l.opts}
			continue
		}
		return nil
	}
}

// isRow tells a row from a blank line or a comment.
func (l *csvList) isRow(text string) (bool, error) {
	hasCells := strings.ContainsRune(text, l.delimiter)
	startsWithGame := l.target == 0 || l.list == 0 || l.game == 0 || slices.Contains(l.tiles, 0)
	switch {
	case strings.HasPrefix(text, `"`): // quoted text is data, whatever it looks like
		return true, nil
	case strings.HasPrefix(text, "```") && (hasCells || l.answer == 0 && text != "```"):
		return true, nil
	case !isComment(text):
		return !isBlank(text), nil
	case hasCells && l.answer == 0:
		return true, nil // an answer may start with a Markdown heading
	case hasCells && !startsWithGame && !strings.HasPrefix(text, "# "):
		return false, game.Invalidf("the row might be a comment or start with an id: " +
			"put a space after the #, or drop it")
	}
	if hasCells && l.row(cellsOf(text, l.delimiter), new(Entry)) == nil {
		why := game.Invalidf("skipped as a comment; if it is a row, put its first cell in quotes")
		l.opts.skip(&notation.LineError{Line: l.lines.Number, Err: why})
	}
	return false, nil
}

// isEmptyRow reports a row with nothing in it but perhaps a comment, as a spreadsheet saves one.
func isEmptyRow(cells []string) bool {
	if len(cells) > 0 && isComment(cells[0]) {
		cells = cells[1:]
	}
	return !slices.ContainsFunc(cells, func(cell string) bool { return trimCell(cell) != "" })
}

// keepSpaces puts back the spaces that start the kept cells of the row in hand.
// The reader drops them, so as to find the quote in `1, "2 3"`.
func (l *csvList) keepSpaces(kept []Field, cells int) {
	for n, i := range l.kept {
		if l.padded || i >= cells {
			continue
		}
		line, column := l.rows.FieldPos(i)
		first, _ := l.rows.FieldPos(0)
		text := l.text[line-first]
		if before := text[:min(column-1, len(text))]; !strings.HasPrefix(text[len(before):], `"`) {
			kept[n].Text = before[len(strings.TrimRight(before, " ")):] + kept[n].Text
		}
	}
}

// checkStrays refuses the list if a stray column starts with a number. One that starts
// with anything else is not checked again.
func (l *csvList) checkStrays(cells []string) (err error) {
	l.strays = slices.DeleteFunc(l.strays, func(i int) bool {
		if i >= len(cells) || trimCell(cells[i]) == "" {
			return false
		}
		name := quote(l.names[i])
		if l.names[i] == "" {
			name = fmt.Sprintf("%d, which has no name,", i+1)
		}
		if _, notNumber := l.opts.ParseNumber(trimCell(cells[i])); notNumber == nil && err == nil {
			err = refusal(l.headerLine,
				"column %s might be an id or a tile: name the tiles' columns with --tiles-field", name)
		}
		return true
	})
	return err
}

func (l *csvList) row(cells []string, entry *Entry) (err error) {
	raw := func(i int) string {
		if i < len(cells) {
			return cells[i]
		}
		return ""
	}
	cell := func(i int) string {
		text := raw(i)
		if i == len(cells)-1 {
			text, _, _ = strings.Cut(text, " #")
		}
		return trimCell(text)
	}
	for _, i := range l.kept {
		entry.Kept = append(entry.Kept, Field{Text: raw(i)})
	}
	for i := len(l.names); i < len(cells); i++ {
		if cell(i) != "" {
			return game.Invalidf("the row has %d cells, but the header has %d", len(cells), len(l.names))
		}
	}
	if l.answer >= 0 {
		entry.Answer = new(trimCell(raw(l.answer)))
	}
	g := &entry.Game
	if l.game >= 0 {
		*g, err = l.opts.ParseGame(cell(l.game))
		return err
	}
	switch {
	case l.opts.Target != nil:
		g.Target = *l.opts.Target
	case cell(l.target) == "":
		return game.Invalidf("the row has no target")
	default:
		g.Target, err = l.opts.ParseNumber(cell(l.target))
	}
	if err != nil {
		return err
	}
	g.Tiles, err = l.tilesOf(cell)
	return cmp.Or(err, l.opts.Validate(*g))
}

func (l *csvList) tilesOf(cell func(int) string) (tiles []game.Number, err error) {
	columns := l.tiles
	if l.list >= 0 {
		// One heading may span several columns, as merged cells do.
		columns = []int{l.list}
		for i := l.list + 1; i < len(l.names) && l.names[i] == ""; i++ {
			columns = append(columns, i)
		}
		if len(columns) == 1 || len(notation.Fields(cell(l.list))) > 1 {
			if slices.ContainsFunc(columns[1:], func(i int) bool { return isDigits(cell(i)) }) {
				return nil, game.Invalidf("a number in a column with no name, after a list of tiles, " +
					"might be a tile too: name the column")
			}
			return l.opts.ParseTiles(cell(l.list))
		}
	}
	for n, i := range columns {
		if cell(i) == "" {
			continue // a shorter game
		}
		if len(tiles) < n && !isSized(l.names[i]) {
			gap := columns[len(tiles)]
			name := cmp.Or(l.names[gap], fmt.Sprint(gap+1))
			return nil, game.Invalidf("the tile in column %s is missing", quote(name))
		}
		tile, err := l.opts.ParseNumber(cell(i))
		if err != nil {
			return nil, err
		}
		tiles = append(tiles, tile)
	}
	return tiles, nil
}
