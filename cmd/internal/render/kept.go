package render

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/numbers/numbers/cmd/internal/list"
	"github.com/numbers/numbers/solver/notation"
)

// listed is what the writers of a list's results share.
type listed struct {
	format string
	kept   []string // the names under which fields of the list are copied
}

// AppendFault appends, if the format is JSON, an object in place of a bad line's result.
func (l *listed) AppendFault(dst []byte, fault *notation.LineError, kept []list.Field) []byte {
	if l.format != JSON {
		return dst
	}
	e := newEncoder(dst, JSON)
	e.field("line").integer(fault.Line)
	e.field("error").text(fault.Err.Error())
	e.kept(l.kept, kept)
	return e.end()
}

// kept writes the fields that were copied from a list, under these names.
func (e *encoder) kept(names []string, fields []list.Field) {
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
			e.copied(fields[i].Text)
		}
	}
}

// keptNames returns names for kept fields that differ from those of a result's own columns, and of a fault's.
func keptNames[T fmt.Stringer](keep []string, own ...[]T) (names []string) {
	for _, name := range keep {
		taken := slices.Concat([]string{"line", "error"}, namesOf(slices.Concat(own...)), names)
		for slices.Contains(taken, name) {
			name = "input_" + name
		}
		names = append(names, name)
	}
	return names
}
