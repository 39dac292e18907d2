package stats

import (
	"context"
	"iter"
	"runtime"

	"github.com/numbers/numbers/store"
)

// walk is [store.Walk] over sheets.
func walk[T any](ctx context.Context, s *sieve, work func(into *T, run iter.Seq[*sheet]), finish func(*T) error) error {
	type job struct {
		sheet   sheet
		results T
	}
	return store.Walk(ctx, s.file, s.selections, store.WalkOptions{Grades: s.graded}, func(j *job, run iter.Seq[*store.Games]) (err error) {
		work(&j.results, func(yield func(*sheet) bool) {
			for j.sheet.Games = range run {
				err = s.sift(ctx, &j.sheet)
				if err != nil || !yield(&j.sheet) {
					return
				}
			}
		})
		return err
	}, func(j *job) error { return finish(&j.results) })
}

// gather adds each sheet to one of a few parts, and returns them. There are no more
// parts than cores, so that they stay in the cache.
func gather[T any](ctx context.Context, s *sieve, add func(part *T, sheet *sheet)) ([]T, error) {
	parts := make([]T, runtime.GOMAXPROCS(0))
	idle := make(chan *T, len(parts))
	for i := range parts {
		idle <- &parts[i]
	}
	return parts, walk(ctx, s, func(_ *struct{}, run iter.Seq[*sheet]) {
		part := <-idle
		for sheet := range run {
			add(part, sheet)
		}
		idle <- part
	}, func(*struct{}) error { return nil })
}
