package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/notation"
)

// A printer is the part of a task that every list shares: it prints results and
// faults, and works out the exit code.
type printer struct {
	meter  *meter
	header []byte   // still to be printed
	code   exitCode // the lowest but 0
	bad    int      // lines
}

func (p *printer) Emit(out []byte, faults []*notation.LineError) (err error) {
	p.meter.aside(func() {
		err, p.header = cmp.Or(write(p.header), write(out)), nil
		for _, fault := range faults {
			fmt.Fprintln(os.Stderr, fault)
			code := codeFor(fault)
			if code == exitBadInput {
				p.bad++
			}
			if p.code == exitAnswered || code < p.code {
				p.code = code
			}
		}
	})
	return err
}

// runList does a task for each game on stdin.
func (c *call) runList(task service.Task, p *printer) error {
	defer paceCollector()()
	ctx, stop := interruptible(c.ctx)
	defer stop()
	if isTerminal(os.Stdin) {
		c.meter.note("reading one game a line; end with " + endOfInput)
	}
	c.List.Skipped = func(title *notation.LineError) { c.meter.aside(func() { fmt.Fprintln(os.Stderr, title) }) }
	switch err := c.service.List(ctx, c.Request, os.Stdin, task); {
	case ctx.Err() != nil:
		return exitInterrupted
	case err != nil:
		return err
	case p.code != exitAnswered:
		return p.code
	}
	return write(p.header)
}

// runOne does a task for the game in the arguments.
func (c *call) runOne(task service.Task, header []byte, entry *notation.Entry) error {
	ctx := c.ctx
	if c.service.Cost(c.Request, entry.Game, entry.Game) == service.Slow {
		var stop context.CancelFunc
		ctx, stop = interruptible(ctx)
		defer stop()
	}
	out, err := task.Do(ctx, c.Request, header, entry, new(service.Reply))
	c.meter.wipe()
	if _, stopped := errors.AsType[service.Stopped](err); err != nil && !stopped && len(out) == len(header) {
		return err
	}
	return cmp.Or(write(out), err)
}

// A stream is a sink that prints games as they come.
type stream struct {
	games   *render.Games
	meter   *meter
	started bool // whether any game has come
}

func (c *call) newStream() *stream { return &stream{games: render.NewGames(c.Request), meter: c.meter} }

func (s *stream) Start() {}

func (s *stream) Append(out []byte, reply *service.Reply) []byte {
	return s.games.Append(out, reply, nil)
}

// Emit keeps the header back until there is a game, so that a refusal prints nothing.
func (s *stream) Emit(out []byte) (err error) {
	if !s.started && len(out) > 0 {
		s.started, out = true, append(s.games.Header(), out...)
	}
	s.meter.aside(func() { err = write(out) })
	return err
}
