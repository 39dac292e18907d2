package main

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"

	"github.com/numbers/numbers/cmd/internal/options"
	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/solver/game"
)

var infoCommand = command{
	name: "info", op: options.Info, run: info,
	usage: "describe the answer file",
	about: `Examples:
  numbers info
  numbers info --db answers.db --format json`,
}

type fileInfo struct {
	Path       string `json:"path"`
	Format     int    `json:"format_version"`
	LargeTiles []int  `json:"large_tiles"`
	Origin     string `json:"origin"`
	FromDump   int    `json:"from_dump"`
	Games      int    `json:"games"`
	Size       int64  `json:"size"`
	SHA256     string `json:"sha256"`
	Grades     bool   `json:"grades"`
	GradeModel string `json:"grade_model,omitempty"`
	Variant    string `json:"variant"`
	Selections int    `json:"selections"`

	variant  game.Variant
	hasSteps bool
}

func info(c *call) error {
	file, err := c.file.require(c.ctx)
	if err != nil {
		return err
	}
	defer file.Close()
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
	variant := h.Variant
	_, large := variant.Piles()
	selections, games := sizeOf(variant)
	origin := "solver"
	if h.Imported {
		origin = "dump"
	}
	i := fileInfo{
		h.Path, h.Format, append([]int{}, large...), origin, h.FromDump,
		games, size, hex.EncodeToString(hash.Sum(nil)), model == game.GradeModel, model,
		variant.String(), selections, variant, file.Header().HasSteps(),
	}
	if c.form.Format == render.JSON {
		return write(render.AppendObject(nil, i))
	}
	return write(i.text())
}

func (i fileInfo) text() []byte {
	origin := i.Origin
	if origin == "dump" {
		origin += " (" + render.Grouped(i.FromDump) + " answers from the dump, the rest solved)"
	}
	grades := "none"
	if i.Grades {
		grades = "yes, by the model " + i.GradeModel
	} else if i.GradeModel != "" {
		grades = fmt.Sprintf("stale: by the model %.40q, where this release has %s", i.GradeModel, game.GradeModel)
	}
	games := fmt.Sprintf("pool:    two each of 1 to %d, and %s\ntargets: %v",
		game.MaxSmall, render.Tiles(i.LargeTiles), i.variant.Targets)
	if !i.hasSteps {
		games = fmt.Sprintf("variant: %s\nwithin:  %d\nsteps:   not stored, but found when asked for",
			i.Variant, i.variant.Rules.MaxAway())
	}
	return fmt.Appendf(nil, `path:    %s
format:  version %d
%s
origin:  %s
games:   %s
size:    %s (%s bytes)
SHA-256: %s
grades:  %s
`, i.Path, i.Format, games, origin,
		render.Grouped(i.Games), render.Megabytes(i.Size), render.Grouped(i.Size), i.SHA256, grades)
}

// sizeOf counts the selections and games of a file's variant, which is valid.
func sizeOf(v game.Variant) (selections, games int) {
	supply, _ := v.Supply()
	count, _ := supply.Count(nil)
	return int(count), int(count) * v.Targets.Len()
}
