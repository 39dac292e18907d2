package list

import (
	"bytes"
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
	lines.isText = true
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
		if errors.Is(err, io.EOF) || l.size+len(line) >= maxItem {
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
		if l.lines.cut != nil {
			cells := cellsOf(string(line), l.delimiter)
			item.err = l.row(l.opts, cells[:len(cells)-1], &item.entry) // those that are whole
			return nil                                                  //nolint:nilerr // as above
		}
		l.size, l.quotes = 0, 0
		l.text = l.text[:0]
		l.rows.LazyQuotes = true
		l.take(line)
		cells, err := l.rows.Read()
		switch {
		case errors.Is(err, errOpenQuote):
			return refusal(item.entry.Line, "%v within the file or the limit of %d KiB", err, maxItem>>10)
		case errors.Is(err, csv.ErrQuote) || errors.Is(err, csv.ErrBareQuote):
			return refusal(item.entry.Line, "%v", errOpenQuote)
		case err != nil:
			return err
		}
		if isEmptyRow(cells) {
			continue
		}
		item.err = l.row(l.opts, cells, &item.entry)
		l.keepSpaces(item.entry.Kept, len(cells))
		named := cells[:min(len(cells), len(l.names))]
		repeatsHeader := l.opts.Games != nil && slices.EqualFunc(named, l.names, strings.EqualFold)
		if item.err == nil && !repeatsHeader || l.opts.NoHeader {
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
	if hasCells && l.row(l.opts, cellsOf(text, l.delimiter), new(Entry)) == nil {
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
		if l.padded || i < 0 || i >= cells {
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
		name := game.Quote(l.names[i])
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
