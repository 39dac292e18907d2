package render

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/numbers/numbers/cmd/internal/service"
)

type table struct {
	columns []column
	rows    []row
}

// A column has a name for programs and, if people see it too, a title.
type column struct{ name, title string }

type row struct {
	cells []cell
	bar   float64 // from 0 to 1
}

// A cell is a number, or text that never needs escaping.
type cell struct {
	kind        cellKind
	part, whole int
	text        string
}

type cellKind uint8

const (
	countCell cellKind = iota
	keyCell            // a number with no commas
	percentCell
	decimalCell
	nullCell
	wordCell
	tilesCell
	literalCell // the same in every format
)

func count(n int) cell             { return cell{kind: countCell, part: n} }
func percent(part, whole int) cell { return cell{kind: percentCell, part: part, whole: whole} }

func decimal(x float64) cell { return cell{kind: decimalCell, part: int(math.Round(x * decimalUnit))} }

const decimalUnit = 1e4

var noneCell = cell{kind: wordCell, text: "none"}

func optional(c cell, present bool) cell {
	if present {
		return c
	}
	return cell{kind: nullCell}
}

func (c cell) encode(e *encoder) {
	switch c.kind {
	case countCell, keyCell:
		e.integer(c.part)
	case percentCell:
		e.out = appendPercent(e.out, c.part, c.whole, 4)
	case decimalCell:
		e.decimal(float64(c.part) / decimalUnit)
	case nullCell:
		e.null()
	case wordCell:
		e.word(c.text)
	case tilesCell:
		if e.json {
			c.text = "[" + strings.ReplaceAll(c.text, " ", ",") + "]"
		}
		fallthrough
	default:
		e.out = append(e.out, c.text...)
	}
}

func (c cell) forPeople() string {
	switch c.kind {
	case countCell:
		return Grouped(c.part)
	case keyCell:
		return strconv.Itoa(c.part)
	case percentCell:
		return Percent(c.part, c.whole)
	case decimalCell:
		return strconv.FormatFloat(float64(c.part)/decimalUnit, 'f', 4, 64)
	case nullCell:
		return "-"
	default:
		return c.text
	}
}

// reserve makes room at once, since growing by steps would triple the work.
func (t table) reserve(dst []byte) []byte { return slices.Grow(dst, 24*len(t.columns)*len(t.rows)) }

// append appends the table as CSV or JSON.
func (t table) append(dst []byte, format string) []byte {
	names := make([]string, len(t.columns))
	for i, c := range t.columns {
		names[i] = c.name
	}
	dst = append(t.reserve(dst), header(format, names)...)
	for _, r := range t.rows {
		e := newEncoder(dst, format)
		for i, c := range r.cells {
			c.encode(e.field(names[i]))
		}
		dst = e.end()
	}
	return dst
}

func (v View) appendTable(dst []byte, t table, format string) []byte {
	if format == service.Table {
		return v.appendRows(dst, t)
	}
	return t.append(dst, format)
}
