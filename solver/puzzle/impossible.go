package puzzle

import (
	"slices"

	"github.com/numbers/numbers/solver/game"
)

// whyNone says why a valid filter takes no game, if that is plain. Drawing games would only fail slowly.
func (d *dealer) whyNone() error {
	fewestSteps, mostSteps := d.Steps.Bounds()
	fewestSolutions, mostSolutions := d.Solutions.Bounds()
	lowest, _ := d.Targets.Bounds()
	solvable := d.TakesSolvable() && mostSolutions > 0
	unsolvable := d.TakesUnsolvable() && (d.TakesAway(NoAnswer) || d.Away.Len() > 1 || !d.Away.Has(0))
	onlyBy := func(ways ...string) bool {
		isOther := func(way string) bool { return !slices.Contains(ways, way) }
		return len(d.Methods) > 0 && !slices.ContainsFunc(d.Methods, isOther)
	}
	hasSteps := func(size int) bool { return d.Steps.Has(size - 1) }
	switch {
	case !solvable && !unsolvable:
		return game.Invalidf("the filters contradict each other: no game is both solvable and unsolvable")
	case d.Rules.MaxSteps > 0 && fewestSteps > d.Rules.MaxSteps:
		return game.Invalidf("no answer may have as many steps as %d", fewestSteps)
	case d.Rules.UseAll && !slices.ContainsFunc(slices.Collect(d.Size.All()), hasSteps):
		return game.Invalidf("with every tile used, an answer has one step fewer than it has tiles")
	case !unsolvable && d.mostMade().Less(game.Int(int64(lowest))):
		const tooHigh = "these tiles make at most %v, so none can reach the targets %v: choose smaller targets"
		return game.Invalidf(tooHigh, d.mostMade(), d.Targets)
	case mostSteps == 0 && fewestSolutions > 1:
		return game.Invalidf("a game whose target is a tile has just that one solution, not %d", fewestSolutions)
	case (mostSteps == 0 || onlyBy(methodTile)) && !unsolvable && !d.targetCanBeATile():
		return game.Invalidf("such an answer is a tile by itself, but no tile is among the targets")
	case onlyBy(methodDivideLarges, methodDivideBack, trick9375, trickSharedDivision) &&
		!d.Rules.Operators.Has(game.Divide):
		return game.Invalidf("those methods need ÷")
	}
	return nil
}

// mostMade bounds what any of the games' tiles can make.
func (d *dealer) mostMade() game.Number {
	_, size := d.Size.Bounds()
	_, top := d.Values.Bounds()
	if d.Values == nil {
		top = slices.Max(slices.Concat(d.pool, d.Tiles))
	}
	return d.Rules.Most(game.New(slices.Repeat([]int{top}, size), 0).Tiles)
}

func (d *dealer) targetCanBeATile() bool {
	if d.Values != nil {
		return d.Targets.Intersect(d.Values).Len() > 0
	}
	pool := d.pool
	if d.large == 0 {
		pool = pool[:d.small]
	}
	return slices.ContainsFunc(slices.Concat(pool, d.Tiles), d.Targets.Has)
}
