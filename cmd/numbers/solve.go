package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/numbers/numbers/cmd/internal/ask"
	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/store/lookup"
)

func lookupCommand() *cli.Command {
	return &cli.Command{
		Name:      "lookup",
		Usage:     "answer any game, from the answer file or live",
		ArgsUsage: "[TILE... TARGET]",
		Description: `With no arguments, reads a list of games from stdin: plain text, CSV or JSON Lines.

Examples:
  numbers lookup 25 50 75 100 3 6 952
  numbers lookup --use-all --fractions 3 3 8 8 24
  numbers lookup --format json < games.csv`,
		Flags:  solveFlags(),
		Action: func(c *cli.Context) error { return solve(c, false) },
	}
}

func solveFlags() []cli.Flag {
	return append([]cli.Flag{
		toggle("anarchy", "allow 2 to 20 positive tiles and any positive target", "a"),
		toggle("quick", "any nearest answer will do, shortest or not", "q"),
		toggle("exact", "print exact solutions only", "e"),
		option("max-steps", "the best answer within `N` steps", "s"),
		toggle("many", "print every distinct solution, best first", "m"),
		option("limit", "with --many, only the first `N`"),
		toggle("big", "accepted; big numbers work without it", "b"),
		gradeFlag(),
		formatFlag(render.AnswerFormats),
	}, ruleFlags()...)
}

func ruleFlags() []cli.Flag {
	return []cli.Flag{
		option("within", "a near miss may be `N` away (default: 9)"),
		toggle("use-all", "every tile must be used"),
		toggle("fractions", "a step may give any fraction"),
		option("timeout", "stop a game's search after `TIME`, such as 5s; 0 for never (default: 60s)"),
	}
}

func gradeFlag() cli.Flag {
	return toggle("grade", "add the number of distinct solutions, and a difficulty from 1 to 5")
}

// A solving is how the flags say to answer each game.
type solving struct {
	searcher
	classic, exact, many bool
	out                  render.Games
}

func solve(c *cli.Context, classic bool) error {
	flags := flagsOf(c)
	s := &solving{
		classic: classic && !flags.Bool("anarchy"),
		exact:   flags.Bool("exact"),
		many:    flags.Bool("many"),
		out:     render.Games{Format: flags.Choice("format", render.AnswerFormats...), Answered: true, Graded: flags.Bool("grade")},
	}
	var err error
	if s.searcher, err = newSearcher(c, flags); err != nil {
		return err
	}
	if s.exact {
		s.opts.Rules.Within = game.ExactOnly // near misses would only slow the search
	}
	var entry notation.Entry
	if c.Args().Present() {
		if entry.Game, err = notation.ParseGame(strings.Join(c.Args().Slice(), " ")); err != nil {
			return err
		}
	} else if classic && c.NumFlags() == 0 && isTerminal(os.Stdin) {
		return cli.ShowAppHelp(c)
	}
	return withTablebase(c, func(tablebase *lookup.Tablebase) error {
		s.tablebase = tablebase
		if c.Args().Present() {
			return runOne(c.Context, s, s.meter, s.out.Header(), entry)
		}
		return runBatch(c.Context, s, s.meter, s.out.Header(), s.out.Format == render.JSON)
	})
}

// checkClassic holds g to what the classic form takes without -a.
func checkClassic(g game.Game) error {
	const advice = "; use -a for any game"
	if size := len(game.Selection{}); len(g.Tiles) != size {
		return game.Invalidf("a game has %d tiles and a target, not %s%s", size, render.Count(len(g.Tiles), "tile"), advice)
	}
	for _, tile := range g.Tiles {
		if n, small := tile.Int64(); !small || n > game.MaxTile || (game.Pool{}).Count(int(n)) == 0 {
			return game.Invalidf("tile %v is not 1 to 10, 25, 50, 75 or 100%s", tile, advice)
		}
	}
	if n, small := g.Target.Int64(); !small || n < game.MinTarget || n > game.MaxTarget {
		return game.Invalidf("target %v is not from %d to %d%s", g.Target, game.MinTarget, game.MaxTarget, advice)
	}
	return nil
}

func (s *solving) cost(g, previous game.Game) int {
	if s.many || s.out.Graded {
		return slow
	}
	return s.searcher.cost(g, previous)
}

func (s *solving) answer(ctx context.Context, out []byte, entry notation.Entry, scratch *lookup.Result) ([]byte, error) {
	g := entry.Game
	if s.classic {
		if err := checkClassic(g); err != nil {
			return out, err
		}
	}
	if !s.many && !s.out.Graded {
		if settled, err := s.tablebase.Peek(scratch, g, s.opts.Rules); err != nil || settled && s.omits(scratch) {
			return out, err
		} else if settled {
			return s.out.Append(out, scratch, nil), nil
		}
	}
	reply, stopped, err := s.search(ctx, g, ask.Question{Options: s.opts, Many: s.many, Grade: s.out.Graded})
	if err != nil {
		return out, err
	}
	if !s.omits(&reply.Results[0]) {
		out = s.out.AppendReply(out, reply)
	}
	switch {
	case stopped == nil:
		return out, nil
	case reply.Results[0].Proven:
		return out, fmt.Errorf("%w, so the game has no grade", stopped)
	}
	return out, fmt.Errorf("%w, so the answer is unproven", stopped)
}

func (s *solving) omits(result *lookup.Result) bool { return s.exact && !result.Exact() }
