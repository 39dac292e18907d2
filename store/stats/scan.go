package stats

import (
	"context"
	"runtime"

	"github.com/sourcegraph/conc/stream"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
)

// runSize is how many selections a core takes at a time. Much fewer, and the
// cores spend their time waking each other.
const runSize = 256

// scan reads the records of selections on all cores. For each run of them, work
// fills a T, given each one's index, and then drain empties it: one at a time,
// and in order. The first error ends the scan.
func scan[T any](ctx context.Context, file *store.File, selections []game.Selection,
	work func(into *T, i int, record *game.Record) error, drain func(*T) error,
) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	cores := runtime.GOMAXPROCS(0)
	runs, free := stream.New().WithMaxGoroutines(cores), make(chan *T, 2*cores)
	for range cap(free) {
		free <- new(T)
	}
	for first := 0; first < len(selections) && ctx.Err() == nil; first += runSize {
		into := <-free
		runs.Go(func() stream.Callback {
			i := first - 1
			err := file.Scan(ctx, selections[first:min(first+runSize, len(selections))], func(_ game.Selection, record *game.Record) error {
				i++
				return work(into, i, record)
			})
			return func() {
				if err == nil && ctx.Err() == nil {
					err = drain(into)
				}
				if err != nil {
					stop(err)
				}
				free <- into
			}
		})
	}
	runs.Wait()
	return context.Cause(ctx)
}
