package render

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store/stats"
)

// A View is one table of some figures.
type View struct {
	service.Figures
	Table  string      // one of service.Tables, or "" for the overview
	By     []stats.Key // in place of that
	Order  stats.Order
	Limit  int // the most rows, or 0 for all
	Colour bool
}

// NewView returns the view that a request asks for.
func NewView(r *service.Request, figures service.Figures) View {
	return View{Figures: figures, Table: r.Question.Table, By: r.Question.By, Order: r.Question.Order, Limit: r.Question.Limit}
}

// IsOverview reports whether the view is one row.
func (v View) IsOverview() bool { return v.Table == "" && v.By == nil }

// Append appends the view as a table for people, CSV or JSON.
func (v View) Append(dst []byte, format string) []byte {
	switch {
	case format != service.Table:
		return v.table().append(dst, format)
	case v.IsOverview():
		return v.appendOverview(dst)
	}
	return v.appendForPeople(dst)
}

var tallyColumns = []column{{"games", "games"}, {"solvable", "solvable"}, {"unsolvable", "unsolvable"}, {"solvable_percent", "exact"}}

func tallyRow(dst []cell, key cell, t stats.Tally, more ...cell) (cells []cell, bar float64) {
	dst = append(dst, key, count(t.Games), count(t.Solvable), count(t.Unsolvable()), percent(t.Solvable, t.Games))
	return append(dst, more...), t.Share()
}

func tallyTable(key string, more ...column) table {
	return table{columns: slices.Concat([]column{{key, key}}, tallyColumns, more)}
}

func (v View) table() table {
	if v.By != nil {
		return v.tableByKeys()
	}
	var t table
	switch r := v.Report; v.Table {
	case "targets":
		t = tallyTable("target")
		t.order = v.choose(len(r.ByTarget), func(i int) float64 { return r.ByTarget[i].Share() })
		t.row = func(dst []cell, i int) ([]cell, float64) {
			return tallyRow(dst, count(r.ByTarget[i].Target), r.ByTarget[i].Tally)
		}
	case "selections":
		t = tallyTable("tiles")
		t.order = v.choose(len(r.BySelection), func(i int) float64 { return r.BySelection[i].Share() })
		t.row = func(dst []cell, i int) ([]cell, float64) {
			return tallyRow(dst, cell{kind: tilesCell, text: r.BySelection[i].Tiles.String()}, r.BySelection[i].Tally)
		}
	case "larges":
		t = v.largesTable()
	case "distance":
		games := slices.Concat(r.Away[:], r.Beyond, []int{r.None})
		for _, beyond := range r.Beyond {
			games[len(games)-1] -= beyond
		}
		t = v.spread("away", r.Games, games)
	case "steps":
		t = v.spread("steps", r.Solvable, r.Steps[:])
	default:
		t = overviewTable(r)
	}
	return t
}

// choose returns which of n rows to show, in order.
func (v View) choose(n int, ease func(i int) float64) []int {
	rows := inOrder(n)
	switch v.Order {
	case stats.Hardest:
		slices.SortStableFunc(rows, func(a, b int) int { return cmp.Compare(ease(a), ease(b)) })
	case stats.Easiest:
		slices.SortStableFunc(rows, func(a, b int) int { return cmp.Compare(ease(b), ease(a)) })
	}
	return rows[:min(n, cmp.Or(v.Limit, n))]
}

func inOrder(n int) []int {
	rows := make([]int, n)
	for i := range rows {
		rows[i] = i
	}
	return rows
}

// largesTable also splits the games into the bands that score 7, 5 and 0.
func (v View) largesTable() table {
	t := tallyTable("large",
		column{"away_1_5", ""}, column{"away_6_9", ""}, column{"none", ""},
		column{"away_1_5_percent", "1-5 off"}, column{"away_6_9_percent", "6-9 off"}, column{"none_percent", "none"})
	larges := v.ByLarge
	t.order = v.choose(len(larges), func(i int) float64 { return larges[i].Share() })
	t.row = func(dst []cell, i int) ([]cell, float64) {
		large := larges[i]
		byScore := map[int]int{}
		for away, games := range large.Away {
			byScore[game.Usual().Score(game.Int(int64(away)))] += games
		}
		near, far := byScore[7], byScore[5]
		return tallyRow(dst, count(large.Large), large.Tally,
			count(near), count(far), count(large.None),
			percent(near, large.Games), percent(far, large.Games), percent(large.None, large.Games))
	}
	return t
}

