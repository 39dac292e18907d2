package bag

import (
	"context"
	"sync"
	"sync/atomic"
)

// Each runs job for 0 to n-1, in no set order. Each of the workers has room of its own.
func Each[Room any](ctx context.Context, n, workers int, newRoom func() Room, job func(room Room, i int)) error {
	const run = 32 // neighbours share tables, and so should share a core
	var (
		next atomic.Int64
		all  sync.WaitGroup
	)
	for range workers {
		all.Go(func() {
			room := newRoom()
			for first := int(next.Add(run)) - run; first < n; first = int(next.Add(run)) - run {
				for i := first; i < min(first+run, n) && ctx.Err() == nil; i++ {
					job(room, i)
				}
			}
		})
	}
	all.Wait()
	return ctx.Err()
}
