package main

import (
	"github.com/numbers/numbers/cmd/internal/options"
	"github.com/numbers/numbers/cmd/internal/render"
)

var movesCommand = command{
	name: "moves", op: options.Moves, arguments: "NUMBER... TARGET", run: showMoves,
	usage: "list every step from a position, best first",
	about: `Each row has the numbers that are left, and how near and how long the best answer then is.

Examples:
  numbers moves 9 7 100 50 25 714
  numbers moves --use-all --fractions --format json 3 8 8/3 24`,
}

func showMoves(c *call) error {
	position, err := c.gameIn(c.args)
	if err != nil {
		return err
	}
	moves, err := c.service.Moves(c.ctx, c.form.Search, position)
	if err != nil {
		return err
	}
	if len(moves) == 0 {
		c.meter.note("there is no legal step")
	}
	return write(render.Moves(moves, c.form.Format))
}
