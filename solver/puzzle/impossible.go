package puzzle

import (
	"math"
	"slices"

	"github.com/numbers/numbers/solver/game"
)

// These refuse a deal at once, where drawing games would only fail slowly.

// validateFilters refuses those that can be seen to pass nothing.
func (d *dealer) validateFilters() error {
	_, most := d.Size.Bounds()
	fewestSteps, mostSteps := d.Steps.Bounds()
	fewestSolutions, mostSolutions := d.Solutions.Bounds()
	solvable, unsolvable := d.Solvable != nil && *d.Solvable, d.Solvable != nil && !*d.Solvable
	lowest, _ := d.Targets.Bounds()
	least, _ := d.Values.Bounds()
	_, gradable := d.Rules.Gradable(game.New(slices.Repeat([]int{max(least, 1)}, selectionSize), max(lowest, game.MinTarget)))
	easiest, hardest := d.Difficulties.Bounds()
	leastChance, _ := d.Chance.Bounds()
	smallest, _ := d.Size.Bounds()
	switch _, top := d.Targets.Bounds(); {
	case d.Difficulties != nil && (easiest < 1 || easiest > MaxDifficulty || hardest > MaxDifficulty && hardest != game.Endless):
		return game.Invalidf("a difficulty is from 1 to %d, not %v", MaxDifficulty, d.Difficulties)
	case leastChance > 99:
		return game.Invalidf("a chance is a percentage under 100, not %v", d.Chance)
	case d.Ways != 0 && smallest > MaxStudied:
		return game.Invalidf("only a game of up to %d tiles has a method", MaxStudied)
	case d.Ways != 0 && d.Ways&^waysThatDivide == 0 && !d.Rules.Operators.Has(game.Divide):
		return game.Invalidf("those methods need ÷")
	case d.needsChance() && (unsolvable || mostSolutions < 1):
		return game.Invalidf("only a solvable game has a difficulty")
	case d.needsChance() && (!gradable || !d.Size.Has(selectionSize) || top < game.MinTarget):
		return game.Invalidf("only a game like the show's has a difficulty: six tiles, a three-digit target and the usual rules")
	case fewestSteps >= most || d.Rules.MaxSteps > 0 && fewestSteps > d.Rules.MaxSteps:
		return game.Invalidf("no answer to these games has %v steps", d.Steps)
	case d.Rules.UseAll && d.Steps != nil && !d.someSizeTakes(d.Steps):
		return game.Invalidf("with every tile used, no answer to these games has %v steps", d.Steps)
	case d.Steps != nil && !unsolvable && mostSolutions < 1:
		return game.Invalidf("a game with no solution has steps only if it is to be unsolvable")
	case !unsolvable && (solvable || d.Steps != nil) && float64(lowest) > d.mostMade():
		return game.Invalidf("these tiles make at most %.0f, so none can reach the targets %v: choose smaller targets", d.mostMade(), d.Targets)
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
	return slices.ContainsFunc(slices.Collect(d.Size.Listed()), func(size int) bool { return steps.Has(size - 1) })
}

// mostMade bounds what any of the games' tiles can make.
func (d *dealer) mostMade() float64 {
	_, size := d.Size.Bounds()
	_, top := d.Values.Bounds()
	if d.Values == nil {
		top = slices.Max(d.pool)
	}
	switch multiplies := d.Rules.Operators.Has(game.Multiply); {
	case d.Rules.Fractions && (multiplies || d.Rules.Operators.Has(game.Divide)):
		return math.Inf(1)
	case multiplies:
		return math.Pow(float64(max(top, 2)), float64(size))
	}
	return float64(top) * float64(size)
}

func (d *dealer) targetCanBeATile() bool {
	if d.Values == nil {
		return slices.ContainsFunc(d.pool, d.Targets.Has)
	}
	return d.Targets.Within(d.Values).Len() > 0
}
