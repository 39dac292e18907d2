package stats

import (
	"cmp"
	"math"
	"slices"

	"github.com/numbers/numbers/solver/game"
)

// keyValues is how many values each key has, NoValue included. Those of 0 have
// no handy limit.
var keyValues = map[Key]int{
	KeyLarge: len(game.Selection{}) + 1, KeyTarget: game.Targets, KeySteps: game.MaxMoves + 2,
	KeyAway: game.UsualWithin + 2, KeyDifficulty: 6, KeySolutions: 0,
}

// The games of a row are counted apart by their points, so that one increment
// serves for its games, solvable and score.
var pointsByClass = [...]int{10, 7, 5, 0}

const (
	droppedClass = len(pointsByClass)
	classes      = droppedClass + 1

	chanceUnit = 10_000
)

// counts has a cell for each class of each row. It grows as rows are reached.
type counts struct {
	cells   []int32 // even the largest pool, weighted, has fewer than 2^31 games
	chances []int   // the sum for each row, at its first cell; only if they are wanted
	// allExact is still to be added to the exact games of every target, by large tiles.
	allExact [len(game.Selection{}) + 1]int32
}

// reach makes room for the row of a cell.
func (c *counts) reach(cell int) {
	if cell >= len(c.cells) {
		c.cells = append(c.cells, make([]int32, (cell/classes+1)*classes-len(c.cells))...)
	}
}

func (c *counts) merge(more *counts) {
	c.reach(len(more.cells) - 1)
	c.chances = append(c.chances, make([]int, max(0, len(more.chances)-len(c.chances)))...)
	for cell, n := range more.cells {
		c.cells[cell] += n
	}
	for large, n := range more.allExact {
		c.allExact[large] += n
	}
	for cell, n := range more.chances {
		c.chances[cell] += n
	}
}

// A grid numbers the cells of one table. A game's cell is the sum of each of its
// values times that key's stride, which is 0 for a key that the table lacks.
type grid struct {
	keys   []Key
	stride map[Key]int
	values map[Key]int
	// The strides that each selection needs, as a map is slow.
	perLarge, perSelection, perTarget, perSolution, perStep int
	exact                                                   int // the cell of an exact game, within its row
	graded                                                  bool
	rules                                                   game.Rules
	byOutcome                                               [outcomeCount]int32
	byEase                                                  *[gradeValues]int32
	chances                                                 *[gradeValues]int32 // by ease, if they are wanted
}

func newGrid(s *sieve, keys []Key) *grid {
	g := &grid{keys: keys, stride: map[Key]int{}, values: map[Key]int{}, rules: s.rules, byEase: new([gradeValues]int32)}
	for _, key := range keys {
		g.values[key] = cmp.Or(keyValues[key], game.Endless)
		if key == KeyAway {
			g.values[key] = min(s.rules.MaxAway(), game.MaxTarget) + 2
		}
		g.graded = g.graded || key == KeySolutions || key == KeyDifficulty
	}
	// The key with the most values goes last, so that only its rows in use take room.
	stride := classes
	for _, key := range slices.SortedFunc(slices.Values(keys), func(a, b Key) int { return cmp.Compare(g.values[a], g.values[b]) }) {
		g.stride[key] = stride
		stride *= min(g.values[key], gradeValues)
	}
	g.perLarge, g.perSelection, g.perTarget, g.perSolution = g.stride[KeyLarge], g.stride[keySelection], g.stride[KeyTarget], g.stride[KeySolutions]
	g.perStep, g.exact = g.stride[KeySteps], g.cell(0, 0)
	for o := range beyond {
		away, found := o.Away()
		steps, exact := o.Steps()
		if !found {
			away = -1
		}
		if !exact {
			steps = -1
		}
		g.byOutcome[o] = int32(g.cell(away, steps))
	}
	// A game that is beyond is first counted as dropped, and then by its distance.
	g.byOutcome[beyond], g.byOutcome[dropped] = int32(droppedClass), int32(droppedClass)
	if s.chances {
		g.graded, g.chances = true, new([gradeValues]int32)
		for ease := range g.chances {
			g.chances[ease] = int32(math.Round(game.Ease(ease).Chance() * chanceUnit))
		}
	}
	if stride := g.stride[KeyDifficulty]; stride > 0 {
		for ease := range g.byEase {
			g.byEase[ease] = int32(game.Ease(ease).Difficulty() * stride)
		}
	}
	return g
}

// cell returns the part of a game's cell that its answer decides. Steps and
// distances are counted from 1, which leaves 0 for NoValue.
func (g *grid) cell(away, steps int) int {
	points := 0
	if away >= 0 {
		points = g.rules.Score(game.Int(int64(away)))
	}
	return slices.Index(pointsByClass[:], points) + (away+1)*g.stride[KeyAway] + (steps+1)*g.stride[KeySteps]
}

func (g *grid) base(sheet *sheet) int {
	return sheet.Tiles.Large()*g.perLarge + sheet.Index*g.perSelection
}

