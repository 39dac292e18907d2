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
	chanceCell   = droppedClass + 1 // after the classes, the sum of the chances
	classes      = chanceCell + 1

	chanceUnit = 10_000
)

// counts has a cell for each class of each row. It grows as cells are reached.
type counts []int

func (c *counts) add(cell, n int) {
	if cell >= len(*c) {
		*c = append(*c, make(counts, (cell/classes+1)*classes-len(*c))...)
	}
	(*c)[cell] += n
}

// A grid numbers the cells of one table. A game's cell is the sum of each of its
// values times that key's stride, which is 0 for a key that the table lacks.
type grid struct {
	keys      []Key
	stride    map[Key]int
	values    map[Key]int
	graded    bool
	rules     game.Rules
	byOutcome [outcomeCount]int32
	byEase    *[gradeValues]int32
	chances   *[gradeValues]int32 // by ease, if they are wanted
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
	return sheet.Tiles.Large()*g.stride[KeyLarge] + sheet.Index*g.stride[keySelection]
}

// addEach counts a sheet's games one by one.
func (g *grid) addEach(c *counts, sheet *sheet, weight int) {
	base, perTarget, perSolution := g.base(sheet), g.stride[KeyTarget], g.stride[KeySolutions]
	if g.graded {
		for i, o := range &sheet.outcomes {
			grade := sheet.Grades[i]
			cell := base + i*perTarget + int(g.byOutcome[o%outcomeCount]+g.byEase[grade.Ease%gradeValues]) + int(grade.Solutions)*perSolution
			if c.add(cell, weight); g.chances != nil && isExact(o) {
				(*c)[cell+chanceCell] += weight * int(g.chances[grade.Ease%gradeValues]) // an exact game is of the first class
			}
		}
	} else {
		c.add(base+(game.Targets-1)*perTarget+int(slices.Max(g.byOutcome[:])), 0)
		cells, byOutcome := (*c)[base:], &g.byOutcome
		for i, o := range &sheet.outcomes {
			cells[i*perTarget+int(byOutcome[o%outcomeCount])] += weight
		}
	}
	g.addBeyond(c, sheet, weight)
}

// addAll counts a sheet's games by their outcomes alone.
func (g *grid) addAll(c *counts, sheet *sheet, histogram *[outcomeCount]int32, weight int) {
	base := g.base(sheet)
	for o, n := range histogram {
		if n > 0 {
			c.add(base+int(g.byOutcome[o]), int(n)*weight)
		}
	}
	g.addBeyond(c, sheet, weight)
}

func (g *grid) addBeyond(c *counts, sheet *sheet, weight int) {
	for i := 0; g.rules.MaxAway() > game.UsualWithin && i < game.Targets; i++ {
		if sheet.outcomes[i] == beyond {
			c.add(g.base(sheet)+i*g.stride[KeyTarget]+g.cell(int(sheet.away[i]), -1), weight)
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

func (g *grid) rows(c counts) (rows []Row) {
	var strides, values [len(Row{}.Keys)]int
	for i, key := range g.keys {
		strides[i], values[i] = g.stride[key], g.values[key]
	}
	for first := 0; first < len(c); first += classes {
		row := Row{Tally: Tally{Solvable: c[first]}}
		for class, points := range pointsByClass {
			row.Games += c[first+class]
			row.Points += c[first+class] * points
		}
		if row.Games == 0 {
			continue
		}
		row.Chance = float64(c[first+chanceCell]) / chanceUnit / float64(row.Games)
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
