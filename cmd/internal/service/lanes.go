package service

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"
)

// ErrBusy means that a request got no turn in time.
var ErrBusy = errors.New("the server is at its limit of searches at once")

// A load is a kind of work. Each has lanes of its own, so that a crowd at one never holds up another.
type load int

const (
	smallGame load = iota // on up to six tiles, or a plain deal of such games
	largeGame
	filteredDeal
	storedQuestion
	workedOutQuestion
	loads
)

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
