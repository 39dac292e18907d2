package render

import (
	"fmt"
	"slices"

	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

// Verdicts writes marked answers, a line to each in JSON or CSV.
type Verdicts struct {
	format        string
	asked         service.CheckOptions
	spell         speller
	columns, kept []string
}

// NewVerdicts returns the writer for a request, in this format.
func NewVerdicts(r *service.Request, format string) *Verdicts {
	columns := []string{"valid", "exact", "value", "away", "score", "reason"}
	if r.Check.Best {
		columns = append(columns, "best_away", "best_expression", "best_proven")
	}
	columns = append(columns, "code")
	if r.Check.Review {
		columns = append(columns, "review", "lost_at", "instead", "solution")
	}
	if r.Check.Samples {
		columns = append(columns, "sample")
	}
	return &Verdicts{format, r.Check, spellerFor(r, r.Search.Rules), columns, keptNames(r.List.Keep, append([]string{"line", "error"}, columns...))}
}

// Header returns what comes before the first verdict.
func (v *Verdicts) Header() []byte { return header(v.format, slices.Concat(v.columns, v.kept)) }

// AppendFault appends what stands in for the verdict on a bad line.
func (v *Verdicts) AppendFault(dst []byte, fault *notation.LineError, kept []notation.Field) []byte {
	return appendFault(dst, v.format, fault, v.kept, kept)
}

// Append appends one verdict.
func (v *Verdicts) Append(dst []byte, m *service.Marked, kept []notation.Field) []byte {
	if v.format == service.Line {
		return appendReviewText(v.appendText(dst, m), m.Review)
	}
	e := newEncoder(dst, v.format)
	number := func(name string, n game.Number, present bool) {
		e.field(name)
		if present {
			e.number(n)
		} else {
			e.null()
		}
	}
	// JSON leaves out what only a foul has.
	foul := func(name, text string) {
		if !m.Valid || !e.json {
			e.field(name).text(text)
		}
	}
	e.field("valid").boolean(m.Valid)
	e.field("exact").boolean(m.Exact)
	number("value", m.Value, m.Valid)
	number("away", m.Away, m.Valid)
	e.field("score").integer(m.Score)
	foul("reason", m.Reason)
	if m.Best != nil {
		number("best_away", m.Best.Away(), m.Best.Found)
		e.field("best_expression").expression(m.Best, v.spell)
		e.field("best_proven").boolean(m.Best.Proven)
	}
	foul("code", string(m.Code))
	if v.asked.Review {
		reviewFields(&e, m.Review)
	}
	if v.asked.Samples {
		e.field("sample").integer(m.Sample)
	}
	if v.asked.Working {
		workingFields(&e, m)
	}
	e.kept(v.kept, kept)
	return e.end()
}

func (v *Verdicts) appendText(dst []byte, m *service.Marked) []byte {
	switch {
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
		dst = appendEquation(append(dst, "Best: "...), *m.Best, v.spell)
	default:
		dst = notation.AppendOutcome(append(dst, "Best: "...), *m.Best)
	}
	return append(dst, '\n')
}

// AppendAdvice appends a hint as JSON.
func AppendAdvice(dst []byte, advice service.Advice) []byte {
	hint := struct {
		Step      *string      `json:"step"`
		StepsLeft int          `json:"steps_left"`
		Value     *game.Number `json:"value"`
		Away      *game.Number `json:"away"`
		Idea      string       `json:"idea,omitempty"`
	}{Idea: advice.Idea}
	if advice.Found {
		hint.StepsLeft, hint.Value, hint.Away = len(advice.Steps), &advice.Value, new(advice.Away())
	}
	if len(advice.Steps) > 0 {
		hint.Step = new(advice.Steps[0].String())
	}
	return AppendObject(dst, hint)
}
