package render

import (
	"bufio"
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store/stats"
)

// A View shows the survey that answers a request for stats.
type View struct {
	*stats.Survey
	Asked  service.QuestionOptions
	Colour bool
}

// IsOverview reports whether the view is one row.
func (v View) IsOverview() bool { return v.Asked.Table == "" && v.Asked.By == nil }

// Parts returns the views within that of [service.AllTables], by name.
func (v View) Parts() map[string]View {
	part := func(table string, rows, ranking int) View {
		survey, asked := *v.Survey, v.Asked
		survey.Tables, survey.Rankings = v.Tables[rows:], v.Rankings[ranking:]
		asked.Table, asked.Order, asked.Limit = table, stats.Ascending, 0
		return View{Survey: &survey, Asked: asked}
	}
	return map[string]View{
		"overview": part("", 0, 0), "targets": part("targets", 0, 0), "larges": part("larges", 1, 0),
		"distance": part("distance", 2, 0), "steps": part("steps", 3, 0),
		"easiest": part("selections", 0, 0), "hardest": part("selections", 0, 1),
	}
}

// Write writes the view as a table for people, CSV or JSON.
func (v View) Write(out io.Writer, format string) error {
	w := bufio.NewWriterSize(out, 64<<10)
	switch {
	case format != service.Table:
		v.table().write(w, format)
	case v.IsOverview():
		v.writeOverview(w)
	default:
		v.writeForPeople(w)
	}
	return w.Flush()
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
	if v.Asked.By != nil {
		return v.tableByKeys(v.Tables[0])
	}
	switch v.Asked.Table {
	case "targets":
		return v.targetsTable(v.Tables[0])
	case "selections":
		return selectionsTable(v.Rankings[0])
	case "pools":
		return poolsTable(v.Rankings[0])
	case "larges":
		return v.largesTable(v.Tables[0])
	case "distance":
		return v.spread(stats.KeyAway, game.UsualWithin, v.Games)
	case "steps":
		_, size := v.Variant.Size.Bounds()
		return v.spread(stats.KeySteps, size-1, v.Solvable)
	}
	return v.overviewTable()
}

// choose returns which of n rows to show, in order.
func (v View) choose(n int, ease func(i int) float64) []int {
	rows := make([]int, n)
	for i := range rows {
		rows[i] = i
	}
	switch v.Asked.Order {
	case stats.Hardest:
		slices.SortStableFunc(rows, func(a, b int) int { return cmp.Compare(ease(a), ease(b)) })
	case stats.Easiest:
		slices.SortStableFunc(rows, func(a, b int) int { return cmp.Compare(ease(b), ease(a)) })
	}
	return rows[:min(n, cmp.Or(v.Asked.Limit, n))]
}

func (v View) targetsTable(rows []stats.Row) table {
	t := tallyTable("target")
	t.order = v.choose(len(rows), func(i int) float64 { return rows[i].Share() })
	t.row = func(dst []cell, i int) ([]cell, float64) { return tallyRow(dst, keyOf(rows[i].Keys[0]), rows[i].Tally) }
	return t
}

func selectionsTable(ranking []stats.TilesTally) table {
	t := tallyTable("tiles", column{"first_miss", "first miss"})
	t.length, t.row = len(ranking), func(dst []cell, i int) ([]cell, float64) {
		r := &ranking[i]
		return tallyRow(dst, tilesOf(r.Tiles()), r.Tally, optional(keyOf(r.FirstMiss), r.FirstMiss > 0))
	}
	return t
}

func poolsTable(ranking []stats.TilesTally) table {
	t := table{columns: slices.Concat([]column{{"large_tiles", "large tiles"}}, tallyColumns), length: len(ranking)}
	t.row = func(dst []cell, i int) ([]cell, float64) {
		return tallyRow(dst, tilesOf(ranking[i].Tiles()), ranking[i].Tally)
	}
	return t
}

// A band is some distances, and its column.
type band struct {
	column
	first, last int
}

// largesTable takes rows by large tiles and distance, and sums them into bands.
func (v View) largesTable(rows []stats.Row) table {
	bands := []band{{column{"away_1_5", "1-5 off"}, 1, 5}, {column{"away_6_9", "6-9 off"}, 6, 9}, {column{"none", "none"}, stats.NoValue, stats.NoValue}}
	groups := [][]band{bands} // the counts of each group, and then its shares
	if v.Variant.Rules.MaxAway() > game.UsualWithin {
		groups = append(groups, []band{{column{"away_10_up", "10+ off"}, 10, stats.NoValue - 1}})
	}
	t := tallyTable("large")
	for _, group := range groups {
		for _, b := range group {
			t.columns = append(t.columns, column{name: b.name})
		}
		for _, b := range group {
			t.columns = append(t.columns, column{b.name + "_percent", b.title})
		}
	}
	sum := func(large, first, last int) (tally stats.Tally) {
		for _, row := range rows {
			if row.Keys[0] == large && first <= row.Keys[1] && row.Keys[1] <= last {
				tally = tally.Plus(row.Tally)
			}
		}
		return tally
	}
	larges := slices.CompactFunc(slices.Clone(rows), func(a, b stats.Row) bool { return a.Keys[0] == b.Keys[0] })
	t.order = v.choose(len(larges), func(i int) float64 { return sum(larges[i].Keys[0], 0, stats.NoValue).Share() })
	t.row = func(dst []cell, i int) ([]cell, float64) {
		large := larges[i].Keys[0]
		all := sum(large, 0, stats.NoValue)
		cells, bar := tallyRow(dst, count(large), all)
		for _, group := range groups {
			for _, b := range group {
				cells = append(cells, count(sum(large, b.first, b.last).Games))
			}
			for _, b := range group {
				cells = append(cells, percent(sum(large, b.first, b.last).Games, all.Games))
			}
		}
		return cells, bar
	}
	return t
}

