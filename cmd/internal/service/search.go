package service

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
)

// A Search is the rules and limits that a request sets, and the door whose words explain them.
type Search struct {
	solver.Options
	Door Door
}

// Stopped is why a search ended early. What it found may still be worth showing.
type Stopped struct {
	Reason string
	cause  error
}

func (s Stopped) Error() string { return s.Reason }
func (s Stopped) Unwrap() error { return s.cause }

// IsStopped reports whether err is [Stopped].
func IsStopped(err error) bool {
	_, stopped := errors.AsType[Stopped](err)
	return stopped
}

// A job is work that searches, with the options that it is given.
type job func(context.Context, solver.Options) error

// run does a job in its turn, and says which limit stopped it, if one did.
func (s *Service) run(ctx context.Context, kind load, search Search, work job) error {
	opts := search.Options
	if s.config.Limits != nil {
		opts.Workers = 1
	}
	opts.Memory = s.memory(opts.Workers == 1)
	err := s.lanes[kind].run(ctx, func(ctx context.Context) error { return work(ctx, opts) })
	switch {
	case IsStopped(err):
	case errors.Is(err, context.DeadlineExceeded):
		option := search.Door.Spell("timeout")
		return Stopped{fmt.Sprintf("the search reached its time limit of %v (%s)", opts.Timeout, option), err}
	case errors.Is(err, solver.ErrMemory):
		return Stopped{fmt.Sprintf("%v of about %.2g GiB", err, float64(opts.Memory)/(1<<30)), err}
	}
	return err
}

// runOn is run for a job on one set of tiles, all of whose searches share the time.
func (s *Service) runOn(ctx context.Context, tiles []game.Number, search Search, work job) error {
	if err := s.config.Limits.allowTiles(len(tiles)); err != nil {
		return err
	}
	if show := s.config.Progress; show != nil {
		start := time.Now()
		search.Progress = func(steps, done, total int) { show(steps, done, total, time.Since(start)) }
	}
	kind := smallGame
	if len(tiles) > game.Size {
		kind = largeGame
	}
	err := s.run(ctx, kind, search, func(ctx context.Context, opts solver.Options) error {
		if opts.Timeout == 0 {
			return work(ctx, opts)
		}
		ctx, cancel := context.WithTimeout(ctx, opts.Timeout)
		defer cancel()
		return work(ctx, opts)
	})
	if errors.Is(err, context.Canceled) {
		return Stopped{"the search was interrupted", err}
	}
	return err
}

// memory returns the least of our limit on one search and the system's, which is
// shared out if each core has a search of its own.
func (s *Service) memory(onEachCore bool) int64 {
	ours := int64(solver.DefaultMemory)
	if s.config.Limits != nil {
		ours = s.config.Limits.Memory
	}
	if s.config.Memory == nil {
		return ours
	}
	system := s.config.Memory()
	if onEachCore {
		system /= int64(runtime.GOMAXPROCS(0))
	}
	return max(min(ours, system), 1)
}
