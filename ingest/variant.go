package ingest

import (
	"context"
	"os"
	"slices"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/ordered"
	"github.com/numbers/numbers/store"
)

// settle puts a variant that format 1 holds in Pool, and leaves Variant set only for any
// other. It refuses what such a variant cannot have.
func (o *Options) settle(fromDump bool) error {
	if o.Variant == (game.Variant{}) {
		return nil
	}
	if err := store.CheckSize(o.Variant); err != nil {
		return err
	}
	const onlyPools = "only for the standard game with up to 8 large tiles of your choice, and this is another variant"
	switch pool, held := o.Variant.Pool(); {
	case held:
		o.Pool, o.Variant = pool, game.Variant{}
	case fromDump:
		return game.Invalidf("a dump can be imported " + onlyPools)
	case o.Grades:
		return game.Invalidf("grades can be stored " + onlyPools)
	}
	return nil
}

// runOf returns how many selections of v a core should take at a time.
func runOf(v game.Variant) int {
	first, last := v.Filled().Targets.Bounds()
	return min(1+500_000/(last-first+1+min(2*v.Rules.MaxAway(), game.MaxSpan)), 1024)
}

// buildRows writes each row as it is worked out, so its memory does not grow with the file.
func (o Options) buildRows(ctx context.Context, held *lease) (summary Summary, err error) {
	const memory = 400 << 20 // which leaves room for the file's commits
	tabulator, err := solver.NewTabulator(o.Variant, memory)
	if err != nil {
		return Summary{}, err
	}
	supply, _ := o.Variant.Supply() // the tabulator has accepted it
	selections, _ := supply.Count(nil)
	solved, targets := o.Progress.counter(int(selections)), slices.Collect(o.Variant.Filled().Targets.All())
	type run struct {
		selections [][]int
		rows       []game.Row
		solvable   int
	}
	work := func(ctx context.Context, r *run, _ int, selection []int) error {
		var row game.Row
		if err := tabulator.Row(ctx, selection, &row); err != nil {
			return err
		}
		for _, target := range targets {
			if row.Steps[target-row.Low] != game.Unmade {
				r.solvable++
			}
		}
		r.selections, r.rows = append(r.selections, slices.Clone(selection)), append(r.rows, row)
		solved()
		return nil
	}
	err = held.replace(ctx, func(draft string) error {
		return store.CreateRows(draft, o.Variant, func(add func([]int, *game.Row) error) error {
			return ordered.Lists(ctx, o.workers(), supply.Selections(nil), runOf(o.Variant), work, func(r *run) (err error) {
				for i := 0; i < len(r.rows) && err == nil; i++ {
					err = add(r.selections[i], &r.rows[i])
				}
				summary.Games, summary.Solvable = summary.Games+len(r.rows)*len(targets), summary.Solvable+r.solvable
				*r = run{}
				return err
			})
		})
	})
	if err != nil {
		return Summary{}, err
	}
	info, err := os.Stat(held.path)
	if err != nil {
		return Summary{}, err
	}
	summary.Size = info.Size()
	return summary, nil
}

func verifyRows(ctx context.Context, file *store.File, opts VerifyOptions) error {
	const memory = 300 << 20 // beside the file itself
	variant := file.Variant()
	tabulator, err := solver.NewTabulator(variant, memory)
	if err != nil {
		return err
	}
	supply, _ := variant.Supply()
	selections, _ := supply.Count(nil)
	checked := opts.Progress.counter(int(selections))
	return ordered.Lists(ctx, 0, supply.Selections(nil), runOf(variant), func(ctx context.Context, truth *game.Row, _ int, selection []int) error {
		defer checked()
		if !opts.Deep {
			return file.VerifyRow(selection, nil)
		}
		if err := tabulator.Row(ctx, selection, truth); err != nil {
			return err
		}
		return file.VerifyRow(selection, truth)
	}, func(*game.Row) error { return nil })
}
