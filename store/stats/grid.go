package stats

import (
	"maps"
	"math"
	"slices"

	"github.com/numbers/numbers/solver/game"
)

// keyValues is how many values each key may have, NoValue included.
var keyValues = map[Key]int{
	KeyLarge: len(game.Selection{}) + 1, KeyTarget: game.Targets, KeySteps: game.MaxMoves + 2,
	KeyAway: game.MaxTarget + 2, KeyDifficulty: 6, KeySolutions: gradeValues,
}

// The games of a row are counted apart by their points, so that one increment
// serves for its games, solvable and score.
var pointsByClass = [...]int{10, 7, 5, 0}

const (
	exactClass   = 0
	droppedClass = len(pointsByClass)

	chanceUnit = 10_000
)

// counts has a list of rows for each class. Each grows as its rows are reached.
type counts struct {
	games   [droppedClass + 1][]int32
	chances []int // the sum for each row, if they are wanted
}

// addAt adds n to a row.
func addAt[N int | int32](rows *[]N, row int, n N) {
	if row >= len(*rows) {
		grow(rows, row+1)
	}
	(*rows)[row] += n
}

// grow doubles the room, as append would copy a long list every few rows.
func grow[N int | int32](rows *[]N, length int) {
	if length > cap(*rows) {
		*rows = append(make([]N, 0, 2*length), *rows...)
	}
	*rows = (*rows)[:length]
}

func addAll[N int | int32](rows *[]N, more []N) {
	if len(more) > len(*rows) {
		*rows, more = more, *rows
	}
	for row, n := range more {
		(*rows)[row] += n
	}
}

// merge uses up more.
func (c *counts) merge(more *counts) {
	for class := range pointsByClass {
		addAll(&c.games[class], more.games[class])
	}
	addAll(&c.chances, more.chances)
}

// A grid numbers the rows of one table. A game's row is the sum of each of its
// values times that key's stride, which is 0 for a key that the table lacks.
type grid struct {
	keys   []Key
	stride map[Key]int
	values map[Key]int
	// The strides that each game needs, as a map is slow.
	perLarge, perTarget, perAway, perStep, perSolution int

	classByAway []int // from -1
	byOutcome   [outcomeCount]place
	byEase      *[gradeValues]int32
	chances     *[gradeValues]int32 // by ease, if they are wanted
}

// A place is where some games are counted.
type place struct{ class, row int }

func newGrid(s *sieve, keys []Key) *grid {
	g := &grid{keys: keys, stride: map[Key]int{}, values: maps.Clone(keyValues), byEase: new([gradeValues]int32)}
	g.values[KeyAway] = min(s.rules.MaxAway(), game.MaxTarget) + 2
	// The key with more values has the longer stride, so that only its rows in use take room.
	fewer, more := keys[0], keys[len(keys)-1]
	if g.values[fewer] > g.values[more] {
		fewer, more = more, fewer
	}
	g.stride[more] = g.values[fewer]
	g.stride[fewer] = 1
	g.perLarge, g.perTarget, g.perSolution = g.stride[KeyLarge], g.stride[KeyTarget], g.stride[KeySolutions]
	g.perAway, g.perStep = g.stride[KeyAway], g.stride[KeySteps]
	g.classByAway = []int{slices.Index(pointsByClass[:], 0)}
	for away := range int64(keyValues[KeyAway] - 1) {
		g.classByAway = append(g.classByAway, slices.Index(pointsByClass[:], s.rules.Score(game.Int(away))))
	}
	for o := range recordOutcomes {
		away, steps := answerOf(o)
		g.byOutcome[o] = g.place(group{away: away, steps: steps})
	}
	// A game that is beyond is first counted as dropped, and then by its distance.
	g.byOutcome[beyond].class, g.byOutcome[dropped].class = droppedClass, droppedClass
	if s.chances {
		g.chances = new([gradeValues]int32)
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

// place numbers steps and distances from 1, which leaves 0 for NoValue.
func (g *grid) place(of group) place {
	return place{
		class: g.classByAway[of.away+1],
		row:   of.large*g.perLarge + of.targetIndex*g.perTarget + (of.away+1)*g.perAway + (of.steps+1)*g.perStep,
	}
}

// addGroup counts games that have no grade, or whose grades the table does not need.
func (g *grid) addGroup(c *counts, of group) {
	at := g.place(of)
	addAt(&c.games[at.class], at.row, int32(of.games))
}

// addGraded counts a sheet's games one by one.
func (g *grid) addGraded(c *counts, sheet *sheet) {
	first, perTarget, perSolution := sheet.Tiles.Large()*g.perLarge, g.perTarget, g.perSolution
	byEase, chances, grades, weight := g.byEase, g.chances, sheet.Grades, int32(sheet.weight)
	const four = 4
	for i, outcomes := 0, &sheet.outcomes; i < game.Targets; i++ {
		// One game may be dropped or not, but a processor can foresee whether four will all be.
		if i%four == 0 && [four]game.Outcome(outcomes[i:]) == [...]game.Outcome{dropped, dropped, dropped, dropped} {
			i += four - 1
			continue
		}
		at, grade := g.byOutcome[outcomes[i]%outcomeCount], grades[i]
		row := first + i*perTarget + at.row + int(byEase[grade.Ease%gradeValues]) + int(grade.Solutions)*perSolution
		addAt(&c.games[at.class], row, weight)
		if chances != nil {
			// Arithmetic in place of a branch that would go either way.
			addAt(&c.chances, row, int(int32(bit(at.class == exactClass))*weight*chances[grade.Ease%gradeValues]))
		}
	}
	for _, group := range sheet.beyondGroups() {
		g.addGroup(c, group)
	}
}

// rows returns those that have any games, in ascending order of their keys.
func (g *grid) rows(c *counts) []Row {
	games := make([]int32, max(len(c.games[0]), len(c.games[1]), len(c.games[2]), len(c.games[3])))
	for class := range pointsByClass {
		addAll(&games, c.games[class])
	}
	filled := 0
	for _, n := range games {
		filled += int(bit(n > 0))
	}
	rows, inner := make([]Row, 0, filled), []label{{}}
	if len(g.keys) > 1 {
		inner = g.labels(g.keys[1], len(games))
	}
	for _, first := range g.labels(g.keys[0], len(games)) {
		for _, second := range inner {
			if at := first.row + second.row; at < len(games) && games[at] > 0 {
				rows = append(rows, c.row(at, [...]int{first.value, second.value}))
			}
		}
	}
	return rows
}

func (c *counts) row(at int, keys [2]int) Row {
	row := Row{Keys: keys}
	for class, points := range pointsByClass {
		if at >= len(c.games[class]) {
			continue
		}
		n := int(c.games[class][at])
		row.Games, row.Points = row.Games+n, row.Points+n*points
		if class == exactClass {
			row.Solvable = n
		}
	}
	if at < len(c.chances) {
		row.Chance = float64(c.chances[at]) / chanceUnit / float64(row.Games)
	}
	return row
}

// A label is a value of a key, and what it adds to the number of a row.
type label struct{ value, row int }

// labels undoes the numbering of a key's values, for so many rows. They ascend.
func (g *grid) labels(key Key, rows int) (labels []label) {
	lowest := map[Key]int{KeyTarget: game.MinTarget, KeySteps: -1, KeyAway: -1}[key]
	for n := range min(g.values[key], rows/g.stride[key]+1) {
		labels = append(labels, label{lowest + n, n * g.stride[key]})
	}
	if key == KeySteps || key == KeyAway || key == KeyDifficulty {
		return append(labels[1:], label{NoValue, 0})
	}
	return labels
}
