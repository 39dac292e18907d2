package ingest

import (
	"context"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/record"
	"github.com/numbers/numbers/store"
)

// Verify checks every checksum of file, replays every answer, and checks that whatever else it
// stores fits the answers. It returns the first fault as a [store.ErrDamaged].
func Verify(ctx context.Context, file *store.File, opts Options) error {
	variant := file.Header().Variant
	truthOf := func(context.Context, []int) (store.Entry, error) { return store.Entry{}, nil }
	var err error
	if opts.Deep && file.Header().HasSteps() {
		truthOf, err = opts.truePool(ctx, file)
	} else if opts.Deep {
		truthOf, err = trueRows(variant)
	}
	if err != nil {
		return err
	}
	checked := opts.counter(variant)
	verify := func(ctx context.Context, _ *struct{}, selection []int, entry *store.Entry) error {
		defer checked()
		truth, err := truthOf(ctx, selection)
		if err != nil {
			return err
		}
		return entry.Verify(truth)
	}
	return store.Walk(ctx, file, runOf(variant), verify, nil)
}

// A truthFinder returns what a file ought to hold for a selection.
type truthFinder = func(ctx context.Context, selection []int) (store.Entry, error)

func (o Options) truePool(ctx context.Context, file *store.File) (truthFinder, error) {
	pool := file.Header().Variant
	model, err := file.GradeModel()
	if err != nil {
		return nil, err
	}
	records, err := solver.SolvePool(ctx, pool, 0, nil)
	var grades []record.Grades
	if model == game.GradeModel && err == nil {
		grades, err = solver.GradePool(ctx, pool, 0, o.Progress)
	}
	places := placesOf(pool)
	return func(_ context.Context, selection []int) (store.Entry, error) {
		tiles, _ := record.SelectionOf(selection)
		truth := store.Entry{Record: &records[places[tiles]]}
		if grades != nil {
			truth.Grades = &grades[places[tiles]]
		}
		return truth, nil
	}, err
}

func trueRows(v game.Variant) (truthFinder, error) {
	const memory = 300 << 20 // beside the file itself
	tabulate, err := solver.Tabulate(v, solver.Options{Memory: memory})
	return func(ctx context.Context, selection []int) (store.Entry, error) {
		truth := store.Entry{Row: new(record.Row)}
		return truth, tabulate(ctx, selection, truth.Row)
	}, err
}
