package ingest

import (
	"context"

	"github.com/sourcegraph/conc/stream"
)

// inOrder passes a few reused jobs through three stages. next sets up a job, and
// reports whether another follows it; work runs on several cores; and finish
// takes the jobs one at a time, in their order. The first error ends it all.
func inOrder[Job any](ctx context.Context, workers int,
	next func(*Job) (more bool), work func(context.Context, *Job) error, finish func(*Job) error,
) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	jobs, free := stream.New().WithMaxGoroutines(workers), make(chan *Job, workers+2)
	for range cap(free) {
		free <- new(Job)
	}
	for more := true; more && ctx.Err() == nil; {
		job := <-free
		more = next(job)
		jobs.Go(func() stream.Callback {
			err := work(ctx, job)
			return func() {
				if err == nil && ctx.Err() == nil {
					err = finish(job)
				}
				if err != nil {
					stop(err)
				}
				free <- job
			}
		})
	}
	jobs.Wait()
	return context.Cause(ctx)
}
