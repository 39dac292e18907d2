package stats

import (
	"math"
	"math/bits"
	"slices"
	"sync"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/record"
	"github.com/numbers/numbers/store/internal/sets"
)

// A counter counts games by two keys. Its cells are a list of lists, each grown
// as far as the values that turn up, with a first place for none.
type counter struct {
	*pass
	keys [2]*definition // in the order asked for
	// Where a key is the target, inner is everything, and each cell counts its games by target.
	outer, inner *definition
	byTarget     bool
	bands        []uint8 // the place in points for none, and then for each distance
	cells        [][]cell
	values       [2][]int // kept to be used again
}

// points are those of an exact answer, a near miss, a further one, and anything else.
var points = [...]int{score(0), score(1), score(6), 0}

func score(away int64) int { return game.Usual().Score(game.Int(away)) }

// A cell counts its games by the points that they can score, so that one addition
// serves for its games, its solvable ones and its points.
type cell struct {
	byPoints [len(points)]int
	chances  float64 // in chanceUnits, which keeps the sum exact, and so the same in any order
	unrated  int
	targets  *targetCells
}

// targetCells split up a cell by target.
type targetCells struct {
	byPoints [len(points)][]sets.Sums // for each word
	rated    []cell                   // for each place: only chances and unrated
}

const chanceUnits = 10_000

// eases is how many a grade can have.
const eases = 1 << 12

// chances holds that of each ease.
var chances = sync.OnceValue(func() (table *[eases]float64) {
	table = new([eases]float64)
	for ease := range table {
		table[ease] = math.Round(record.NewGrade(0, ease).Chance() * chanceUnits)
	}
	return table
})

// everything stands in for a key where there is none.
var everything = &definition{ofSelection: func(dst []int, _ *pass, _ *selection) []int { return append(dst, 0) }}

func newCounter(p *pass, keys [2]*definition) *counter {
	c := &counter{pass: p, keys: keys}
	// A key of the selection is outer, so that its list is found once.
	c.outer, c.inner = c.keys[0], c.keys[1]
	if c.outer.isTarget() || c.outer.isFact && c.inner.ofSelection != nil {
		c.outer, c.inner = c.inner, c.outer
	}
	if c.inner.isTarget() {
		c.inner, c.byTarget = everything, true
	}
	const pastAnyBand = 12 // the score is the same from here on
	c.bands = []uint8{uint8(len(points) - 1)}
	for away := range int64(pastAnyBand) {
		c.bands = append(c.bands, uint8(slices.Index(points[:], p.Variant.Rules.Score(game.Int(away)))))
	}
	return c
}

// item returns the ith of a list, which it grows to have that.
func item[T any](list *[]T, i int) *T {
	if i >= len(*list) {
		*list = append(*list, make([]T, i+1-len(*list))...)
	}
	return &(*list)[i]
}

// at returns the item for a key's value.
func at[T any](list *[]T, value int) *T { return item(list, value-none) }

func (c *counter) add(s *selection) {
	if c.outer.isFact {
		for i := range s.groups {
			g := &s.groups[i]
			for games, outer := range c.parts(s, g, g.games, c.outer) {
				list := at(&c.cells, outer)
				for games, inner := range c.parts(s, g, games, c.inner) {
					c.count(at(list, inner), s, g, games)
				}
			}
		}
		return
	}
	c.values[0] = c.outer.ofSelection(c.values[0][:0], c.pass, s)
	for _, outer := range c.values[0] {
		list := at(&c.cells, outer)
		if c.inner.isFact {
			for i := range s.groups {
				g := &s.groups[i]
				for games, inner := range c.parts(s, g, g.games, c.inner) {
					c.count(at(list, inner), s, g, games)
				}
			}
			continue
		}
		c.values[1] = c.inner.ofSelection(c.values[1][:0], c.pass, s)
		for _, inner := range c.values[1] {
			into := at(list, inner)
			for i := range s.groups {
				c.count(into, s, &s.groups[i], s.groups[i].games)
			}
		}
	}
}

// count adds some of a group's games to a cell.
func (c *counter) count(into *cell, s *selection, g *group, games uint64) {
	band := c.bands[min(int(g.facts[away])-none, len(c.bands)-1)] % uint8(len(points))
	into.byPoints[band] += bits.OnesCount64(games) * s.weight
	if c.byTarget {
		if into.targets == nil {
			into.targets = new(targetCells)
		}
		item(&into.targets.byPoints[band], int(g.word)).Add(games, s.weight)
	}
	if c.chance && g.solvable() {
		c.rate(into, s, group{games: games, word: g.word})
	}
}

func (c *counter) rate(into *cell, s *selection, g group) {
	table, weight := chances(), float64(s.weight)
	for place := range g.places {
		sum := into
		if c.byTarget {
			sum = item(&into.targets.rated, place)
		}
		if s.hasChance(c.origin + place) {
			sum.chances += table[s.sheet.Grades[place].Ease()] * weight
		} else {
			sum.unrated += s.weight
		}
	}
}

func (c *cell) add(other *cell) {
	for i, games := range other.byPoints {
		c.byPoints[i] += games
	}
	c.chances += other.chances
	c.unrated += other.unrated
}

// split fills a cell for each place of a target.
func (t *targetCells) split(parts []cell) {
	clear(parts)
	copy(parts, t.rated)
	for band, words := range &t.byPoints {
		for place := range 64 * len(words) {
			parts[place].byPoints[band] = words[place/64].At(place % 64)
		}
	}
}

// all yields each cell that has any games, with the values of its keys in the order asked for.
func (c *counter) all(yield func([2]int, *cell) bool) {
	var parts []cell
	if c.byTarget {
		parts = make([]cell, 64*len(c.targets))
	}
	emit := func(outer, inner int, counted *cell) bool {
		if c.outer != c.keys[0] {
			outer, inner = inner, outer
		}
		return counted.byPoints == [len(points)]int{} || yield([2]int{outer, inner}, counted)
	}
	for outer, list := range c.cells {
		for inner := range list {
			counted := &list[inner]
			if counted.targets == nil {
				if !emit(outer+none, inner+none, counted) {
					return
				}
				continue
			}
			counted.targets.split(parts)
			for place := range parts {
				if !emit(outer+none, place, &parts[place]) {
					return
				}
			}
		}
	}
}
