package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/numbers/numbers/cmd/internal/list"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

// runList does a task for each game of the input. Of their exit codes, it gives the lowest.
func (c *call) runList(t *task) error {
	collectSeldom()
	ctx, stop := interruptible(c.ctx)
	defer stop()
	if isTerminal(c.input) {
		c.meter.note("reading one game a line; end with " + endOfInput)
	}
	if t.search != nil {
		t.search.Search.Workers = 1 // each core has a game of its own
		if _, err := c.service.File(ctx, service.NeedNothing); err != nil {
			return err
		}
	}
	c.form.List.Skipped = func(title *notation.LineError) { c.meter.tell(title.Error()) }
	unseen := newUnseenFields(&c.form.List)
	var code exitCode
	err := c.eachGame(ctx, t, func(b *batch) (err error) {
		unseen.sift(b.items)
		c.meter.aside(func() { err = cmp.Or(write(t.header), write(b.out)) })
		t.header = nil
		for _, fault := range b.faults {
			c.meter.tell(fault.Error())
			code = min(cmp.Or(code, codeFor(fault)), codeFor(fault))
		}
		return err
	})
	if ctx.Err() != nil {
		return exitInterrupted
	}
	if err != nil {
		return err
	}
	unseen.tell(c.meter)
	if code != exitAnswered {
		return code
	}
	return write(t.header)
}

// runOne does a task for the game in the arguments.
func (c *call) runOne(t *task, entry *list.Entry) error {
	ctx := c.ctx
	if t.search != nil && c.service.Cost(t.search, entry.Game, entry.Game) == service.Slow {
		var stop context.CancelFunc
		ctx, stop = interruptible(ctx)
		defer stop()
	}
	out, err := t.do(ctx, t.header, entry, new(service.Reply))
	c.meter.wipe()
	if err != nil && !service.IsStopped(err) {
		return err
	}
	return cmp.Or(write(out), err)
}

// gameIn reads a game from some arguments.
func (c *call) gameIn(args []string) (game.Game, error) {
	g, err := c.form.List.ParseGame(strings.Join(args, " "))
	switch usual := c.form.List.TargetFor(g.Tiles); {
	case err != nil:
	case usual != nil && !g.Target.Equal(*usual):
		c.meter.note(fmt.Sprintf("%v was taken as the target: if it is a tile, add --target %v", g.Target, *usual))
	case usual == nil && len(g.Tiles)+1 == c.form.List.HandSize:
		c.meter.note(fmt.Sprintf("%v was taken as the target: if it is a tile, put the target after it", g.Target))
	}
	return g, err
}

// printer returns a sink that prints games as they come, and sets started at the first. It keeps
// the header back until then, so that a refusal prints nothing.
func (c *call) printer(started *bool) service.Sink {
	replies := c.form.Replies(c.form.Format)
	return service.Sink{Start: func() {}, Append: replies.Append, Emit: func(out []byte) (err error) {
		if !*started && len(out) > 0 {
			*started, out = true, append(replies.Header(), out...)
		}
		c.meter.aside(func() { err = write(out) })
		return err
	}}
}

// gamesIn reads a file of games. A bad line is an error, since what is done with the rest would be wrong.
func gamesIn(path string, opts list.Options) (games []game.Game, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	for reader := list.NewReader(file, opts); ; {
		var item list.Item
		if err := reader.Next(&item); errors.Is(err, io.EOF) {
			return games, nil
		} else if err != nil {
			return nil, err
		}
		entry, err := item.Entry()
		if err != nil {
			return nil, item.Blame(err)
		}
		games = append(games, entry.Game)
	}
}
