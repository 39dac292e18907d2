package render

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"

	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/solver/record"
)

// Map returns a row for each target.
func Map(m *service.TargetMap, format string) []byte { return mapTable(m, "step_count").text(format) }

func mapTable(m *service.TargetMap, stepsName string) table {
	t := table{columns: titled("target", "away", stepsName), length: len(m.Targets)}
	rated := ratingColumns
	if m.Ratings == nil {
		rated = nil
	}
	for _, c := range rated {
		t.columns = append(t.columns, column{c.name, c.name})
	}
	if m.Answers != nil {
		t.columns = append(t.columns, titled("expression")...)
	}
	t.row = func(cells []cell, i int) ([]cell, float64) {
		o := m.Outcomes[i]
		cells = append(cells, keyOf(m.Targets[i]), optional(count(o.Away), o.Found), optional(count(o.Steps), o.Found))
		for _, c := range rated {
			cells = append(cells, c.cell(&m.Ratings[i]))
		}
		if m.Answers != nil {
			text := notation.AppendExpression(nil, m.Answers[i], orderMatters(&m.Rules, false))
			cells = append(cells, optional(cell{kind: wordCell, text: string(text)}, o.Found))
		}
		return cells, 0
	}
	return t
}

// MapObject returns a map as one JSON object.
func MapObject(m *service.TargetMap) []byte {
	e := newEncoder(nil, JSON)
	e.field("tiles").tiles(m.Tiles)
	e.field("source").word(m.Source)
	e.field("targets").array(mapTable(m, "steps").text(InlineItems))
	return e.end()
}

// Grid returns a map as a grid for a terminal, with a mark for each target.
func Grid(m *service.TargetMap, colour bool) []byte {
	const across = 50
	exact, width := 0, len(fmt.Sprint(slices.Max(m.Targets)))
	dst := fmt.Appendf(nil, "%*s", width, "")
	for tens := 0; tens < across; tens += 10 {
		dst = fmt.Appendf(dst, " +%-9d", tens)
	}
	dst = bytes.TrimRight(dst, " ")
	next := -1 // the target that the cursor is at
	for i, target := range m.Targets {
		r := m.Outcomes[i]
		if start := target - target%across; next < 0 || next <= start {
			dst, next = fmt.Appendf(dst, "\n%*d", width, start), start
		}
		for ; next <= target; next++ {
			if next%10 == 0 {
				dst = append(dst, ' ')
			}
			if next < target {
				dst = append(dst, ' ')
			}
		}
		level := r.Steps
		if m.Ratings != nil && m.Ratings[i].Difficulty > 0 {
			level = m.Ratings[i].Difficulty
		}
		dst = appendMark(dst, r, level, colour)
		if r.Found && r.Away == 0 {
			exact++
		}
	}
	digit := "steps"
	if slices.ContainsFunc(m.Ratings, func(r puzzle.Rating) bool { return r.Difficulty > 0 }) {
		digit = "difficulty"
	}
	dst = fmt.Appendf(dst, "\n\nThese tiles reach %s of %s targets. ", Grouped(exact), Grouped(len(m.Targets)))
	return fmt.Appendf(dst, "A digit is the %s; + is up to 5 away, - is further, and · is none.\n", digit)
}

func appendMark(dst []byte, r record.Outcome, level int, colour bool) []byte {
	mark, shade := "·", 240
	switch {
	case !r.Found:
	case r.Away == 0:
		mark = strconv.FormatInt(int64(level), game.MaxTiles)
		shade = [...]int{231, 195, 159, 117, 75, 33}[min(level, 5)]
	case r.Away <= 5:
		mark, shade = "+", 221
	default:
		mark, shade = "-", 208
	}
	if colour {
		return fmt.Appendf(dst, "\x1b[30;48;5;%dm%s\x1b[0m", shade, mark)
	}
	return append(dst, mark...)
}
