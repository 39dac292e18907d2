// Package ordered does jobs on several cores, and finishes them one at a time in
// the order in which they were sent. Every part of the module that works in
// parallel on a long list uses it; it has nothing to do with the game.
package ordered

import (
	"cmp"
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

	ctx  context.Context
	stop context.CancelFunc
	err  error

	work    func(context.Context, *Job) error
	finish  func(*Job) error
	workers *stream.Stream
	free    chan *Job
}

// Start returns a pipeline that runs work on this many cores, or on all if that
// is 0, and then finish. The caller must call [Pipeline.Wait].
func Start[Job any](ctx context.Context, workers int, work func(context.Context, *Job) error, finish func(*Job) error) *Pipeline[Job] {
	if workers <= 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	p := &Pipeline[Job]{
		Job: new(Job), work: work, finish: finish,
		workers: stream.New().WithMaxGoroutines(workers), free: make(chan *Job, 2*workers+2),
	}
	p.ctx, p.stop = context.WithCancel(ctx)
	for range cap(p.free) - 1 {
		p.free <- new(Job)
	}
	return p
}

// Context returns a context that ends when the pipeline does.
func (p *Pipeline[Job]) Context() context.Context { return p.ctx }

// Send hands over p.Job and waits for a free one. It reports whether to go on.
func (p *Pipeline[Job]) Send() bool {
	job := p.Job
	p.workers.Go(func() stream.Callback {
		err := p.work(p.ctx, job)
		return func() {
			defer func() { p.free <- job }()
			if p.ctx.Err() != nil {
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
	return p.ctx.Err() == nil
}

// Wait waits for the jobs sent, and returns the first error or the context's.
func (p *Pipeline[Job]) Wait() error {
	defer p.stop()
	p.workers.Wait()
	if p.err != nil {
		return p.err
	}
	return p.ctx.Err()
}

// Each calls work for the indexes from 0 to n-1, on several cores and in runs of
// size, and then finish for each run in turn. A run collects its results in a T.
func Each[T any](ctx context.Context, workers, n, size int, work func(into *T, i int) error, finish func(*T) error) error {
	type run struct {
		first   int
		results T
	}
	p := Start(ctx, workers, func(ctx context.Context, r *run) (err error) {
		for i := r.first; i < min(r.first+size, n) && err == nil && ctx.Err() == nil; i++ {
			err = work(&r.results, i)
		}
		return err
	}, func(r *run) error { return finish(&r.results) })
	for first := 0; first < n; first += size {
		p.Job.first = first
		if !p.Send() {
			break
		}
	}
	return p.Wait()
}

// Lists calls work for copies of some short lists, such as selections, on several cores
// and in runs, and then finish for each run in turn. A run collects its results in a T.
// Runs start at one list, so that the first results come soon, and grow to longest.
func Lists[T any](ctx context.Context, workers int, lists iter.Seq[[]int], longest int, work func(ctx context.Context, into *T, index int, list []int) error, finish func(*T) error) error {
	type run struct {
		first   int
		numbers []int // of all its lists
		ends    []int
		results T
	}
	p := Start(ctx, workers, func(ctx context.Context, r *run) (err error) {
		for i, start := 0, 0; i < len(r.ends) && err == nil; i, start = i+1, r.ends[i] {
			err = cmp.Or(ctx.Err(), work(ctx, &r.results, r.first+i, r.numbers[start:r.ends[i]]))
		}
		return err
	}, func(r *run) error {
		r.numbers, r.ends = r.numbers[:0], r.ends[:0]
		return finish(&r.results)
	})
	sent := 0
	send := func() bool {
		p.Job.first, sent = sent, sent+len(p.Job.ends)
		return p.Send()
	}
	for list := range lists {
		p.Job.numbers = append(p.Job.numbers, list...)
		p.Job.ends = append(p.Job.ends, len(p.Job.numbers))
		if len(p.Job.ends) >= min(1+sent/8, longest) && !send() {
			return p.Wait()
		}
	}
	send()
	return p.Wait()
}
