package stats

import (
	"math"
	"slices"
	"sync"

	"github.com/numbers/numbers/solver/game"
)

// A Row counts the games that share a value for each key.
type Row struct {
	Keys [2]int
	Tally
	Points int // the sum of the best possible scores
	// Chance is the mean chance, with 0 for an unsolvable game, if [Filter.Grades] is set.
	// It means little unless Unrated, the solvable games that have no chance, is 0.
	Chance  float64
	Unrated int
}

// Score returns the mean of the best possible points.
func (r Row) Score() float64 { return float64(r.Points) / float64(max(r.Games, 1)) }

// A counter counts games by one or two keys. Its cells are a list of lists, each grown
// as far as the values that turn up, with a first place for none.
type counter struct {
	*pass
	outer, inner definition // a key of the selection is outer, so that its list is found once
	swapped      bool
	cells        [][]cell
	values       [2][]int // room
}

// A cell counts its games by the points that they can score, so that one addition
// serves for its games, its solvable ones and its points.
type cell struct {
	byPoints [len(points)]int
	chances  float64 // in chanceUnits, which keeps the sum exact, and so the same in any order
	unrated  int
}

// points are those of an exact answer, a near miss, a further one, and none.
var points = [...]int{score(0), score(1), score(6), 0}

func score(away int64) int { return game.Usual().Score(game.Int(away)) }

// bands holds the place in points for none, and then for each distance up to 6.
var bands = [8]uint8{3, 0, 1, 1, 1, 1, 1, 2}

const chanceUnits = 10_000

var chances = sync.OnceValue(func() (table *[1 << 12]float64) {
	table = new([1 << 12]float64)
	for ease := range table {
		table[ease] = math.Round(game.Ease(ease).Chance() * chanceUnits)
	}
	return table
})

// everything stands in for a second key where there is only one.
var everything = definition{ofSelection: func(dst []int, _ *pass, _ *selection) []int { return append(dst, 0) }}

func newCounter(p *pass, keys []Key) *counter {
	c := &counter{pass: p, outer: definitions[keys[0]], inner: everything}
	if len(keys) > 1 {
		c.inner = definitions[keys[1]]
	}
	if c.outer.ofGame != nil && c.inner.ofGame == nil {
		c.outer, c.inner, c.swapped = c.inner, c.outer, true
	}
	return c
}

// at returns the item for a value, and grows the list to have it.
func at[T any](list *[]T, value int) *T {
	if value+1 >= len(*list) {
		*list = append(*list, make([]T, value+2-len(*list))...)
	}
	return &(*list)[value+1]
}

func (c *counter) add(s *selection) {
	if c.outer.ofGame != nil {
		for i := range s.games {
			g := &s.games[i]
			c.count(at(at(&c.cells, int(c.outer.ofGame(g))), int(c.inner.ofGame(g))), g, s.weight)
		}
		return
	}
	c.values[0] = c.outer.ofSelection(c.values[0][:0], c.pass, s)
	if c.inner.ofGame != nil {
		for _, outer := range c.values[0] {
			list := at(&c.cells, outer)
			for i := range s.games {
				c.count(at(list, int(c.inner.ofGame(&s.games[i]))), &s.games[i], s.weight)
			}
		}
		return
	}
	var all cell
	for i := range s.games {
		c.count(&all, &s.games[i], s.weight)
	}
	c.values[1] = c.inner.ofSelection(c.values[1][:0], c.pass, s)
	for _, outer := range c.values[0] {
		for _, inner := range c.values[1] {
			at(at(&c.cells, outer), inner).add(&all)
		}
	}
}

func (c *counter) count(into *cell, g *entry, weight int) {
	into.byPoints[g.band%uint8(len(points))] += weight
	if c.Grades {
		into.rate(g, weight)
	}
}

func (c *cell) rate(g *entry, weight int) {
	c.chances += chances()[g.ease] * float64(weight)
	if g.away == 0 && g.ease == 0 {
		c.unrated += weight
	}
}

func (c *cell) add(other *cell) {
	for i, games := range other.byPoints {
		c.byPoints[i] += games
	}
	c.chances, c.unrated = c.chances+other.chances, c.unrated+other.unrated
}

func (c *counter) merge(other *counter) {
	for outer, list := range other.cells {
		for inner := range list {
			at(at(&c.cells, outer-1), inner-1).add(&list[inner])
		}
	}
}

// rows returns those that have any games, in ascending order.
func (c *counter) rows() (rows []Row) {
	for outer, list := range c.cells {
		for inner, cell := range list {
			row := Row{Tally: Tally{Solvable: cell.byPoints[0]}, Unrated: cell.unrated}
			for i, games := range cell.byPoints {
				row.Games, row.Points = row.Games+games, row.Points+games*points[i]
			}
			if row.Games == 0 {
				continue
			}
			row.Keys, row.Chance = [2]int{c.value(c.outer, outer-1), c.value(c.inner, inner-1)}, cell.chances/chanceUnits/float64(row.Games)
			if c.swapped {
				slices.Reverse(row.Keys[:])
			}
			rows = append(rows, row)
		}
	}
	slices.SortFunc(rows, func(a, b Row) int { return slices.Compare(a.Keys[:], b.Keys[:]) })
	return rows
}

func (c *counter) value(key definition, n int) int {
	switch {
	case n == none:
		return NoValue
	case key.label != nil:
		return key.label(c.pass, n)
	}
	return n
}
