package puzzle

import (
	"context"
	"math"
	"slices"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/record"
)

// A filter tests how drawn games turn out. It is safe for concurrent use.
type filter struct {
	DealOptions
	rules Rules
}

func newFilter(opts DealOptions) *filter {
	limits := opts.Search
	opts.Search = Options{Rules: opts.Variant.Rules, Workers: 1, Memory: limits.Memory, Timeout: limits.Timeout}
	if opts.Tablebase == nil {
		opts.Tablebase = live{}
	}
	return &filter{opts, opts.Variant.Rules}
}

// wants reports whether the games must be solvable, or must not be.
func (o *DealOptions) wants(solvable bool) bool { return o.Solvable != nil && *o.Solvable == solvable }

func (o *DealOptions) needsChance() bool { return o.Difficulty != nil || o.Chance != nil }
func (o *DealOptions) needsEffort() bool { return o.MinEffort != nil || o.MaxEffort != nil }
func (f *filter) isSet() bool            { return f.needsAnswer() || f.needsGrade() || f.needsWay() }
func (f *filter) needsAnswer() bool      { return f.Solvable != nil || f.Steps != nil }
func (f *filter) needsGrade() bool       { return f.needsChance() || f.needsEffort() || f.Solutions != nil }
func (f *filter) needsWay() bool         { return len(f.Ways) > 0 }

// cost returns about how many draws it is worth to test g. It depends on nothing
// but the request, since it decides when a deal gives up.
func (f *filter) cost(g game.Game) int {
	v := f.Variant
	_, hasChance := record.HasChance(g, f.rules)
	// The standard pool has so few selections that they come round again, and share their work.
	isShared := hasChance && v.Values == nil && v.LargeTiles == nil && v.SmallTiles == nil
	switch {
	case f.needsWay() && f.mightGoThatWay(g):
		return 200
	case f.needsWay():
		return 0
	case isShared && f.Solutions != nil:
		return 50 // such a filter may well pass nothing
	case isShared, !f.needsAnswer() && !f.needsGrade():
		return 0
	}
	cost := math.Pow(5, float64(len(g.Tiles)-2))
	if f.rules.Fractions {
		cost *= 4
	}
	return int(min(cost, patience/200))
}

// slowness keeps batches short where games are slow in a way that cost leaves out.
func (f *filter) slowness() int {
	if f.needsGrade() && !f.needsWay() {
		return 256
	}
	if f.needsAnswer() {
		return 16
	}
	return 0
}

// mightGoThatWay rules out at a glance most games that cannot use the rarest trick.
func (f *filter) mightGoThatWay(g game.Game) bool {
	return len(g.Tiles) <= MaxStudied && (!slices.Equal(f.Ways, []string{trick9375}) || mightUse9375(g, f.rules))
}

// passes puts the cheaper tests first.
func (f *filter) passes(ctx context.Context, g game.Game) (passes bool, err error) {
	passes, err = !f.needsWay() || f.mightGoThatWay(g), ctx.Err()
	if passes && err == nil && f.needsAnswer() {
		passes, err = f.answerFits(ctx, g)
	}
	if passes && err == nil && f.needsGrade() {
		passes, err = f.gradeFits(ctx, g)
	}
	if passes && err == nil && f.needsWay() {
		passes, err = f.wayFits(ctx, g)
	}
	return passes, err
}

func (f *filter) answerFits(ctx context.Context, g game.Game) (bool, error) {
	wantsExact := !f.wants(false)
	if solvable, known := solver.Glance(g, f.rules); known && (solvable != wantsExact || f.Steps == nil) {
		return solvable == wantsExact, nil
	}
	opts := f.Search
	opts.Quick, opts.AnyWay = f.Steps == nil, true
	if f.Steps == nil || wantsExact {
		opts.Rules.Within = game.ExactOnly // near misses would only slow the search
	}
	a, err := f.Tablebase.Answer(ctx, g, opts)
	return a.Exact() == wantsExact && (f.Steps == nil || a.Found && f.Steps.Has(a.StepCount())), err
}

func (f *filter) gradeFits(ctx context.Context, g game.Game) (bool, error) {
	if _, hasChance := record.HasChance(g, f.rules); hasChance || f.needsEffort() {
		rating, err := f.Tablebase.Grade(ctx, g, f.Search)
		isAsHard := rating.Difficulty > 0 && f.Difficulty.Has(rating.Difficulty) && f.Chance.Has(int(100*rating.Chance))
		return f.Solutions.Has(rating.Solutions) && (isAsHard || !f.needsChance()) && f.effortFits(rating), err
	}
	if f.needsChance() {
		return false, nil
	}
	// A large game has too many solutions to count, and needs only enough to tell.
	opts := f.Search
	for fewest, most := range f.Solutions.Spans() {
		opts.Limit = max(fewest, 1)
		if most != game.Endless {
			opts.Limit = most + 1
		}
	}
	solutions, err := solver.Solutions(ctx, g, opts)
	return f.Solutions.Has(len(solutions)), err
}

func (f *filter) effortFits(rating Rating) bool {
	const places = 1e4 // as it is printed
	effort := math.Round(rating.Effort*places) / places
	inBounds := (f.MinEffort == nil || *f.MinEffort <= effort) && (f.MaxEffort == nil || effort <= *f.MaxEffort)
	return !f.needsEffort() || rating.HasEffort && inBounds
}

func (f *filter) wayFits(ctx context.Context, g game.Game) (bool, error) {
	opts := f.Search
	opts.Limit = 1
	if !f.wants(false) && !slices.Contains(f.Ways, methodNone) {
		opts.Rules.Within = game.ExactOnly
	}
	answers, _, err := Study(ctx, g, opts)
	if err != nil {
		return false, err
	}
	easiest := answers[0]
	way := Explain(easiest, f.rules)
	isListed := slices.Contains(f.Ways, way.Method) || slices.Contains(f.Ways, way.Trick)
	return isListed && (easiest.Exact() || !easiest.Found || f.Solvable != nil), nil
}
