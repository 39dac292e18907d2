package main

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"

	"github.com/numbers/numbers/cmd/internal/list"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/solver/ordered"
)

// A task is what a command does with each game, of a list or of its arguments.
type task struct {
	header []byte
	// do appends a result to out, on any core. It may use scratch, which is its alone.
	do func(ctx context.Context, out []byte, entry *list.Entry, scratch *service.Reply) ([]byte, error)
	// refuse appends what stands in for the result of a bad line.
	refuse func(out []byte, fault *notation.LineError, kept []list.Field) []byte
	// search is the lookup that a game is about as much work as, or nil if it takes no search.
	search *service.LookupRequest
}

// A batch is some lines of a list, and then their results.
type batch struct {
	items  []list.Item
	cost   service.Cost
	out    []byte
	faults []*notation.LineError
	fatal  error
}

// A listRun does a task for each game of a list, on all cores but in order.
type listRun struct {
	*ordered.Pipeline[batch]
	*task
	ctx   context.Context
	input io.Reader
}

// eachGame gives emit the results of a task, a batch at a time. It returns nil if it got to the
// end of the list, whatever the faults of single lines.
func (c *call) eachGame(ctx context.Context, t *task, emit func(*batch) error) error {
	running, abort := context.WithCancel(ctx)
	defer abort()
	l := &listRun{task: t, ctx: running, input: c.input}
	// What was found before an interrupt is still printed, so that does not end the pipeline.
	l.Pipeline = ordered.Start(context.WithoutCancel(ctx), 0, l.work, func(b *batch) error {
		err := errors.Join(emit(b), b.fatal)
		*b = batch{items: b.items[:0], out: b.out[:0]}
		if err != nil {
			abort()
		}
		return err
	})
	err := l.read(list.NewReader(l, c.form.List), c.service)
	l.send()
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return cmp.Or(l.Wait(), ctx.Err(), err)
}

func (l *listRun) read(games *list.Reader, s *service.Service) error {
	var (
		item     list.Item
		previous game.Game
	)
	for l.ctx.Err() == nil {
		if err := games.Next(&item); err != nil {
			return err
		}
		// Where the game makes no difference, decoding it is left to the workers.
		cost := service.Instant
		if l.search != nil {
			if entry, err := item.Entry(); err == nil {
				cost, previous = s.Cost(l.search, entry.Game, previous), entry.Game
			}
		}
		if cost == service.Slow {
			l.send() // the games before it need not wait
		}
		// The item changes places with one that is done with, to reuse its room.
		last := len(l.Job.items)
		l.Job.items = slices.Grow(l.Job.items, 1)[:last+1]
		l.Job.cost += cost + service.Cost(item.Size()/128)
		l.Job.items[last], item = item, l.Job.items[last]
		if l.Job.cost >= service.Slow {
			l.send()
		}
	}
	return l.ctx.Err()
}

func (l *listRun) send() {
	if len(l.Job.items) > 0 && l.Context.Err() == nil {
		l.Send()
	}
}

// Read reads the input, until the run is stopped. It first sends off the games in hand, since a
// program at the other end may wait for their answers before it writes more.
func (l *listRun) Read(p []byte) (int, error) {
	l.send()
	var (
		n    int
		err  error
		done = make(chan struct{})
	)
	go func() {
		n, err = l.input.Read(p)
		close(done)
	}()
	select {
	case <-done:
		return n, err
	case <-l.ctx.Done():
		return 0, l.ctx.Err()
	}
}

func (l *listRun) work(_ context.Context, b *batch) error {
	var scratch service.Reply
	for i := 0; i < len(b.items) && l.ctx.Err() == nil; i++ {
		entry, err := b.items[i].Entry()
		if err == nil {
			b.out, err = l.do(l.ctx, b.out, entry, &scratch)
			if err == nil {
				continue
			}
		}
		fault := b.items[i].Blame(err)
		if errors.Is(err, game.ErrInvalid) {
			b.out = l.refuse(b.out, fault, entry.Kept)
		} else if !service.IsStopped(err) {
			b.fatal = err
			break
		}
		b.faults = append(b.faults, fault)
	}
	return nil
}
