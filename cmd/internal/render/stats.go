package render

import (
	"cmp"
	"math"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/store/stats"
)

var tallyColumns = append(titled("games", "solvable", "unsolvable"), column{"solvable_percent", "exact"})

func tallyRow(dst []cell, key cell, t stats.Tally, more ...cell) (cells []cell, bar float64) {
	dst = append(dst, key, count(t.Games), count(t.Solvable), count(t.Games-t.Solvable), percent(t.Solvable, t.Games))
	return append(dst, more...), solvableShare(t)
}

func tallyTable(key string, more ...column) table {
	return table{columns: slices.Concat(titled(key), tallyColumns, more)}
}

// choose returns which of n rows to show, in order, and whether more tie with the last.
func (r report) choose(n int, ease func(i int) float64) (rows []int, tied bool) {
	rows = make([]int, n)
	for i := range rows {
		rows[i] = i
	}
	switch r.Order {
	case hardest:
		slices.SortStableFunc(rows, func(a, b int) int { return cmp.Compare(ease(a), ease(b)) })
	case easiest:
		slices.SortStableFunc(rows, func(a, b int) int { return cmp.Compare(ease(b), ease(a)) })
	}
	shown := min(n, cmp.Or(r.Limit, n))
	return rows[:shown], r.Order != "" && shown < n && ease(rows[shown]) == ease(rows[shown-1])
}

func (r report) targetsTable() table {
	rows := r.rows(byTarget)
	t := tallyTable("target")
	t.order, t.tied = r.choose(len(rows), func(i int) float64 { return solvableShare(rows[i].Tally) })
	t.row = func(dst []cell, i int) ([]cell, float64) { return tallyRow(dst, keyOf(rows[i].Keys[0]), rows[i].Tally) }
	return t
}

func (r report) selectionsTable() table {
	ranking, tied := r.ranking()
	t := tallyTable("tiles", column{"first_miss", "first miss"})
	if r.Chance {
		t.columns = append(t.columns, titled("chance")...)
	}
	t.length, t.tied = len(ranking), tied
	t.row = func(dst []cell, i int) ([]cell, float64) {
		row := &ranking[i]
		cells, bar := tallyRow(dst, tilesOf(row.Tiles()), row.Tally, optional(keyOf(row.FirstMiss), row.FirstMiss > 0))
		if r.Chance {
			cells = append(cells, optional(decimal(row.Ease), !math.IsNaN(row.Ease)))
		}
		return cells, bar
	}
	return t
}

func (r report) poolsTable() table {
	ranking, tied := r.ranking()
	t := table{columns: append([]column{{"large_tiles", "large tiles"}}, tallyColumns...)}
	t.length, t.tied = len(ranking), tied
	t.row = func(dst []cell, i int) ([]cell, float64) {
		return tallyRow(dst, tilesOf(ranking[i].Tiles()), ranking[i].Tally)
	}
	return t
}

// A band is some distances, and the column of their games or of their share.
type band struct {
	column
	first, last int
	isShare     bool
}

// bandsFor returns the columns of misses that may be so far away. People see the bands that score,
// in order. Programs have the same columns whatever the distance, and any further ones last.
func bandsFor(within int) (bands []band) {
	named := [][]band{{
		{column: column{name: "away_1_5"}, first: 1, last: 5},
		{column: column{name: "away_6_9"}, first: 6, last: 9},
		{column: column{name: "none"}, first: stats.NoValue, last: stats.NoValue},
	}}
	if within > game.UsualWithin {
		named = append(named, []band{{column: column{name: "away_10_up"}, first: 10, last: stats.NoValue - 1}})
	}
	for _, group := range named {
		bands = append(bands, group...)
		for _, b := range group {
			bands = append(bands, band{column{name: b.name + "_percent"}, b.first, b.last, true})
		}
	}
	for _, span := range [...][2]int{{1, 5}, {6, game.FurthestScored}, {game.FurthestScored + 1, within}} {
		if first, last := span[0], min(span[1], within); first <= last {
			bands = append(bands, band{column{title: game.Between(first, last).String() + " off"}, first, last, true})
		}
	}
	return append(bands, band{column{title: "none"}, stats.NoValue, stats.NoValue, true})
}

