package render

import (
	"fmt"
	"slices"

	"github.com/numbers/numbers/cmd/internal/list"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

// A verdictColumn is something that JSON and CSV can say of a marked answer.
type verdictColumn struct {
	name  string
	write func(*verdictRow)
}

func (c verdictColumn) String() string { return c.name }

// A verdictRow is a marked answer, being written.
type verdictRow struct {
	encoder
	*service.Marked
}

// leadingColumns returns those that a request has before the kept fields.
func leadingColumns(r *service.CheckRequest) []verdictColumn {
	return slices.Concat(
		[]verdictColumn{
			{"valid", func(m *verdictRow) { m.boolean(m.Valid) }},
			{"exact", func(m *verdictRow) { m.boolean(m.Exact) }},
			{"value", func(m *verdictRow) { m.optionalNumber(m.Value, m.Valid) }},
			{"away", func(m *verdictRow) { m.optionalNumber(m.Away, m.Valid) }},
			{"score", func(m *verdictRow) { m.integer(m.Score) }},
			{"reason", func(m *verdictRow) { m.text(m.Reason) }},
		},
		ifAsked(r.Best, []verdictColumn{
			{"best_away", func(m *verdictRow) { m.optionalNumber(m.Best.Away(), m.Best.Found) }},
			{"best_expression", func(m *verdictRow) { m.expression(m.Best, orderMatters(&m.Rules, false)) }},
			{"best_proven", func(m *verdictRow) { m.boolean(m.Best.Proven) }},
		}),
		[]verdictColumn{{"code", func(m *verdictRow) { m.text(m.Code) }}},
		ifAsked(r.Review, reviewColumns),
		ifAsked(r.Samples, []verdictColumn{{"sample", func(m *verdictRow) { m.integer(m.Sample) }}}),
		ifAsked(r.Steps, []verdictColumn{
			{"steps", func(m *verdictRow) { m.steps(&game.Answer{Steps: m.Steps}) }},
			{"operands", writeOperands},
		}),
	)
}

func ifAsked(asked bool, columns []verdictColumn) []verdictColumn {
	if asked {
		return columns
	}
	return nil
}

// trailingColumns come after the kept fields, whose places in a row of CSV a script may count on.
func trailingColumns(r *service.CheckRequest) []verdictColumn {
	columns := []verdictColumn{{"correct", func(m *verdictRow) {
		if m.present(!m.Unproven) {
			m.boolean(m.Correct)
		}
	}}}
	if r.Extract {
		columns = append(columns, verdictColumn{"answer", func(m *verdictRow) {
			if m.present(m.Answer != nil) {
				m.copied(*m.Answer)
			}
		}})
	}
	for _, c := range ratingColumns {
		if r.Grade {
			columns = append(columns, verdictColumn{c.name, func(m *verdictRow) { m.rated(m.Rating, c) }})
		}
	}
	return append(columns, ifAsked(r.Sheet, []verdictColumn{
		{"game", func(m *verdictRow) { m.integer(m.Question) }},
	})...)
}

func writeOperands(m *verdictRow) {
	var items []byte
	for _, step := range m.Steps {
		item := newEncoder(items, InlineItems)
		item.field("left").number(step.Left)
		item.field("right").number(step.Right)
		item.field("result").number(step.Result)
		items = item.end()
	}
	m.array(items)
}

// Verdicts writes marked answers, a line to each in JSON or CSV.
type Verdicts struct {
	listed
	columns, trailing []verdictColumn
}

// NewVerdicts returns the writer for a request, which also copies the fields named in keep.
func NewVerdicts(format string, r *service.CheckRequest, keep []string) *Verdicts {
	columns, trailing := leadingColumns(r), trailingColumns(r)
	return &Verdicts{listed{format, keptNames(keep, columns, trailing)}, columns, trailing}
}

// Header returns what comes before the first verdict.
func (v *Verdicts) Header() []byte {
	return header(v.format, namesOf(v.columns), v.kept, namesOf(v.trailing))
}

// Append appends one verdict.
func (v *Verdicts) Append(dst []byte, m *service.Marked, kept []list.Field) []byte {
	if v.format == Line {
		dst = appendReviewText(appendVerdictText(dst, m), m.Review)
		if m.Rating != nil {
			dst = append(appendRating(append(dst, "Grade: "...), m.Rating), '\n')
		}
		return dst
	}
	row := &verdictRow{newEncoder(dst, v.format), m}
	row.write(v.columns)
	row.kept(v.kept, kept)
	row.write(v.trailing)
	return row.end()
}

func (m *verdictRow) write(columns []verdictColumn) {
	for _, c := range columns {
		if isOfFouls := c.name == "reason" || c.name == "code"; !isOfFouls || !m.Valid || !m.json {
			m.field(c.name)
			c.write(m)
		}
	}
}

func appendVerdictText(dst []byte, m *service.Marked) []byte {
	switch {
	case m.Correct && !m.Exact:
		dst = append(dst, "Correct: there is no solution.\n"...)
	case m.Unproven:
		dst = append(dst, "Unproven: the search for a solution was stopped.\n"...)
	case !m.Valid:
		dst = fmt.Appendf(dst, "Not allowed: %s. 0 points.\n", m.Reason)
	case m.Exact:
		dst = fmt.Appendf(dst, "%v is exact. %d points.\n", m.Value, m.Score)
	case m.Value.Sign() <= 0 && m.Away.Add(m.Value).Sign() > 0:
		dst = fmt.Appendf(dst, "%v is %v away, but an answer is at least 1. 0 points.\n", m.Value, m.Away)
	case m.Score == 0 && !m.Away.IsWhole():
		dst = fmt.Appendf(dst, "%v is not the target. 0 points.\n", m.Value)
	default:
		dst = fmt.Appendf(dst, "%v is %v away. %d points.\n", m.Value, m.Away, m.Score)
	}
	switch {
	case m.Best == nil:
		return dst
	case m.Best.Found:
		dst = appendEquation(append(dst, "Best: "...), *m.Best, orderMatters(&m.Rules, false))
	default:
		dst = notation.AppendOutcome(append(dst, "Best: "...), m.Best)
	}
	return append(dst, '\n')
}
