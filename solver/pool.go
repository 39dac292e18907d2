package solver

import (
	"context"
	"runtime"

	"github.com/numbers/numbers/solver/game"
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

// PoolOptions adjust [SolvePool]. None of them changes the result.
type PoolOptions struct {
	// Workers is how many cores to use; 0 is all of them.
	Workers int
	// Solved, if set, is called from any goroutine as each selection is done.
	Solved func()
}

// SolvePool returns the record of every selection, in the order of
// [game.Pool.Selections].
func SolvePool(ctx context.Context, pool game.Pool, opts PoolOptions) ([]game.Record, error) {
	if opts.Workers <= 0 {
		opts.Workers = runtime.GOMAXPROCS(0)
	}
	if opts.Solved == nil {
		opts.Solved = func() {}
	}
	return tabulate.Pool(ctx, pool, opts.Workers, opts.Solved)
}
