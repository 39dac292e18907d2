package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

var classicCommand = command{
	op: service.Lookup, usage: "answer the Numbers game of Countdown", arguments: "[TILE... TARGET]", run: solve,
	about: `Prints the nearest, shortest answer to six tiles and a target from 100 to 999.

Examples:
  numbers 25 50 75 100 3 6 952          the best answer
  numbers explain 9 8 1 100 50 25 714   how a person would find one
  numbers -a 50 3 7 144                 any tiles, any target
  numbers deal --count 5 | numbers      a list of games
  numbers help stats                    more on a command`,
}

var lookupCommand = command{
	name: "lookup", op: service.Lookup, usage: "answer any game, from the answer file or live", arguments: "[TILE... TARGET]", run: solve,
	about: `With no arguments, reads a list of games from stdin: plain text, CSV or JSON.

Examples:
  numbers lookup 25 50 75 100 3 6 952
  numbers lookup --use-all --fractions 3 3 8 8 24
  numbers lookup --format json --keep id < games.csv`,
}

var explainCommand = command{
	name: "explain", op: service.Explain, usage: "tell how a person would find the easiest answer", arguments: "[TILE... TARGET]", run: solve,
	about: `Takes any game of up to six tiles, under any rules. With no arguments, reads a list from stdin.

Examples:
  numbers explain 9 8 1 100 50 25 714
  numbers explain --variant 24 3 3 8 8 24
  numbers explain --format json 25 50 75 100 3 6 952`,
}

// A solving is the task of answering each game.
type solving struct {
	printer
	service *service.Service
	games   *render.Games
}

func solve(c *call) error {
	task := &solving{printer{meter: c.meter}, c.service, render.NewGames(c.Request)}
	task.header = task.games.Header()
	if len(c.args) == 0 {
		task.games.Spaced = true
		return c.runList(task, &task.printer)
	}
	return task.one(c)
}

func (s *solving) one(c *call) error {
	g, err := c.gameIn(c.args)
	if err != nil {
		return err
	}
	return c.runOne(s, s.header, &notation.Entry{Game: g})
}

func (s *solving) Do(ctx context.Context, r *service.Request, out []byte, entry *notation.Entry, reply *service.Reply) ([]byte, error) {
	err := s.service.Lookup(ctx, r, entry.Game, reply)
	if err == nil {
		return s.games.Append(out, reply, entry.Kept), nil
	}
	if _, stopped := errors.AsType[service.Stopped](err); !stopped {
		return out, err
	}
	out = s.games.Append(out, reply, entry.Kept)
	if len(reply.Results) > 0 && reply.Results[0].Proven {
		return out, fmt.Errorf("%w, so the game has no grade", err)
	}
	return out, fmt.Errorf("%w, so the answer is unproven", err)
}

func (s *solving) Refuse(out []byte, entry *notation.Entry, fault *notation.LineError) []byte {
	return s.games.AppendFault(out, fault, entry.Kept)
}

// gameIn reads a game from some arguments.
func (c *call) gameIn(args []string) (game.Game, error) {
	g, err := c.List.ParseGame(strings.Join(args, " "))
	usual, hasOne := c.VariantTarget()
	if err == nil && hasOne && c.Game.Target == nil && !g.Target.Equal(game.Int(int64(usual))) {
		c.meter.note(fmt.Sprintf("%v was taken as the target: if it is a tile, add --target %d", g.Target, usual))
	}
	return g, err
}
