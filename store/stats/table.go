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
	s.weighted = weighted
	g := newGrid(s, keys)
	var all counts
	if filter.Grades || slices.Contains(keys, KeySolutions) || slices.Contains(keys, KeyDifficulty) {
		s.graded = true
		parts, err := gather(ctx, s, g.addGraded)
		if err != nil {
			return nil, err
		}
		for i := range parts {
			all.merge(&parts[i])
		}
	} else {
		census, err := takeCensus(ctx, s)
		if err != nil {
			return nil, err
		}
		for group := range census.groups() {
			g.addGroup(&all, group)
		}
	}
	return g.rows(&all), nil
}
