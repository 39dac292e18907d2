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
)

// ErrRanOut means that a deal could not find as many games as were asked for.
var ErrRanOut = errors.New("no more such games turn up")

// DealOptions say which games to deal. A filter that is nil takes any game.
type DealOptions struct {
	Count int
	// Seed fixes the games, on any machine. Unless a filter goes by the model of
	// people, as Difficulty and Ways do, it fixes them in every later release too.
	// A seed of 0 deals other games each time, unless Seeded is set.
	Seed   uint64
	Seeded bool
	// Variant is what the games are drawn from, and has the rules that the filters go by. With no
	// targets given, they are the show's: 101 to 999.
	Variant game.Variant
	Large   *int // how many large tiles; nil draws from all the tiles

	// Solvable is true unless given, but for the show's own game, which is dealt as the show deals it.
	Solvable *bool
	// Any takes the draws as they come. Games need not then be solvable, and a filter bends the
	// shares of several sizes towards those that pass it most often.
	Any bool
	// Steps is the length of the best answer, which must be exact unless Solvable says not.
	Steps, Solutions *game.Range
	// Difficulty is from 1 to [MaxDifficulty]. Chance is in percent, rounded down.
	Difficulty, Chance *game.Range
	// MinEffort and MaxEffort bound the effort of a solvable game, to four decimal places.
	MinEffort, MaxEffort *float64
	// Ways takes only games whose easiest way has one of these [WayNames]. That way
	// must be exact, unless Solvable says not or "none" is among them.
	Ways []string
	// Split is "train", "valid" or "test", as [SplitOf] has them; or "".
	Split string
	// Exclude has sets of tiles that are never dealt, in any order or with any target.
	Exclude [][]game.Number

	// Search has the Memory and the Timeout for testing one game.
	Search Options
	// Tablebase, if set, is asked for answers and grades. It saves time, and does not change the games.
	// Package lookup has one.
	Tablebase interface {
		Answer(context.Context, Game, Options) (game.Answer, error)
		Grade(context.Context, Game, Options) (Rating, error)
	}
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
	if float64(opts.Count) > d.games {
		return game.Invalidf("there are only %.0f such games, fewer than %d", d.games, opts.Count)
	}
	deal := d.deal
	if d.Size.Len() > 1 && !opts.Any && newFilter(opts).isSet() {
		deal = d.dealEvenly
	}
	dealt := 0
	err = deal(ctx, func(g game.Game) error {
		dealt++
		if err := visit(g); err != nil || dealt < opts.Count {
			return err
		}
		return errDealt
	})
	switch {
	case errors.Is(err, errDealt):
		return nil
	case errors.Is(err, ErrRanOut) && opts.wants(true):
		return fmt.Errorf("%w: dealt %d of %d, all solvable", ErrRanOut, dealt, opts.Count)
	case errors.Is(err, ErrRanOut):
		return fmt.Errorf("%w: dealt %d of %d", ErrRanOut, dealt, opts.Count)
	}
	return err
}

func (o *DealOptions) fillDefaults() {
	if o.Seed == 0 && !o.Seeded {
		o.Seed = rand.Uint64()
	}
	asksForUnsolvable := o.Solutions != nil && o.Solutions.Has(0) || slices.Contains(o.Ways, methodNone)
	if o.Solvable == nil && (o.needsEffort() || !o.Any && !asksForUnsolvable && !isTheShow(o.Variant)) {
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
	f := newFilter(d.DealOptions)
	failures := 0
	p := ordered.Start(ctx, 0, func(ctx context.Context, games *[]drawn) (err error) {
		for i := 0; i < len(*games) && err == nil; i++ {
			(*games)[i].fits, err = f.passes(ctx, (*games)[i].game)
		}
		return err
	}, func(games *[]drawn) error {
		for _, g := range *games {
			failures += g.cost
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
