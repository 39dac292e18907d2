package main

import (
	"github.com/numbers/numbers/cmd/internal/options"
)

var dealCommand = command{
	name: "deal", op: options.Deal, run: deal,
	usage: "deal games as the show does, or of any other shape",
	about: `Any game but the show's own is dealt solvable, unless --any is given.
A RANGE is 3, 3-5, 3- or a list of those, such as 1-10,25,50.

Examples:
  numbers deal --large 1
  numbers deal --count 20 --difficulty 2 --seed 7 --answers
  numbers deal --count 15 --tiles 7 --sort easiest --different-tiles
  numbers deal --size 4 --values 1-13 --targets 24 --use-all`,
}

func deal(c *call) error {
	return c.service.Deal(c.ctx, c.form.Deal(), c.printer(new(bool)))
}
