package render

import (
	"bufio"
	"cmp"
	"fmt"
	"strings"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store/stats"
)

func (r report) writeOverview(w *bufio.Writer) {
	_, _ = w.Write(r.appendTotals(r.appendTerms(nil)))
	// A filter on answers has hidden some of each selection's targets.
	whole := !r.Partial
	switch {
	case r.Different == 0, r.Different == 1 && !whole:
		return
	case r.Different == 1:
		_, _ = w.Write(r.appendUnreachable(nil))
		return
	}
	larges := r.part("larges", "", 0)
	larges.columns = larges.columns[:1+len(tallyColumns)]
	_ = w.WriteByte('\n')
	larges.writeAligned(w, r.Colour)
	if whole {
		_, _ = w.Write(r.appendExtremes([]byte("\n")))
	}
}

func (r report) appendTotals(dst []byte) []byte {
	selections, none := plural(r.Selections, "selection"), 0
	if !r.Partial {
		selections += " (" + Grouped(r.Perfect) + " reaching every target)"
	}
	for _, row := range r.rows(byLarge) {
		if row.Keys[1] == stats.NoValue {
			none += row.Games
		}
	}
	unsolvable := fmt.Sprintf("unsolvable (%s with nothing within %d)", Grouped(none), r.Variant.Rules.MaxAway())
	solvable := "solvable (" + Percent(r.Solvable, r.Games) + ")"
	if r.Dealt.Games > 0 && !r.Weighted && r.Different > 1 && !r.Partial {
		solvable += ", or " + Percent(r.Dealt.Solvable, r.Dealt.Games) + " as games are dealt"
	}
	for _, line := range []struct {
		n    int
		what string
	}{
		{r.Games, plural(r.Games, "game")},
		{r.Solvable, solvable},
		{r.Games - r.Solvable, unsolvable},
		{r.Selections, selections},
	} {
		dst = fmt.Appendf(dst, "%*s %s\n", len(Grouped(r.Games)), Grouped(line.n), line.what)
	}
	return dst
}

func (r report) appendUnreachable(dst []byte) []byte {
	ranges, tiles := r.unreachable(), Tiles(r.Rankings[0][0].Tiles())
	if len(ranges) == 0 {
		return fmt.Appendf(dst, "\n%v reaches every target.\n", tiles)
	}
	dst = fmt.Appendf(dst, "\n%v cannot reach:\n", tiles)
	line := ranges[0]
	for _, next := range ranges[1:] {
		if len(line)+len(next)+3 > screenWidth {
			dst, line = append(dst, line+",\n"...), next
		} else {
			line += ", " + next
		}
	}
	return append(dst, line+"\n"...)
}

// appendExtremes sets three short lists side by side.
func (r report) appendExtremes(dst []byte) []byte {
	lines := make([]string, 1)
	for _, part := range []struct {
		title string
		table
	}{
		{"Hardest targets", r.part("targets", hardest, cmp.Or(r.Limit, extremes))},
		{"Best selections", r.part("selections", easiest, 0)},
		{"Worst selections", r.part("selections", hardest, 0)},
	} {
		var keys, shares []string
		keyWidth := 0
		for cells := range part.rows() {
			key := cells[0].forPeople()
			keys = append(keys, key)
			shares = append(shares, cells[len(tallyColumns)].forPeople())
			keyWidth = max(keyWidth, len(key))
		}
		if part.tied {
			keys, shares = append(keys, "and more that tie"), append(shares, "")
		}
		start := 0
		for _, line := range lines {
			start = max(start, len(line)+min(len(line), 4))
		}
		lines = append(lines, make([]string, max(0, 1+len(keys)-len(lines)))...)
		lines[0] = fmt.Sprintf("%-*s%s", start, lines[0], part.title)
		for i, key := range keys {
			line := fmt.Sprintf("%-*s%-*s %7s", start, lines[1+i], keyWidth, key, shares[i])
			lines[1+i] = strings.TrimRight(line, " ")
		}
	}
	return append(dst, strings.Join(lines, "\n")+"\n"...)
}

func (r report) overviewTable() table {
	t := table{columns: append(titled("selections", "perfect_selections"), tallyColumns...), length: 1}
	only, _ := tallyRow([]cell{count(r.Selections)}, count(r.Perfect), r.Tally)
	add := func(name string, value cell) {
		t.columns, only = append(t.columns, column{name: name}), append(only, value)
	}
	low, high := r.Variant.Targets.Bounds()
	_, large := r.Variant.Piles()
	add("large_tiles", tilesOf(large))
	add("min_target", count(low))
	add("max_target", count(high))
	add("weighted", truth(r.Weighted))
	if r.Different == 1 {
		add("unreachable", cell{kind: wordCell, text: strings.Join(r.unreachable(), " ")})
	}
	add("targets", cell{kind: textCell, text: r.Variant.Targets.String()})
	add("variant", cell{kind: textCell, text: r.Variant.String()})
	rules := r.Variant.Rules
	_, size := r.Variant.Size.Bounds()
	add("max_size", count(size))
	add("use_all", truth(rules.UseAll))
	add("fractions", truth(rules.Fractions))
	operators := strings.ReplaceAll(rules.Operators.String(), " ", "")
	add("operators", optional(cell{kind: textCell, text: operators}, rules.Operators != 0))
	add("max_steps", optional(count(rules.MaxSteps), rules.MaxSteps > 0))
	add("max_result", optional(count(rules.MaxResult), rules.MaxResult > 0))
	add("dealt_solvable_percent", optional(percent(r.Dealt.Solvable, r.Dealt.Games), r.Dealt.Games > 0))
	add("join", truth(rules.Join))
	add("decimals", truth(rules.Decimals))
	t.row = func([]cell, int) ([]cell, float64) { return only, 0 }
	return t
}

// unreachable lists the targets of an overview that no selection makes, as "947" or "950-952".
func (r report) unreachable() (ranges []string) {
	for rows := r.rows(byTarget); len(rows) > 0; rows = rows[1:] {
		if rows[0].Solvable > 0 {
			continue
		}
		first := rows[0].Keys[0]
		for len(rows) > 1 && rows[1].Solvable == 0 && rows[1].Keys[0] == rows[0].Keys[0]+1 {
			rows = rows[1:]
		}
		ranges = append(ranges, game.Between(first, rows[0].Keys[0]).String())
	}
	return ranges
}