// largesTable sums the games of each number of large tiles into bands of distance.
func (r report) largesTable() table {
	rows, bands := r.rows(byLarge), bandsFor(r.Variant.Rules.MaxAway())
	t := tallyTable("large")
	for _, b := range bands {
		t.columns = append(t.columns, b.column)
	}
	sum := func(large, first, last int) (tally stats.Tally) {
		for _, row := range rows {
			if row.Keys[0] == large && first <= row.Keys[1] && row.Keys[1] <= last {
				tally = tally.Plus(row.Tally)
			}
		}
		return tally
	}
	larges := slices.CompactFunc(slices.Clone(rows), func(a, b stats.Total) bool { return a.Keys[0] == b.Keys[0] })
	t.order, t.tied = r.choose(len(larges), func(i int) float64 {
		return solvableShare(sum(larges[i].Keys[0], 0, stats.NoValue))
	})
	t.row = func(dst []cell, i int) ([]cell, float64) {
		large := larges[i].Keys[0]
		all := sum(large, 0, stats.NoValue)
		cells, bar := tallyRow(dst, count(large), all)
		for _, b := range bands {
			if games := sum(large, b.first, b.last).Games; b.isShare {
				cells = append(cells, percent(games, all.Games))
			} else {
				cells = append(cells, count(games))
			}
		}
		return cells, bar
	}
	return t
}

func (r report) distanceTable() table { return r.spread(byLarge, game.UsualWithin, r.Games) }

func (r report) stepsTable() table {
	_, size := r.Variant.Size.Bounds()
	t := r.spread(bySteps, size-1, r.Solvable)
	t.columns[2].title = "share of solvable"
	return t
}

// spread is a table of how many games have each value of the last of some keys, from 0 to at least last.
func (r report) spread(keys []string, last, total int) table {
	key := keys[len(keys)-1]
	games, without := make([]int, last+1), 0
	for _, row := range r.rows(keys) {
		if value := row.Keys[len(keys)-1]; value == stats.NoValue {
			without += row.Games
		} else {
			games = append(games, make([]int, max(value+1-len(games), 0))...)
			games[value] += row.Games
		}
	}
	if key == "away" {
		games = append(games, without)
	}
	t := table{columns: append(titled(key, "games"), column{"percent", "share"})}
	t.order, t.tied = r.choose(len(games), func(i int) float64 { return -float64(i) })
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

func (r report) keysTable() table {
	rows := r.rows(r.By)
	t := table{columns: slices.Concat(titled(r.By...), tallyColumns[:3], titled("score"))}
	if r.Chance {
		t.columns = append(t.columns, column{"chance", "chance"})
	}
	most := 0
	for _, row := range rows {
		most = max(most, row.Games)
	}
	ease := func(i int) float64 {
		if r.Chance {
			return rows[i].Chance
		}
		return solvableShare(rows[i].Tally)
	}
	// Under a key such as steps, a row is all solvable or all not, so its bar shows its size instead.
	outcome := slices.IndexFunc(r.By, func(key string) bool { return easeOf[key] != 0 })
	t.order, t.tied = r.choose(len(rows), func(i int) float64 {
		if outcome >= 0 && !r.Chance {
			return easeOf[r.By[outcome]] * float64(rows[i].Keys[outcome])
		}
		return ease(i)
	})
	t.row = func(cells []cell, i int) ([]cell, float64) {
		row := &rows[i]
		for k, key := range r.By {
			cells = append(cells, keyCellOf(key, row.Keys[k]))
		}
		cells = append(cells, count(row.Games), count(row.Solvable), count(row.Games-row.Solvable),
			decimal(share(row.Points, row.Games)))
		if r.Chance {
			cells = append(cells, optional(decimal(row.Chance), row.Unrated == 0))
		}
		if outcome >= 0 || slices.Contains(r.By, "method") || slices.Contains(r.By, "trick") {
			return cells, share(row.Games, most)
		}
		return cells, ease(i)
	}
	return t
}

func keyCellOf(key string, value int) cell {
	switch {
	case value == stats.NoValue:
		return optional(noneCell, key == "away")
	case key == "method" || key == "trick":
		return cell{kind: wordCell, text: puzzle.WayNames()[value]}
	}
	return keyOf(value)
}

// easeOf has the keys that tell how a game turns out: 1 if a higher value is easier, and -1 if it is harder.
var easeOf = map[string]float64{"steps": -1, "away": -1, "difficulty": -1, "solutions": 1}

func solvableShare(t stats.Tally) float64 { return share(t.Solvable, t.Games) }
