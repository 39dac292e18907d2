package puzzle

import (
	"context"
	"errors"
	"time"

	"github.com/numbers/numbers/solver/game"
)

// A Lister visits every game of a variant that a filter takes, always in one order. Package stats can do that.
type Lister func(ctx context.Context, v game.Variant, f Filter, visit func(Game) error) error

// A list that takes longer or has more games than this is no help to a deal.
const (
	listingTime = 10 * time.Second
	mostListed  = 1 << 20
)

// dealListed goes on with a deal once draws have stopped turning up games: it lists those that are
// left, and visits them in a drawn order.
func (d *dealer) dealListed(ctx context.Context, dealt []fingerprint, visit func(game.Game) error) error {
	seen := make(map[fingerprint]bool, len(dealt))
	for _, key := range dealt {
		seen[key] = true
	}
	enough := mostListed
	if d.NeedsWay() { // each game takes a search, so the whole list would take hours
		enough = d.Count - len(dealt)
	}
	listing, stop := context.WithTimeout(ctx, listingTime)
	defer stop()
	var games []game.Game
	var order []int
	trial := newTrial(d.DealOptions)
	err := d.List(listing, d.Variant, d.Filter, func(g game.Game) error {
		if key := d.keyOf(g); !seen[key] && !trial.isTooEasy(g) {
			seen[key], games, order = true, append(games, g), append(order, len(order))
		}
		if len(games) == enough {
			return errDealt
		}
		return nil
	})
	switch {
	case err == nil, errors.Is(err, errDealt):
	case ctx.Err() == nil && (listing.Err() != nil || errors.Is(err, game.ErrInvalid)):
		return ErrRanOut
	default:
		return err
	}
	// The dealer's own generator has run ahead by a number of draws that depends on the cores.
	d.random.Seed(d.Seed, d.stream())
	d.pick(order, len(order))
	for _, i := range order {
		if err := visit(games[i]); err != nil {
			return err
		}
	}
	return ErrRanOut
}
