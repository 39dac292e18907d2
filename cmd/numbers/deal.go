package main

import (
	"bufio"
	"cmp"
	"os"

	"github.com/urfave/cli/v2"

	"github.com/numbers/numbers/cmd/internal/ask"
	"github.com/numbers/numbers/cmd/internal/render"
)

func dealCommand() *cli.Command {
	return &cli.Command{
		Name:  "deal",
		Usage: "deal games from the standard pool, as the show does",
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
	out, header, watched := bufio.NewWriter(os.Stdout), games.Header(), isTerminal(os.Stdout)
	err := ask.Deal(c.Context, opts, games.Answered, games.Graded, func(reply ask.Reply) error {
		_, err := out.Write(games.AppendReply(header, reply))
		if header = nil; err == nil && watched {
			err = out.Flush()
		}
		return err
	})
	return cmp.Or(out.Flush(), err)
}
