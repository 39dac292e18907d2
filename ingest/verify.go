package ingest

import (
	"context"
	"fmt"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
)

// VerifyOptions adjust [Verify].
type VerifyOptions struct {
	// Deep also solves the pool afresh, to check that each answer is the
	// nearest and the shortest.
	Deep     bool
	Progress Progress
}

// Verify checks every checksum of file and replays every answer. It returns
// the first fault as a [store.ErrDamaged].
func Verify(ctx context.Context, file *store.File, opts VerifyOptions) error {
	pool := file.Header().Pool
	var solved []game.Record
	if opts.Deep {
		var err error
		if solved, err = solver.SolvePool(ctx, pool, solver.PoolOptions{}); err != nil {
			return err
		}
	}
	selections := pool.Selections()
	checked := opts.Progress.counter(len(selections))
	return file.Scan(ctx, selections, func(tiles game.Selection, record *game.Record) error {
		// Without the solver, the record's own solutions must bear out its near misses.
		truth := *record
		if opts.Deep {
			truth, solved = solved[0], solved[1:]
		} else {
			truth.Complete(tiles)
		}
		if err := verifyRecord(tiles, record, &truth); err != nil {
			return file.Damaged(err)
		}
		checked()
		return nil
	})
}

func verifyRecord(tiles game.Selection, record, truth *game.Record) error {
	for value := game.MinValue; value <= game.MaxValue; value++ {
		slot := record.Slot(value)
		_, exact := slot.Steps()
		_, claimsAnswer := slot.Offset()
		if made, _, legal := slot.Replay(tiles); exact && (!legal || made != int64(value)) {
			return fmt.Errorf("the moves for %v → %d do not make it", tiles, value)
		}
		got, want := outcomeOf(record, value), outcomeOf(truth, value)
		if claimsAnswer && !got.found {
			return fmt.Errorf("the near miss for %v → %d has no solution", tiles, value)
		} else if got != want {
			return fmt.Errorf("%v → %d is %v, but should be %v", tiles, value, got, want)
		}
	}
	return nil
}

type outcome struct {
	away, steps int
	found       bool
}

func outcomeOf(record *game.Record, target int) (o outcome) {
	o.away, o.steps, o.found = record.Outcome(target)
	return o
}

func (o outcome) String() string {
	if !o.found {
		return "none"
	}
	return fmt.Sprintf("%d away in %d steps", o.away, o.steps)
}
