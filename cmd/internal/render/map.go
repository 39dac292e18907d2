package render

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"

	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
)

// AppendMap appends a row for each target.
func AppendMap(dst []byte, m *service.TargetMap, format string) []byte {
	return append(dst, mapTable(m, "step_count").text(format)...)
}

func mapTable(m *service.TargetMap, stepsName string) table {
	t := table{columns: []column{{"target", "target"}, {"away", "away"}, {stepsName, stepsName}}}
	if m.Ratings != nil {
		for _, name := range service.GradeColumns {
			t.columns = append(t.columns, column{name, name})
		}
	}
	t.length, t.row = len(m.Reaches), func(cells []cell, i int) ([]cell, float64) {
		r := m.Reaches[i]
		cells = append(cells, keyOf(r.Target), optional(count(r.Away), r.Found), optional(count(r.Steps), r.Found))
		if m.Ratings != nil {
			rating := m.Ratings[i]
			cells = append(cells, count(rating.Solutions), optional(count(rating.Difficulty), rating.Difficulty > 0), optional(decimal(rating.Chance), rating.Difficulty > 0),
				optional(decimal(rating.Effort), rating.HasEffort))
		}
		return cells, 0
	}
	return t
}

// AppendSelection appends a map as one JSON object.
func AppendSelection(dst []byte, m *service.TargetMap) []byte {
	e := newEncoder(dst, service.JSON)
	e.field("tiles").tiles(m.Tiles)
	e.field("source").word(string(m.Source))
	rows := bytes.TrimSpace(mapTable(m, "steps").text(service.JSON))
	e.out = slices.Concat(e.field("targets").out, []byte("["), bytes.ReplaceAll(rows, []byte("\n"), []byte(",")), []byte("]"))
	return e.end()
}

// AppendGrid appends a map as a grid for a terminal, with a mark for each target.
func AppendGrid(dst []byte, m *service.TargetMap, colour bool) []byte {
	const across = 50
	exact, width := 0, len(fmt.Sprint(m.Reaches[len(m.Reaches)-1].Target))
	dst = fmt.Appendf(dst, "%*s", width, "")
	for tens := 0; tens < across; tens += 10 {
		dst = fmt.Appendf(dst, " +%-9d", tens)
	}
	dst = bytes.TrimRight(dst, " ")
	next := -1 // the target that the cursor is at
	for i, r := range m.Reaches {
		if start := r.Target - r.Target%across; next < 0 || next <= start {
			dst, next = fmt.Appendf(dst, "\n%*d", width, start), start
		}
		for ; next <= r.Target; next++ {
			if next%10 == 0 {
				dst = append(dst, ' ')
			}
			if next < r.Target {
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
	return fmt.Appendf(dst, "\n\nThese tiles reach %s of %s targets. A digit is the %s; + is up to 5 away, - is further, and · is none.\n",
		Grouped(exact), Grouped(len(m.Reaches)), digit)
}

func appendMark(dst []byte, r solver.Reach, level int, colour bool) []byte {
	mark, shade := "·", 240
	switch {
	case !r.Found:
	case r.Away == 0:
		mark, shade = strconv.FormatInt(int64(level), game.MaxTiles), [...]int{231, 195, 159, 117, 75, 33}[min(level, 5)]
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
