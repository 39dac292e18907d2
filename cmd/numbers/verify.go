package main

import (
	"fmt"

	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/ingest"
	"github.com/numbers/numbers/solver/game"
)

var verifyCommand = command{
	name: "verify", op: service.Verify, usage: "check the answer file's checksums and replay every answer", run: verify,
	about: `Exits 1, and says what is wrong, at the first fault.

Examples:
  numbers verify
  numbers verify --deep --db answers.db`,
}

func verify(c *call) error {
	file, err := c.service.File(c.ctx, service.NeedAnswers)
	if err != nil {
		return err
	}
	err = ingest.Verify(c.ctx, file, ingest.VerifyOptions{Deep: c.File.Deep, Progress: c.meter.labelled("Verifying")})
	c.meter.wipe()
	if err != nil {
		return err
	}
	answers, grades := "legal", ", and their grades fit them"
	if c.File.Deep {
		answers, grades = "legal, nearest and shortest", ", and their grades are right"
	}
	if model, _ := file.GradeModel(); model != game.GradeModel { // Verify has seen any error
		grades = ""
	}
	_, games := sizeOf(file.Variant())
	if !file.HasAnswers() && !c.File.Deep {
		answers = "as they were written"
	} else if !file.HasAnswers() {
		answers = "right in their distance and length"
	}
	return write(fmt.Appendf(nil, "%s is sound: all %s answers are %s%s\n", file.Path(), render.Grouped(games), answers, grades))
}
