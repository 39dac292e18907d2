package solver

import (
	"context"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/count"
	"github.com/numbers/numbers/solver/internal/tabulate"
)

// SolveSelection fills record with the answer to every target of s. Its only
// error is that of [game.Selection.Validate].
func SolveSelection(s game.Selection, record *game.Record) error {
	if err := s.Validate(); err != nil {
		return err
	}
	tabulate.Selection(s, record)
	return nil
}

// GradeSelection is [SolveSelection] for grades. It takes a few milliseconds.
func GradeSelection(s game.Selection, grades *game.Grades) error {
	if err := s.Validate(); err != nil {
		return err
	}
	count.Selection(s, grades)
	return nil
}

// PoolOptions adjust [SolvePool] and [GradePool]. None of them changes the result.
type PoolOptions struct {
	// Workers is how many cores to use; 0 is all of them.
	Workers int
	// Solved, if set, is called from any goroutine as each selection is done.
	Solved func()
}

func (o PoolOptions) solved() {
	if o.Solved != nil {
		o.Solved()
	}
}

// SolvePool returns the record of every selection, in the order of
// [game.Pool.Selections].
func SolvePool(ctx context.Context, pool game.Pool, opts PoolOptions) ([]game.Record, error) {
	return tabulate.Pool(ctx, pool, cores(opts.Workers), opts.solved)
}

// GradePool is [SolvePool] for grades.
func GradePool(ctx context.Context, pool game.Pool, opts PoolOptions) ([]game.Grades, error) {
	return count.Pool(ctx, pool, cores(opts.Workers), opts.solved)
}
