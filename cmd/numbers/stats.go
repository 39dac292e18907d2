package main

import (
	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/game"
)

var statsCommand = command{
	name: "stats", op: service.Stats, usage: "count the games in the answer file", run: runStats,
	arguments: "[targets|selections|larges|distance|steps]", words: service.Tables,
	about: `With no table named, prints an overview. "Solvable" means exactly.
A RANGE is 3, 3-5, 3- or a list of those, such as 1-10,25,50.

Examples:
  numbers stats
  numbers stats targets --sort hardest --limit 5
  numbers stats --by large --weighted --within 10
  numbers stats --by large,difficulty --targets 101-999`,
}

const noMatch = "no game meets these filters"

func runStats(c *call) error {
	if len(c.args) > 1 {
		return game.Invalidf("stats takes one table, but also got %.40q", c.args[1])
	}
	figures, err := c.service.Stats(c.ctx, c.Request)
	if err != nil {
		return err
	}
	if figures.Games == 0 {
		c.meter.note(noMatch)
	}
	view := render.NewView(c.Request, figures)
	view.Colour = useColour()
	return write(view.Append(nil, c.Output.Format))
}
