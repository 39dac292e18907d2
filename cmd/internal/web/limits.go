package web

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

// What one request may ask for.
const (
	maxTiles     = 8
	maxBody      = notation.MaxLine
	maxResults   = 1000
	maxDealt     = 100
	maxWork      = 5 * time.Second
	searchMemory = 512 << 20
)

// A gate limits how many requests work at once, and for how long.
type gate struct {
	slots          chan struct{}
	wait, duration time.Duration
}

func newGate(slots int, wait time.Duration) *gate {
	return &gate{slots: make(chan struct{}, slots), wait: wait, duration: maxWork}
}

// pass runs work in its turn, which ends early if the client leaves.
func (g *gate) pass(ctx context.Context, work func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, g.duration)
	defer cancel()
	var err error
	select {
	case g.slots <- struct{}{}:
		defer func() { <-g.slots }()
		err = work(ctx)
	case <-time.After(g.wait):
		return statusError{http.StatusTooManyRequests, "the server is at its limit of searches at once; try again shortly"}
	case <-ctx.Done():
		err = ctx.Err()
	}
	if err != nil && ctx.Err() == context.DeadlineExceeded {
		return statusError{http.StatusServiceUnavailable, fmt.Sprintf("the search reached its time limit of %v", g.duration)}
	}
	return err
}

// gateFor holds a search to the limit on tiles, and picks its gate.
func (a *api) gateFor(g game.Game, rules game.Rules) (*gate, error) {
	if len(g.Tiles) > maxTiles {
		return nil, game.Invalidf("%d tiles is past the limit of %d over HTTP; the command line takes %d", len(g.Tiles), maxTiles, game.MaxTiles)
	}
	if len(g.Tiles) > len(game.Selection{}) || rules.Fractions {
		return a.long, nil
	}
	return a.brief, nil
}
