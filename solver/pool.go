package solver

import (
	"context"
	"slices"
	"sync/atomic"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/count"
	"github.com/numbers/numbers/solver/internal/tabulate"
	"github.com/numbers/numbers/solver/record"
)

// SolveSelection fills dst with the answer to every target of s, which [record.Covers] has given.
func SolveSelection(s record.Selection, dst *record.Record) { tabulate.Selection(s, dst) }

// GradeSelection is [SolveSelection] for grades. It takes a few milliseconds.
func GradeSelection(s record.Selection, dst *record.Grades) { count.Selection(s, dst) }

// CountSolutions is [GradeSelection] for fewer tiles, in ascending order, and leaves out the ease. It
// reports whether it serves those tiles and rules.
func CountSolutions(tiles []int, rules game.Rules, dst *record.Grades) bool {
	serves := len(tiles) < game.Size && record.HoldsTiles(tiles) && record.ServesChances(rules)
	if serves {
		count.Solutions(tiles, dst)
	}
	return serves
}

// SolvePool returns the record of each selection of [record.Pool], in that order. It uses
// so many cores, or all if that is 0. If progress is set, it is called from any goroutine.
func SolvePool(ctx context.Context, pool game.Variant, workers int, progress func(done, total int64),
) ([]record.Record, error) {
	return overPool(ctx, pool, workers, progress, tabulate.Pool)
}

// GradePool is [SolvePool] for grades.
func GradePool(ctx context.Context, pool game.Variant, workers int, progress func(done, total int64),
) ([]record.Grades, error) {
	return overPool(ctx, pool, workers, progress, count.Pool)
}

func overPool[T any](ctx context.Context, pool game.Variant, workers int, progress func(done, total int64),
	engine func(context.Context, []int, []record.Selection, int, func()) ([]T, error),
) ([]T, error) {
	selections := record.Pool(pool)
	if selections == nil {
		return nil, game.Invalidf("records hold only the standard game, with up to 8 large tiles of your choice")
	}
	var done atomic.Int64
	return engine(ctx, slices.Concat(pool.Piles()), selections, cores(workers), func() {
		if progress != nil {
			progress(done.Add(1), int64(len(selections)))
		}
	})
}
