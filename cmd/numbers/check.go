package main

import (
	"cmp"
	"context"
	"errors"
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

func checkCommand() *cli.Command {
	return &cli.Command{
		Name:      "check",
		Usage:     "mark an answer, or a list of them",
		ArgsUsage: "[TILE... TARGET ANSWER]",
		Description: `An answer is an expression or a list of steps, in quotes. Exits 0 if it is legal and exact.
With no arguments, reads JSON Lines with tiles, target and answer, and writes JSON Lines.

Examples:
  numbers check 25 50 75 100 3 6 952 '((100+6)*3*75-50)/25'
  numbers check --best 1 3 7 6 8 3 250 '8×3=24; 7+3=10; 24×10=240'
  numbers check --use-all < answers.jsonl`,
		Flags:  append(ruleFlags(), toggle("best", "also say what was possible"), formatFlag(lineOrJSON)),
		Action: check,
	}
}

// A checking is how the flags say to mark each answer.
type checking struct {
	searcher
	best   bool
	format string
	single bool // the exit code tells the verdict
}

func check(c *cli.Context) (err error) {
	flags := flagsOf(c)
	k := &checking{best: flags.Bool("best"), format: flags.Choice("format", lineOrJSON...), single: c.Args().Present()}
	if k.searcher, err = newSearcher(c, flags); err != nil {
		return err
	}
	k.opts.Quick = true // only the distance matters
	var entry notation.Entry
	if args := c.Args().Slice(); k.single {
		entry.Answer = &args[len(args)-1]
		if entry.Game, err = notation.ParseGame(strings.Join(args[:len(args)-1], " ")); err != nil {
			return fmt.Errorf("%w; check takes the tiles, the target, and then the answer in quotes", err)
		}
	} else {
		k.format = render.JSON
	}
	run := func(tablebase *lookup.Tablebase) error {
		if k.tablebase = tablebase; k.single {
			return runOne(c.Context, k, k.meter, nil, entry)
		}
		return runBatch(c.Context, k, k.meter, nil, true)
	}
	if !k.best {
		return run(nil)
	}
	return withTablebase(c, run)
}

func (k *checking) cost(g, previous game.Game) int {
	if k.best {
		return k.searcher.cost(g, previous)
	}
	return instant
}

func (k *checking) answer(ctx context.Context, out []byte, entry notation.Entry, _ *lookup.Result) ([]byte, error) {
	if entry.Answer == nil {
		return out, game.Invalidf(`the line has no "answer"`)
	}
	var best *game.Answer
	if k.best {
		reply, stopped, err := k.search(ctx, entry.Game, ask.Question{Options: k.opts})
		if err != nil || errors.Is(stopped, context.Canceled) {
			return out, cmp.Or(err, stopped)
		} else if stopped != nil {
			// The verdict stands, so the exit code does too.
			k.meter.aside(func() { fmt.Fprintf(os.Stderr, "numbers: %v, so the best answer is unproven\n", stopped) })
		}
		best = &reply.Results[0].Answer
	}
	verdict := ask.Mark(entry.Game, k.opts.Rules, *entry.Answer)
	out = render.AppendVerdict(out, k.format, verdict, best)
	if !k.single || verdict.Exact {
		return out, nil
	}
	if _, err := notation.ParseNumber(*entry.Answer); err == nil && !verdict.Valid {
		fmt.Fprintf(os.Stderr, "numbers: the last argument was taken as the answer, and %v as the target\n", entry.Game.Target)
	}
	return out, exitFailed
}
