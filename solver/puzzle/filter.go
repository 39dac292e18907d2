package puzzle

import (
	"cmp"
	"math"
	"slices"

	"github.com/numbers/numbers/solver/game"
)

// A Filter says which of a variant's games are wanted. [Deal] draws from those, and package stats
// lists and counts them. The zero value takes every game.
type Filter struct {
	Tiles   []int       // that a selection must contain
	Without []int       // that it must have none of
	Large   *game.Range // how many of its tiles are large
	Split   string      // "train", "valid" or "test", as [SplitOf] has them
	// Exclude has selections that are left out, whatever the order of their tiles.
	Exclude [][]game.Number

	Solvable *bool
	// Steps and Peak are those of the best answer, which must be exact. If Solvable is false, Steps
	// are those of the near miss.
	Steps, Peak *game.Range
	// Away takes answers at these distances. None takes the games that have no
	// answer: as well as those or, if Away is nil, alone.
	Away *game.Range
	None bool

	Solutions *game.Range
	// Difficulty is from 1 to [MaxDifficulty]. Chance is in percent, rounded down.
	Difficulty, Chance *game.Range
	// MinEffort and MaxEffort bound the effort of a solvable game, to four decimal places.
	MinEffort, MaxEffort *float64

	// These two go by the easiest way, as [Explain] names it. Among Methods may be tricks too,
	// and a game is taken if it has any of them. Among Tricks may be "none".
	Methods, Tricks []string
}

// Wants reports whether the games must be solvable, or must not be.
func (f *Filter) Wants(solvable bool) bool { return f.Solvable != nil && *f.Solvable == solvable }

// NeedsAnswer reports whether f goes by the best answer.
func (f *Filter) NeedsAnswer() bool {
	return f.Solvable != nil || cmp.Or(f.Steps, f.Peak, f.Away) != nil || f.None
}

// NeedsChance reports whether f goes by the chance, or by its band.
func (f *Filter) NeedsChance() bool { return f.Difficulty != nil || f.Chance != nil }

// NeedsEffort reports whether f goes by the effort.
func (f *Filter) NeedsEffort() bool { return f.MinEffort != nil || f.MaxEffort != nil }

// NeedsGrade reports whether f goes by any part of a [Rating].
func (f *Filter) NeedsGrade() bool { return f.NeedsChance() || f.NeedsEffort() || f.Solutions != nil }

// NeedsWay reports whether f goes by the easiest way.
func (f *Filter) NeedsWay() bool { return len(f.Methods)+len(f.Tricks) > 0 }

// NeedsOutcome reports whether f may take only some of a selection's targets, by how they turn out.
func (f *Filter) NeedsOutcome() bool { return f.NeedsAnswer() || f.NeedsGrade() || f.NeedsWay() }

// NoAnswer is the distance of a game that has no answer, for [Filter.TakesAway].
const NoAnswer = -1

// TakesAway reports whether f takes a game whose answer is so far away.
func (f *Filter) TakesAway(away int) bool {
	if away == NoAnswer {
		return f.None || f.Away == nil
	}
	return f.Away.Has(away) && (f.Away != nil || !f.None)
}

// TakesSolvable reports whether f may take any solvable game.
func (f *Filter) TakesSolvable() bool { return !f.Wants(false) && f.TakesAway(0) }

// TakesUnsolvable reports whether it may take any other.
func (f *Filter) TakesUnsolvable() bool {
	return !f.Wants(true) && (f.Steps == nil || f.Wants(false)) && f.Peak == nil &&
		!f.NeedsChance() && !f.NeedsEffort() && f.Solutions.Has(0)
}

// TakesAnswer reports whether f takes a game with this best answer.
func (f *Filter) TakesAnswer(a game.Answer) bool {
	switch {
	case !a.Found:
		return f.TakesUnsolvable() && f.TakesAway(NoAnswer) && f.Steps == nil
	case a.Exact():
		return f.TakesSolvable() && f.Steps.Has(a.StepCount()) && (f.Peak == nil || f.Peak.Has(a.Peak().Whole()))
	}
	return f.TakesUnsolvable() && f.TakesAway(a.Away().Whole()) && f.Steps.Has(a.StepCount())
}

// TakesEffort reports whether f takes a game that is so hard, however many solutions it has.
func (f *Filter) TakesEffort(r Rating) bool {
	const places = 1e4 // as it is printed
	effort := math.Round(r.Effort*places) / places
	inBounds := (f.MinEffort == nil || *f.MinEffort <= effort) && (f.MaxEffort == nil || effort <= *f.MaxEffort)
	isAsHard := r.Difficulty > 0 && f.Difficulty.Has(r.Difficulty) && f.Chance.Has(int(100*r.Chance))
	return (!f.NeedsEffort() || r.HasEffort && inBounds) && (!f.NeedsChance() || isAsHard)
}

// TakesWay reports whether f takes a game with this easiest way.
func (f *Filter) TakesWay(way Explanation) bool {
	hasMethod := slices.Contains(f.Methods, way.Method) || slices.Contains(f.Methods, way.Trick)
	hasTrick := slices.Contains(f.Tricks, cmp.Or(way.Trick, methodNone))
	return (len(f.Methods) == 0 || hasMethod) && (len(f.Tricks) == 0 || hasTrick)
}

// MightTakeWay rules out at a glance most games whose exact answer cannot go by f's methods. To study
// a game takes a hundred times as long.
func (f *Filter) MightTakeWay(g Game, rules Rules) bool {
	return len(f.Methods) == 0 || slices.ContainsFunc(f.Methods, func(way string) bool {
		switch way {
		case methodTile:
			return slices.ContainsFunc(g.Tiles, g.Target.Equal)
		case methodAdd:
			return addsUp(g.Tiles, g.Target)
		case trick9375:
			return mightUse9375(g, rules)
		}
		return true
	})
}

// addsUp reports whether some of the tiles, each added or taken away, make a total.
func addsUp(tiles []game.Number, total game.Number) bool {
	if len(tiles) == 0 {
		return total.Sign() == 0
	}
	return addsUp(tiles[1:], total.Sub(tiles[0])) || addsUp(tiles[1:], total) || addsUp(tiles[1:], total.Add(tiles[0]))
}

func (f *Filter) bars(tile int) bool { return slices.Contains(f.Without, tile) }

// SelectionTest returns a test of whether f takes some tiles of a variant. It may be called from any core.
func (f *Filter) SelectionTest(v game.Variant) func(tiles []int) bool {
	v = v.Filled()
	excluded := make(map[fingerprint]bool, len(f.Exclude))
	for _, tiles := range f.Exclude {
		excluded[fingerprintOf(tiles)] = true
	}
	return func(tiles []int) bool {
		if len(game.Minus(f.Tiles, tiles)) > 0 || slices.ContainsFunc(tiles, f.bars) ||
			f.Large != nil && !f.Large.Has(v.Large(tiles)) {
			return false
		}
		if f.Split == "" && len(excluded) == 0 {
			return true
		}
		key := fingerprintOf(game.New(tiles, 0).Tiles)
		return !excluded[key] && (f.Split == "" || f.Split == key.split())
	}
}
