// Package ingest fills and audits answer files.
//
// [Build] solves a whole variant into a file, and [Import] fills one from a dump of answer
// lines. [AddGrades] grades one. [Export] writes such a dump, and [Verify] checks a file.
package ingest

import (
	"runtime"
	"sync/atomic"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/record"
)

// Options adjust the jobs of this package. Each job ignores those that do not bear on it. The
// zero value takes the standard game and all cores.
type Options struct {
	// Variant is what to build. One that is more than a pool of the standard game is stored
	// without steps, and can have no dump or grades.
	Variant game.Variant
	// Grades also stores every game's solutions and chance. That is most of the
	// work, and Progress starts again for it.
	Grades bool
	// Force allows replacing a file that is not an answer file.
	Force   bool
	Workers int

	// SkipBad, if set, is given each bad line of a dump, and the import goes on.
	SkipBad func(error)
	// XZ compresses an export, on all cores.
	XZ bool
	// Deep has [Verify] also work out every answer and any grades afresh.
	Deep bool

	// Progress, if set, is told from any goroutine how much is done. The total is 0 if it is not known.
	Progress func(done, total int64)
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

func (o Options) report(done, total int64) {
	if o.Progress != nil {
		o.Progress(done, total)
	}
}

// counter returns a function that reports one more of a valid variant's selections done.
func (o Options) counter(v game.Variant) func() {
	supply, _ := v.Supply()
	total, _ := supply.Count(nil)
	var done atomic.Int64
	return func() { o.report(done.Add(1), int64(total)) }
}

// validate refuses a variant that cannot be stored as the options ask.
func (o Options) validate(fromDump bool) error {
	const onlyPools = "only for the standard game with up to 8 large tiles of your choice, and this is another variant"
	switch _, err := o.Variant.Supply(); {
	case err != nil:
		return err
	case fromDump && record.Pool(o.Variant) == nil:
		return game.Invalidf("a dump can be imported " + onlyPools)
	case o.Grades && record.Pool(o.Variant) == nil:
		return game.Invalidf("grades can be stored " + onlyPools)
	}
	return nil
}
