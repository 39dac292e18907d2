package ingest

import (
	"context"
	"iter"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
)

// VerifyOptions adjust [Verify].
type VerifyOptions struct {
	// Deep also solves the pool afresh, to check that each answer is the nearest
	// and the shortest, and works out any grades afresh.
	Deep     bool
	Progress Progress
}

// Verify checks every checksum of file, replays every answer, and checks that any
// grades of this release's model fit the answers. It returns the first fault as a
// [store.ErrDamaged].
func Verify(ctx context.Context, file *store.File, opts VerifyOptions) error {
	if !file.HasAnswers() {
		return verifyRows(ctx, file, opts)
	}
	model, err := file.GradeModel()
	if err != nil {
		return err
	}
	pool, graded := file.Header().Pool, model == game.GradeModel
	selections, progress := pool.Selections(), opts.Progress
	var (
		records []game.Record
		grades  []game.Grades
	)
	if opts.Deep {
		records, err = solver.SolvePool(ctx, pool, solver.PoolOptions{})
	}
	if opts.Deep && graded && err == nil {
		grades, err = solver.GradePool(ctx, pool, solver.PoolOptions{Solved: progress.counter(len(selections))})
		progress = nil // what is left takes a moment
	}
	if err != nil {
		return err
	}
	checked := progress.counter(len(selections))
	return store.Walk(ctx, file, selections, store.WalkOptions{Grades: graded}, func(_ *struct{}, run iter.Seq[*store.Games]) error {
		for games := range run {
			if err := games.Verify(at(records, games.Index), at(grades, games.Index)); err != nil {
				return err
			}
			checked()
		}
		return nil
	}, func(*struct{}) error { return nil })
}

func at[T any](list []T, i int) *T {
	if list == nil {
		return nil
	}
	return &list[i]
}
