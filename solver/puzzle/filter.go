package puzzle

import (
	"context"
	"math"
	"slices"
	"sync/atomic"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/search"
)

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

// A filter tests how drawn games turn out. It is safe for concurrent use.
type filter struct {
	DealOptions
	records solver.Cache[game.Record]
	grades  solver.Cache[game.Grades]
	graded  atomic.Int64 // games so far, one by one
}

func (f *filter) standardPool() bool {
	return f.Values == nil && f.LargeTiles == nil && f.SmallTiles == nil
}
func (o *DealOptions) needsChance() bool { return o.Difficulties != nil || o.Chance != nil }
func (f *filter) needsAnswer() bool      { return f.Solvable != nil || f.Steps != nil }
func (f *filter) needsGrade() bool       { return f.needsChance() || f.Solutions != nil }

// cost returns about how many draws it is worth to test g. It depends on nothing
// but the request, since it decides when a deal gives up.
func (f *filter) cost(g game.Game) int {
	if f.Ways != 0 && f.mightGoThatWay(g) {
		return 200
	} else if f.Ways != 0 {
		return 0
	}
	if _, shared := f.Rules.Gradable(g); shared && f.standardPool() && f.Solutions != nil {
		return 50 // such a filter may well pass nothing
	} else if shared && f.standardPool() || !f.needsAnswer() && !f.needsGrade() {
		return 0
	}
	cost := math.Pow(5, float64(len(g.Tiles)-2))
	if f.Rules.Fractions {
		cost *= 4
	}
	return int(min(cost, patience/200))
}

// slowness keeps batches short where games are slow in a way that cost leaves out.
func (f *filter) slowness() int {
	if f.needsGrade() && f.Ways == 0 {
		return 256
	}
	if f.needsAnswer() {
		return 16
	}
	return 0
}

var waysThatDivide = wayOf(MethodDivideLarges) | wayOf(MethodDivideBack) | wayOf(Trick9375) | wayOf(TrickSharedDivision)

// mightGoThatWay rules out at a glance most games that cannot use the rarest trick.
func (f *filter) mightGoThatWay(g game.Game) bool {
	return len(g.Tiles) <= MaxStudied && (f.Ways != wayOf(Trick9375) || mightUse9375(g, f.Rules))
}

func (f *filter) passes(ctx context.Context, g game.Game) (bool, error) {
	if err := ctx.Err(); err != nil || f.Ways != 0 && !f.mightGoThatWay(g) {
		return false, err
	}
	if passes, err := f.turnsOut(ctx, g); !passes || err != nil || f.Ways == 0 {
		return passes, err
	}
	opts := Options{Rules: f.Rules, Workers: 1, Limit: 1}
	takesMisses := f.Solvable != nil && !*f.Solvable || f.Ways&wayOf(MethodNone) != 0
	if !takesMisses {
		opts.Rules.Within = game.ExactOnly
	}
	answers, err := Easiest(ctx, g, opts)
	return err == nil && f.Ways.Has(ExplainUnder(answers[0], f.Rules)) && (answers[0].Exact() || !answers[0].Found || f.Solvable != nil), err
}

// turnsOut applies the filters on a game's best answer and its grade.
func (f *filter) turnsOut(ctx context.Context, g game.Game) (bool, error) {
	if solvable, known := search.Solvable(g, f.Rules); known && f.Solvable != nil && (solvable != *f.Solvable || f.Steps == nil && !f.needsGrade()) {
		return solvable == *f.Solvable, nil
	}
	if f.needsAnswer() {
		a, err := f.answer(ctx, g)
		wantsExact := f.Solvable == nil || *f.Solvable
		if err != nil || a.Exact() != wantsExact || f.Steps != nil && (!a.Found || !f.Steps.Has(len(a.Steps))) {
			return false, err
		}
	}
	if !f.needsGrade() {
		return true, nil
	}
	rating, err := f.rating(ctx, g)
	isAsHard := rating.Difficulty > 0 && f.Difficulties.Has(rating.Difficulty) && f.Chance.Has(int(100*rating.Chance))
	return f.Solutions.Has(rating.Solutions) && (isAsHard || !f.needsChance()), err
}

func (f *filter) answer(ctx context.Context, g game.Game) (Answer, error) {
	opts := Options{Rules: f.Rules, Quick: f.Steps == nil, Workers: 1}
	if f.Steps == nil || f.Solvable == nil || *f.Solvable {
		opts.Rules.Within = game.ExactOnly
	}
	if tiles, ok := opts.Rules.Recordable(g); ok {
		a := Answer{Game: g}
		if record, err := f.records.Get(tiles, solver.SolveSelection); err != nil {
			return a, err
		} else if err := record.Answer(&a, tiles, opts.Rules); err != nil || a.Proven {
			return a, err
		}
	}
	return solver.Solve(ctx, g, opts)
}

func (f *filter) rating(ctx context.Context, g game.Game) (Rating, error) {
	tiles, gradable := f.Rules.Gradable(g)
	target, _ := g.Target.Int64()
	if gradable && f.Stored != nil {
		if grades, err := f.grades.Get(tiles, f.Stored.Grades); err == nil {
			return RatingOf(grades[target-game.MinTarget]), nil
		}
	}
	// A selection takes as long as a few games, which pays once selections come round again.
	const oneByOne = 4000
	if gradable && f.Values == nil && f.graded.Add(1) > oneByOne {
		grades, err := f.grades.Get(tiles, solver.GradeSelection)
		if err != nil {
			return Rating{}, err
		}
		return RatingOf(grades[target-game.MinTarget]), nil
	}
	opts := Options{Rules: f.Rules, Workers: 1}
	if fewest, most := f.Solutions.Bounds(); !gradable && f.Solutions != nil {
		// A large game has too many solutions to count, and needs only enough to tell.
		if most != game.Endless {
			opts.Limit = most + 1
		} else if f.Solutions.String() == game.Between(fewest, most).String() {
			opts.Limit = max(fewest, 1)
		}
		solutions, err := solver.Solutions(ctx, g, opts)
		return Rating{Solutions: len(solutions)}, err
	}
	return Grade(ctx, g, opts)
}
