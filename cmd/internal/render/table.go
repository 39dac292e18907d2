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
	return row{append(cells, more...), t.Share()}
}

func tallyTable(key string, more ...column) table {
	return table{columns: slices.Concat([]column{{key, key}}, tallyColumns, more)}
}

func (v View) table() table {
	var t table
	switch r := v.Report; v.Table {
	case "targets":
		t = tallyTable("target")
		for _, i := range v.choose(len(r.ByTarget), func(i int) float64 { return r.ByTarget[i].Share() }) {
			t.rows = append(t.rows, tallyRow(count(r.ByTarget[i].Target), r.ByTarget[i].Tally))
		}
	case "selections":
		t = tallyTable("tiles")
		t.rows = make([]row, 0, cmp.Or(min(v.Limit, len(r.BySelection)), len(r.BySelection)))
		for _, i := range v.choose(len(r.BySelection), func(i int) float64 { return r.BySelection[i].Share() }) {
			t.rows = append(t.rows, tallyRow(cell{kind: tilesCell, text: r.BySelection[i].Tiles.String()}, r.BySelection[i].Tally))
		}
	case "larges":
		t = v.largesTable()
	case "distance":
		t = v.spread("away", r.Games, append(r.Away[:], r.None))
	case "steps":
		t = v.spread("steps", r.Solvable, r.Steps[:])
	default:
		t = overviewTable(r)
	}
	return t
}

// choose returns which of n rows to show, in order.
func (v View) choose(n int, ease func(i int) float64) []int {
	// A row's index rides in the low bits of its key, which keeps ties in order
	// and lets plain integers do the sorting.
	const indexBits, scale = 20, 1 << 36
	direction := map[string]float64{hardest: 1, easiest: -1}[v.Order]
	keys := make([]int64, n)
	for i := range keys {
		keys[i] = int64(direction*ease(i)*scale)<<indexBits | int64(i)
	}
	slices.Sort(keys)
	rows := make([]int, min(n, cmp.Or(v.Limit, n)))
	for i := range rows {
		rows[i] = int(keys[i] & (1<<indexBits - 1))
	}
	return rows
}

// largesTable also splits the games into the bands that score 7, 5 and 0.
func (v View) largesTable() table {
	t := tallyTable("large",
		column{"away_1_5", ""}, column{"away_6_9", ""}, column{"none", ""},
		column{"away_1_5_percent", "1-5 off"}, column{"away_6_9_percent", "6-9 off"}, column{"none_percent", "none"})
	larges := v.Report.ByLarge
	for _, i := range v.choose(len(larges), func(i int) float64 { return larges[i].Share() }) {
		large := larges[i]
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
func (v View) spread(key string, total int, games []int) table {
	t := table{columns: []column{{key, key}, {"games", "games"}, {"percent", "share"}}}
	for _, i := range v.choose(len(games), func(i int) float64 { return -float64(i) }) {
		value := count(i)
		if i > game.UsualWithin {
			value = cell{kind: wordCell, text: "none"}
		}
		t.rows = append(t.rows, row{[]cell{value, count(games[i]), percent(games[i], total)}, share(games[i], slices.Max(games))})
	}
	return t
}

func overviewTable(r *stats.Report) table {
	low, high := r.Filter.Targets()
	t := table{columns: slices.Concat([]column{{name: "selections"}, {name: "perfect_selections"}}, tallyColumns,
		[]column{{name: "large_tiles"}, {name: "min_target"}, {name: "max_target"}, {name: "weighted"}})}
	only := tallyRow(count(r.Perfect), r.Tally, cell{kind: tilesCell, text: Tiles(r.Pool.LargeTiles())},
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
		return appendPercent(dst, c.part, c.whole, 4)
	default:
		return append(dst, c.text...)
	}
}

// reserve makes room at once, since growing by steps would triple the work.
func (t table) reserve(dst []byte) []byte { return slices.Grow(dst, 160*len(t.rows)) }

func (t table) appendCSV(dst []byte) []byte {
	dst = t.reserve(dst)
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
	dst = t.reserve(dst)
	for _, r := range t.rows {
		dst = append(dst, '{')
		for i, c := range r.cells {
			dst = append(append(append(dst, '"'), t.columns[i].name...), `":`...)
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
