package puzzle

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/numbers/numbers/solver/game"
)

// A sizedDeal is that of one size, which runs a little ahead of what is taken from it.
type sizedDeal struct {
	games chan game.Game
	err   error // why games was closed
}

// dealEvenly is [dealer.deal] with an equal share for each size, until it runs out. Each size is dealt
// as it would be alone. They take turns in rounds, whose order is drawn.
func (d *dealer) dealEvenly(ctx context.Context, visit func(game.Game) error) error {
	var running sync.WaitGroup
	defer running.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	deals, turns := map[int]*sizedDeal{}, slices.Collect(d.Size.All())
	for _, size := range turns {
		const mostAhead = 256
		deals[size] = &sizedDeal{games: make(chan game.Game, min(d.Count/len(turns), mostAhead))}
		opts, deal := d.DealOptions, deals[size]
		opts.Variant.Size = game.Of(size)
		running.Go(func() { deal.run(ctx, opts) })
	}
	for len(turns) > 0 {
		d.pick(turns, len(turns)) // which shuffles them
		for _, size := range slices.Clone(turns) {
			g, more := <-deals[size].games
			switch {
			case more:
				if err := visit(g); err != nil {
					return err
				}
			case errors.Is(deals[size].err, ErrRanOut):
				turns = slices.DeleteFunc(turns, func(other int) bool { return other == size })
			default:
				return deals[size].err
			}
		}
	}
	return ErrRanOut
}

func (s *sizedDeal) run(ctx context.Context, opts DealOptions) {
	defer close(s.games)
	d, err := newDealer(opts)
	if err != nil { // the options suit some size, so they only rule this one out
		s.err = ErrRanOut
		return
	}
	s.err = d.deal(ctx, func(g game.Game) error {
		select {
		case s.games <- g:
			return nil
		case <-ctx.Done():
			return ctx.Err()
		}
	})
}
