// Package render writes the service's replies as text, JSON and CSV.
package render

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

// An encoder appends a row of CSV or a line of JSON. Every list of rows goes
// through it, so the two formats cannot drift apart.
//
// It writes our own numbers and steps by hand, as they need no escaping and the
// libraries take several times as long (BenchmarkEncoders). Anyone else's text
// goes through the libraries.
type encoder struct {
	out    []byte
	json   bool
	fields int
}

func newEncoder(dst []byte, format string) encoder {
	e := encoder{out: dst, json: format == service.JSON}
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
	if e.json {
		e.out = append(e.out, '}')
	}
	return append(e.out, '\n')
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

// optional writes null, unless present.
func (e *encoder) optional(n int, present bool) {
	if present {
		e.integer(n)
	} else {
		e.null()
	}
}

func (e *encoder) number(n game.Number) {
	if e.json {
		e.out = n.AppendJSON(e.out)
	} else {
		e.out = n.Append(e.out)
	}
}

func (e *encoder) tiles(tiles []game.Number) {
	separator := byte(' ')
	e.inJSON("[")
	if e.json {
		separator = ','
	}
	for i, tile := range tiles {
		if i > 0 {
			e.out = append(e.out, separator)
		}
		e.number(tile)
	}
	e.inJSON("]")
}

// word writes text of our own that needs no escaping.
func (e *encoder) word(text string) {
	e.inJSON(`"`)
	e.out = append(e.out, text...)
	e.inJSON(`"`)
}

// expression writes a found answer with the function that spells it.
func (e *encoder) expression(a *game.Answer, spell speller) {
	if !a.Found {
		e.null()
		return
	}
	e.inJSON(`"`)
	e.out = spell(e.out, *a)
	e.inJSON(`"`)
}

// text writes any text. In CSV, what a spreadsheet would run as a formula gets an
// apostrophe before it.
func (e *encoder) text(text string) {
	if e.json {
		e.out = appendJSON(e.out, text)
		return
	}
	if _, notNumber := strconv.ParseFloat(text, 64); notNumber != nil && strings.IndexAny(strings.TrimLeft(text, " "), "=+-@\t\r\n") == 0 {
		text = "'" + text
	}
	var cell bytes.Buffer
	_ = csv.NewWriter(&cell).WriteAll([][]string{{text}}) // a buffer takes anything
	e.out = append(e.out, cell.Bytes()[:cell.Len()-1]...)
}

// kept writes the fields that were copied from a list, under these names.
func (e *encoder) kept(names []string, fields []notation.Field) {
	for i, name := range names {
		if e.json {
			quoted := appendJSON(nil, name)
			name = string(quoted[1 : len(quoted)-1])
		}
		e.field(name)
		switch {
		case i >= len(fields) || fields[i].JSON && fields[i].Text == "null":
			e.null()
		case fields[i].JSON && e.json:
			e.out = appendJSON(e.out, json.RawMessage(fields[i].Text)) // on one line
		default:
			e.text(fields[i].Text)
		}
	}
}

// keptNames returns the names for kept fields, beside a result's own columns.
func keptNames(keep, own []string) (names []string) {
	for _, name := range keep {
		for slices.Contains(own, name) || slices.Contains(names, name) {
			name = "input_" + name
		}
		names = append(names, name)
	}
	return names
}

// header returns what comes before the first row.
func header(format string, columns []string) []byte {
	if format != service.CSV {
		return nil
	}
	e := newEncoder(nil, format)
	for _, column := range columns {
		e.field(column).text(column)
	}
	return e.end()
}

// appendJSON takes only plain values, which cannot fail to encode.
func appendJSON[T any](dst []byte, value T) []byte {
	text, _ := json.Marshal(value)
	return append(dst, text...)
}

// AppendObject appends a struct of plain fields as a line of JSON.
func AppendObject[T any](dst []byte, object T) []byte { return append(appendJSON(dst, object), '\n') }

// appendFault appends, if the format is JSON, an object in place of a bad line's result.
func appendFault(dst []byte, format string, fault *notation.LineError, names []string, fields []notation.Field) []byte {
	if format != service.JSON {
		return dst
	}
	e := newEncoder(dst, format)
	e.field("line").integer(fault.Line)
	e.field("error").text(fault.Err.Error())
	e.kept(names, fields)
	return e.end()
}
