package render

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store/stats"
)

// Tables names the tables of a report. The first, with no name, is the overview.
var Tables = []string{"", "targets", "selections", "larges", "distance", "steps"}

// Orders names the orders of a table's rows. The first is ascending.
var Orders = []string{"", hardest, easiest}

const (
	hardest = "hardest"
	easiest = "easiest"
)

// A View is one table of a report.
type View struct {
	Report *stats.Report
	Table  string // one of Tables
	Order  string // one of Orders
	Limit  int    // the most rows, or 0 for all
	Colour bool
}

// Append appends the view in the format [Human], [CSV] or [JSON].
func (v View) Append(dst []byte, format string) []byte {
	switch {
	case format == Human && v.Table == "":
		return v.appendOverview(dst)
	case format == Human:
		return v.appendForPeople(dst)
	case format == CSV:
		return v.table().appendCSV(dst)
	}
	return v.table().appendJSON(dst)
}

type table struct {
	columns []column
	rows    []row
}

// A column has a name for programs and, if people see it too, a title.
type column struct{ name, title string }

type row struct {
	cells []cell
	bar   float64 // from 0 to 1
	ease  float64 // what "easiest" sorts by
}

// A cell is a count, a percentage, or text that never needs escaping.
type cell struct {
	kind        cellKind
	part, whole int
	text        string
}

type cellKind uint8

const (
	countCell cellKind = iota
	percentCell
	wordCell
	tilesCell
	literalCell // the same in every format
)

func count(n int) cell             { return cell{kind: countCell, part: n} }
func percent(part, whole int) cell { return cell{kind: percentCell, part: part, whole: whole} }

var tallyColumns = []column{{"games", "games"}, {"solvable", "solvable"}, {"unsolvable", "unsolvable"}, {"solvable_percent", "exact"}}

func tallyRow(key cell, t stats.Tally, more ...cell) row {
	cells := []cell{key, count(t.Games), count(t.Solvable), count(t.Unsolvable()), percent(t.Solvable, t.Games)}
	return row{append(cells, more...), t.Share(), t.Share()}
}

func tallyTable(key string, more ...column) table {
	return table{columns: slices.Concat([]column{{key, key}}, tallyColumns, more)}
}

func (v View) table() table {
	var t table
	switch r := v.Report; v.Table {
	case "targets":
		t = tallyTable("target")
		for _, target := range r.ByTarget {
			t.rows = append(t.rows, tallyRow(count(target.Target), target.Tally))
		}
	case "selections":
		t = tallyTable("tiles")
		for _, s := range r.BySelection {
			t.rows = append(t.rows, tallyRow(cell{kind: tilesCell, text: s.Tiles.String()}, s.Tally))
		}
	case "larges":
		t = largesTable(r)
	case "distance":
		t = spread("away", r.Games, append(r.Away[:], r.None))
		if len(t.rows) > 0 {
			t.rows[len(r.Away)].cells[0] = cell{kind: wordCell, text: "none"}
		}
	case "steps":
		t = spread("steps", r.Solvable, r.Steps[:])
	default:
		return overviewTable(r)
	}
	switch v.Order {
	case hardest:
		slices.SortStableFunc(t.rows, func(a, b row) int { return cmp.Compare(a.ease, b.ease) })
	case easiest:
		slices.SortStableFunc(t.rows, func(a, b row) int { return cmp.Compare(b.ease, a.ease) })
	}
	if v.Limit > 0 {
		t.rows = t.rows[:min(v.Limit, len(t.rows))]
	}
	return t
}

// largesTable also splits the games into the bands that score 7, 5 and 0.
func largesTable(r *stats.Report) table {
	t := tallyTable("large",
		column{"away_1_5", ""}, column{"away_6_9", ""}, column{"none", ""},
		column{"away_1_5_percent", "1-5 off"}, column{"away_6_9_percent", "6-9 off"}, column{"none_percent", "none"})
	for _, large := range r.ByLarge {
		byScore := map[int]int{}
		for away, games := range large.Away {
			byScore[game.Usual().Score(game.Int(int64(away)))] += games
		}
		near, far := byScore[7], byScore[5]
		t.rows = append(t.rows, tallyRow(count(large.Large), large.Tally,
			count(near), count(far), count(large.None),
			percent(near, large.Games), percent(far, large.Games), percent(large.None, large.Games)))
	}
	return t
}

// spread is a table of how many games have each value of key, from 0.
func spread(key string, total int, games []int) table {
	t := table{columns: []column{{key, key}, {"games", "games"}, {"percent", "share"}}}
	for i, n := range games {
		t.rows = append(t.rows, row{[]cell{count(i), count(n), percent(n, total)}, share(n, slices.Max(games)), -float64(i)})
	}
	return t
}

func overviewTable(r *stats.Report) table {
	low, high := r.Filter.Targets()
	t := table{columns: slices.Concat([]column{{name: "selections"}, {name: "perfect_selections"}}, tallyColumns,
		[]column{{name: "large_tiles"}, {name: "min_target"}, {name: "max_target"}, {name: "weighted"}})}
	only := tallyRow(count(r.Perfect), r.Tally, cell{kind: tilesCell, text: Tiles(r.Pool.Large())},
		count(low), count(high), cell{kind: literalCell, text: strconv.FormatBool(r.Weighted)})
	only.cells = slices.Insert(only.cells, 0, count(r.Selections))
	if len(r.BySelection) == 1 {
		t.columns = append(t.columns, column{name: "unreachable"})
		only.cells = append(only.cells, cell{kind: wordCell, text: strings.Join(unreachable(r), " ")})
	}
	t.rows = []row{only}
	return t
}

// unreachable lists the targets that no selection makes, as "947" or "950-952".
func unreachable(r *stats.Report) (ranges []string) {
	for rows := r.ByTarget; len(rows) > 0; rows = rows[1:] {
		if rows[0].Solvable > 0 {
			continue
		}
		first := rows[0].Target
		for len(rows) > 1 && rows[1].Solvable == 0 {
			rows = rows[1:]
		}
		ranges = append(ranges, targetRange(first, rows[0].Target))
	}
	return ranges
}

func targetRange(low, high int) string {
	if low == high {
		return strconv.Itoa(low)
	}
	return strconv.Itoa(low) + "-" + strconv.Itoa(high)
}

func (c cell) appendPlain(dst []byte) []byte {
	switch c.kind {
	case countCell:
		return strconv.AppendInt(dst, int64(c.part), 10)
	case percentCell:
		return strconv.AppendFloat(dst, 100*share(c.part, c.whole), 'f', 4, 64)
	default:
		return append(dst, c.text...)
	}
}

func (t table) appendCSV(dst []byte) []byte {
	for _, c := range t.columns {
		dst = append(append(dst, c.name...), ',')
	}
	dst[len(dst)-1] = '\n'
	for _, r := range t.rows {
		for _, c := range r.cells {
			dst = append(c.appendPlain(dst), ',')
		}
		dst[len(dst)-1] = '\n'
	}
	return dst
}

func (t table) appendJSON(dst []byte) []byte {
	for _, r := range t.rows {
		dst = append(dst, '{')
		for i, c := range r.cells {
			dst = append(dst, `"`+t.columns[i].name+`":`...)
			switch c.kind {
			case wordCell:
				dst = append(dst, `"`+c.text+`"`...)
			case tilesCell:
				dst = append(dst, "["+strings.ReplaceAll(c.text, " ", ",")+"]"...)
			default:
				dst = c.appendPlain(dst)
			}
			dst = append(dst, ',')
		}
		dst = append(dst[:len(dst)-1], "}\n"...)
	}
	return dst
}
