package stats

import (
	"context"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
)

// A Key is something that games can be counted by.
type Key string

// The keys.
const (
	KeyLarge      Key = "large"
	KeyTarget     Key = "target"
	KeySteps      Key = "steps" // of an exact answer
	KeyAway       Key = "away"
	KeySolutions  Key = "solutions"
	KeyDifficulty Key = "difficulty"

	keySelection Key = "selection" // its place in the sieve's list
)

// NoValue stands for a key that a game has no value of, such as the steps of an
// unsolvable game. It sorts last.
const NoValue = game.Endless

// A Row counts the games that share a value for each key.
type Row struct {
	Keys [2]int
	Tally
	Points int // the sum of the best possible scores
	// Chance is the mean chance, with 0 for an unsolvable game, if [Filter.Grades] is set.
	Chance float64
}

// Score returns the mean of the best possible points.
func (r Row) Score() float64 { return float64(r.Points) / float64(max(r.Games, 1)) }

// Tabulate counts the games that filter takes by one or two keys, and returns the
// rows that have any in ascending order. If weighted, each selection counts as often
// as the pool can deal it. An impossible request gives [game.ErrInvalid], and one
// that needs grades may give [store.ErrUngraded].
func Tabulate(ctx context.Context, file *store.File, filter Filter, weighted bool, keys ...Key) ([]Row, error) {
	if len(keys) < 1 || len(keys) > len(Row{}.Keys) || len(keys) == 2 && keys[0] == keys[1] {
		return nil, game.Invalidf("a table is by one key, or by two different ones")
	}
	for _, key := range keys {
		if _, known := keyValues[key]; !known {
			return nil, game.Invalidf("there is no key %.40q", key)
		}
	}
	s, err := newSieve(file, filter, nil)
	if err != nil {
		return nil, err
	}
	tables, err := tabulate(ctx, s, weighted, keys)
	if err != nil {
		return nil, err
	}
	return tables[0], nil
}

// tabulate makes several tables in one walk.
func tabulate(ctx context.Context, s *sieve, weighted bool, tables ...[]Key) ([][]Row, error) {
	grids := make([]*grid, len(tables))
	for i, keys := range tables {
		grids[i] = newGrid(s, keys)
		s.graded = s.graded || grids[i].graded
	}
	// Each job of the walk keeps its own counts to the end.
	type job struct{ counts []counts }
	var jobs []*job
	pool := s.file.Header().Pool
	err := walk(ctx, s, func(j *job, sheet *sheet) {
		weight := int32(1)
		if weighted {
			weight = int32(pool.Deals(sheet.Tiles))
		}
		if j.counts == nil {
			j.counts = make([]counts, len(grids))
			for i, g := range grids {
				j.counts[i].reach(g.perSelection * len(s.selections))
			}
		}
		var (
			histogram [outcomeCount]int32
			counted   bool
		)
		for i, g := range grids {
			switch c := &j.counts[i]; {
			case g.graded:
				g.addGraded(c, sheet, weight)
			case g.perTarget > 0:
				g.addEach(c, sheet, weight)
			default:
				if !counted {
					histogram, counted = histogramOf(sheet), true
				}
				g.addAll(c, sheet, &histogram, weight)
			}
			g.addBeyond(&j.counts[i], sheet, weight)
		}
	}, func(j *job) error {
		if !slices.Contains(jobs, j) {
			jobs = append(jobs, j)
		}
		return nil
	})
	rows := make([][]Row, len(grids))
	for i, g := range grids {
		var all counts
		for _, j := range jobs {
			all.merge(&j.counts[i])
		}
		rows[i] = g.rows(&all)
	}
	return rows, err
}
