package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/numbers/numbers/cmd/internal/options"
	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/ingest"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/store"
)

var ingestCommand = command{
	name: "ingest", op: options.Ingest, run: runIngest,
	usage: "build the answer file, by solving every game or from a dump",
	about: `If it fails or is interrupted, the previous file stays as it was.

Examples:
  numbers ingest
  numbers ingest --grades
  numbers ingest --large-tiles 12,37,62,87 --db special.db
  numbers ingest --size 7 --db seven.db
  numbers ingest --from all-games-solutions.xz`,
}

func runIngest(c *call) error {
	path, named, err := c.file.path()
	flags, variant := c.form.File, c.form.Variant()
	job := ingest.Build
	switch {
	case err != nil:
		return err
	case flags.SkipBad && flags.From == "":
		return game.Invalidf("--skip-bad goes with --from")
	case flags.KeepAnswers && (!flags.Grades || flags.From != "" || variant != game.Variant{}):
		return game.Invalidf("--keep-answers goes with --grades, and takes the pool and the answers from the file")
	case !named && variant.Validate() == nil && !isStandard(variant):
		return game.Invalidf("the default answer file is for the standard game: name a file for this variant with --db")
	case flags.KeepAnswers:
		job = ingest.AddGrades
	case flags.From != "":
		job = c.importDump
	}
	start := time.Now()
	opts := ingest.Options{Variant: variant, Workers: flags.Workers, Force: flags.Force, Grades: flags.Grades}
	summary, err := c.file.fill(c.ctx, job, path, opts)
	if !flags.KeepAnswers && (errors.Is(err, store.ErrForeign) || errors.Is(err, store.ErrNewer)) {
		return advised{fmt.Errorf("%w; --force replaces it", err)}
	}
	if err != nil {
		return err
	}
	out := fmt.Appendf(nil, "%s games, %s solvable (%s), in %.2f s\nWrote %s to %s\n",
		render.Grouped(summary.Games), render.Grouped(summary.Solvable),
		render.Percent(summary.Solvable, summary.Games),
		time.Since(start).Seconds(), render.Megabytes(summary.Size), path)
	if flags.From != "" {
		out = appendDumpTally(out, summary)
	}
	return write(out)
}

// shownBadLines keeps a wholly wrong dump from flooding the screen.
const shownBadLines = 20

func (c *call) importDump(ctx context.Context, path string, opts ingest.Options) (_ ingest.Summary, err error) {
	dump, from := os.Stdin, c.form.File.From
	if from != "-" {
		dump, err = os.Open(from)
		if err != nil {
			return ingest.Summary{}, err
		}
		defer dump.Close()
		// Even --force must not cost the user the dump.
		dumpInfo, _ := dump.Stat()
		if info, err := os.Stat(path); err == nil && os.SameFile(info, dumpInfo) {
			return ingest.Summary{}, game.Invalidf("%s cannot be both the dump and the answer file", from)
		}
	}
	if bad := 0; c.form.File.SkipBad {
		opts.SkipBad = func(err error) {
			bad++
			if bad <= shownBadLines {
				c.meter.tell(err.Error())
			} else if bad == shownBadLines+1 {
				c.meter.tell("further bad lines are only counted")
			}
		}
	}
	summary, err := ingest.Import(ctx, path, dump, opts)
	if errors.Is(err, ingest.ErrOutsidePool) {
		err = fmt.Errorf("%w (--large-tiles names another pool, and --skip-bad passes over such lines)", err)
	} else if _, ok := errors.AsType[*notation.LineError](err); ok {
		err = fmt.Errorf("%w (--skip-bad passes over such lines)", err)
	}
	return summary, err
}

func appendDumpTally(out []byte, t ingest.Summary) []byte {
	for _, row := range []struct {
		n    int
		what string
	}{
		{t.Kept, "lines kept from the dump"},
		{t.Longer, "longer than the best, replaced"},
		{t.Further, "further off than the best, replaced"},
		{t.FalseNone, `false "none", replaced`},
		{t.Repeated, "repeated, passed over"},
		{t.Bare, "bare, naming no game, passed over"},
		{t.Bad, "bad, skipped"},
		{t.Missing, "games missing from the dump, solved"},
	} {
		out = fmt.Appendf(out, "%10s %s\n", render.Grouped(row.n), row.what)
	}
	return out
}
