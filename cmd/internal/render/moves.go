package render

import (
	"fmt"

	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
)

// Moves returns a row for each move.
func Moves(moves []puzzle.Move, format string) []byte {
	t := table{columns: []column{{"step", "step"}, {"left", "left"}, {"away", "away"}, {"steps_left", "steps left"}}, length: len(moves)}
	t.row = func(cells []cell, i int) ([]cell, float64) {
		m := &moves[i]
		return append(cells, cell{kind: wordCell, text: m.Step.String()}, cell{kind: numbersCell, numbers: m.Left},
			optional(cell{kind: literalCell, text: m.Best.Away().String()}, m.Best.Found), optional(count(len(m.Best.Steps)), m.Best.Found)), 0
	}
	return t.text(format)
}

// reviewFields writes nulls for a review that is nil. In CSV, the steps are JSON in one cell.
func reviewFields(e *encoder, review *puzzle.Review) {
	e.field("review")
	if review == nil {
		review = new(puzzle.Review)
		e.null()
	} else if steps := appendReviewed(nil, review.Moves); e.json {
		e.out = append(e.out, steps...)
	} else {
		e.text(string(steps))
	}
	e.field("lost_at").optional(review.LostAt, review.LostAt > 0)
	e.field("instead")
	if review.Instead != nil {
		e.word(review.Instead.String())
	} else {
		e.null()
	}
	e.field("solution")
	if review.Solution != "" {
		e.text(review.Solution)
	} else {
		e.null()
	}
}

func appendReviewed(dst []byte, moves []puzzle.Move) []byte {
	dst = append(dst, '[')
	for i, move := range moves {
		if i > 0 {
			dst = append(dst, ',')
		}
		e := newEncoder(dst, service.JSON)
		e.field("step").word(move.Step.String())
		e.field("away")
		if move.Best.Found {
			e.number(move.Best.Away())
		} else {
			e.null()
		}
		e.field("steps_left").optional(len(move.Best.Steps), move.Best.Found)
		e.inJSON("}")
		dst = e.out
	}
	return append(dst, ']')
}

func appendReviewText(dst []byte, review *puzzle.Review) []byte {
	switch {
	case review == nil:
		return dst
	case len(review.Moves) == 0:
		return append(dst, "There is no legal step to review.\n"...)
	case !review.Best.Found:
		return append(dst, "Nothing near enough could be made, so no step lost anything.\n"...)
	case review.LostAt == 0:
		best := review.Moves[len(review.Moves)-1].Best
		if len(best.Steps) == 0 {
			return append(dst, "No step lost anything.\n"...)
		}
		return fmt.Appendf(dst, "No step lost anything: %v is still there, in %s more.\n", best.Value, Count(len(best.Steps), "step"))
	}
	was, now := review.Before(review.LostAt), review.Moves[review.LostAt-1].Best
	if now.Found {
		dst = fmt.Appendf(dst, "Step %d lost it: the best is now %v.", review.LostAt, now.Value)
	} else {
		dst = fmt.Appendf(dst, "Step %d lost it: nothing near enough is left.", review.LostAt)
	}
	if len(was.Steps) == 0 || review.Instead == nil {
		return fmt.Appendf(dst, " %v was already in hand.\n", was.Value)
	}
	return fmt.Appendf(dst, " %s would have kept %v.\n", review.Instead.Operation(), was.Value)
}

// workingFields writes a valid answer's steps, as text and in their parts.
func workingFields(e *encoder, m *service.Marked) {
	type parts struct {
		Left   game.Number `json:"left"`
		Right  game.Number `json:"right"`
		Result game.Number `json:"result"`
	}
	operands := make([]parts, len(m.Steps))
	for i, step := range m.Steps {
		operands[i] = parts{step.Left, step.Right, step.Result}
	}
	stepsCell(e.field("steps"), &game.Answer{Steps: m.Steps})
	e.out = appendJSON(e.field("operands").out, operands)
}
