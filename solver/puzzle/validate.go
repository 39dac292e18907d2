package puzzle

import (
	"cmp"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/record"
)

// Validate refuses a filter that makes no sense for a valid variant, but not one that merely takes no game.
func (f *Filter) Validate(v game.Variant) error {
	v = v.Filled()
	if err := v.Rules.CheckGrades(); err != nil && (f.NeedsGrade() || f.NeedsWay()) {
		return err
	}
	return cmp.Or(f.validateTiles(v), f.validateAnswer(v), f.validateGrade(v))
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

func (f *Filter) validateTiles(v game.Variant) error {
	_, size := v.Size.Bounds()
	small, large := v.Piles()
	mostLarge := min(len(large), size)
	if _, top := v.Values.Bounds(); v.Values != nil {
		mostLarge = size * v.Large([]int{top})
	}
	if n, bad := outside(f.Large, 0, mostLarge); bad {
		return game.Invalidf("a selection has 0 to %d large tiles, not %d", mostLarge, n)
	}
	if len(f.Tiles) > size {
		return game.Invalidf("a selection has %d tiles, not %d", size, len(f.Tiles))
	}
	pool := slices.Concat(small, large)
	for _, tile := range slices.Concat(f.Tiles, f.Without) {
		if !slices.Contains(pool, tile) && (v.Values == nil || !v.Values.Has(tile)) {
			return game.Invalidf("tile %d is not in the pool (%v)", tile, v)
		}
	}
	for _, tile := range game.Minus(f.Tiles, pool) {
		if slices.Contains(pool, tile) {
			return game.Invalidf("the pool does not have tile %d so often", tile)
		}
	}
	for _, tile := range f.Without {
		if slices.Contains(f.Tiles, tile) {
			return game.Invalidf("a selection cannot both have tile %d and be without it", tile)
		}
	}
	if f.Split != "" && !slices.Contains(Splits(), f.Split) {
		return game.Invalidf("there is no split %.40q", f.Split)
	}
	return nil
}

func (f *Filter) validateAnswer(v game.Variant) error {
	_, size := v.Size.Bounds()
	if fewest, _ := f.Steps.Bounds(); fewest >= size {
		return game.Invalidf("an answer has 0 to %d steps, not %d", size-1, fewest)
	}
	within := v.Rules.MaxAway()
	if n, bad := outside(f.Away, 0, within); bad {
		return game.Invalidf("an answer is 0 to %d away, not %d, unless a near miss may be within more", within, n)
	}
	return nil
}

func (f *Filter) validateGrade(v game.Variant) error {
	if n, bad := outside(f.Difficulty, 1, MaxDifficulty); bad {
		return game.Invalidf("a difficulty is from 1 to %d, not %d", MaxDifficulty, n)
	}
	for _, way := range slices.Concat(f.Methods, f.Tricks) {
		if !slices.Contains(WayNames(), way) {
			return game.Invalidf("there is no method or trick %.40q", way)
		}
	}
	smallest, _ := v.Size.Bounds()
	switch leastChance, _ := f.Chance.Bounds(); {
	case leastChance > 99:
		return game.Invalidf("a chance is a percentage under 100, not %v", f.Chance)
	case smallest > MaxStudied && (f.NeedsEffort() || f.NeedsWay()):
		return game.Invalidf("only a game of up to %d tiles has an effort or a method", MaxStudied)
	case f.MinEffort != nil && f.MaxEffort != nil && *f.MinEffort > *f.MaxEffort:
		return game.Invalidf("no effort is at least %v and at most %v", *f.MinEffort, *f.MaxEffort)
	case f.Wants(false) && (f.NeedsChance() || f.NeedsEffort()):
		return game.Invalidf("only a solvable game has a difficulty, a chance or an effort")
	case f.NeedsChance():
		return record.CheckChances(v)
	}
	return nil
}
