package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/numbers/numbers/cmd/internal/options"
	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/solver/game"
)

var mapCommand = command{
	name: "map", op: options.Map, arguments: "TILE...", run: showMap,
	usage: "show every target that some tiles can reach",
	about: `On a terminal the table is a grid, and otherwise a row for each target.

Examples:
  numbers map 25 50 75 100 3 6
  numbers map --variant year 2027 --answers
  numbers map --grade --format csv 1 3 7 6 8 3`,
}

func showMap(c *call) error {
	tiles, err := c.form.List.ParseTiles(strings.Join(c.args, " "))
	if err != nil {
		return err
	}
	if len(tiles) < 2 {
		return game.Invalidf("map takes at least 2 tiles, and no target")
	}
	if last := tiles[len(tiles)-1]; looksLikeATarget(last, tiles[:len(tiles)-1]) {
		c.meter.note(fmt.Sprintf("%v was taken as a tile: map takes no target", last))
	}
	m, err := c.service.Map(c.ctx, c.form.Map(), tiles)
	c.meter.wipe()
	if err != nil {
		return err
	}
	if c.form.Format == render.Table && m.Answers == nil && isTerminal(os.Stdout) {
		return write(render.Grid(m, useColour()))
	}
	return write(render.Map(m, c.form.Format))
}

func looksLikeATarget(last game.Number, others []game.Number) bool {
	return game.Int(game.MinTarget).Less(last) && slices.MaxFunc(others, game.Number.Cmp).Less(last)
}
