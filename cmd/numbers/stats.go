package main

import (
	"os"

	"github.com/numbers/numbers/cmd/internal/options"
	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/solver/game"
)

var statsCommand = command{
	name: "stats", op: options.Stats, run: runStats,
	usage:     "count the games in the answer file, or of any variant",
	arguments: "[targets|selections|larges|distance|steps|pools]", words: render.Tables,
	about: `With no table named, prints an overview. "Solvable" means exactly.
A RANGE is 3, 3-5, 3- or a list of those, such as 1-10,25,50.

Examples:
  numbers stats
  numbers stats targets --sort hardest --limit 5
  numbers stats --by large --weighted --within 10
  numbers stats --by large,difficulty --targets 101-999
  numbers stats --variant 24
  numbers stats pools --large-tiles 11-20 --large 4 --sort easiest --limit 5`,
}

const noMatch = "no game meets these filters"

func runStats(c *call) error {
	if len(c.args) > 1 {
		return game.Invalidf("stats takes one table, but also got %.40q", c.args[1])
	}
	ctx, stop := interruptible(c.ctx)
	defer stop()
	defer c.noteOtherVariant()
	view := c.form.View
	view.Colour = useColour()
	survey, err := c.service.Stats(ctx, c.form.Subject(), view.Question())
	c.meter.wipe()
	if err != nil {
		return err
	}
	if survey.Games == 0 {
		c.meter.note(noMatch)
	}
	if c.form.Format != render.Table && view.CutsTie(survey) {
		c.meter.note(render.TieNote)
	}
	return view.Write(os.Stdout, survey, c.form.Format)
}