// spread is a table of how many games have each value of key, from 0.
func (v View) spread(key string, total int, games []int) table {
	t := table{columns: []column{{key, key}, {"games", "games"}, {"percent", "share"}}}
	t.order = v.choose(len(games), func(i int) float64 { return -float64(i) })
	most := slices.Max(games)
	t.row = func(dst []cell, i int) ([]cell, float64) {
		value := count(i)
		if key == "away" && i == len(games)-1 {
			value = noneCell
		}
		return append(dst, value, count(games[i]), percent(games[i], total)), share(games[i], most)
	}
	return t
}

func overviewTable(r *stats.Report) table {
	low, high := r.Filter.Targets()
	t := table{columns: slices.Concat([]column{{name: "selections"}, {name: "perfect_selections"}}, tallyColumns,
		[]column{{name: "large_tiles"}, {name: "min_target"}, {name: "max_target"}, {name: "weighted"}})}
	only, _ := tallyRow([]cell{count(r.Selections)}, count(r.Perfect), r.Tally, cell{kind: tilesCell, text: Tiles(r.Pool.LargeTiles())},
		count(low), count(high), cell{kind: literalCell, text: strconv.FormatBool(r.Weighted)})
	if len(r.BySelection) == 1 {
		t.columns = append(t.columns, column{name: "unreachable"})
		only = append(only, cell{kind: wordCell, text: strings.Join(unreachable(r), " ")})
	}
	t.order, t.row = inOrder(1), func([]cell, int) ([]cell, float64) { return only, 0 }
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

func (v View) tableByKeys() table {
	var t table
	for _, key := range v.By {
		t.columns = append(t.columns, column{string(key), string(key)})
	}
	t.columns = append(append(t.columns, tallyColumns[:3]...), column{"score", "score"})
	if v.Filter.Grades {
		t.columns = append(t.columns, column{"chance", "chance"})
	}
	most := 0
	for _, r := range v.Rows {
		most = max(most, r.Games)
	}
	ease := func(i int) float64 {
		if v.Filter.Grades {
			return v.Rows[i].Chance
		}
		return v.Rows[i].Share()
	}
	// A bar shows how the games are spread, where a row's outcome goes without saying.
	outcome := slices.IndexFunc(v.By, func(key stats.Key) bool { return key != stats.KeyLarge && key != stats.KeyTarget })
	t.order = v.choose(len(v.Rows), func(i int) float64 {
		if outcome >= 0 && !v.Filter.Grades {
			return easeOf(v.By[outcome], v.Rows[i].Keys[outcome])
		}
		return ease(i)
	})
	t.row = func(cells []cell, i int) ([]cell, float64) {
		r := &v.Rows[i]
		for k, key := range v.By {
			value := optional(cell{kind: keyCell, part: r.Keys[k]}, r.Keys[k] != stats.NoValue)
			if key == stats.KeyAway && value.kind == nullCell {
				value = noneCell
			}
			cells = append(cells, value)
		}
		cells = append(cells, count(r.Games), count(r.Solvable), count(r.Unsolvable()), decimal(r.Score()))
		if v.Filter.Grades {
			cells = append(cells, decimal(r.Chance))
		}
		if outcome >= 0 {
			return cells, share(r.Games, most)
		}
		return cells, ease(i)
	}
	return t
}

// easeOf ranks the values of a key that tells how a game turns out.
func easeOf(key stats.Key, value int) float64 {
	if key == stats.KeySolutions {
		return float64(value)
	}
	return -float64(value)
}
