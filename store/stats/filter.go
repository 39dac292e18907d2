package stats

import (
	"cmp"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/solver/record"
)

// A Filter chooses games by their tiles, target and answer. A nil range takes all.
type Filter struct {
	Tiles          []int // that the selection must contain
	Large, Targets *game.Range

	// These two take only solvable games.
	Steps, Peak *game.Range
	// Away takes answers at these distances. None takes the games that have no
	// answer: as well as those or, if Away is nil, alone.
	Away       *game.Range
	None       bool
	Unsolvable bool

	Solutions, Difficulty *game.Range

	// These two go by the easiest way, as [puzzle.Explain] names it. Among Methods may be tricks too,
	// and a game is taken if it has any of them. Among Tricks may be "none".
	Methods, Tricks []string
}

// hidesGames reports whether f may take only some of a selection's targets, by how they turn out.
func (f *Filter) hidesGames() bool {
	return cmp.Or(f.Steps, f.Peak, f.Away, f.Solutions, f.Difficulty) != nil || f.None || f.Unsolvable ||
		f.Methods != nil || f.Tricks != nil
}

func (f *Filter) takesWay(way puzzle.Explanation) bool {
	hasMethod := slices.Contains(f.Methods, way.Method) || slices.Contains(f.Methods, way.Trick)
	hasTrick := slices.Contains(f.Tricks, cmp.Or(way.Trick, "none"))
	return (f.Methods == nil || hasMethod) && (f.Tricks == nil || hasTrick)
}

// takesAway reports whether f takes a game whose answer is so far away, or is none.
func (f *Filter) takesAway(away int32) bool {
	if away == none {
		return f.None || f.Away == nil
	}
	return f.Away.Has(int(away)) && (f.Away != nil || !f.None)
}

func (f *Filter) takesSolvable() bool { return !f.Unsolvable && f.takesAway(0) }

func (f *Filter) takesUnsolvable() bool {
	return f.Steps == nil && f.Peak == nil && f.Difficulty == nil && f.Solutions.Has(0)
}

// outside returns a number of r that is not from least to most, if it has one.
// A range with no end is taken to stop at most.
func outside(r *game.Range, least, most int) (int, bool) {
	if r == nil || r.Len() == 0 {
		return 0, false
	}
	low, high := r.Bounds()
	if low < least || low > most {
		return low, true
	}
	return high, high > most && high != game.Endless
}

// validate refuses what is impossible in itself, not what merely matches nothing.
func (f *Filter) validate(v game.Variant, supply *game.Supply) error {
	_, size := v.Size.Bounds()
	small, large := v.Piles()
	mostLarge := min(max(len(large), supply.Large(supply.Largest())), size)
	if n, bad := outside(f.Large, 0, mostLarge); bad {
		return game.Invalidf("a selection from this pool has 0 to %d large tiles, not %d", mostLarge, n)
	}
	first, last := v.Targets.Bounds()
	if _, bad := outside(f.Targets, first, last); bad || v.Targets.Intersect(f.Targets).Len() == 0 {
		return game.Invalidf("targets must be among %v", v.Targets)
	}
	if n, bad := outside(f.Steps, 0, size-1); bad {
		return game.Invalidf("an answer has 0 to %d steps, not %d", size-1, n)
	}
	within := v.Rules.MaxAway()
	if n, bad := outside(f.Away, 0, within); bad {
		return game.Invalidf("an answer is 0 to %d away, not %d, unless a near miss may be within more", within, n)
	}
	if n, bad := outside(f.Difficulty, 1, puzzle.MaxDifficulty); bad {
		return game.Invalidf("a difficulty is from 1 to %d, not %d", puzzle.MaxDifficulty, n)
	}
	if err := record.CheckChances(v); f.Difficulty != nil && err != nil {
		return err
	}
	for _, way := range slices.Concat(f.Methods, f.Tricks) {
		if !slices.Contains(puzzle.WayNames(), way) {
			return game.Invalidf("there is no method or trick %.40q", way)
		}
	}
	if len(f.Tiles) > size {
		return game.Invalidf("a selection has %d tiles, not %d", size, len(f.Tiles))
	}
	left := slices.Concat(small, large)
	for i, tile := range f.Tiles {
		switch at, before := slices.Index(left, tile), i-slices.Index(f.Tiles, tile); {
		case at >= 0:
			left = slices.Delete(left, at, at+1)
		case v.Values != nil && v.Values.Has(tile):
		case before == 0:
			return game.Invalidf("tile %d is not in the pool (%v)", tile, v)
		default:
			return game.Invalidf("the pool has only %d of tile %d", before, tile)
		}
	}
	return nil
}

// contains reports whether an ascending selection has all of some ascending tiles.
func contains(selection, tiles []int) bool {
	for _, tile := range tiles {
		at := slices.Index(selection, tile)
		if at < 0 {
			return false
		}
		selection = selection[at+1:]
	}
	return true
}
