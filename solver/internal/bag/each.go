package bag

import (
	"context"
	"sync"
	"sync/atomic"
)

// Each runs job for 0 to n-1, in no set order. Each of the workers has room of its own.
func Each[Room any](ctx context.Context, n, workers int, newRoom func() Room, job func(room Room, i int)) error {
	var (
		next atomic.Int64
		all  sync.WaitGroup
	)
	for range workers {
		all.Go(func() {
			room := newRoom()
			for i := int(next.Add(1)) - 1; i < n && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				job(room, i)
			}
		})
	}
	all.Wait()
	return ctx.Err()
}
