package ingest

import (
	"context"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/ordered"
	"github.com/numbers/numbers/solver/record"
	"github.com/numbers/numbers/store"
)

// runOf returns how many selections of v a core should take at a time.
func runOf(v game.Variant) int {
	supply, _ := v.Supply()
	low, high, _ := supply.Span()
	return min(1+500_000/(high-low+1), 1024)
}

// buildRows makes a file of format 2. It writes each row as it is worked out, so its memory
// does not grow with the file.
func (o Options) buildRows(ctx context.Context, held *lease) (summary Summary, err error) {
	const memory = 400 << 20 // which leaves room for the file's commits
	tabulate, err := solver.Tabulate(o.Variant, solver.Options{Memory: memory})
	if err != nil {
		return Summary{}, err
	}
	supply, _ := o.Variant.Supply() // the tabulator has accepted it
	selections := supply.Selections(nil)
	solved := o.counter(o.Variant)
	type tabulated struct {
		selection []int
		row       record.Row
	}
	work := func(ctx context.Context, run *[]tabulated, selection []int) error {
		defer solved()
		*run = append(*run, tabulated{selection: selection})
		return tabulate(ctx, selection, &(*run)[len(*run)-1].row)
	}
	fill := func(add func([]int, *record.Row) error) error {
		return ordered.Each(ctx, o.workers(), selections, runOf(o.Variant), work, func(run *[]tabulated) error {
			for _, t := range *run {
				summary.add(&t.row, o.Variant)
				if err := add(t.selection, &t.row); err != nil {
					return err
				}
			}
			*run = (*run)[:0]
			return nil
		})
	}
	size, err := held.replace(ctx, func(draft string) error { return store.CreateRows(draft, o.Variant, fill) })
	summary.Size = size
	return summary, err
}
