package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/numbers/numbers/cmd/internal/ask"
	"github.com/numbers/numbers/cmd/internal/params"
	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store/lookup"
)

// A searcher runs live searches under the time limit, with a progress bar.
type searcher struct {
	tablebase *lookup.Tablebase
	opts      solver.Options
	timeout   time.Duration
	meter     *meter
}

func newSearcher(c *cli.Context, flags *params.Set) (searcher, error) {
	s := searcher{
		opts:  solver.Options{Rules: flags.Rules(), Quick: flags.Bool("quick"), Limit: flags.Int("limit", 1, 0)},
		meter: newMeter(),
	}
	text := cmp.Or(c.String("timeout"), "60s")
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	var err error
	if s.timeout, err = time.ParseDuration(text); err != nil || s.timeout < 0 {
		return s, game.Invalidf("--timeout takes a time such as 5s or 2m, not %.40q", c.String("timeout"))
	}
	return s, flags.Err()
}

// A stop is why a search ended early. What it found is still worth printing.
type stop struct {
	reason string
	cause  error
}

func (s stop) Error() string { return s.reason }
func (s stop) Unwrap() error { return s.cause }

// search asks about one game, and tells a stop from a failure.
func (s *searcher) search(ctx context.Context, g game.Game, q ask.Question) (reply ask.Reply, stopped, err error) {
	if s.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, s.timeout)
		defer cancel()
	}
	if s.meter.on {
		start := time.Now()
		q.Options.Progress = func(p solver.Progress) {
			// One set of tiles can take minutes, so the seconds show that it is alive.
			if elapsed := time.Since(start); elapsed > time.Second/2 {
				label := fmt.Sprintf("%.0f s, trying %s", elapsed.Seconds(), render.Count(p.Steps, "step"))
				s.meter.show(label, int64(p.Done), int64(p.Total))
			}
		}
	}
	switch reply, err = q.Ask(ctx, s.tablebase, g); {
	case errors.Is(err, context.DeadlineExceeded):
		return reply, stop{fmt.Sprintf("the search reached its time limit of %v (--timeout)", s.timeout), err}, nil
	case errors.Is(err, solver.ErrMemory):
		return reply, stop{fmt.Sprintf("%v of about %d GiB", err, solver.DefaultMemory>>30), err}, nil
	case errors.Is(err, context.Canceled):
		return reply, stop{"the search was interrupted", err}, nil
	default:
		return reply, nil, err
	}
}

// cost guesses the work of looking up g right after previous.
func (s *searcher) cost(g, previous game.Game) int {
	switch tiles, recordable := s.opts.Rules.Recordable(g); {
	case recordable && (s.tablebase.Covers(tiles) || slices.EqualFunc(g.Tiles, previous.Tiles, game.Number.Equal)):
		return instant
	case len(g.Tiles) < len(tiles), len(g.Tiles) == len(tiles) && !s.opts.Rules.Fractions:
		return brief
	}
	return slow
}
