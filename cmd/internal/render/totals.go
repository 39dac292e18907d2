package render

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/numbers/numbers/cmd/internal/list"
	"github.com/numbers/numbers/cmd/internal/service"
)

// TotalsLine returns one such as "4 answers: 2 exact (50.00%), 1 inexact, 1 reused".
func TotalsLine(t *service.Totals, samples bool) string {
	line := fmt.Sprintf("%s: %d exact (%s), %d inexact",
		Count(t.Answers, "answer"), t.Exact, Percent(t.Exact, t.Answers), t.Inexact)
	for _, code := range slices.Sorted(maps.Keys(t.Codes)) {
		line += fmt.Sprintf(", %d %s", t.Codes[code], code)
	}
	if t.Correct > t.Exact {
		line += fmt.Sprintf("; %d correct (%s)", t.Correct, Percent(t.Correct, t.Answers))
	}
	if games := t.Games(); samples && games > 0 {
		line += fmt.Sprintf("; %d of %s with at least one exact (%s)",
			t.Solved(), Count(games, "game"), Percent(t.Solved(), games))
	}
	if t.BadLines > 0 {
		line += "; " + Count(t.BadLines, "bad line")
	}
	return line
}

// A figure is one of the totals. In JSON, those of a group are an object.
type figure struct {
	group, name string
	value       float64
	shown       string // to people, or "" if it would tell them nothing
}

const codesGroup, passesGroup = "codes", "pass_at"

// figuresOf gives a figure for each of these codes, and each of these k in pass@k. One that is not known is NaN.
func figuresOf(t *service.Totals, codes []string, ks []int) []figure {
	plain := func(name string, n int) figure { return figure{"", name, float64(n), Grouped(n)} }
	ofAnswers := func(group, name string, n int) figure {
		return figure{group, name, float64(n), Grouped(n) + " (" + Percent(n, t.Answers) + ")"}
	}
	fault := func(name string, n int) figure { return figure{"", name, float64(n), shownIf(n > 0, Grouped(n))} }
	figures := []figure{
		plain("games", t.Games()), plain("answers", t.Answers),
		ofAnswers("", "exact", t.Exact), ofAnswers("", "correct", t.Correct),
		fault("unproven", t.Unproven), fault("bad_lines", t.BadLines),
	}
	for _, code := range codes {
		figures = append(figures, ofAnswers(codesGroup, code, t.Codes[code]))
	}
	passes := t.Passes()
	for _, k := range ks {
		f := figure{passesGroup, strconv.Itoa(k), math.NaN(), ""}
		if at := slices.IndexFunc(passes, func(p service.Pass) bool { return p.K == k }); at >= 0 {
			const unit = 1e9 // which leaves out the noise of floating point
			parts := math.Round(passes[at].Chance * unit)
			f.value, f.shown = parts/unit, Percent(int(parts), unit)
		}
		figures = append(figures, f)
	}
	return append(figures, plain("points", t.Points))
}

func shownIf(shown bool, text string) string {
	if shown {
		return text
	}
	return ""
}

// String is a figure's name where there are no groups.
func (f figure) String() string {
	if f.group == passesGroup {
		return "pass@" + f.name
	}
	return f.name
}

// Totals returns a ledger as JSON, as CSV or for people. If it is by a field, there is a row for each value.
func Totals(format string, ledger *service.Ledger) (out []byte) {
	groups, codes := []service.Group{{Totals: &ledger.All}}, slices.Sorted(maps.Keys(ledger.All.Codes))
	var key []string
	if ledger.By != "" {
		groups = ledger.Groups()
		own := append(figuresOf(&ledger.All, codes, nil), figure{name: codesGroup}, figure{name: passesGroup})
		key = keptNames([]string{ledger.By}, own)
	}
	// People are shown pass@k only where there are samples to compare.
	forPrograms := format == JSON || format == CSV
	var ks []int
	if forPrograms || slices.ContainsFunc(groups, service.Group.HasSamples) {
		for _, g := range groups {
			for _, pass := range g.Passes() {
				ks = append(ks, pass.K)
			}
		}
	}
	slices.Sort(ks)
	ks = slices.Compact(ks)
	rows := make([][]figure, len(groups))
	for i, g := range groups {
		rows[i] = figuresOf(g.Totals, codes, ks)
	}
	switch {
	case forPrograms:
		out = header(format, key, namesOf(figuresOf(&ledger.All, codes, ks)))
		for i, g := range groups {
			e := newEncoder(out, format)
			e.kept(key, []list.Field{g.Value})
			e.figures(rows[i])
			out = e.end()
		}
		return out
	case ledger.By != "":
		return groupTable(ledger.By, groups, rows).text(Table)
	}
	for _, f := range pointsFirst(rows[0]) {
		if f.shown != "" {
			out = fmt.Appendf(out, "%-18s %s\n", f, f.shown)
		}
	}
	return out
}

// pointsFirst puts the points after the games and answers. They come last in CSV, whose columns keep their places.
func pointsFirst(figures []figure) []figure {
	last := len(figures) - 1
	return slices.Concat(figures[:2], figures[last:], figures[2:last])
}

// groupTable leaves out the codes, which would not fit on a screen.
func groupTable(by string, groups []service.Group, rows [][]figure) table {
	t := table{columns: titled(by), length: len(rows)}
	var places []int
	for i := range rows {
		rows[i] = pointsFirst(rows[i])
	}
	for place := 0; len(rows) > 0 && place < len(rows[0]); place++ {
		isShown := slices.ContainsFunc(rows, func(row []figure) bool { return row[place].shown != "" })
		if f := rows[0][place]; isShown && f.group != codesGroup {
			t.columns, places = append(t.columns, titled(f.String())...), append(places, place)
		}
	}
	t.row = func(cells []cell, i int) ([]cell, float64) {
		value := strconv.QuoteToGraphic(groups[i].Value.Text) // so that it cannot steer the terminal
		cells = append(cells, textOrDash(shownIf(groups[i].Value != list.Null, value[1:len(value)-1])))
		for _, place := range places {
			cells = append(cells, textOrDash(rows[i][place].shown))
		}
		return cells, 0
	}
	return t
}

func textOrDash(text string) cell { return optional(cell{kind: textCell, text: text}, text != "") }

func (e *encoder) figures(figures []figure) {
	for _, f := range figures {
		if (f.group == "" || !e.json) && e.field(f.name).present(!math.IsNaN(f.value)) {
			e.decimal(f.value)
		}
	}
	for _, group := range [...]string{codesGroup, passesGroup} {
		inner := newEncoder(nil, JSON)
		for _, f := range figures {
			if f.group == group && (f.value > 0 || group == passesGroup && f.value == 0) {
				inner.field(f.name).decimal(f.value)
			}
		}
		if e.json {
			e.field(group).inJSON(string(inner.out) + "}")
		}
	}
}
