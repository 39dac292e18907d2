package main

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"os"

	"github.com/urfave/cli/v2"

	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
)

var lineOrJSON = []string{render.Line, render.JSON}

func infoCommand() *cli.Command {
	return &cli.Command{
		Name:  "info",
		Usage: "describe the answer file",
		Description: `Examples:
  numbers info
  numbers info --db answers.db --format json`,
		Flags:  []cli.Flag{formatFlag(lineOrJSON)},
		Action: info,
	}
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
}

func info(c *cli.Context) error {
	flags := flagsOf(c)
	format := flags.Choice("format", lineOrJSON...)
	if err := flags.Err(); err != nil {
		return err
	}
	return withFile(c, func(file *store.File) error {
		hash := sha256.New()
		size, err := io.Copy(hash, file.Contents())
		if err != nil {
			return err
		}
		h := file.Header()
		i := fileInfo{
			file.Path(), file.Version(), h.Pool.LargeTiles(), h.Origin, h.FromDump,
			len(h.Pool.Selections()) * game.Targets, size, hex.EncodeToString(hash.Sum(nil)),
		}
		if format == render.JSON {
			return json.NewEncoder(os.Stdout).Encode(i)
		}
		return write(i.text())
	})
}

func (i fileInfo) text() []byte {
	origin := string(i.Origin)
	if i.Origin == store.OriginDump {
		origin += " (" + render.Grouped(i.FromDump) + " answers from the dump, the rest solved)"
	}
	return fmt.Appendf(nil, `path:    %s
format:  version %d
pool:    two each of 1 to %d, and %s
targets: %d-%d
origin:  %s
games:   %s
size:    %s (%s bytes)
SHA-256: %s
`, i.Path, i.Format, game.MaxSmall, render.Tiles(i.LargeTiles), game.MinTarget, game.MaxTarget, origin,
		render.Grouped(i.Games), render.Megabytes(i.Size), render.Grouped(i.Size), i.SHA256)
}
