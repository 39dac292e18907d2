package service

import (
	"fmt"
	"runtime"
	"time"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/store/stats"
)

// Limits are what one request may ask of a shared service. Nil allows anything.
type Limits struct {
	Tiles   int // in a game that needs a search
	Results int // solutions or games found
	Dealt   int
	Targets int // of a map
	// Selections is the most in a variant that must be worked out, or in a table.
	Selections int
	Memory     int64

	// Work is the most time for a request. One that takes more than Quick needs
	// one of the Slow turns, and gives up after Wait without one. If Work is 0,
	// nothing is timed or queued.
	Work, Quick, Wait time.Duration
	Slow              int
}

// SharedLimits returns the limits of the API.
func SharedLimits() *Limits {
	return &Limits{
		Tiles: 8, Results: 1000, Dealt: 100, Targets: 10_000, Selections: 50_000, Memory: 512 << 20,
		Work: 5 * time.Second, Quick: 150 * time.Millisecond, Wait: 2500 * time.Millisecond,
		Slow: runtime.GOMAXPROCS(0),
	}
}

func atMost(option string, n, most int) error {
	if n > most {
		return BadOption{option, fmt.Sprintf(" may be at most %d here, not %d", most, n)}
	}
	return nil
}

func (l *Limits) allowTiles(n int) error {
	if l != nil && n > l.Tiles {
		const refusal = "%d tiles is past the limit of %d here; the command line takes %d"
		return game.Invalidf(refusal, n, l.Tiles, game.MaxTiles)
	}
	return nil
}

// allowTargets leaves a range with no end to be refused for that.
func (l *Limits) allowTargets(targets *game.Range) error {
	if _, last := targets.Bounds(); l != nil && last != game.Endless && targets.Len() > l.Targets {
		return BadOption{"targets", fmt.Sprintf(" may name at most %d numbers here, not %d", l.Targets, targets.Len())}
	}
	return nil
}

func (l *Limits) allowDeal(deal *puzzle.DealOptions) error {
	if l == nil {
		return nil
	}
	size := deal.Variant.Filled().Size
	if fewest, most := size.Bounds(); fewest < 2 || most > l.Tiles {
		return BadOption{"size", fmt.Sprintf(" must be from 2 to %d here, not %v", l.Tiles, size)}
	}
	return atMost("count", deal.Count, l.Dealt)
}

// allowGames takes any number of selections if they are quick to go through.
func (l *Limits) allowGames(games *stats.Games, quick bool) error {
	if l == nil {
		return nil
	}
	supply, err := games.Variant.Supply()
	if err != nil {
		return err
	}
	if selections, _ := supply.Count(games.Large); !quick && selections > float64(l.Selections) {
		const refusal = "%.0f selections is past the limit of %d here; the command line takes more"
		return game.Invalidf(refusal, selections, l.Selections)
	}
	return l.allowTargets(games.Variant.Targets)
}
