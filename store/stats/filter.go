package stats

import (
	"cmp"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
)

// A Filter chooses games by their tiles, target and answer. The zero value takes all.
type Filter struct {
	// Deprecated: Use Only.Large.
	Large *int
	Tiles []int // tiles that the selection must contain
	// Deprecated: Use Only.Targets.
	MinTarget, MaxTarget int

	Only Ranges
	// Within, unless it is 0, replaces the variant's own. It may be past what the file holds.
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
	// These two need grades.
	Solutions, Difficulty *game.Range
}

// HidesGames reports whether r may take only some of a selection's targets, by how they turn out.
func (r *Ranges) HidesGames() bool { return *r != Ranges{Large: r.Large, Targets: r.Targets} }

func (r *Ranges) takesOutcome(g *entry) bool {
	switch {
	case g.away == 0 && (r.Unsolvable || !r.Steps.Has(int(g.steps))), g.away != 0 && (r.Steps != nil || r.Peak != nil):
		return false
	case g.away == none:
		return r.None || r.Away == nil
	}
	return r.Away.Has(int(g.away)) && (r.Away != nil || !r.None)
}

// Rules returns the rules that f's games are answered under, in the standard game.
func (f Filter) Rules() game.Rules { return game.Rules{Within: f.Within} }

// NeedsGrades reports whether f needs each game's grade.
func (f Filter) NeedsGrades() bool {
	return f.Grades || f.Only.Solutions != nil || f.Only.Difficulty != nil
}

// Targets returns the lowest and highest target that f takes, in the standard game.
func (f Filter) Targets() (low, high int) {
	low, high = f.Only.Targets.Bounds()
	return max(low, cmp.Or(f.MinTarget, game.MinTarget)), min(high, cmp.Or(f.MaxTarget, game.MaxTarget))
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
func (f Filter) validate(v game.Variant, supply *game.Supply) error {
	largest := supply.Largest()
	first, last := v.Targets.Bounds()
	only, size, within := f.Only, len(largest), v.Rules.MaxAway()
	mostLarge := supply.MostLarge()
	if n, bad := outside(only.Large, 0, mostLarge); bad {
		return game.Invalidf("a selection from this pool has 0 to %d large tiles, not %d", mostLarge, n)
	}
	if _, bad := outside(only.Targets, first, last); bad || v.Targets.Within(only.Targets).Len() == 0 {
		return game.Invalidf("targets must be among %v", v.Targets)
	}
	if n, bad := outside(only.Steps, 0, size-1); bad {
		return game.Invalidf("an answer has 0 to %d steps, not %d", size-1, n)
	}
	if n, bad := outside(only.Away, 0, within); bad {
		return game.Invalidf("an answer is 0 to %d away, not %d, unless a near miss may be within more", within, n)
	}
	if n, bad := outside(only.Difficulty, 1, puzzle.MaxDifficulty); bad {
		return game.Invalidf("a difficulty is from 1 to %d, not %d", puzzle.MaxDifficulty, n)
	}
	if only.Difficulty != nil && (!givesChances(v.Rules) || !v.Size.Has(len(game.Selection{})) || last < game.MinTarget || first > game.MaxTarget) {
		return game.Invalidf("only a game like the show's has a difficulty: six tiles, a three-digit target and the usual rules")
	}
	if len(f.Tiles) > size {
		return game.Invalidf("a selection has %d tiles, not %d", size, len(f.Tiles))
	}
	asked := map[int]int{}
	for _, tile := range f.Tiles {
		asked[tile]++
		if have := supply.Copies(tile); have == 0 {
			return game.Invalidf("tile %d is not in the pool (%v)", tile, v)
		} else if asked[tile] > have {
			return game.Invalidf("the pool has only %d of tile %d", have, tile)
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
