package render

import (
	"fmt"
	"slices"

	"github.com/numbers/numbers/cmd/internal/list"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/solver/puzzle"
)

// A verdictColumn is something that JSON and CSV can say of a marked answer.
type verdictColumn struct {
	name  string
	write func(*verdictRow)
	// asked, if set, reports whether a request has the column.
	asked func(*service.CheckRequest) bool
	// ofFouls leaves the column out of a valid answer's JSON.
	ofFouls bool
}

func (c verdictColumn) String() string { return c.name }

func withBest(r *service.CheckRequest) bool    { return r.Best }
func withExtract(r *service.CheckRequest) bool { return r.Extract }
func withGrade(r *service.CheckRequest) bool   { return r.Grade }
func withReview(r *service.CheckRequest) bool  { return r.Review }
func withSamples(r *service.CheckRequest) bool { return r.Samples }
func withSteps(r *service.CheckRequest) bool   { return r.Steps }

// A verdictRow is a marked answer, being written.
type verdictRow struct {
	encoder
	*service.Marked
}

var verdictColumns = []verdictColumn{
	{name: "valid", write: func(m *verdictRow) { m.boolean(m.Valid) }},
	{name: "exact", write: func(m *verdictRow) { m.boolean(m.Exact) }},
	{name: "value", write: func(m *verdictRow) { m.optionalNumber(m.Value, m.Valid) }},
	{name: "away", write: func(m *verdictRow) { m.optionalNumber(m.Away, m.Valid) }},
	{name: "score", write: func(m *verdictRow) { m.integer(m.Score) }},
	{name: "reason", ofFouls: true, write: func(m *verdictRow) { m.text(m.Reason) }},
	{name: "best_away", asked: withBest, write: func(m *verdictRow) {
		m.optionalNumber(m.Best.Away(), m.Best.Found)
	}},
	{name: "best_expression", asked: withBest, write: func(m *verdictRow) {
		m.expression(m.Best, orderMatters(&m.Rules, false))
	}},
	{name: "best_proven", asked: withBest, write: func(m *verdictRow) { m.boolean(m.Best.Proven) }},
	{name: "code", ofFouls: true, write: func(m *verdictRow) { m.text(m.Code) }},
	reviewColumn("review", writeReviewed),
	reviewColumn("lost_at", func(m *verdictRow) { m.optional(m.Review.LostAt, m.Review.LostAt > 0) }),
	reviewColumn("instead", func(m *verdictRow) {
		if m.present(m.Review.Instead != nil) {
			m.word(m.Review.Instead.String())
		}
	}),
	reviewColumn("solution", func(m *verdictRow) { m.optionalText(m.Review.Solution) }),
	{name: "sample", asked: withSamples, write: func(m *verdictRow) { m.integer(m.Sample) }},
	{name: "steps", asked: withSteps, write: func(m *verdictRow) {
		m.steps(&game.Answer{Steps: m.Steps})
	}},
	{name: "operands", asked: withSteps, write: writeOperands},
}

// trailingColumns come after the kept fields, whose places in a row of CSV a script may count on.
var trailingColumns = append([]verdictColumn{
	{name: "correct", write: func(m *verdictRow) {
		if m.present(!m.Unproven) {
			m.boolean(m.Correct)
		}
	}},
	{name: "answer", asked: withExtract, write: func(m *verdictRow) {
		if m.present(m.Answer != nil) {
			m.copied(*m.Answer)
		}
	}},
}, gradeColumns()...)

func gradeColumns() (columns []verdictColumn) {
	for _, c := range ratingColumns {
		columns = append(columns, verdictColumn{name: c.name, asked: withGrade, write: func(m *verdictRow) {
			if m.present(m.Rating != nil) {
				cell := c.cell(m.Rating)
				cell.encode(&m.encoder)
			}
		}})
	}
	return columns
}

func reviewColumn(name string, write func(*verdictRow)) verdictColumn {
	return verdictColumn{name: name, asked: withReview, write: func(m *verdictRow) {
		if m.present(m.Review != nil) {
			write(m)
		}
	}}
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
	columns, trailing := askedOf(verdictColumns, r), askedOf(trailingColumns, r)
	return &Verdicts{listed{format, keptNames(keep, columns, trailing)}, columns, trailing}
}

func askedOf(all []verdictColumn, r *service.CheckRequest) []verdictColumn {
	return slices.DeleteFunc(slices.Clone(all), func(c verdictColumn) bool { return c.asked != nil && !c.asked(r) })
}

// Header returns what comes before the first verdict.
func (v *Verdicts) Header() []byte {
	return header(v.format, namesOf(v.columns), v.kept, namesOf(v.trailing))
}

// Append appends one verdict.
func (v *Verdicts) Append(dst []byte, m *service.Marked, kept []list.Field) []byte {
	if v.format == Line {
		dst = appendReviewText(appendVerdictText(dst, m), m.Review)
		return appendGradeText(dst, m.Rating)
	}
	row := &verdictRow{newEncoder(dst, v.format), m}
	row.write(v.columns)
	row.kept(v.kept, kept)
	row.write(v.trailing)
	return row.end()
}

func (m *verdictRow) write(columns []verdictColumn) {
	for _, c := range columns {
		if !c.ofFouls || !m.Valid || !m.json {
			m.field(c.name)
			c.write(m)
		}
	}
}

func appendGradeText(dst []byte, rating *puzzle.Rating) []byte {
	if rating == nil {
		return dst
	}
	dst = append(dst, "Grade: "+Count(rating.Solutions, "solution")...)
	if rating.Difficulty > 0 {
		dst = fmt.Appendf(dst, ", difficulty %d", rating.Difficulty)
	}
	return append(dst, '\n')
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
		dst = notation.AppendOutcome(append(dst, "Best: "...), *m.Best)
	}
	return append(dst, '\n')
}
