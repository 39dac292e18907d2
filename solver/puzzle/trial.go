package puzzle

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/record"
)

// A trial tests how drawn games turn out. It is safe for concurrent use.
type trial struct {
	DealOptions
	rules Rules
}

func newTrial(opts DealOptions) *trial {
	limits := opts.Search
	opts.Search = Options{Rules: opts.Variant.Rules, Workers: 1, Memory: limits.Memory, Timeout: limits.Timeout}
	return &trial{opts, opts.Variant.Rules}
}

// takesTiles reports whether games whose answer is a tile by itself are wanted.
func (o *DealOptions) takesTiles() bool {
	return o.Any || o.Steps != nil && o.Steps.Has(0) || slices.Contains(o.Methods, methodTile)
}

// cost returns how long it takes to test g, counted in draws. It depends on nothing
// but the request, since it decides when a deal gives up.
func (t *trial) cost(g game.Game) int {
	v := t.Variant
	_, hasChance := record.HasChance(g, t.rules)
	// The standard pool has so few selections that they come round again, and share their work.
	isShared := hasChance && v.Values == nil && v.LargeTiles == nil && v.SmallTiles == nil
	switch {
	case t.NeedsWay() && t.mightGoThatWay(g):
		return 200
	case t.NeedsWay():
		return 0
	case isShared && (cmp.Or(t.Solutions, t.Peak, t.Away) != nil || t.None):
		return 50 // such a filter may well pass nothing
	case isShared, !t.NeedsOutcome():
		return 0
	}
	cost := math.Pow(5, float64(len(g.Tiles)-2))
	if t.rules.Fractions {
		cost *= 4
	}
	return int(min(cost, patience/200))
}

// slowness keeps batches short where games are slow in a way that cost leaves out.
func (t *trial) slowness() int {
	if t.NeedsGrade() && !t.NeedsWay() {
		return 256
	}
	if t.NeedsAnswer() {
		return 16
	}
	return 0
}

func (t *trial) mightGoThatWay(g game.Game) bool {
	return len(g.Tiles) <= MaxStudied && (!t.Wants(true) || t.MightTakeWay(g, t.rules))
}

// isTooEasy reports a game whose answer is a tile by itself, unless such are wanted.
func (t *trial) isTooEasy(g game.Game) bool {
	if t.takesTiles() || !slices.ContainsFunc(g.Tiles, g.Target.Equal) {
		return false
	}
	// That tile is no answer by itself if any other must be used too.
	return !t.rules.SpendsTiles() || !t.rules.UseAll && t.rules.MustUse == game.Lock(g.Target)
}

// passes puts the cheaper tests first.
func (t *trial) passes(ctx context.Context, g game.Game) (passes bool, err error) {
	passes, err = !t.isTooEasy(g) && (!t.NeedsWay() || t.mightGoThatWay(g)), ctx.Err()
	if passes && err == nil && t.NeedsAnswer() {
		passes, err = t.answerFits(ctx, g)
	}
	if passes && err == nil && t.NeedsGrade() {
		passes, err = t.gradeFits(ctx, g)
	}
	if !passes || err != nil || !t.NeedsWay() {
		return passes, err
	}
	way, err := WayOf(ctx, g, t.Search)
	return t.TakesWay(way), err
}

func (t *trial) answerFits(ctx context.Context, g game.Game) (bool, error) {
	onlyWhether := cmp.Or(t.Steps, t.Peak, t.Away) == nil && !t.None
	if solvable, known := solver.Glance(g, t.rules); known && (onlyWhether || !solvable && !t.TakesUnsolvable()) {
		return onlyWhether && t.Wants(solvable), nil
	}
	opts := t.Search
	opts.Quick, opts.AnyWay = t.Steps == nil && t.Peak == nil, t.Peak == nil
	if onlyWhether || !t.TakesUnsolvable() {
		opts.Rules.Within = game.ExactOnly // near misses would only slow the search
	}
	a, err := t.Tablebase.Answer(ctx, g, opts)
	return t.TakesAnswer(a), err
}

func (t *trial) gradeFits(ctx context.Context, g game.Game) (bool, error) {
	if _, hasChance := record.HasChance(g, t.rules); hasChance || t.NeedsEffort() {
		rating, err := t.Tablebase.Grade(ctx, g, t.Search)
		return t.Solutions.Has(rating.Solutions) && t.TakesEffort(rating), err
	}
	if t.NeedsChance() {
		return false, nil
	}
	// A large game has too many solutions to count, and needs only enough to tell.
	opts := t.Search
	for fewest, most := range t.Solutions.Spans() {
		opts.Limit = max(fewest, 1)
		if most != game.Endless {
			opts.Limit = most + 1
		}
	}
	solutions, err := solver.Solutions(ctx, g, opts)
	return t.Solutions.Has(len(solutions)), err
}
