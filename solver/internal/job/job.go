// Package job is what an engine is told, besides the game.
package job

import (
	"errors"

	"github.com/numbers/numbers/solver/game"
)

// ErrMemory means that a search was stopped at its memory limit.
var ErrMemory = errors.New("the search reached its memory limit")

// Options are the rules of a search and the limits on it, with no defaults.
type Options struct {
	Rules   game.Rules
	Quick   bool // a nearest answer need not be the shortest
	AnyWay  bool // any of the nearest and shortest will do
	Limit   int  // the most solutions, or 0 for all
	Memory  int64
	Workers int
	// Progress may be nil. It is told the length of the answers now being tried, and how many of the
	// sets of tiles for that length are done. It is called only from the caller's goroutine.
	Progress func(steps, done, total int)
}
