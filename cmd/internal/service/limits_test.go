package service

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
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

func TestOptionsAreNamedAsTheDoorSpellsThem(t *testing.T) {
	for door, want := range map[Door]string{CommandLine: `--count takes a whole number from 1, not "x"`, API: `count takes a whole number from 1, not "x"`} {
		r := NewRequest(Deal, door)
		if err := r.Set(r.Option("count"), "x"); !errors.Is(err, game.ErrInvalid) || err.Error() != want {
			t.Errorf("got %v", err)
		}
	}
}

func TestNoOperationHasAnOptionTwice(t *testing.T) {
	for op := Lookup; op <= Completion; op <<= 1 {
		for _, door := range []Door{CommandLine, API} {
			seen := map[string]bool{}
			for o := range Options(op, door) {
				if seen[o.Name] {
					t.Errorf("operation %b has %s twice", op, o.Name)
				}
				seen[o.Name] = true
			}
		}
	}
}
