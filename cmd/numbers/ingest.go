package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/ingest"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/store"
)

func ingestCommand() *cli.Command {
	return &cli.Command{
		Name:  "ingest",
		Usage: "build the answer file, by solving every game or from a dump",
		Description: `If it fails or is interrupted, the previous file stays as it was.

Examples:
  numbers ingest
  numbers ingest --large-tiles 12,37,62,87 --db special.db
  numbers ingest --from all-games-solutions.xz`,
		Flags: []cli.Flag{
			option("from", "import `DUMP`, xz or plain text; - is stdin"),
			toggle("skip-bad", "pass over a dump's bad lines"),
			option("large-tiles", "the pool's large `TILES` (default: 25,50,75,100)"),
			option("workers", "use `N` cores (default: all)"),
			toggle("force", "replace a file even if it is not an answer file"),
		},
		Action: runIngest,
	}
}

func runIngest(c *cli.Context) error {
	flags := flagsOf(c)
	opts := ingest.Options{Workers: flags.Int("workers", 1, 0), Force: flags.Bool("force")}
	large, skipBad := flags.Tiles("large-tiles"), flags.Bool("skip-bad")
	err := flags.Err()
	if err == nil && large != nil {
		opts.Pool, err = game.NewPool(large...)
	}
	if err != nil {
		return err
	}
	if skipBad && !c.IsSet("from") {
		return game.Invalidf("--skip-bad goes with --from")
	}
	path, _, err := dbPath(c)
	if err != nil {
		return err
	}
	start := time.Now()
	var summary ingest.Summary
	if c.IsSet("from") {
		summary, err = importDump(c.Context, path, c.String("from"), skipBad, opts)
	} else {
		summary, err = build(c.Context, path, opts)
	}
	if errors.Is(err, store.ErrForeign) || errors.Is(err, store.ErrNewer) {
		return fmt.Errorf("%w; --force replaces it", err)
	} else if err != nil {
		return err
	}
	out := fmt.Appendf(nil, "%s games, %s solvable (%s), in %.2f s\nWrote %s to %s\n",
		render.Grouped(summary.Games), render.Grouped(summary.Solvable), render.Percent(summary.Solvable, summary.Games),
		time.Since(start).Seconds(), render.Megabytes(summary.Size), path)
	if c.IsSet("from") {
		out = appendDumpTally(out, summary.Dump)
	}
	return write(out)
}

func build(ctx context.Context, path string, opts ingest.Options) (ingest.Summary, error) {
	ctx, stop := interruptible(ctx)
	defer stop()
	m := newMeter()
	defer m.wipe()
	opts.Progress = m.labelled("Solving")
	return ingest.Build(ctx, path, opts)
}

// shownBadLines keeps a wholly wrong dump from flooding the screen.
const shownBadLines = 20

func importDump(ctx context.Context, path, from string, skipBad bool, opts ingest.Options) (_ ingest.Summary, err error) {
	dump := os.Stdin
	if from != "-" {
		if dump, err = os.Open(from); err != nil {
			return ingest.Summary{}, err
		}
		defer dump.Close()
		// Even --force must not cost the user the dump.
		dumpInfo, _ := dump.Stat()
		if info, err := os.Stat(path); err == nil && os.SameFile(info, dumpInfo) {
			return ingest.Summary{}, game.Invalidf("%s cannot be both the dump and the answer file", from)
		}
	}
	ctx, stop := interruptible(ctx)
	defer stop()
	m := newMeter()
	defer m.wipe()
	opts.Progress = m.labelled("Importing")
	if bad := 0; skipBad {
		opts.SkipBad = func(err error) {
			if bad++; bad <= shownBadLines {
				m.aside(func() { fmt.Fprintln(os.Stderr, err) })
			} else if bad == shownBadLines+1 {
				m.aside(func() { fmt.Fprintln(os.Stderr, "further bad lines are only counted") })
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

func appendDumpTally(out []byte, t ingest.DumpTally) []byte {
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
