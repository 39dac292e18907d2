// Package render writes the service's replies as text, JSON and CSV.
package render

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

// The formats.
const (
	Line  = "line"
	Steps = "steps"
	Infix = "infix"
	JSON  = "json"
	CSV   = "csv"
	Table = "table"

	// These are JSON too, as the items of an [Array]: a line to each, or all on one.
	Items       = "items"
	InlineItems = "inline items"
)

// Array closes some items into a JSON array, and ends the line.
func Array(items []byte) []byte { return append(appendArray(nil, items), '\n') }

func appendArray(dst, items []byte) []byte {
	return append(append(append(dst, '['), bytes.TrimRight(items, ",\n")...), ']')
}

// An encoder appends a row of CSV or a line of JSON. Every list of rows goes
// through it, so the two formats cannot drift apart.
//
// It writes our own numbers and steps by hand, as they need no escaping and the
// libraries take several times as long (BenchmarkEncoders). Anyone else's text
// goes through the libraries.
type encoder struct {
	out    []byte
	format string
	json   bool
	fields int
}

func newEncoder(dst []byte, format string) encoder {
	e := encoder{out: dst, format: format, json: format != CSV}
	if e.json {
		e.out = append(e.out, '{')
	}
	return e
}

// field starts the next value. Its name must need no escaping.
func (e *encoder) field(name string) *encoder {
	e.fields++
	if e.fields > 1 {
		e.out = append(e.out, ',')
	}
	if e.json {
		e.out = append(append(append(e.out, '"'), name...), '"', ':')
	}
	return e
}

func (e *encoder) end() []byte {
	switch e.format {
	case CSV:
		return append(e.out, '\n')
	case Items:
		return append(e.out, "},\n"...)
	case InlineItems:
		return append(e.out, "},"...)
	}
	return append(e.out, "}\n"...)
}

func (e *encoder) inJSON(text string) {
	if e.json {
		e.out = append(e.out, text...)
	}
}

func (e *encoder) null()             { e.inJSON("null") }
func (e *encoder) integer(n int)     { e.out = strconv.AppendInt(e.out, int64(n), 10) }
func (e *encoder) boolean(b bool)    { e.out = strconv.AppendBool(e.out, b) }
func (e *encoder) decimal(x float64) { e.out = strconv.AppendFloat(e.out, x, 'f', -1, 64) }

// present reports whether there is a value to write, and writes null if there is not.
func (e *encoder) present(is bool) bool {
	if !is {
		e.null()
	}
	return is
}

func (e *encoder) optional(n int, present bool) {
	if e.present(present) {
		e.integer(n)
	}
}

func (e *encoder) optionalNumber(n game.Number, present bool) {
	if e.present(present) {
		e.number(n)
	}
}

func (e *encoder) optionalText(text string) {
	if e.present(text != "") {
		e.text(text)
	}
}

func (e *encoder) number(n game.Number) {
	const mostExact = 1 << 53 // that every reader of JSON can hold
	if word, small := n.Int64(); small && -mostExact <= word && word <= mostExact {
		e.out = strconv.AppendInt(e.out, word, 10)
	} else if e.json {
		e.out = appendJSON(e.out, n)
	} else {
		e.out = guardCell(n.Append(e.out), len(e.out))
	}
}

// array writes some [InlineItems], which in CSV are one cell.
func (e *encoder) array(items []byte) {
	if e.json {
		e.out = appendArray(e.out, items)
	} else {
		e.text(string(appendArray(nil, items)))
	}
}

func (e *encoder) steps(a *game.Answer) {
	switch {
	case len(a.Steps) == 0:
		e.inJSON("[]")
	case e.json:
		e.out = append(notation.AppendSteps(append(e.out, `["`...), a, `","`), `"]`...)
	default:
		e.out = spellSigns(notation.AppendSteps(e.out, a, "; "), len(e.out), a.Steps)
	}
}

func (e *encoder) tiles(tiles []game.Number) {
	if !e.json {
		e.out = guardCell(notation.AppendNumbers(e.out, tiles, ' '), len(e.out))
		return
	}
	e.out = append(e.out, '[')
	for i, tile := range tiles {
		if i > 0 {
			e.out = append(e.out, ',')
		}
		e.number(tile)
	}
	e.out = append(e.out, ']')
}

// word writes text of our own that needs no escaping.
func (e *encoder) word(text string) {
	if e.json {
		e.out = append(append(append(e.out, '"'), text...), '"')
	} else {
		e.out = guardCell(appendASCII(e.out, text), len(e.out))
	}
}

// expression writes a found answer, and if inOrder, so that it reads in the order of its steps.
func (e *encoder) expression(a *game.Answer, inOrder bool) {
	switch {
	case !a.Found:
		e.null()
	case e.json:
		e.out = append(notation.AppendExpression(append(e.out, '"'), *a, inOrder), '"')
	default:
		e.out = guardCell(notation.AppendExpression(e.out, *a, inOrder), len(e.out))
	}
}

// text writes any text of our own, which in CSV is ASCII.
func (e *encoder) text(text string) {
	if !e.json {
		text = string(guardCell(appendASCII(nil, text), 0))
	}
	e.copied(text)
}

// copied writes a user's text as it is. In CSV, what a spreadsheet would run as a formula
// gets an apostrophe before it.
func (e *encoder) copied(text string) {
	if e.json {
		e.out = appendJSON(e.out, text)
		return
	}
	_, notNumber := strconv.ParseFloat(text, 64)
	if notNumber != nil && strings.IndexAny(strings.TrimLeft(text, " "), "=+-@\t\r\n") == 0 {
		text = "'" + text
	}
	var cell bytes.Buffer
	_ = csv.NewWriter(&cell).WriteAll([][]string{{text}}) // a buffer takes anything
	e.out = append(e.out, cell.Bytes()[:cell.Len()-1]...)
}

// header returns what comes before the first row.
func header(format string, names ...[]string) []byte {
	if format != CSV {
		return nil
	}
	e := newEncoder(nil, format)
	for _, name := range slices.Concat(names...) {
		e.field(name).copied(name)
	}
	return e.end()
}

func namesOf[T fmt.Stringer](items []T) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = item.String()
	}
	return names
}

// appendJSON takes only plain values, which cannot fail to encode.
func appendJSON[T any](dst []byte, value T) []byte {
	text, _ := json.Marshal(value)
	return append(dst, text...)
}

// AppendObject appends a struct of plain fields as a line of JSON.
func AppendObject[T any](dst []byte, object T) []byte { return append(appendJSON(dst, object), '\n') }