// spread is a table of how many games have each value of key, from 0 to at least last.
func (v View) spread(key stats.Key, last, total int) table {
	games, without := make([]int, last+1), 0
	for _, row := range v.Tables[0] {
		if value := row.Keys[0]; value == stats.NoValue {
			without = row.Games
		} else {
			games = append(games, make([]int, max(value+1-len(games), 0))...)
			games[value] = row.Games
		}
	}
	if key == stats.KeyAway {
		games = append(games, without)
	}
	t := table{columns: []column{{string(key), string(key)}, {"games", "games"}, {"percent", "share"}}}
	t.order = v.choose(len(games), func(i int) float64 { return -float64(i) })
	most := slices.Max(games)
	t.row = func(dst []cell, i int) ([]cell, float64) {
		value := count(i)
		if key == stats.KeyAway && i == len(games)-1 {
			value = noneCell
		}
		return append(dst, value, count(games[i]), percent(games[i], total)), share(games[i], most)
	}
	return t
}

func (v View) overviewTable() table {
	t := table{columns: slices.Concat([]column{{name: "selections"}, {name: "perfect_selections"}}, tallyColumns), length: 1}
	only, _ := tallyRow([]cell{count(v.Selections)}, count(v.Perfect), v.Tally)
	add := func(name string, value cell) {
		t.columns, only = append(t.columns, column{name: name}), append(only, value)
	}
	low, high := v.Variant.Targets.Bounds()
	_, large := v.Variant.Piles()
	add("large_tiles", tilesOf(large))
	add("min_target", count(low))
	add("max_target", count(high))
	add("weighted", truth(v.Asked.Weighted))
	if v.Different == 1 {
		add("unreachable", cell{kind: wordCell, text: strings.Join(v.unreachable(), " ")})
	}
	add("targets", cell{kind: textCell, text: v.Variant.Targets.String()})
	add("variant", cell{kind: textCell, text: v.Variant.String()})
	rules := v.Variant.Rules
	_, size := v.Variant.Size.Bounds()
	add("max_size", count(size))
	add("use_all", truth(rules.UseAll))
	add("fractions", truth(rules.Fractions))
	add("operators", optional(cell{kind: textCell, text: strings.ReplaceAll(rules.Operators.String(), " ", "")}, rules.Operators != 0))
	add("max_steps", optional(count(rules.MaxSteps), rules.MaxSteps > 0))
	add("max_result", optional(count(rules.MaxResult), rules.MaxResult > 0))
	t.row = func([]cell, int) ([]cell, float64) { return only, 0 }
	return t
}

// unreachable lists the targets of an overview that no selection makes, as "947" or "950-952".
func (v View) unreachable() (ranges []string) {
	for rows := v.Tables[0]; len(rows) > 0; rows = rows[1:] {
		if rows[0].Solvable > 0 {
			continue
		}
		first := rows[0].Keys[0]
		for len(rows) > 1 && rows[1].Solvable == 0 && rows[1].Keys[0] == rows[0].Keys[0]+1 {
			rows = rows[1:]
		}
		ranges = append(ranges, targetRange(first, rows[0].Keys[0]))
	}
	return ranges
}

func targetRange(low, high int) string {
	if low == high {
		return strconv.Itoa(low)
	}
	return strconv.Itoa(low) + "-" + strconv.Itoa(high)
}

func (v View) tableByKeys(rows []stats.Row) table {
	var t table
	for _, key := range v.Asked.By {
		t.columns = append(t.columns, column{string(key), string(key)})
	}
	t.columns = append(append(t.columns, tallyColumns[:3]...), column{"score", "score"})
	if v.Asked.Grades {
		t.columns = append(t.columns, column{"chance", "chance"})
	}
	most := 0
	for _, r := range rows {
		most = max(most, r.Games)
	}
	ease := func(i int) float64 {
		if v.Asked.Grades {
			return rows[i].Chance
		}
		return rows[i].Share()
	}
	// A bar shows how the games are spread, where a row's outcome goes without saying.
	outcome := slices.IndexFunc(v.Asked.By, stats.Key.OfOutcome)
	t.order = v.choose(len(rows), func(i int) float64 {
		if outcome >= 0 && !v.Asked.Grades {
			return easeOf(v.Asked.By[outcome], rows[i].Keys[outcome])
		}
		return ease(i)
	})
	t.row = func(cells []cell, i int) ([]cell, float64) {
		r := &rows[i]
		for k, key := range v.Asked.By {
			value := optional(keyOf(r.Keys[k]), r.Keys[k] != stats.NoValue)
			if key == stats.KeyAway && value.kind == nullCell {
				value = noneCell
			}
			cells = append(cells, value)
		}
		cells = append(cells, count(r.Games), count(r.Solvable), count(r.Unsolvable()), decimal(r.Score()))
		if v.Asked.Grades {
			cells = append(cells, optional(decimal(r.Chance), r.Unrated == 0))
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
