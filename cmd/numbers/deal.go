package main

import (
	"bufio"
	"cmp"
	"os"

	"github.com/urfave/cli/v2"

	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/store/lookup"
)

func dealCommand() *cli.Command {
	return &cli.Command{
		Name:  "deal",
		Usage: "deal games as the show does",
		Description: `Examples:
  numbers deal --large 1
  numbers deal --count 20 --difficulty 2 --seed 7 --answers
  numbers deal --count 1000 --solvable --answers --grade --format json`,
		Flags: []cli.Flag{
			option("count", "deal `N` different games (default: 1)"),
			option("seed", "deal the same games whenever `N` is the same"),
			option("large", "with `N` large tiles, 0 to 4 (default: as they fall)"),
			toggle("solvable", "only games with an exact answer"),
			toggle("unsolvable", "only games without one"),
			option("difficulty", "only solvable games of difficulty `N`, 1 to 5"),
			toggle("answers", "add the best answer to each"),
			gradeFlag(),
			formatFlag(render.AnswerFormats),
		},
		Action: deal,
	}
}

func deal(c *cli.Context) error {
	flags := flagsOf(c)
	opts := flags.Deal()
	games := render.Games{Format: flags.Choice("format", render.AnswerFormats...), Answered: flags.Bool("answers"), Graded: flags.Bool("grade")}
	if err := flags.Err(); err != nil {
		return err
	}
	// Without the file, a seed gives the same key whatever has been imported.
	finder := lookup.New(nil)
	out, header, watched := bufio.NewWriter(os.Stdout), games.Header(), isTerminal(os.Stdout)
	err := puzzle.Deal(c.Context, opts, func(g game.Game) error {
		text, err := games.AppendDealt(c.Context, header, finder, g)
		if header = nil; err == nil {
			_, err = out.Write(text)
		}
		if err == nil && watched {
			err = out.Flush()
		}
		return err
	})
	return cmp.Or(out.Flush(), err)
}
