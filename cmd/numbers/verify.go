package main

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/ingest"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
)

func verifyCommand() *cli.Command {
	return &cli.Command{
		Name:  "verify",
		Usage: "check the answer file's checksums and replay every answer",
		Description: `Exits 1, and says what is wrong, at the first fault.

Examples:
  numbers verify
  numbers verify --deep --db answers.db`,
		Flags:  []cli.Flag{toggle("deep", "also check each distance and step count against the solver")},
		Action: verify,
	}
}

func verify(c *cli.Context) error {
	return withFile(c, func(file *store.File) error {
		m := newMeter()
		opts := ingest.VerifyOptions{Deep: c.Bool("deep"), Progress: m.labelled("Verifying")}
		err := ingest.Verify(c.Context, file, opts)
		if m.wipe(); err != nil {
			return err
		}
		found := "legal"
		if opts.Deep {
			found = "legal, nearest and shortest"
		}
		games := len(file.Header().Pool.Selections()) * game.Targets
		return write(fmt.Appendf(nil, "%s is sound: all %s answers are %s\n", file.Path(), render.Grouped(games), found))
	})
}
