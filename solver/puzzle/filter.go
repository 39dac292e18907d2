package puzzle

import (
	"context"
	"math"
	"sync/atomic"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/search"
)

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
