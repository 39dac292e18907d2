package render

import (
	"bufio"
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/store/stats"
)

func (v View) writeOverview(w *bufio.Writer) {
	_, _ = w.Write(v.appendTotals(v.appendTerms(nil)))
	// A filter on answers has hidden some of each selection's targets.
	whole := !v.Asked.Only.HidesGames()
	switch {
	case v.Different == 0, v.Different == 1 && !whole:
		return
	case v.Different == 1:
		_, _ = w.Write(v.appendUnreachable(nil))
		return
	}
	larges := View{Survey: v.Survey}.largesTable(v.Tables[1])
	larges.columns = larges.columns[:1+len(tallyColumns)]
	_ = w.WriteByte('\n')
	v.writeRows(w, larges)
	if whole {
		_, _ = w.Write(v.appendExtremes([]byte("\n")))
	}
}

func (v View) appendTotals(dst []byte) []byte {
	selections, none := plural(v.Selections, "selection"), 0
	if !v.Asked.Only.HidesGames() {
		selections += " (" + Grouped(v.Perfect) + " reaching every target)"
	}
	for _, row := range v.Tables[1] {
		if row.Keys[1] == stats.NoValue {
			none += row.Games
		}
	}
	for _, line := range []struct {
		n    int
		what string
	}{
		{v.Games, plural(v.Games, "game")},
		{v.Solvable, "solvable (" + Percent(v.Solvable, v.Games) + ")"},
		{v.Unsolvable(), "unsolvable (" + Grouped(none) + " with nothing within " + strconv.Itoa(v.Variant.Rules.MaxAway()) + ")"},
		{v.Selections, selections},
	} {
		dst = fmt.Appendf(dst, "%*s %s\n", len(Grouped(v.Games)), Grouped(line.n), line.what)
	}
	return dst
}

func (v View) appendUnreachable(dst []byte) []byte {
	ranges, tiles := v.unreachable(), Tiles(v.Rankings[0][0].Tiles())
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
func (v View) appendExtremes(dst []byte) []byte {
	lines, hardest := make([]string, 1), v
	hardest.Asked.Order, hardest.Asked.Limit = stats.Hardest, cmp.Or(v.Asked.Limit, service.Extremes)
	for _, list := range []struct {
		title string
		table
	}{
		{"Hardest targets", hardest.targetsTable(v.Tables[0])},
		{"Best selections", selectionsTable(v.Rankings[0])},
		{"Worst selections", selectionsTable(v.Rankings[1])},
	} {
		var keys, shares []string
		keyWidth := 0
		for cells := range list.rows() {
			key := cells[0].forPeople()
			keys, shares, keyWidth = append(keys, key), append(shares, cells[len(tallyColumns)].forPeople()), max(keyWidth, len(key))
		}
		start := 0
		for _, line := range lines {
			start = max(start, len(line)+min(len(line), 4))
		}
		lines = append(lines, make([]string, max(0, 1+len(keys)-len(lines)))...)
		lines[0] = fmt.Sprintf("%-*s%s", start, lines[0], list.title)
		for i, key := range keys {
			lines[1+i] = fmt.Sprintf("%-*s%-*s %7s", start, lines[1+i], keyWidth, key, shares[i])
		}
	}
	return append(dst, strings.Join(lines, "\n")+"\n"...)
}
