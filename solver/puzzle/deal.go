package puzzle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/ordered"
	"github.com/numbers/numbers/solver/record"
)

// ErrRanOut means that a deal could not find as many games as were asked for.
var ErrRanOut = errors.New("no more such games turn up")

// DealOptions say which games to deal.
type DealOptions struct {
	Count int
	// Seed fixes the games, on any machine. Unless a filter goes by the model of
	// people, as Difficulty and Methods do, it fixes them in every later release too.
	// A seed of 0 deals other games each time, unless Seeded is set.
	Seed   uint64
	Seeded bool
	// Variant is what the games are drawn from, and has the rules that the filters go by. With no
	// targets given, they are the show's: 101 to 999. Tiles that its rules lock are in every game.
	Variant game.Variant
	// Unless the filter asks for others, games are solvable, and their answer is more than a tile. The
	// exception is the show's own game, which is dealt as the show deals it.
	Filter
	// Any takes the draws as they come. A filter then bends the shares of several sizes towards
	// those that pass it most often.
	Any bool
	// DifferentTiles never deals a selection twice.
	DifferentTiles bool
	// Order is "easiest" or "hardest" first, or "" for as they are drawn.
	Order string

	// Search has the Memory and the Timeout for testing one game.
	Search Options
	// Tablebase, if set, is asked for answers and grades. It saves time, and does not change the games.
	// Package lookup has one.
	Tablebase interface {
		Answer(context.Context, Game, Options) (game.Answer, error)
		Grade(context.Context, Game, Options) (Rating, error)
	}
	// List, if set, finds the games that are too rare to turn up in a draw.
	List Lister
}

// live works every game out.
type live struct{}

func (live) Answer(ctx context.Context, g Game, opts Options) (game.Answer, error) {
	return solver.Solve(ctx, g, opts)
}

func (live) Grade(ctx context.Context, g Game, opts Options) (Rating, error) {
	return Grade(ctx, g, opts)
}

// patience is how much may be spent in a row on draws that fail, counting 1 for
// each draw. The rarest game of a small request, such as four large tiles, is one
// draw in 170,000.
const patience = 5_000_000

// A drawn game is one that has not come up before.
type drawn struct {
	game game.Game
	cost int // of the draws that led to it, and of testing it
	fits bool
}

var errDealt = errors.New("all the games are dealt")

// Deal draws different games, by default from the standard pool as the show does,
// and calls visit with each until one call fails. It tests them on all cores, but
// visits them one at a time and in order. Bad options give [game.ErrInvalid], and
// more games than turn up give [ErrRanOut]. Other errors are those of [solver.Solve].
func Deal(ctx context.Context, opts DealOptions, visit func(game.Game) error) error {
	opts.fillDefaults()
	d, err := newDealer(opts)
	if err != nil {
		return err
	}
	most := d.games
	if opts.DifferentTiles {
		most = d.countSets()
	}
	if float64(opts.Count) > most {
		return game.Invalidf("there are only %.0f such games, fewer than %d", most, opts.Count)
	}
	if opts.Order != "" {
		return d.dealSorted(ctx, visit)
	}
	return d.dealAll(ctx, visit)
}

func (d *dealer) dealAll(ctx context.Context, visit func(game.Game) error) error {
	deal := d.deal
	if d.Size.Len() > 1 && !d.Any && d.NeedsOutcome() {
		deal = d.dealEvenly
	}
	var dealt []fingerprint
	take := func(g game.Game) error {
		dealt = append(dealt, d.keyOf(g))
		if err := visit(g); err != nil || len(dealt) < d.Count {
			return err
		}
		return errDealt
	}
	err := deal(ctx, take)
	if errors.Is(err, ErrRanOut) && d.List != nil {
		err = d.dealListed(ctx, dealt, take)
	}
	switch {
	case errors.Is(err, errDealt):
		return nil
	case errors.Is(err, ErrRanOut) && d.Wants(true) && !d.takesTiles():
		return fmt.Errorf("%w: dealt %d of %d, all solvable and none by a tile alone", ErrRanOut, len(dealt), d.Count)
	case errors.Is(err, ErrRanOut) && d.Wants(true):
		return fmt.Errorf("%w: dealt %d of %d, all solvable", ErrRanOut, len(dealt), d.Count)
	case errors.Is(err, ErrRanOut):
		return fmt.Errorf("%w: dealt %d of %d", ErrRanOut, len(dealt), d.Count)
	}
	return err
}

