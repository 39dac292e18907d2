package ingest

import (
	"context"
	"math/bits"
	"runtime"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/record"
	"github.com/numbers/numbers/store"
)

// A Summary describes a file that was written.
type Summary struct {
	Games, Solvable int
	Size            int64 // in bytes

	// The rest say what became of a dump's lines, and of the games that it lacks.
	Kept      int // lines as near and as short as the best
	Longer    int // lines as near, but longer
	Further   int // lines further from the target
	FalseNone int // "none" where there is an answer
	Repeated  int // lines for a game that an earlier line had settled
	Bare      int // lines like "100=100", which name no game
	Bad       int // lines skipped as malformed, false or outside the pool

	Missing int // games that no line names
}

// Build solves every game of a variant into an answer file at path. If it fails,
// whatever was at path is still there.
func Build(ctx context.Context, path string, opts Options) (Summary, error) {
	held, err := opts.lease(ctx, path, false)
	if err != nil {
		return Summary{}, err
	}
	defer held.release()
	return opts.build(ctx, held)
}

func (o Options) build(ctx context.Context, held *lease) (Summary, error) {
	if record.Pool(o.Variant) == nil {
		return o.buildRows(ctx, held)
	}
	records, err := solver.SolvePool(ctx, o.Variant, o.workers(), o.Progress)
	if err != nil {
		return Summary{}, err
	}
	return o.write(ctx, held, store.Header{Variant: o.Variant}, records)
}

// write replaces the file with one of format 1.
func (o Options) write(ctx context.Context, held *lease, header store.Header, records []record.Record,
) (summary Summary, err error) {
	var grades []record.Grades
	if o.Grades {
		grades, err = solver.GradePool(ctx, header.Variant, o.workers(), o.Progress)
		if err != nil {
			return Summary{}, err
		}
	}
	runtime.GC() // so that writing reuses the solver's memory, which is quicker than new

	// The count takes a core that writing leaves idle.
	counted := make(chan Summary, 1)
	go func() {
		var sum Summary
		var row record.Row
		for i := range records {
			records[i].Row(&row)
			sum.add(&row, header.Variant)
		}
		counted <- sum
	}()
	size, err := held.replace(ctx, func(draft string) error { return store.Create(draft, header, records, grades) })
	if err != nil {
		return Summary{}, err
	}
	summary = <-counted
	summary.Size = size
	return summary, nil
}

// add counts the games of a variant that are in one of its rows.
func (s *Summary) add(row *record.Row, v game.Variant) {
	for first, last := range v.Filled().Targets.Spans() {
		s.Games += last - first + 1
		for place := first - row.Low; place <= last-row.Low; {
			length := min(64-place%64, last-row.Low-place+1)
			s.Solvable += bits.OnesCount64(row.Made[place/64] >> (place % 64) << (64 - length))
			place += length
		}
	}
}
