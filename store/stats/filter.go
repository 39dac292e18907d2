// Package stats answers questions about all the games in an answer file.
//
// [Tabulate] counts them by any keys, [Summarize] makes the usual tables all at
// once, and [Find] lists the games themselves. All take a [Filter]. "Solvable" always means exactly.
package stats

import (
	"cmp"
	"slices"

	"github.com/numbers/numbers/solver/game"
)

// A Filter chooses games by their tiles, target and answer. The zero value takes all.
type Filter struct {
	Large *int  // how many large tiles
	Tiles []int // tiles that the selection must contain
	// The range of targets, ends included. 0 leaves that end open.
	MinTarget, MaxTarget int

	Only Ranges
	// Within is how far a near miss may be, as in [game.Rules]. It may be past
	// what the file holds.
	Within int
	// Grades asks for the chance of each row, or the grade of each game found.
	Grades bool
}

// Ranges narrow a [Filter]. A nil range takes all.
type Ranges struct {
	Large, Targets *game.Range
	// These two take only solvable games.
	Steps, Peak *game.Range
	// Away takes answers at these distances. None takes the games that have no
	// answer: as well as those or, if Away is nil, alone.
	Away       *game.Range
	None       bool
	Unsolvable bool
	// These two need a graded file.
	Solutions, Difficulty *game.Range
}

func (r *Ranges) takes(away, steps int) bool {
	switch {
	case away == 0 && r.Unsolvable, away != 0 && (r.Steps != nil || r.Peak != nil), !r.Steps.Has(max(steps, 0)):
		return false
	case away < 0:
		return r.None || r.Away == nil
	}
	return r.Away.Has(away) && (r.Away != nil || !r.None)
}

// Rules returns the rules that f's games are answered under.
func (f Filter) Rules() game.Rules { return game.Rules{Within: f.Within} }

// NeedsGrades reports whether f can be used only on a graded file.
func (f Filter) NeedsGrades() bool {
	return f.Grades || f.Only.Solutions != nil || f.Only.Difficulty != nil
}

// Targets returns the lowest and highest target that f takes.
func (f Filter) Targets() (low, high int) {
	low, high = cmp.Or(f.MinTarget, game.MinTarget), cmp.Or(f.MaxTarget, game.MaxTarget)
	if f.Only.Targets != nil {
		least, most := f.Only.Targets.Bounds()
		low, high = max(low, least), min(high, most)
	}
	return low, high
}

// outside returns a number of r that is not from least to most, if it has one.
// A range with no end is taken to stop at most.
func outside(r *game.Range, least, most int) (int, bool) {
	if r == nil {
		return 0, false
	}
	low, high := r.Bounds()
	if low < least || low > most {
		return low, true
	}
	return high, high > most && high != game.Endless
}

func only(n *int) *game.Range {
	if n == nil {
		return nil
	}
	return game.Between(*n, *n)
}

func (r *Ranges) validate(mostLarge, within int) error {
	if n, bad := outside(r.Large, 0, mostLarge); bad {
		return game.Invalidf("a selection from this pool has 0 to %d large tiles, not %d", mostLarge, n)
	}
	if _, bad := outside(r.Targets, game.MinTarget, game.MaxTarget); bad {
		return game.Invalidf("targets must be from %d to %d", game.MinTarget, game.MaxTarget)
	}
	if n, bad := outside(r.Steps, 0, game.MaxMoves); bad {
		return game.Invalidf("an answer has 0 to %d steps, not %d", game.MaxMoves, n)
	}
	if n, bad := outside(r.Away, 0, within); bad {
		return game.Invalidf("an answer is 0 to %d away, not %d, unless a near miss may be within more", within, n)
	}
	if n, bad := outside(r.Difficulty, 1, keyValues[KeyDifficulty]-1); bad {
		return game.Invalidf("a difficulty is from 1 to %d, not %d", keyValues[KeyDifficulty]-1, n)
	}
	return nil
}

// validate refuses what is impossible in itself, not what merely matches nothing.
func (f Filter) validate(pool game.Pool) error {
	size := len(game.Selection{})
	if f.Within < game.ExactOnly {
		return game.Invalidf("a near miss cannot be within %d", f.Within)
	}
	for _, ranges := range []Ranges{{Large: only(f.Large)}, f.Only} {
		if err := ranges.validate(min(size, len(pool.LargeTiles())), f.Rules().MaxAway()); err != nil {
			return err
		}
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
		return len(missing) > 0 || f.Large != nil && s.Large() != *f.Large || !f.Only.Large.Has(s.Large())
	}), nil
}
