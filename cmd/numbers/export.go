package main

import (
	"os"
	"strings"

	"github.com/numbers/numbers/cmd/internal/options"
	"github.com/numbers/numbers/ingest"
	"github.com/numbers/numbers/solver/game"
)

var exportCommand = command{
	name: "export", op: options.Export, arguments: "FILE|-", run: export,
	usage: "write every answer as a dump",
	about: `The dump is xz if FILE ends in .xz, and plain text otherwise.

Examples:
  numbers export answers.xz
  numbers export - | grep -c none`,
}

func export(c *call) error {
	if len(c.args) != 1 || c.args[0] == "" {
		return game.Invalidf("export takes one file, or - for stdout")
	}
	file, err := c.file.require(c.ctx)
	if err != nil {
		return err
	}
	defer file.Close()
	ctx, stop := interruptible(c.ctx)
	defer stop()
	path := c.args[0]
	opts := ingest.Options{XZ: strings.HasSuffix(strings.ToLower(path), ".xz")}
	if path == "-" || path == "/dev/stdout" {
		return ingest.Export(ctx, os.Stdout, file, opts)
	}
	opts.Progress = c.meter.labelled("Exporting")
	return ingest.ExportFile(ctx, path, file, opts)
}
