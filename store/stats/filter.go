// Package stats answers questions about all the games in an answer file.
//
// [Summarize] counts them into a [Report], and [Find] lists the games
// themselves. Both take a [Filter]. "Solvable" always means exactly.
package stats

import (
	"cmp"
	"slices"

	"github.com/numbers/numbers/solver/game"
)

// A Filter chooses games by their tiles and target. The zero value takes all.
type Filter struct {
	Large *int  // how many large tiles
	Tiles []int // tiles that the selection must contain
	// The range of targets, ends included. 0 leaves that end open.
	MinTarget, MaxTarget int
}

// Targets returns the lowest and highest target that f takes.
func (f Filter) Targets() (low, high int) {
	return cmp.Or(f.MinTarget, game.MinTarget), cmp.Or(f.MaxTarget, game.MaxTarget)
}

// validate refuses what is impossible in itself, not what merely matches nothing.
func (f Filter) validate(pool game.Pool) error {
	size := len(game.Selection{})
	if most := min(size, len(pool.LargeTiles())); f.Large != nil && (*f.Large < 0 || *f.Large > most) {
		return game.Invalidf("a selection from this pool has 0 to %d large tiles, not %d", most, *f.Large)
	}
	if len(f.Tiles) > size {
		return game.Invalidf("a selection has %d tiles, not %d", size, len(f.Tiles))
	}
	asked := map[int]int{}
	for _, tile := range f.Tiles {
		asked[tile]++
		if have := pool.Count(tile); have == 0 {
			return game.Invalidf("tile %d is not in the pool, which has 1 to %d and %v", tile, game.MaxSmall, pool.LargeTiles())
		} else if asked[tile] > have {
			return game.Invalidf("the pool has only %d of tile %d", have, tile)
		}
	}
	switch low, high := f.Targets(); {
	case min(low, high) < game.MinTarget || max(low, high) > game.MaxTarget:
		return game.Invalidf("targets must be from %d to %d", game.MinTarget, game.MaxTarget)
	case low > high:
		return game.Invalidf("the range of targets %d-%d runs backwards", low, high)
	}
	return nil
}

// selections returns those that f takes, ascending.
func (f Filter) selections(pool game.Pool) ([]game.Selection, error) {
	if err := f.validate(pool); err != nil {
		return nil, err
	}
	tiles := slices.Sorted(slices.Values(f.Tiles))
	return slices.DeleteFunc(pool.Selections(), func(s game.Selection) bool {
		missing := tiles
		for _, tile := range s {
			if len(missing) > 0 && missing[0] == int(tile) {
				missing = missing[1:]
			}
		}
		return len(missing) > 0 || f.Large != nil && s.Large() != *f.Large
	}), nil
}
