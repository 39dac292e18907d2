package render

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/numbers/numbers/cmd/internal/service"
)

// TotalsLine returns one such as "4 answers: 2 exact (50.00%), 1 inexact, 1 reused".
func TotalsLine(t *service.Totals, samples bool, badLines int) string {
	line := fmt.Sprintf("%s: %d exact (%s), %d inexact",
		Count(t.Answers, "answer"), t.Exact, Percent(t.Exact, t.Answers), t.Inexact)
	for _, code := range slices.Sorted(maps.Keys(t.Codes)) {
		line += fmt.Sprintf(", %d %s", t.Codes[code], code)
	}
	if t.Correct > t.Exact {
		line += fmt.Sprintf("; %d correct (%s)", t.Correct, Percent(t.Correct, t.Answers))
	}
	if samples && t.Games > 0 {
		line += fmt.Sprintf("; %d of %s with at least one exact (%s)",
			t.Solved, Count(t.Games, "game"), Percent(t.Solved, t.Games))
	}
	if badLines > 0 {
		line += "; " + Count(badLines, "bad line")
	}
	return line
}

// A figure is one of the totals. In JSON, those of a group are an object.
type figure struct {
	group, name string
	value       float64
	shown       string // to people
}

func figuresOf(t *service.Totals, badLines int) []figure {
	plain := func(name string, n int) figure { return figure{"", name, float64(n), Grouped(n)} }
	ofAnswers := func(group, name string, n int) figure {
		return figure{group, name, float64(n), Grouped(n) + " (" + Percent(n, t.Answers) + ")"}
	}
	figures := []figure{
		plain("games", t.Games), plain("answers", t.Answers),
		ofAnswers("", "exact", t.Exact), ofAnswers("", "correct", t.Correct),
		plain("unproven", t.Unproven), plain("bad_lines", badLines),
	}
	for _, code := range slices.Sorted(maps.Keys(t.Codes)) {
		figures = append(figures, ofAnswers("codes", code, t.Codes[code]))
	}
	for _, pass := range t.Passes() {
		const unit = 1e9 // which leaves out the noise of floating point
		parts := math.Round(pass.Chance * unit)
		figures = append(figures, figure{"pass_at", strconv.Itoa(pass.K), parts / unit, Percent(int(parts), unit)})
	}
	return figures
}

// label is a figure's name where there are no groups.
func (f figure) label() string {
	if f.group == "pass_at" {
		return "pass@" + f.name
	}
	return f.name
}

// Totals returns the totals as a JSON object, as one row of CSV, or else as a table.
func Totals(format string, t *service.Totals, badLines int) (out []byte) {
	figures := figuresOf(t, badLines)
	switch format {
	case JSON:
		e := newEncoder(nil, JSON)
		e.figures(figures, "")
		for _, group := range [...]string{"codes", "pass_at"} {
			inner := newEncoder(nil, JSON)
			inner.figures(figures, group)
			e.field(group).inJSON(string(inner.out) + "}")
		}
		return e.end()
	case CSV:
		names, values := newEncoder(nil, CSV), newEncoder(nil, CSV)
		for _, f := range figures {
			names.field(f.name).word(f.label())
			values.field(f.name).decimal(f.value)
		}
		return append(names.end(), values.end()...)
	}
	for _, f := range figures {
		if isNoFault := f.value == 0 && (f.name == "unproven" || f.name == "bad_lines"); !isNoFault {
			out = fmt.Appendf(out, "%-18s %s\n", f.label(), f.shown)
		}
	}
	return out
}

func (e *encoder) figures(figures []figure, group string) {
	for _, f := range figures {
		if f.group == group {
			e.field(f.name).decimal(f.value)
		}
	}
}
