package render

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store/stats"
)

// screenWidth is what a table for people fits in.
const screenWidth = 80

// appendTerms states what a report counts, since sources differ on that.
func appendTerms(dst []byte, r *stats.Report) []byte {
	weighting := "each selection counted once"
	if r.Weighted {
		weighting = "weighted by deals"
	}
	f, targets := r.Filter, targetRange(r.Filter.Targets())
	if listed := f.Only.Targets.String(); strings.Contains(listed, ",") {
		targets = listed
	}
	dst = fmt.Appendf(dst, "Pool with %s, targets %s, %s\n", Tiles(r.Pool.LargeTiles()), targets, weighting)
	var only []string
	if low, high := f.Only.Large.Bounds(); low == high {
		only = append(only, "have "+Count(low, "large tile"))
	} else if f.Only.Large != nil {
		only = append(only, fmt.Sprintf("have %v large tiles", f.Only.Large))
	}
	if len(r.Filter.Tiles) > 0 {
		only = append(only, "contain "+Tiles(r.Filter.Tiles))
	}
	if len(only) > 0 {
		dst = fmt.Appendf(dst, "Only selections that %s\n", strings.Join(only, " and "))
	}
	if outcomes := outcomeTerms(&f.Only); len(outcomes) > 0 {
		dst = fmt.Appendf(dst, "Only games with %s\n", strings.Join(outcomes, "; "))
	}
	if within := f.Rules().MaxAway(); within != game.UsualWithin {
		dst = fmt.Appendf(dst, "A near miss may be %d away\n", within)
	}
	return append(dst, '\n')
}

func outcomeTerms(only *stats.Ranges) (terms []string) {
	for _, term := range []struct {
		name   string
		values *game.Range
	}{{"steps", only.Steps}, {"away", only.Away}, {"peak", only.Peak}, {"solutions", only.Solutions}, {"difficulty", only.Difficulty}} {
		switch none := term.name == "away" && only.None; {
		case none && term.values != nil:
			terms = append(terms, fmt.Sprintf("away %v or none", term.values))
		case none:
			terms = append(terms, "away none")
		case term.values != nil:
			terms = append(terms, fmt.Sprint(term.name, " ", term.values))
		}
	}
	if only.Unsolvable {
		terms = append(terms, "no solution")
	}
	return terms
}

func (v View) appendForPeople(dst []byte) []byte {
	dst = v.appendRows(appendTerms(dst, v.Report), v.table())
	if v.Limit > 0 {
		return dst
	}
	var shares []float64
	switch r := v.Report; v.Table {
	case "targets":
		for _, row := range r.ByTarget {
			shares = append(shares, row.Share())
		}
		low, high := r.Filter.Targets()
		return v.appendChart(dst, "Solvable, by target", shares, Grouped(low), Grouped(high))
	case "selections":
		for _, row := range r.BySelection {
			shares = append(shares, row.Share())
		}
		slices.Sort(shares)
		return v.appendChart(dst, "Solvable, by rank of selection", shares, "hardest", "easiest")
	}
	return dst
}

// appendRows aligns the titled columns, and draws bars in the room left.
func (v View) appendRows(dst []byte, t table) []byte {
	var titles []string
	for _, c := range t.columns {
		if c.title != "" {
			titles = append(titles, c.title)
		}
	}
	lines, bars := [][]string{titles}, []float64{0}
	for cells, bar := range t.rows() {
		line := make([]string, 0, len(titles))
		for i, c := range t.columns {
			if c.title != "" {
				line = append(line, cells[i].forPeople())
			}
		}
		lines, bars = append(lines, line), append(bars, bar)
	}
	const gap, longestBar = "  ", 30
	widths := make([]int, len(titles))
	for _, line := range lines {
		for i, text := range line {
			widths[i] = max(widths[i], utf8.RuneCountInString(text))
		}
	}
	for n, line := range lines {
		for i, text := range line {
			line[i] = strings.Repeat(" ", widths[i]-utf8.RuneCountInString(text)) + text
		}
		text := strings.Join(line, gap)
		if room := screenWidth - len(text) - len(gap); room > 2 {
			if bar := Bar(bars[n], min(room, longestBar)); bar != "" {
				text += gap + v.paint(bar)
			}
		}
		dst = append(dst, text+"\n"...)
	}
	return dst
}

