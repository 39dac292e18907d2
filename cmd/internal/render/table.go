package render

import (
	"bufio"
	"bytes"
	"iter"
	"math"
	"slices"
	"strconv"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

// A table makes each row only when it is printed, since it may have millions.
type table struct {
	columns []column
	length  int
	tied    bool  // whether a limit has left out a row that ranks with the last
	order   []int // the rows to show, or nil for all of that length in turn
	// row appends the cells of a row, and returns the length of its bar, from 0 to 1.
	row func(dst []cell, i int) (cells []cell, bar float64)
}

// rows yields the cells of each row, which last until the next, and its bar.
func (t table) rows() iter.Seq2[[]cell, float64] {
	return func(yield func([]cell, float64) bool) {
		cells := make([]cell, 0, len(t.columns))
		for i := range max(t.length, len(t.order)) {
			if t.order != nil {
				i = t.order[i]
			}
			if !yield(t.row(cells, i)) {
				return
			}
		}
	}
}

// A column has a name if programs see it, and a title if people do.
type column struct{ name, title string }

func (c column) String() string { return c.name }

// titled returns columns whose titles are their names.
func titled(names ...string) (columns []column) {
	for _, name := range names {
		columns = append(columns, column{name, name})
	}
	return columns
}

// A cell is a number, or some text.
type cell struct {
	kind        cellKind
	part, whole int
	text        string
	numbers     []game.Number
}

type cellKind uint8

const (
	countCell cellKind = iota
	keyCell            // a number with no commas
	percentCell
	decimalCell
	nullCell
	wordCell
	textCell // which may need quotes
	numbersCell
	literalCell // the same in every format
)

func count(n int) cell             { return cell{kind: countCell, part: n} }
func keyOf(n int) cell             { return cell{kind: keyCell, part: n} }
func tilesOf(tiles []int) cell     { return cell{kind: numbersCell, numbers: game.New(tiles, 0).Tiles} }
func truth(b bool) cell            { return cell{kind: literalCell, text: strconv.FormatBool(b)} }
func percent(part, whole int) cell { return cell{kind: percentCell, part: part, whole: whole} }

func decimal(x float64) cell { return cell{kind: decimalCell, part: int(math.Round(x * decimalUnit))} }

const decimalPlaces, decimalUnit = 4, 1e4

var noneCell = cell{kind: wordCell, text: "none"}

func optional(c cell, present bool) cell {
	if present {
		return c
	}
	return cell{kind: nullCell}
}

func (c *cell) encode(e *encoder) {
	switch c.kind {
	case countCell, keyCell:
		e.integer(c.part)
	case percentCell:
		e.out = append(e.out, percentage(c.part, c.whole, 4)...)
	case decimalCell:
		e.decimal(float64(c.part) / decimalUnit)
	case nullCell:
		e.null()
	case wordCell:
		e.word(c.text)
	case textCell:
		e.text(c.text)
	case numbersCell:
		e.tiles(c.numbers)
	default:
		e.out = append(e.out, c.text...)
	}
}

func (c *cell) forPeople() string {
	switch c.kind {
	case countCell:
		return Grouped(c.part)
	case keyCell:
		return strconv.Itoa(c.part)
	case percentCell:
		return Percent(c.part, c.whole)
	case decimalCell:
		return fixed(c.part, decimalPlaces)
	case numbersCell:
		return string(notation.AppendNumbers(nil, c.numbers, ' '))
	case nullCell:
		return "-"
	default:
		return c.text
	}
}

// write writes the table as CSV or JSON. Any error is left in w.
func (t table) write(w *bufio.Writer, format string) {
	names := namesOf(t.columns)
	_, _ = w.Write(header(format, slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == "" })))
	for cells := range t.rows() {
		e := newEncoder(w.AvailableBuffer(), format)
		for i, name := range names {
			if name != "" {
				cells[i].encode(e.field(name))
			}
		}
		if _, err := w.Write(e.end()); err != nil {
			return
		}
	}
}

// text returns the table in any format.
func (t table) text(format string) []byte {
	var text bytes.Buffer
	w := bufio.NewWriter(&text)
	if format == Table {
		t.writeAligned(w, false)
	} else {
		t.write(w, format)
	}
	_ = w.Flush() // a buffer takes anything
	return text.Bytes()
}
