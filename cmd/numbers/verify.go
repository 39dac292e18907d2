package main

import (
	"fmt"

	"github.com/numbers/numbers/cmd/internal/options"
	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/ingest"
	"github.com/numbers/numbers/solver/game"
)

var verifyCommand = command{
	name: "verify", op: options.Verify, run: verify,
	usage: "check the answer file's checksums and replay every answer",
	about: `Exits 1, and says what is wrong, at the first fault.

Examples:
  numbers verify
  numbers verify --deep --db answers.db`,
}

func verify(c *call) error {
	file, err := c.file.require(c.ctx)
	if err != nil {
		return err
	}
	defer file.Close()
	err = ingest.Verify(c.ctx, file, ingest.Options{Deep: c.form.File.Deep, Progress: c.meter.labelled("Verifying")})
	c.meter.wipe()
	if err != nil {
		return err
	}
	answers, grades := "legal", ", and their grades fit them"
	if c.form.File.Deep {
		answers, grades = "legal, nearest and shortest", ", and their grades are right"
	}
	if model, _ := file.GradeModel(); model != game.GradeModel { // Verify has seen any error
		grades = ""
	}
	_, games := sizeOf(file.Header().Variant)
	if !file.Header().HasSteps() && !c.form.File.Deep {
		answers = "as they were written"
	} else if !file.Header().HasSteps() {
		answers = "right in their distance and length"
	}
	return write(fmt.Appendf(nil, "%s is sound: all %s answers are %s%s\n",
		file.Header().Path, render.Grouped(games), answers, grades))
}
