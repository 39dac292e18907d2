package main

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"

	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
)

var infoCommand = command{
	name: "info", op: service.Info, usage: "describe the answer file", run: info,
	about: `Examples:
  numbers info
  numbers info --db answers.db --format json`,
}

type fileInfo struct {
	Path       string       `json:"path"`
	Format     int          `json:"format_version"`
	LargeTiles []int        `json:"large_tiles"`
	Origin     store.Origin `json:"origin"`
	FromDump   int          `json:"from_dump"`
	Games      int          `json:"games"`
	Size       int64        `json:"size"`
	SHA256     string       `json:"sha256"`
	Grades     bool         `json:"grades"`
	GradeModel string       `json:"grade_model,omitempty"`
}

func info(c *call) error {
	file, err := c.service.File(c.ctx, service.NeedAnswers)
	if err != nil {
		return err
	}
	model, err := file.GradeModel()
	if err != nil {
		return err
	}
	hash := sha256.New()
	size, err := io.Copy(hash, file.Contents())
	if err != nil {
		return err
	}
	h := file.Header()
	i := fileInfo{
		file.Path(), file.Version(), h.Pool.LargeTiles(), h.Origin, h.FromDump,
		len(h.Pool.Selections()) * game.Targets, size, hex.EncodeToString(hash.Sum(nil)), model == game.GradeModel, model,
	}
	if c.Output.Format == service.JSON {
		return write(render.AppendObject(nil, i))
	}
	return write(i.text())
}

func (i fileInfo) text() []byte {
	origin := string(i.Origin)
	if i.Origin == store.OriginDump {
		origin += " (" + render.Grouped(i.FromDump) + " answers from the dump, the rest solved)"
	}
	grades := "none"
	if i.Grades {
		grades = "yes, by the model " + i.GradeModel
	} else if i.GradeModel != "" {
		grades = fmt.Sprintf("stale: by the model %.40q, where this release has %s", i.GradeModel, game.GradeModel)
	}
	return fmt.Appendf(nil, `path:    %s
format:  version %d
pool:    two each of 1 to %d, and %s
targets: %d-%d
origin:  %s
games:   %s
size:    %s (%s bytes)
SHA-256: %s
grades:  %s
`, i.Path, i.Format, game.MaxSmall, render.Tiles(i.LargeTiles), game.MinTarget, game.MaxTarget, origin,
		render.Grouped(i.Games), render.Megabytes(i.Size), render.Grouped(i.Size), i.SHA256, grades)
}
