package render

import (
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/puzzle"
)

// Moves returns a row for each move.
func Moves(moves []puzzle.Move, format string) []byte {
	t := table{columns: append(titled("step", "left", "away"), column{"steps_left", "steps left"}), length: len(moves)}
	t.row = func(cells []cell, i int) ([]cell, float64) {
		m := &moves[i]
		return append(cells,
			cell{kind: wordCell, text: m.Step.String()},
			cell{kind: numbersCell, numbers: m.Left},
			optional(cell{kind: literalCell, text: m.Best.Away().String()}, m.Best.Found),
			optional(count(len(m.Best.Steps)), m.Best.Found)), 0
	}
	return t.text(format)
}

// Advice returns a hint as JSON.
func Advice(advice service.Advice) []byte {
	e := newEncoder(nil, JSON)
	if e.field("step").present(len(advice.Steps) > 0) {
		e.word(advice.Steps[0].String())
	}
	e.field("steps_left").integer(len(advice.Steps))
	e.field("value").optionalNumber(advice.Value, advice.Found)
	e.field("away").optionalNumber(advice.Away(), advice.Found)
	if advice.Idea != "" {
		e.field("idea").text(advice.Idea)
	}
	return e.end()
}
