package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"sync"

	"github.com/sourcegraph/conc/stream"

	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/store/lookup"
)

// A task is what a command does with each game of a list.
type task interface {
	// answer appends to out. It may use scratch, which is its caller's alone.
	answer(ctx context.Context, out []byte, entry notation.Entry, scratch *lookup.Result) ([]byte, error)
	// cost guesses the work, from instant to slow.
	cost(g, previous game.Game) int
}

// Games go to the cores in chunks that cost about as much as one slow game.
const (
	instant = 1
	brief   = 64
	slow    = 2048
)

// runOne does a task for the game in the arguments.
func runOne(ctx context.Context, t task, m *meter, header []byte, entry notation.Entry) error {
	if t.cost(entry.Game, entry.Game) == slow {
		var stop context.CancelFunc
		ctx, stop = interruptible(ctx)
		defer stop()
	}
	out, err := t.answer(ctx, header, entry, new(lookup.Result))
	m.wipe()
	if _, stopped := errors.AsType[stop](err); err != nil && !stopped && len(out) == len(header) {
		return err
	}
	return cmp.Or(write(out), err)
}

// A batch does a task for each game on stdin, on all cores but in order.
type batch struct {
	task       task
	meter      *meter
	jsonErrors bool

	ctx     context.Context
	abort   context.CancelCauseFunc
	workers *stream.Stream
	spare   sync.Pool // of *chunk
	filling *chunk
	code    exitCode // the lowest but 0; touched only in order
}

type chunk struct {
	items  []item
	cost   int
	out    []byte
	faults []*notation.LineError
	fatal  error
}

// An item is a game, or why its line has none.
type item struct {
	notation.Entry
	err error
}

func runBatch(ctx context.Context, t task, m *meter, header []byte, jsonErrors bool) error {
	ctx, stop := interruptible(ctx)
	defer stop()
	b := &batch{task: t, meter: m, jsonErrors: jsonErrors, workers: stream.New().WithMaxGoroutines(runtime.GOMAXPROCS(0))}
	b.ctx, b.abort = context.WithCancelCause(ctx)
	defer b.abort(nil)
	b.filling = &chunk{out: header}
	if isTerminal(os.Stdin) {
		fmt.Fprintln(os.Stderr, "numbers: reading one game a line; end with Ctrl-D")
	}
	err := b.read()
	b.dispatch()
	b.workers.Wait()
	switch {
	case ctx.Err() != nil:
		return exitInterrupted
	case b.ctx.Err() != nil:
		return context.Cause(b.ctx)
	case !errors.Is(err, io.EOF):
		return err
	case b.code != exitAnswered:
		return b.code
	}
	return nil
}

func (b *batch) read() error {
	games := notation.NewReader(b)
	var previous game.Game
	for b.ctx.Err() == nil {
		entry, err := games.Read()
		cost := instant
		if err == nil {
			cost, previous = b.task.cost(entry.Game, previous), entry.Game
		} else if lineErr, ok := errors.AsType[*notation.LineError](err); ok {
			entry.Line, err = lineErr.Line, lineErr.Err
		} else {
			return err
		}
		if cost == slow {
			b.dispatch() // the games before it need not wait
		}
		b.filling.items = append(b.filling.items, item{entry, err})
		if b.filling.cost += cost; b.filling.cost >= slow {
			b.dispatch()
		}
	}
	return b.ctx.Err()
}

// Read reads stdin. Since that may wait, the games in hand go first, which lets
// a program converse; and it gives up when the batch ends.
func (b *batch) Read(p []byte) (int, error) {
	b.dispatch()
	var (
		n    int
		err  error
		done = make(chan struct{})
	)
	go func() {
		n, err = os.Stdin.Read(p)
		close(done)
	}()
	select {
	case <-done:
		return n, err
	case <-b.ctx.Done():
		return 0, b.ctx.Err()
	}
}

func (b *batch) dispatch() {
	c := b.filling
	if len(c.items) == 0 && len(c.out) == 0 {
		return
	}
	if b.filling, _ = b.spare.Get().(*chunk); b.filling == nil {
		b.filling = new(chunk)
	}
	b.workers.Go(func() stream.Callback {
		b.work(c)
		return func() {
			b.meter.aside(func() { b.report(c) })
			*c = chunk{items: c.items[:0], out: c.out[:0]}
			b.spare.Put(c)
		}
	})
}

func (b *batch) work(c *chunk) {
	var scratch lookup.Result
	for _, item := range c.items {
		if b.ctx.Err() != nil {
			return
		}
		err := item.err
		if err == nil {
			if c.out, err = b.task.answer(b.ctx, c.out, item.Entry, &scratch); err == nil {
				continue
			}
		}
		switch code := codeFor(err); {
		case code == exitFailed:
			c.fatal = err
			return
		case code == exitBadInput && b.jsonErrors:
			c.out = render.AppendError(c.out, item.Line, err)
		}
		c.faults = append(c.faults, &notation.LineError{Line: item.Line, Err: err})
	}
}

func (b *batch) report(c *chunk) {
	if b.code == exitFailed {
		return
	}
	err := errors.Join(write(c.out), c.fatal)
	for _, fault := range c.faults {
		fmt.Fprintln(os.Stderr, fault)
		if code := codeFor(fault); b.code == exitAnswered || code < b.code {
			b.code = code
		}
	}
	if err != nil {
		b.code = exitFailed
		b.abort(err)
	}
}
