package main

import (
	"bufio"
	"cmp"
	"fmt"
	"os"

	"github.com/urfave/cli/v2"

	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
	"github.com/numbers/numbers/store/lookup"
	"github.com/numbers/numbers/store/stats"
)

func findCommand() *cli.Command {
	return &cli.Command{
		Name:  "find",
		Usage: "list the games in the answer file that meet some filters",
		Description: `A game's peak is the largest result of any step in its answer.

Examples:
  numbers find --tiles 25,50,75,100,3,6 --unsolvable
  numbers find --large 4 --steps 5 --min-peak 20000 --sort peak --limit 10
  numbers find --targets 947 --away none --count`,
		Flags: append(filterFlags(),
			option("steps", "only games that are exact in `N` steps"),
			option("away", "only games whose best is `N` away, or none"),
			toggle("unsolvable", "only games with no exact answer"),
			option("min-peak", "only exact games with a peak of at least `N`"),
			choice("sort", "with `peak`, exact games by their peaks, highest first", []string{"peak"}),
			option("limit", "only the first `N` games"),
			toggle("count", "print only how many there are"),
			formatFlag(render.AnswerFormats),
		),
		Action: find,
	}
}

func find(c *cli.Context) error {
	flags := flagsOf(c)
	query, countOnly := flags.Query(), flags.Bool("count")
	games := render.Games{Format: flags.Choice("format", render.AnswerFormats...), Answered: true}
	if err := flags.Err(); err != nil {
		return err
	}
	return withFile(c, func(file *store.File) (err error) {
		if (query.ByPeak || query.MinPeak > 0) && file.Header().Origin != store.OriginSolver {
			fmt.Fprintln(os.Stderr, "numbers: this file was imported, so a peak is that of the dump's steps, and may not be the least possible")
		}
		out, found := bufio.NewWriterSize(os.Stdout, 64<<10), 0
		if countOnly {
			found, err = stats.Count(c.Context, file, query)
			fmt.Fprintln(out, found)
		} else {
			_, _ = out.Write(games.Header()) // a failure stays until the next write or Flush
			err = stats.Find(c.Context, file, query, func(a game.Answer) error {
				found++
				_, err := out.Write(games.Append(out.AvailableBuffer(), &lookup.Result{Answer: a, Source: lookup.SourceFile}, nil))
				return err
			})
		}
		switch {
		case err != nil && (found == 0 || countOnly):
			return err
		case found == 0:
			sayNoMatch()
		}
		return cmp.Or(out.Flush(), err)
	})
}