// addEach counts a sheet's games one by one.
func (g *grid) addEach(c *counts, sheet *sheet, weight int32) {
	at, perTarget, byOutcome := g.base(sheet), g.perTarget, &g.byOutcome
	c.reach(at + (game.Targets-1)*perTarget + int(slices.Max(byOutcome[:])))
	cells, skipped, exact := c.cells, int32(0), g.exact
	if g.perStep == 0 {
		// Nine games in ten are exact, and here share a cell. So every target is
		// counted as exact at the end, and only the others need putting right.
		skipped = weight
		c.allExact[sheet.Tiles.Large()] += weight
	}
	for four := sheet.outcomes[:]; len(four) >= 4; four, at = four[4:], at+4*perTarget {
		if skipped > 0 && allExact(four) {
			continue
		}
		for i, o := range four[:4] {
			cells[at+i*perTarget+exact] -= skipped
			cells[at+i*perTarget+int(byOutcome[o%outcomeCount])] += weight
		}
	}
}

// addGraded is addEach for a table that needs their grades.
func (g *grid) addGraded(c *counts, sheet *sheet, weight int32) {
	at, perTarget, perSolution, byOutcome, byEase := g.base(sheet), g.perTarget, g.perSolution, &g.byOutcome, g.byEase
	for i, o := range sheet.outcomes[:] {
		grade := sheet.Grades[i]
		cell := at + int(byOutcome[o%outcomeCount]+byEase[grade.Ease%gradeValues]) + int(grade.Solutions)*perSolution
		c.reach(cell)
		c.cells[cell] += weight
		if at += perTarget; g.chances == nil || !isExact(o) {
			continue
		} else if cell >= len(c.chances) {
			c.chances = append(c.chances, make([]int, len(c.cells)-len(c.chances))...)
		}
		c.chances[cell] += int(weight * g.chances[grade.Ease%gradeValues]) // an exact game is of the first class
	}
}

// addAll counts a sheet's games by their outcomes alone.
func (g *grid) addAll(c *counts, sheet *sheet, histogram *[outcomeCount]int32, weight int32) {
	base := g.base(sheet)
	for o, n := range histogram {
		if cell := base + int(g.byOutcome[o]); n > 0 {
			c.reach(cell)
			c.cells[cell] += n * weight
		}
	}
}

func (g *grid) addBeyond(c *counts, sheet *sheet, weight int32) {
	for _, i := range sheet.beyond {
		cell := g.base(sheet) + i*g.perTarget + g.cell(int(sheet.away[i]), -1)
		if sheet.outcomes[i] == beyond {
			c.reach(cell)
			c.cells[cell] += weight
		}
	}
}

func histogramOf(sheet *sheet) (histogram [outcomeCount]int32) {
	// Neighbours mostly share an outcome, and would wait on one counter.
	var lanes [4][outcomeCount]int32
	for i := 0; i < game.Targets; i += len(lanes) {
		four := sheet.outcomes[i : i+len(lanes)]
		lanes[0][four[0]%outcomeCount]++
		lanes[1][four[1]%outcomeCount]++
		lanes[2][four[2]%outcomeCount]++
		lanes[3][four[3]%outcomeCount]++
	}
	for o := range histogram {
		histogram[o] = lanes[0][o] + lanes[1][o] + lanes[2][o] + lanes[3][o]
	}
	return histogram
}

func (g *grid) rows(all *counts) (rows []Row) {
	c := all.cells
	for large, n := range all.allExact {
		for i := 0; n > 0 && i < game.Targets; i++ {
			c[large*g.perLarge+i*g.perTarget+g.exact] += n
		}
	}
	rows = make([]Row, 0, min(len(c)/classes, 1<<14))
	var strides, values [len(Row{}.Keys)]int
	for i, key := range g.keys {
		strides[i], values[i] = g.stride[key], g.values[key]
	}
	for first := 0; first < len(c); first += classes {
		row := Row{Tally: Tally{Solvable: int(c[first])}}
		for class, points := range pointsByClass {
			row.Games += int(c[first+class])
			row.Points += int(c[first+class]) * points
		}
		if row.Games == 0 {
			continue
		}
		if first < len(all.chances) {
			row.Chance = float64(all.chances[first]) / chanceUnit / float64(row.Games)
		}
		for i, key := range g.keys {
			row.Keys[i] = key.value(first / strides[i] % values[i])
		}
		rows = append(rows, row)
	}
	slices.SortFunc(rows, func(a, b Row) int {
		return cmp.Or(cmp.Compare(a.Keys[0], b.Keys[0]), cmp.Compare(a.Keys[1], b.Keys[1]))
	})
	return rows
}

// value undoes the numbering of a key's values in a grid.
func (k Key) value(n int) int {
	switch {
	case k == KeyTarget:
		return game.MinTarget + n
	case n == 0 && (k == KeySteps || k == KeyAway || k == KeyDifficulty):
		return NoValue
	case k == KeySteps || k == KeyAway:
		return n - 1
	}
	return n
}
