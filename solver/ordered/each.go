package ordered

import (
	"context"
	"iter"
)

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