// dealSorted puts an unsolvable game with the hardest.
func (d *dealer) dealSorted(ctx context.Context, visit func(game.Game) error) error {
	type graded struct {
		game  game.Game
		grade record.Grade
	}
	var games []*graded
	ranOut := d.dealAll(ctx, func(g game.Game) error {
		games = append(games, &graded{game: g})
		return nil
	})
	if ranOut != nil && !errors.Is(ranOut, ErrRanOut) {
		return ranOut
	}
	search := newTrial(d.DealOptions).Search
	err := ordered.Each(ctx, 0, slices.Values(games), 16, func(ctx context.Context, _ *struct{}, g *graded) error {
		rating, err := d.Tablebase.Grade(ctx, g.game, search)
		g.grade = rating.Grade
		return err
	}, nil)
	slices.SortStableFunc(games, func(a, b *graded) int { return orders[d.Order] * cmp.Compare(a.grade, b.grade) })
	for i := 0; i < len(games) && err == nil; i++ {
		err = visit(games[i].game)
	}
	return cmp.Or(err, ranOut)
}

var orders = map[string]int{"hardest": 1, "easiest": -1}

func (o *DealOptions) fillDefaults() {
	if o.Seed == 0 && !o.Seeded {
		o.Seed = rand.Uint64()
	}
	if o.Tablebase == nil {
		o.Tablebase = live{}
	}
	var locked []int
	for _, tile := range o.Variant.Rules.MustUse.Tiles() {
		locked = append(locked, tile.Whole())
	}
	o.Tiles = slices.Concat(o.Tiles, game.Minus(locked, o.Tiles))
	hasNoWay := slices.Contains(o.Methods, methodNone)
	switch {
	case o.Solvable != nil, o.Away != nil, o.None:
	case o.NeedsEffort(), o.NeedsWay() && !hasNoWay:
		o.Solvable = new(true)
	case hasNoWay: // Games with no answer are wanted, but near misses are not.
		o.Away, o.None = game.Of(0), true
	case !o.Any && (o.Solutions == nil || !o.Solutions.Has(0)) && !isTheShow(o.Variant):
		o.Solvable = new(true)
	}
}

// showTargets leave out 100, which the show never sets.
var showTargets = game.Between(game.MinTarget+1, game.MaxTarget)

// isTheShow reports whether v is the show's own game, however far off a near miss may be.
func isTheShow(v game.Variant) bool {
	v.Targets = cmp.Or(v.Targets, showTargets)
	return v.Validate() == nil && v.Equal(game.Variant{Targets: showTargets, Rules: Rules{Within: v.Rules.Within}})
}

// deal visits the games that pass the filter, until a visit fails or they run out.
func (d *dealer) deal(ctx context.Context, visit func(game.Game) error) error {
	f := newTrial(d.DealOptions)
	failures, used := 0, map[fingerprint]bool{}
	p := ordered.Start(ctx, 0, func(ctx context.Context, games *[]drawn) (err error) {
		for i := 0; i < len(*games) && err == nil; i++ {
			(*games)[i].fits, err = f.passes(ctx, (*games)[i].game)
		}
		return err
	}, func(games *[]drawn) error {
		for _, g := range *games {
			failures += g.cost
			if g.fits && d.DifferentTiles {
				key := d.keyOf(g.game)
				g.fits, used[key] = !used[key], true
			}
			if !g.fits && failures >= patience {
				return ErrRanOut
			}
			if !g.fits {
				continue
			}
			if err := visit(g.game); err != nil {
				return err
			}
			failures = 0
		}
		return nil
	})
	// Batches start small, so that a deal of one game tests few others.
	const mostCost = 4096
	for budget, more := 1, true; more; budget = min(2*budget, mostCost) {
		*p.Job = (*p.Job)[:0]
		for spent := 0; more && spent < budget; {
			var g drawn
			g.game, g.cost, more = d.next(p.Context)
			if more {
				g.cost += f.cost(g.game)
				*p.Job, spent = append(*p.Job, g), spent+g.cost+f.slowness()
			}
		}
		more = p.Send() && more
	}
	return cmp.Or(p.Wait(), ErrRanOut)
}
