package main

import (
	"context"
	"fmt"

	"github.com/numbers/numbers/cmd/internal/list"
	"github.com/numbers/numbers/cmd/internal/options"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/game"
)

var classicCommand = command{
	op: options.Lookup, arguments: "[TILE... TARGET]", run: solve,
	usage: "answer the Numbers game of Countdown",
	about: `Examples:
  numbers 25 50 75 100 3 6 952          the nearest, shortest answer
  numbers explain 9 8 1 100 50 25 714   how a person would find one
  numbers -a 50 3 7 144                 any tiles, any target
  numbers deal --count 5 | numbers      a list of games`,
}

var lookupCommand = command{
	name: "lookup", op: options.Lookup, arguments: "[TILE... TARGET | FILE]", run: solve,
	usage: "answer any game, from the answer file or live",
	about: `Reads a list of games from a file or stdin: plain text, CSV or JSON.

Examples:
  numbers lookup 25 50 75 100 3 6 952
  numbers lookup --use-all --fractions 3 3 8 8 24
  numbers lookup --format json --keep id games.csv`,
}

var explainCommand = command{
	name: "explain", op: options.Explain, arguments: "[TILE... TARGET | FILE]", run: solve,
	usage: "tell how a person would find the easiest answer",
	about: `Takes any game of up to six tiles, under any rules. Reads a list from a file or stdin.

Examples:
  numbers explain 9 8 1 100 50 25 714
  numbers explain --variant 24 3 3 8 8
  numbers explain --format json 25 50 75 100 3 6 952`,
}

func solve(c *call) error {
	r := c.form.Lookup()
	replies := c.form.Replies(c.form.Format)
	allow := func(game.Game) error { return nil }
	t := &task{header: replies.Header(), refuse: replies.AppendFault, search: r}
	t.do = func(ctx context.Context, out []byte, entry *list.Entry, reply *service.Reply) ([]byte, error) {
		if err := allow(entry.Game); err != nil {
			return out, err
		}
		err := c.service.Lookup(ctx, r, entry.Game, reply)
		switch {
		case err == nil:
		case !service.IsStopped(err):
			return out, err
		case len(reply.Results) > 0 && reply.Results[0].Proven:
			err = fmt.Errorf("%w, so the game has no grade", err)
		default:
			err = fmt.Errorf("%w, so the answer is unproven", err)
		}
		return replies.Append(out, reply, entry.Kept), err
	}
	if c.form.Classic && c.form.Anarchy {
		allow = allowAnarchy
	} else if c.form.Classic {
		file, err := c.service.File(c.ctx, service.NeedNothing)
		if err != nil {
			return err
		}
		allow = newClassicGames(file, c.form.List.Target != nil).allow
	}
	if len(c.args) == 0 {
		replies.Spaced = true
		return c.runList(t)
	}
	g, err := c.gameIn(c.args)
	if err != nil {
		return err
	}
	return c.runOne(t, &list.Entry{Game: g})
}
