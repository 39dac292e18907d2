package render

import (
	"bufio"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
)

// screenWidth is what a table for people fits in.
const screenWidth = 80

// appendTerms states what is counted, since sources differ on that.
func (r report) appendTerms(dst []byte) []byte {
	f := r.Filter
	terms := r.Variant.String()
	weighting := "each selection counted once"
	if r.Weighted {
		weighting = "weighted by deals"
	}
	if utf8.RuneCountInString(terms+", "+weighting) > screenWidth {
		dst = fmt.Appendf(dst, "%s,\n%s\n", terms, weighting)
	} else {
		dst = fmt.Appendf(dst, "%s, %s\n", terms, weighting)
	}
	var only []string
	if low, high := f.Large.Bounds(); low == high {
		only = append(only, "have "+Count(low, "large tile"))
	} else if f.Large != nil {
		only = append(only, fmt.Sprintf("have %v large tiles", f.Large))
	}
	if len(f.Tiles) > 0 {
		only = append(only, "contain "+Tiles(f.Tiles))
	}
	if len(f.Without) > 0 {
		only = append(only, "have none of "+Tiles(f.Without))
	}
	if f.Split != "" {
		only = append(only, "are in the split "+f.Split)
	}
	if len(f.Exclude) > 0 {
		only = append(only, "are not excluded")
	}
	if len(only) > 0 {
		dst = fmt.Appendf(dst, "Only selections that %s\n", strings.Join(only, " and "))
	}
	if outcomes := outcomeTerms(f); len(outcomes) > 0 {
		dst = fmt.Appendf(dst, "Only games with %s\n", strings.Join(outcomes, "; "))
	}
	if within := r.Variant.Rules.MaxAway(); within != game.UsualWithin {
		dst = fmt.Appendf(dst, "A near miss may be %d away\n", within)
	}
	return append(dst, '\n')
}

func outcomeTerms(only *puzzle.Filter) (terms []string) {
	for _, term := range []struct {
		name   string
		values *game.Range
	}{
		{"steps", only.Steps}, {"away", only.Away}, {"peak", only.Peak},
		{"solutions", only.Solutions}, {"difficulty", only.Difficulty}, {"chance", only.Chance},
	} {
		switch none := term.name == "away" && only.None; {
		case none && term.values != nil:
			terms = append(terms, fmt.Sprintf("away %v or none", term.values))
		case none:
			terms = append(terms, "away none")
		case term.values != nil:
			terms = append(terms, fmt.Sprint(term.name, " ", term.values))
		}
	}
	if only.Methods != nil {
		terms = append(terms, "method "+strings.Join(only.Methods, " or "))
	}
	if only.Tricks != nil {
		terms = append(terms, "trick "+strings.Join(only.Tricks, " or "))
	}
	if only.MinEffort != nil {
		terms = append(terms, fmt.Sprint("effort at least ", *only.MinEffort))
	}
	if only.MaxEffort != nil {
		terms = append(terms, fmt.Sprint("effort at most ", *only.MaxEffort))
	}
	if only.Wants(true) {
		terms = append(terms, "a solution")
	} else if only.Wants(false) {
		terms = append(terms, "no solution")
	}
	return terms
}

func (r report) writeForPeople(w *bufio.Writer) {
	t := r.named()
	_, _ = w.Write(r.appendTerms(nil))
	rows := t.show(r)
	rows.writeAligned(w, r.Colour)
	if rows.tied {
		_, _ = w.WriteString("\nNote that " + TieNote + ".\n")
	}
	if t.chart != nil && r.Limit == 0 {
		_, _ = w.Write(t.chart(r))
	}
}

func (r report) targetsChart() []byte {
	var shares []float64
	for _, row := range r.rows(byTarget) {
		shares = append(shares, solvableShare(row.Tally))
	}
	low, high := r.Variant.Targets.Bounds()
	return r.chart("Solvable, by target", shares, Grouped(low), Grouped(high))
}

func (r report) selectionsChart() []byte {
	var shares []float64
	ranking, _ := r.ranking()
	for _, row := range ranking {
		shares = append(shares, solvableShare(row.Tally))
	}
	slices.Sort(shares)
	return r.chart("Solvable, by rank of selection", shares, "hardest", "easiest")
}

// writeAligned aligns the titled columns, and draws bars in the room left. It goes
// through the rows twice, so as to hold none.
func (t table) writeAligned(w *bufio.Writer, colour bool) {
	lines := func(yield func([]string, float64) bool) {
		var line []string
		for _, c := range t.columns {
			if c.title != "" {
				line = append(line, c.title)
			}
		}
		if !yield(line, 0) {
			return
		}
		for cells, bar := range t.rows() {
			line = line[:0]
			for i, c := range t.columns {
				if c.title != "" {
					line = append(line, cells[i].forPeople())
				}
			}
			if !yield(line, bar) {
				return
			}
		}
	}
	const gap, longestBar = "  ", 30
	widths := make([]int, len(t.columns))
	for line := range lines {
		for i, text := range line {
			widths[i] = max(widths[i], utf8.RuneCountInString(text))
		}
	}
	for line, length := range lines {
		for i, text := range line {
			line[i] = strings.Repeat(" ", widths[i]-utf8.RuneCountInString(text)) + text
		}
		text := strings.Join(line, gap)
		if room := screenWidth - len(text) - len(gap); room > 2 {
			if bar := Bar(length, min(room, longestBar)); bar != "" {
				text += gap + paint(bar, colour)
			}
		}
		if _, err := w.WriteString(text + "\n"); err != nil {
			return
		}
	}
}

func paint(text string, colour bool) string {
	if colour {
		return "\x1b[36m" + text + "\x1b[0m"
	}
	return text
}

// chart draws the shape of a table that is too long to take in.
func (r report) chart(title string, shares []float64, first, last string) []byte {
	const width, height = 60, 6
	if len(shares) < width {
		return nil
	}
	means := make([]float64, width)
	for i := range means {
		run := shares[i*len(shares)/width : (i+1)*len(shares)/width]
		for _, share := range run {
			means[i] += share / float64(len(run))
		}
	}
	floor := min(math.Floor(slices.Min(means)*10)/10, 0.9)
	dst := fmt.Appendf(nil, "\n%s\n", title)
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
		dst = fmt.Appendf(dst, "%4s │%s\n", label, paint(strings.TrimRight(string(blocks), " "), r.Colour))
	}
	dst = fmt.Appendf(dst, "%3.0f%% └%s\n", 100*floor, strings.Repeat("─", width))
	return fmt.Appendf(dst, "      %s%*s\n", first, width-len(first), last)
}
