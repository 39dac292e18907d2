package service

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
)

// Limits are what one request may ask of a shared service.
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
		Work: 5 * time.Second, Quick: 150 * time.Millisecond, Wait: 2500 * time.Millisecond, Slow: runtime.GOMAXPROCS(0),
	}
}

// ErrBusy means that a request got no turn in time.
var ErrBusy = errors.New("the server is at its limit of searches at once")

// Lanes queue requests by their real cost, which cannot be told from the request:
// of two games of eight tiles, one takes a millisecond and the other a minute. So
// all start in the quick lane, and none stays there long. A request that outlasts
// its stay moves to the slow lane if a turn is free, and is otherwise stopped, to
// start again when one is.
type lanes struct {
	*Limits
	quick, slow chan struct{}
}

func newLanes(limits *Limits) *lanes {
	if limits == nil || limits.Work == 0 {
		return nil
	}
	return &lanes{limits, make(chan struct{}, 4*runtime.GOMAXPROCS(0)), make(chan struct{}, limits.Slow)}
}

func (l *lanes) enter(ctx context.Context, lane chan struct{}) error {
	select {
	case lane <- struct{}{}:
		return nil
	case <-time.After(l.Wait):
		return ErrBusy
	case <-ctx.Done():
		return ctx.Err()
	}
}

// run calls work, perhaps twice. With no lanes, it just calls it.
func (l *lanes) run(ctx context.Context, work func(context.Context) error) error {
	if l == nil {
		return work(ctx)
	}
	if err := l.enter(ctx, l.quick); err != nil {
		return err
	}
	first, stop := context.WithCancel(ctx)
	defer stop()
	moved := make(chan bool, 1)
	overstay := time.AfterFunc(l.Quick, func() {
		select {
		case l.slow <- struct{}{}:
			<-l.quick
			moved <- true
		default:
			stop()
			moved <- false
		}
	})
	err := l.timed(first, work)
	if overstay.Stop() || !<-moved {
		<-l.quick
		if !errors.Is(err, context.Canceled) || ctx.Err() != nil {
			return err
		}
		if err := l.enter(ctx, l.slow); err != nil {
			return err
		}
		err = l.timed(ctx, work)
	}
	<-l.slow
	return err
}

func (l *lanes) timed(ctx context.Context, work func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, l.Work)
	defer cancel()
	err := work(ctx)
	if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return Stopped{fmt.Sprintf("the search reached its time limit of %v", l.Work), ctx.Err()}
	}
	return err
}

// Stopped is why a search ended early. What it found may still be worth showing.
type Stopped struct {
	Reason string
	cause  error
}

func (s Stopped) Error() string { return s.Reason }
func (s Stopped) Unwrap() error { return s.cause }

// search runs work on a game of this many tiles, within the limits and in its turn.
func (s *Service) search(ctx context.Context, r *Request, tiles int, work func(context.Context, solver.Options) error) error {
	opts := r.Search
	if limits := s.config.Limits; limits != nil {
		if tiles > limits.Tiles {
			return game.Invalidf("%d tiles is past the limit of %d here; the command line takes %d", tiles, limits.Tiles, game.MaxTiles)
		}
		opts.Workers = 1
	}
	opts.Memory = s.memory(opts.Workers == 1)
	if r.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, r.Timeout)
		defer cancel()
	}
	if show := s.config.Progress; show != nil {
		start := time.Now()
		opts.Progress = func(p solver.Progress) { show(p, time.Since(start)) }
	}
	err := s.lanes.run(ctx, func(ctx context.Context) error { return work(ctx, opts) })
	switch _, explained := errors.AsType[Stopped](err); {
	case explained:
	case errors.Is(err, context.DeadlineExceeded):
		return Stopped{fmt.Sprintf("the search reached its time limit of %v (%s)", r.Timeout, r.name("timeout")), err}
	case errors.Is(err, solver.ErrMemory):
		return Stopped{fmt.Sprintf("%v of about %.2g GiB", err, float64(opts.Memory)/(1<<30)), err}
	case errors.Is(err, context.Canceled):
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

// capped returns n, or if that is 0 a default, held to one of the limits.
func (s *Service) capped(what string, n, otherwise int, limit func(*Limits) int) (int, error) {
	if s.config.Limits == nil {
		return n, nil
	}
	most := limit(s.config.Limits)
	if n > most {
		return 0, BadOption{what, what, fmt.Sprintf(" may be at most %d here, not %d", most, n)}
	}
	return cmp.Or(n, min(otherwise, most)), nil
}

// allowTargets holds a range of targets to the limit on their number.
func (s *Service) allowTargets(targets *game.Range) error {
	if limits := s.config.Limits; limits != nil && targets.Len() > limits.Targets {
		return BadOption{"targets", "targets", fmt.Sprintf(" may name at most %d numbers here, not %d", limits.Targets, targets.Len())}
	}
	return nil
}
