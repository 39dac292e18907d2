// Package ordered does jobs on several cores, and finishes them one at a time in
// the order in which they were sent. Every part of the module that works in
// parallel on a long list uses it; it has nothing to do with the game.
package ordered

import (
	"context"
	"iter"
	"runtime"

	"github.com/sourcegraph/conc/stream"
)

// A Pipeline reuses a few jobs, so its memory does not grow with the list. The
// first error ends it. One goroutine fills and sends the jobs.
type Pipeline[Job any] struct {
	// Job is the one to fill next. It holds whatever its last use left in it.
	Job *Job

	// Context ends when the pipeline does.
	Context context.Context

	stop context.CancelFunc
	err  error

	work    func(context.Context, *Job) error
	finish  func(*Job) error
	workers *stream.Stream
	free    chan *Job
}

// Start returns a pipeline that runs work on this many cores, or on all if that
// is 0, and then finish. The caller must call [Pipeline.Wait].
func Start[Job any](ctx context.Context, workers int,
	work func(context.Context, *Job) error, finish func(*Job) error,
) *Pipeline[Job] {
	if workers <= 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	p := &Pipeline[Job]{
		Job: new(Job), work: work, finish: finish,
		workers: stream.New().WithMaxGoroutines(workers), free: make(chan *Job, 2*workers+2),
	}
	p.Context, p.stop = context.WithCancel(ctx)
	for range cap(p.free) - 1 {
		p.free <- new(Job)
	}
	return p
}

// Send hands over p.Job and waits for a free one. It reports whether to go on.
func (p *Pipeline[Job]) Send() bool {
	job := p.Job
	p.workers.Go(func() stream.Callback {
		err := p.work(p.Context, job)
		return func() {
			defer func() { p.free <- job }()
			if p.Context.Err() != nil {
				return
			}
			if err == nil {
				err = p.finish(job)
			}
			if err != nil {
				p.err = err
				p.stop()
			}
		}
	})
	p.Job = <-p.free
	return p.Context.Err() == nil
}

// Wait waits for the jobs sent, and returns the first error or the context's.
func (p *Pipeline[Job]) Wait() error {
	defer p.stop()
	p.workers.Wait()
	if p.err != nil {
		return p.err
	}
	return p.Context.Err()
}

// Each calls work for each item, on several cores and in runs, and then finish for each run
// in turn, unless that is nil. A run collects its results in a T, which is reused.
//
// Runs start at one item, so that the first results come soon, and grow to longest.
func Each[Item, T any](ctx context.Context, workers int, items iter.Seq[Item], longest int,
	work func(ctx context.Context, into *T, item Item) error, finish func(*T) error,
) error {
	type run struct {
		items   []Item
		results T
	}
	p := Start(ctx, workers, func(ctx context.Context, r *run) error {
		for _, item := range r.items {
			if err := ctx.Err(); err != nil {
				return err
			}
			if err := work(ctx, &r.results, item); err != nil {
				return err
			}
		}
		return nil
	}, func(r *run) error {
		r.items = r.items[:0]
		if finish == nil {
			return nil
		}
		return finish(&r.results)
	})
	taken := 0
	for item := range items {
		p.Job.items = append(p.Job.items, item)
		taken++
		if len(p.Job.items) >= min(1+taken/4, longest) && !p.Send() {
			return p.Wait()
		}
	}
	p.Send()
	return p.Wait()
}
