package puzzle

import (
	"cmp"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/record"
)

// These refuse a deal at once, where drawing games would only fail slowly.

func (d *dealer) validateFilters() error {
	if f := newFilter(d.DealOptions); (f.needsGrade() || f.needsWay()) && !d.Rules.IsPlain() {
		return d.Rules.CheckGrades()
	}
	return cmp.Or(d.validateWays(), d.validateEffort(), d.validateChance(), d.validateOutcome())
}

func (d *dealer) validateEffort() error {
	switch smallest, _ := d.Size.Bounds(); {
	case !d.needsEffort():
	case smallest > MaxStudied || d.wants(false):
		return game.Invalidf("only a solvable game of up to %d tiles has an effort", MaxStudied)
	case d.MinEffort != nil && d.MaxEffort != nil && *d.MinEffort > *d.MaxEffort:
		return game.Invalidf("no effort is at least %v and at most %v", *d.MinEffort, *d.MaxEffort)
	}
	return nil
}

// validateWays refuses methods and tricks that no game can have.
func (d *dealer) validateWays() error {
	dividing := []string{methodDivideLarges, methodDivideBack, trick9375, trickSharedDivision}
	needsDivision := len(d.Ways) > 0
	for _, way := range d.Ways {
		if !slices.Contains(WayNames(), way) {
			return game.Invalidf("there is no method or trick %.40q", way)
		}
		needsDivision = needsDivision && slices.Contains(dividing, way)
	}
	switch smallest, _ := d.Size.Bounds(); {
	case len(d.Ways) > 0 && smallest > MaxStudied:
		return game.Invalidf("only a game of up to %d tiles has a method", MaxStudied)
	case needsDivision && !d.Rules.Operators.Has(game.Divide):
		return game.Invalidf("those methods need ÷")
	}
	return nil
}

// validateChance refuses a difficulty or a chance that no game can have.
func (d *dealer) validateChance() error {
	if !d.needsChance() {
		return nil
	}
	easiest, hardest := d.Difficulty.Bounds()
	tooHard := easiest > MaxDifficulty || hardest > MaxDifficulty && hardest != game.Endless
	leastChance, _ := d.Chance.Bounds()
	_, mostSolutions := d.Solutions.Bounds()
	switch {
	case d.Difficulty != nil && (easiest < 1 || tooHard):
		return game.Invalidf("a difficulty is from 1 to %d, not %v", MaxDifficulty, d.Difficulty)
	case leastChance > 99:
		return game.Invalidf("a chance is a percentage under 100, not %v", d.Chance)
	case d.wants(false) || mostSolutions < 1:
		return game.Invalidf("only a solvable game has a difficulty")
	}
	return record.CheckChances(d.Variant)
}

// validateOutcome refuses steps and solutions that no game can have.
func (d *dealer) validateOutcome() error {
	_, most := d.Size.Bounds()
	fewestSteps, mostSteps := d.Steps.Bounds()
	fewestSolutions, mostSolutions := d.Solutions.Bounds()
	solvable, unsolvable := d.wants(true), d.wants(false)
	switch lowest, _ := d.Targets.Bounds(); {
	case fewestSteps >= most || d.Rules.MaxSteps > 0 && fewestSteps > d.Rules.MaxSteps:
		return game.Invalidf("no answer to these games has %v steps", d.Steps)
	case d.Rules.UseAll && d.Steps != nil && !d.someSizeTakes(d.Steps):
		return game.Invalidf("with every tile used, no answer to these games has %v steps", d.Steps)
	case d.Steps != nil && !unsolvable && mostSolutions < 1:
		return game.Invalidf("a game with no solution has steps only if it is to be unsolvable")
	case !unsolvable && (solvable || d.Steps != nil) && d.mostMade().Less(game.Int(int64(lowest))):
		const tooHigh = "these tiles make at most %v, so none can reach the targets %v: choose smaller targets"
		return game.Invalidf(tooHigh, d.mostMade(), d.Targets)
	case mostSteps == 0 && fewestSolutions > 1:
		return game.Invalidf("a game whose target is a tile has just that one solution, not %v", d.Solutions)
	case mostSteps == 0 && !unsolvable && !d.targetCanBeATile():
		return game.Invalidf("an answer of 0 steps is a tile, but no tile is among the targets")
	case unsolvable && fewestSolutions > 0, solvable && mostSolutions < 1:
		return game.Invalidf("%v solutions contradicts whether the games are to be solvable", d.Solutions)
	}
	return nil
}

// someSizeTakes reports whether using every tile can take one of these numbers of steps.
func (d *dealer) someSizeTakes(steps *game.Range) bool {
	return slices.ContainsFunc(slices.Collect(d.Size.All()), func(size int) bool { return steps.Has(size - 1) })
}

// mostMade bounds what any of the games' tiles can make.
func (d *dealer) mostMade() game.Number {
	_, size := d.Size.Bounds()
	_, top := d.Values.Bounds()
	if d.Values == nil {
		top = slices.Max(d.pool)
	}
	return d.Rules.Most(game.New(slices.Repeat([]int{top}, size), 0).Tiles)
}

func (d *dealer) targetCanBeATile() bool {
	if d.Values == nil {
		return slices.ContainsFunc(d.pool, d.Targets.Has)
	}
	return d.Targets.Intersect(d.Values).Len() > 0
}
