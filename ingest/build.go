// Package ingest fills and audits answer files.
//
// [Build] solves a whole pool or variant into a file, and [Import] fills one from a dump
// of answer lines. [AddGrades] grades one. [Export] writes such a dump, and [Verify] checks a file.
package ingest

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"sync/atomic"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
)

// Progress is told, from any goroutine, how much of a job is done. The total
// is 0 if it is not known.
type Progress func(done, total int64)

// counter returns a function that reports one more of total done.
func (p Progress) counter(total int) func() {
	var done atomic.Int64
	return func() { p.report(done.Add(1), int64(total)) }
}

func (p Progress) report(done, total int64) {
	if p != nil {
		p(done, total)
	}
}

// Options adjust [Build] and [Import]. The zero value takes the standard pool
// and all cores.
type Options struct {
	Pool game.Pool
	// Variant, unless it is the zero value, takes the place of Pool. One that is more than a
	// pool of the standard game is stored without steps, and can have no dump or grades.
	Variant game.Variant
	Workers int
	// Force allows replacing a file that is not an answer file.
	Force    bool
	Progress Progress
	// SkipBad, if set, is given each bad line of a dump, and the import goes on.
	SkipBad func(error)
	// Grades also stores every game's solutions and chance. That is most of the
	// work, and Progress starts again for it.
	Grades bool
	// Waiting, if set, is called when another program is writing the same file, which
	// this one must wait for.
	Waiting func()
}

func (o Options) workers() int {
	if cores := runtime.GOMAXPROCS(0); o.Workers <= 0 || o.Workers > 4*cores {
		return cores
	}
	return o.Workers
}

// lease takes the lease on the file at path, if it is one that may be replaced.
func (o Options) lease(ctx context.Context, path string) (*lease, error) {
	if _, err := destination(path); err != nil {
		return nil, err
	}
	if !o.Force {
		answers, err := isAnswerFile(path)
		if !answers && !errors.Is(err, fs.ErrNotExist) || errors.Is(err, store.ErrNewer) {
			return nil, err
		}
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return nil, err
	}
	return leaseFile(ctx, path, o.Waiting)
}

// isAnswerFile reports whether path is one, even if the error says that it
// cannot be read.
func isAnswerFile(path string) (bool, error) {
	file, err := store.Open(path)
	if err != nil {
		return errors.Is(err, store.ErrDamaged) || errors.Is(err, store.ErrNewer), err
	}
	return true, file.Close()
}

// A Summary describes a file that was written.
type Summary struct {
	Games, Solvable int
	Size            int64     // in bytes
	Dump            DumpTally // zero after [Build]
}

// Build solves every game of a pool into an answer file at path. If it fails,
// whatever was at path is still there.
func Build(ctx context.Context, path string, opts Options) (Summary, error) {
	if err := opts.settle(false); err != nil {
		return Summary{}, err
	}
	held, err := opts.lease(ctx, path)
	if err != nil {
		return Summary{}, err
	}
	defer held.release()
	return opts.build(ctx, held)
}

func (o Options) build(ctx context.Context, held *lease) (Summary, error) {
	if o.Variant != (game.Variant{}) {
		return o.buildRows(ctx, held)
	}
	solved := o.Progress.counter(len(o.Pool.Selections()))
	records, err := solver.SolvePool(ctx, o.Pool, solver.PoolOptions{Workers: o.workers(), Solved: solved})
	if err != nil {
		return Summary{}, err
	}
	return o.write(ctx, held, store.Header{Pool: o.Pool, Origin: store.OriginSolver}, records)
}

// Ensure builds the answer file at path if there is none, and grades it if opts asks
// for grades that it lacks. Of programs that do so at once, only the first has work to do.
func Ensure(ctx context.Context, path string, opts Options) error {
	if err := opts.settle(false); err != nil {
		return err
	}
	held, err := opts.lease(ctx, path)
	if err != nil {
		return err
	}
	defer held.release()
	file, err := store.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		_, err = opts.build(ctx, held)
		return err
	}
	if err != nil {
		return err
	}
	model, err := file.GradeModel()
	if err := errors.Join(err, file.Close()); err != nil || !opts.Grades || model == game.GradeModel {
		return err
	}
	_, err = opts.addGrades(ctx, held)
	return err
}

// AddGrades grades the answer file at path, and keeps its pool and its answers.
// It uses only the Workers, Progress and Waiting of opts.
func AddGrades(ctx context.Context, path string, opts Options) (Summary, error) {
	if _, err := isAnswerFile(path); err != nil {
		return Summary{}, err
	}
	held, err := leaseFile(ctx, path, opts.Waiting)
	if err != nil {
		return Summary{}, err
	}
	defer held.release()
	return opts.addGrades(ctx, held)
}

func (o Options) addGrades(ctx context.Context, held *lease) (Summary, error) {
	file, err := store.Open(held.path)
	if err != nil {
		return Summary{}, err
	}
	if !file.HasAnswers() {
		return Summary{}, errors.Join(fmt.Errorf("%s: %w", held.path, store.ErrNoAnswers), file.Close())
	}
	header := file.Header()
	selections := header.Pool.Selections()
	records := make([]game.Record, len(selections))
	for i := 0; i < len(records) && err == nil; i++ {
		err = file.Record(selections[i], &records[i])
	}
	if err := errors.Join(err, file.Close()); err != nil {
		return Summary{}, err
	}
	o.Grades = true
	return o.write(ctx, held, header, records)
}

func (o Options) write(ctx context.Context, held *lease, header store.Header, records []game.Record) (Summary, error) {
	var grades []game.Grades
	if o.Grades {
		var err error
		graded := o.Progress.counter(len(records))
		grades, err = solver.GradePool(ctx, header.Pool, solver.PoolOptions{Workers: o.workers(), Solved: graded})
		if err != nil {
			return Summary{}, err
		}
	}
	runtime.GC() // so that writing reuses the solver's memory, which is quicker than new
	// The count takes a core that writing leaves idle.
	solvable := make(chan int, 1)
	go func() { solvable <- countSolvable(records) }()
	if err := held.replace(ctx, func(draft string) error { return store.CreateGraded(draft, header, records, grades) }); err != nil {
		return Summary{}, err
	}
	info, err := os.Stat(held.path)
	if err != nil {
		return Summary{}, err
	}
	return Summary{Games: len(records) * game.Targets, Solvable: <-solvable, Size: info.Size()}, nil
}

func countSolvable(records []game.Record) (solvable int) {
	for i := range records {
		var outcomes [game.Targets]game.Outcome
		records[i].Outcomes(&outcomes)
		for _, outcome := range &outcomes {
			if _, exact := outcome.Steps(); exact {
				solvable++
			}
		}
	}
	return solvable
}