func (v View) paint(text string) string {
	if v.Colour {
		return "\x1b[36m" + text + "\x1b[0m"
	}
	return text
}

// appendChart draws the shape of a table that is too long to take in.
func (v View) appendChart(dst []byte, title string, shares []float64, first, last string) []byte {
	const width, height = 60, 6
	if len(shares) < width {
		return dst
	}
	means := make([]float64, width)
	for i := range means {
		run := shares[i*len(shares)/width : (i+1)*len(shares)/width]
		for _, share := range run {
			means[i] += share / float64(len(run))
		}
	}
	floor := min(math.Floor(slices.Min(means)*10)/10, 0.9)
	dst = fmt.Appendf(dst, "\n%s\n", title)
	for level := height - 1; level >= 0; level-- {
		var blocks []rune
		for _, mean := range means {
			eighths := int(math.Round((mean-floor)/(1-floor)*height*8)) - 8*level
			blocks = append(blocks, []rune(" ▁▂▃▄▅▆▇█")[min(max(eighths, 0), 8)])
		}
		label := ""
		if level == height-1 {
			label = "100%"
		}
		dst = fmt.Appendf(dst, "%4s │%s\n", label, v.paint(strings.TrimRight(string(blocks), " ")))
	}
	return fmt.Appendf(dst, "%3.0f%% └%s\n      %s%*s\n", 100*floor, strings.Repeat("─", width), first, width-len(first), last)
}

func (v View) appendOverview(dst []byte) []byte {
	r := v.Report
	dst = appendTerms(dst, r)
	width := len(Grouped(r.Games))
	selections := plural(r.Selections, "selection")
	// A filter on answers has hidden some of each selection's targets.
	whole := r.Filter.Only == stats.Ranges{Large: r.Filter.Only.Large, Targets: r.Filter.Only.Targets}
	if whole {
		selections += " (" + Grouped(r.Perfect) + " reaching every target)"
	}
	for _, line := range []struct {
		n    int
		what string
	}{
		{r.Games, plural(r.Games, "game")},
		{r.Solvable, "solvable (" + Percent(r.Solvable, r.Games) + ")"},
		{r.Unsolvable(), "unsolvable (" + Grouped(r.None) + " with nothing within " + strconv.Itoa(min(r.Filter.Rules().MaxAway(), game.UsualWithin)) + ")"},
		{r.Selections, selections},
	} {
		dst = fmt.Appendf(dst, "%*s %s\n", width, Grouped(line.n), line.what)
	}
	switch n := len(r.BySelection); {
	case n == 0, n == 1 && !whole:
		return dst
	case n == 1:
		return appendUnreachable(dst, r)
	}
	larges := View{Figures: v.Figures}.largesTable()
	larges.columns = larges.columns[:1+len(tallyColumns)]
	dst = v.appendRows(append(dst, '\n'), larges)
	if !whole {
		return dst
	}
	return v.appendExtremes(append(dst, '\n'))
}

func appendUnreachable(dst []byte, r *stats.Report) []byte {
	ranges := unreachable(r)
	if len(ranges) == 0 {
		return fmt.Appendf(dst, "\n%v reaches every target.\n", r.BySelection[0].Tiles)
	}
	dst = fmt.Appendf(dst, "\n%v cannot reach:\n", r.BySelection[0].Tiles)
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
	lines := make([]string, 1)
	for _, list := range []struct {
		title, table string
		order        stats.Order
	}{
		{"Hardest targets", "targets", stats.Hardest},
		{"Best selections", "selections", stats.Easiest},
		{"Worst selections", "selections", stats.Hardest},
	} {
		var keys, shares []string
		keyWidth := 0
		for cells := range (View{Figures: v.Figures, Table: list.table, Order: list.order, Limit: cmp.Or(v.Limit, 5)}).table().rows() {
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
