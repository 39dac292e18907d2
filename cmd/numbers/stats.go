package main

import (
	"fmt"
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/numbers/numbers/cmd/internal/params"
	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
	"github.com/numbers/numbers/store/stats"
)

var statsFormats = []string{render.Human, render.CSV, render.JSON}

func statsCommand() *cli.Command {
	return &cli.Command{
		Name:      "stats",
		Usage:     "count the games in the answer file",
		ArgsUsage: "[targets|selections|larges|distance|steps]",
		Description: `With no table named, prints an overview. "Solvable" means exactly.

Examples:
  numbers stats
  numbers stats targets --sort hardest --limit 5
  numbers stats larges --weighted --targets 101-999
  numbers stats --tiles 25,50,75,100,3,6`,
		Flags: append(filterFlags(),
			toggle("weighted", "count each selection as often as the pool can deal it"),
			choice("sort", "put the rows in `ORDER`: hardest or easiest first", render.Orders),
			option("limit", "only the first `N` rows"),
			formatFlag(statsFormats),
		),
		Action: runStats,
	}
}

func filterFlags() []cli.Flag {
	return []cli.Flag{
		option("large", "only selections with `N` large tiles"),
		option("tiles", "only selections that contain these `TILES`, such as 25,50"),
		option("targets", "only this target or `RANGE`, such as 101-999"),
	}
}

func runStats(c *cli.Context) error {
	flags := flagsOf(c)
	view := render.View{
		Table:  c.Args().First(),
		Order:  flags.Choice("sort", render.Orders...),
		Limit:  flags.Int("limit", 1, 0),
		Colour: useColour(),
	}
	filter, weighted, format := flags.Filter(), flags.Bool("weighted"), flags.Choice("format", statsFormats...)
	switch {
	case flags.Err() != nil:
		return flags.Err()
	case !slices.Contains(render.Tables, view.Table):
		return game.Invalidf("there is no table %.40q: choose %s", view.Table, params.OneOf(render.Tables))
	case c.NArg() > 1:
		return game.Invalidf("stats takes one table, but also got %.40q", c.Args().Get(1))
	}
	return withFile(c, func(file *store.File) (err error) {
		if view.Report, err = stats.Summarize(c.Context, file, filter, weighted); err != nil {
			return err
		}
		if view.Report.Games == 0 {
			sayNoMatch()
		}
		return write(view.Append(nil, format))
	})
}

func sayNoMatch() { fmt.Fprintln(os.Stderr, "numbers: no game meets these filters") }
