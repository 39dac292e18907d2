package main

import (
	"os"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/numbers/numbers/ingest"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
)

func exportCommand() *cli.Command {
	return &cli.Command{
		Name:      "export",
		Usage:     "write every answer as a dump",
		ArgsUsage: "FILE|-",
		Description: `The dump is xz if FILE ends in .xz, and plain text otherwise.

Examples:
  numbers export answers.xz
  numbers export - | grep -c none`,
		Action: export,
	}
}

func export(c *cli.Context) error {
	path := c.Args().First()
	if c.NArg() != 1 || path == "" {
		return game.Invalidf("export takes one file, or - for stdout")
	}
	return withFile(c, func(file *store.File) error {
		ctx, stop := interruptible(c.Context)
		defer stop()
		m := newMeter()
		defer m.wipe()
		opts := ingest.ExportOptions{XZ: strings.HasSuffix(strings.ToLower(path), ".xz")}
		if path == "-" || path == "/dev/stdout" {
			return ingest.Export(ctx, os.Stdout, file, opts)
		}
		opts.Progress = m.labelled("Exporting")
		return ingest.ExportFile(ctx, path, file, opts)
	})
}
