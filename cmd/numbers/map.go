package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

var mapCommand = command{
	name: "map", op: service.Map, usage: "show every target that some tiles can reach", arguments: "TILE...", run: showMap,
	about: `On a terminal the table is a grid, and otherwise a row for each target.

Examples:
  numbers map 25 50 75 100 3 6
  numbers map --targets 1-100 --use-all --fractions 4 4 4 4
  numbers map --grade --format csv 1 3 7 6 8 3`,
}

func showMap(c *call) error {
	tiles, err := notation.ParseTiles(strings.Join(c.args, " "))
	if err != nil {
		return err
	}
	if len(tiles) < 2 {
		return game.Invalidf("map takes at least 2 tiles, and no target")
	}
	if last := tiles[len(tiles)-1]; looksLikeATarget(last, tiles[:len(tiles)-1]) {
		c.meter.note(fmt.Sprintf("%v was taken as a tile: map takes no target", last))
	}
	m, err := c.service.Map(c.ctx, c.Request, tiles)
	c.meter.wipe()
	if err != nil {
		return err
	}
	if c.Output.Format == service.Table && isTerminal(os.Stdout) {
		return write(render.AppendGrid(nil, &m, useColour()))
	}
	return write(render.AppendMap(nil, &m, c.Output.Format))
}

func looksLikeATarget(last game.Number, others []game.Number) bool {
	return game.Int(game.MinTarget).Less(last) && slices.MaxFunc(others, game.Number.Cmp).Less(last)
}
