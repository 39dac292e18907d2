package puzzle

import (
	"context"
	"errors"
	"fmt"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/ordered"
)

// ErrRanOut means that a deal could not find as many games as were asked for.
var ErrRanOut = errors.New("no more such games turn up")

// DealOptions say which games to deal. A nil range is as on the show.
type DealOptions struct {
	Count int
	// Seed fixes the games, on any machine. Unless a filter goes by the model of
	// people, as Difficulty and Ways do, it fixes them in every later release too.
	Seed       uint64
	Large      *int  // how many large tiles; nil draws from all the tiles
	Solvable   *bool // whether the target can be made; nil takes either
	Difficulty int   // 1 to [MaxDifficulty], or 0 for any

	// LargeTiles replace those of the pool; one that is listed twice is there twice.
	// With Values there is no pool, and each tile is drawn from those, with replacement.
	LargeTiles, Values *game.Range
	Size, Targets      *game.Range
	// Difficulties is Difficulty as a range, and Chance is a range of percentages, rounded down.
	Difficulties, Chance *game.Range
	// Ways takes only games whose easiest way has one of these methods or tricks. That way
	// must be exact, unless Solvable says not or it may be [MethodNone].
	Ways Ways
	// SmallTiles replace the rest of the pool.
	SmallTiles *game.Range
	// Rules are what the filters go by. They cannot lock tiles.
	Rules game.Rules
	// Steps is the length of the best answer, which must be exact unless Solvable says not.
	Steps, Solutions *game.Range
	Split            Split

	// Stored, if set, is asked for grades before they are worked out. It does not change the games.
	Stored GradeStore
}

// Variant returns the games that o deals from.
func (o DealOptions) Variant() game.Variant {
	return game.Variant{Size: o.Size, SmallTiles: o.SmallTiles, LargeTiles: o.LargeTiles, Values: o.Values, Targets: o.Targets, Rules: o.Rules}
}

// SetVariant has o deal from v. With no targets given, it deals the show's: 101 to 999.
func (o *DealOptions) SetVariant(v game.Variant) {
	o.Size, o.SmallTiles, o.LargeTiles, o.Values, o.Targets, o.Rules = v.Size, v.SmallTiles, v.LargeTiles, v.Values, v.Targets, v.Rules
}

// A GradeStore gives a selection's grades or an error. A graded answer file is one.
type GradeStore interface {
	Grades(game.Selection, *game.Grades) error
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
// more games than turn up give [ErrRanOut].
func Deal(ctx context.Context, opts DealOptions, visit func(game.Game) error) error {
	d, err := newDealer(opts)
	if err != nil {
		return err
	}
	f := &filter{DealOptions: d.DealOptions}
	dealt, failures := 0, 0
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
			dealt, failures = dealt+1, 0
			if dealt == opts.Count {
				return errDealt
			}
		}
		return nil
	})
	// Batches start small, so that a deal of one game tests few others.
	const mostCost = 4096
	for budget, more := 1, true; more; budget = min(2*budget, mostCost) {
		*p.Job = (*p.Job)[:0]
		for spent := 0; more && spent < budget; {
			var g drawn
			g.game, g.cost, more = d.next(p.Context())
			if more {
				g.cost += f.cost(g.game)
				*p.Job, spent = append(*p.Job, g), spent+g.cost+f.slowness()
			}
		}
		more = p.Send() && more
	}
	err = p.Wait()
	if errors.Is(err, errDealt) {
		return nil
	}
	if err == nil || errors.Is(err, ErrRanOut) {
		return fmt.Errorf("%w: dealt %d of %d", ErrRanOut, dealt, opts.Count)
	}
	return err
}
