package service

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/numbers/numbers/cmd/internal/list"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/store"
	"github.com/numbers/numbers/store/lookup"
)

var oneTurn = Limits{Work: 5 * time.Second, Quick: 100 * time.Millisecond, Wait: 2 * time.Second, Slow: 1}

// taking returns work that needs so long, and counts how often it is started.
func taking(d time.Duration, starts *int) func(context.Context) error {
	return func(ctx context.Context) error {
		*starts++
		select {
		case <-time.After(d):
			return nil
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func TestQueueing(t *testing.T) {
	for name, tt := range map[string]struct {
		ahead, own, ends time.Duration
		starts           int
		want             error
	}{
		"quick work passes slow":       {4 * time.Second, 50 * time.Millisecond, 50 * time.Millisecond, 1, nil},
		"slow work keeps a free turn":  {0, time.Second, time.Second, 1, nil},
		"slow work starts again":       {2 * time.Second, time.Second, 2500 * time.Millisecond, 2, nil},
		"slow work gives up waiting":   {4 * time.Second, time.Second, 2100 * time.Millisecond, 1, ErrBusy},
		"endless work meets the limit": {0, time.Hour, 5 * time.Second, 1, context.DeadlineExceeded},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				l := newLanes(&oneTurn)
				var other sync.WaitGroup
				other.Go(func() { _ = l.run(t.Context(), taking(tt.ahead, new(int))) })
				time.Sleep(500 * time.Millisecond)
				start, starts := time.Now(), 0
				err := l.run(t.Context(), taking(tt.own, &starts))
				if !errors.Is(err, tt.want) || starts != tt.starts || time.Since(start) != tt.ends {
					t.Errorf("got %v after %v and %d starts", err, time.Since(start), starts)
				}
				other.Wait()
				if len(l.quick)+len(l.slow) > 0 {
					t.Error("a turn was not given back")
				}
			})
		})
	}
}

func TestRequestsShareOneOpening(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		opens := 0
		s := New(Config{Limits: &oneTurn, Open: func(ctx context.Context, _ Need) (*store.File, error) {
			return nil, taking(3*time.Second, &opens)(ctx)
		}})
		if _, err := s.File(t.Context(), NeedNothing); !errors.Is(err, ErrNotReady) {
			t.Errorf("the first got %v", err)
		}
		if _, err := s.File(t.Context(), NeedNothing); err != nil || opens != 1 {
			t.Errorf("the second got %v, after %d openings", err, opens)
		}
	})
}

func TestMemoryIsTheLeastLimit(t *testing.T) {
	for system, want := range map[int64]int64{1 << 20: 1 << 20, 1 << 40: 512 << 20} {
		s := New(Config{Limits: SharedLimits(), Memory: func() int64 { return system }})
		if got := s.memory(false); got != want {
			t.Errorf("with %d from the system, got %d", system, got)
		}
	}
}

func TestWhatTheFileLacksIsPreparedOnceInTheBackground(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		gradings := 0
		s := New(Config{Limits: &oneTurn, Prepare: func(ctx context.Context, _ *lookup.Tablebase, grades bool) error {
			if !grades {
				return nil
			}
			return taking(3*time.Second, &gradings)(ctx)
		}})
		if _, err := s.openFor(t.Context(), &Subject{}, true); !errors.Is(err, ErrNotReady) {
			t.Errorf("the first got %v", err)
		}
		if _, err := s.openFor(t.Context(), &Subject{}, true); err != nil || gradings != 1 {
			t.Errorf("the second got %v, after %d gradings", err, gradings)
		}
	})
}

func TestACrowdAtOneKindOfWorkHoldsUpNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := New(Config{Limits: SharedLimits()})
		var crowd sync.WaitGroup
		for range 500 {
			crowd.Go(func() { _ = s.lanes[workedOutQuestion].run(t.Context(), taking(time.Hour, new(int))) })
		}
		time.Sleep(time.Millisecond)
		start, dealt := time.Now(), 0
		sink := Sink{Start: func() {}, Emit: func([]byte) error { return nil }}
		sink.Append = func(out []byte, _ *Reply, _ []list.Field) []byte {
			dealt++
			return out
		}
		err := s.Deal(t.Context(), DealRequest{Games: puzzle.DealOptions{Count: 1}}, sink)
		if err != nil || dealt != 1 || time.Since(start) > 0 {
			t.Errorf("got %d games and %v after %v", dealt, err, time.Since(start))
		}
		crowd.Wait()
	})
}
