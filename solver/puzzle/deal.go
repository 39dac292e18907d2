package puzzle

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
)

// ErrRanOut means that a deal could not find as many games as were asked for.
var ErrRanOut = errors.New("no more such games turn up")

// DealOptions say which games to deal.
type DealOptions struct {
	Count int
	// Seed fixes the games, on any machine. Unless Difficulty is set, it fixes
	// them in every later release too.
	Seed       uint64
	Large      *int  // how many large tiles; nil draws from all the tiles
	Solvable   *bool // whether the target can be made; nil takes either
	Difficulty int   // 1 to [MaxDifficulty], or 0 for any
}

func (o DealOptions) validate() error {
	large := len(game.Pool{}.LargeTiles())
	switch {
	case o.Count < 1:
		return game.Invalidf("cannot deal %d games", o.Count)
	case o.Large != nil && (*o.Large < 0 || *o.Large > large):
		return game.Invalidf("a deal has 0 to %d large tiles, not %d", large, *o.Large)
	case o.Difficulty < 0 || o.Difficulty > MaxDifficulty:
		return game.Invalidf("a difficulty is from 1 to %d, not %d", MaxDifficulty, o.Difficulty)
	case o.Difficulty > 0 && o.Solvable != nil && !*o.Solvable:
		return game.Invalidf("only a solvable game has a difficulty")
	case o.Count <= dealtTargets:
		return nil
	}
	games := 0
	for _, s := range (game.Pool{}).Selections() {
		if o.Large == nil || s.Large() == *o.Large {
			games += dealtTargets
		}
	}
	if o.Count > games {
		return game.Invalidf("there are only %d such games, fewer than %d", games, o.Count)
	}
	return nil
}

// The show never sets 100.
const (
	minDealtTarget = game.MinTarget + 1
	dealtTargets   = game.MaxTarget - minDealtTarget + 1
)

// patience is how many draws in a row may fail. The rarest game of a small
// request, such as four large tiles, is one draw in 170,000.
const patience = 5_000_000

// Deal draws different games from the standard pool as the show does, and calls
// visit with each until one call fails. Bad options give [game.ErrInvalid], and
// more games than turn up give [ErrRanOut].
func Deal(ctx context.Context, opts DealOptions, visit func(game.Game) error) error {
	if err := opts.validate(); err != nil {
		return err
	}
	d := dealer{opts: opts, random: rand.NewPCG(opts.Seed, dealStream), pool: game.Pool{}.Tiles(), met: map[game.Selection]*met{}}
	for dealt, failures := 0, 0; dealt < opts.Count; {
		if failures == patience {
			return fmt.Errorf("%w: dealt %d of %d", ErrRanOut, dealt, opts.Count)
		}
		g := d.draw()
		fits, err := d.fits(ctx, g)
		if err != nil {
			return err
		}
		if failures++; fits {
			dealt, failures = dealt+1, 0
			if err := visit(g); err != nil {
				return err
			}
		}
	}
	return nil
}

// dealStream and the order of draws are part of what a seed means: keep them.
const dealStream = 0x6e756d62657273

type dealer struct {
	opts   DealOptions
	random *rand.PCG
	pool   []int
	met    map[game.Selection]*met
}

// met is what is known of a selection that has been drawn.
type met struct {
	drawn  [game.MaxTarget + 1]bool
	record *game.Record
}

// below returns a uniform number under n. The standard library does not
// promise that its own way of doing so will never change.
func (d *dealer) below(n int) int {
	for {
		if r := d.random.Uint64(); r < math.MaxUint64-math.MaxUint64%uint64(n) {
			return int(r % uint64(n))
		}
	}
}

// pick draws n tiles from pile, which it leaves shuffled.
func (d *dealer) pick(tiles, pile []int, n int) []int {
	for i := range n {
		j := i + d.below(len(pile)-i)
		pile[i], pile[j] = pile[j], pile[i]
	}
	return append(tiles, pile[:n]...)
}

func (d *dealer) draw() game.Game {
	const size, smalls = len(game.Selection{}), 2 * game.MaxSmall
	tiles := make([]int, 0, size)
	if large := d.opts.Large; large == nil {
		tiles = d.pick(tiles, d.pool, size)
	} else {
		tiles = d.pick(d.pick(tiles, d.pool[smalls:], *large), d.pool[:smalls], size-*large)
	}
	return game.New(tiles, minDealtTarget+d.below(dealtTargets))
}

func (d *dealer) fits(ctx context.Context, g game.Game) (bool, error) {
	tiles, _ := g.Selection()
	target, _ := g.Target.Int64()
	m := d.met[tiles]
	if m == nil {
		m = new(met)
		d.met[tiles] = m
	}
	if err := ctx.Err(); err != nil || m.drawn[target] {
		return false, err
	}
	m.drawn[target] = true
	switch {
	case d.opts.Difficulty > 0:
		rating, err := Grade(ctx, g, solver.Options{})
		return rating.Difficulty == d.opts.Difficulty, err
	case d.opts.Solvable == nil:
		return true, nil
	case m.record == nil:
		m.record = new(game.Record)
		if err := solver.SolveSelection(tiles, m.record); err != nil {
			return false, err
		}
	}
	_, exact := m.record.Slot(int(target)).Steps()
	return exact == *d.opts.Solvable, nil
}
