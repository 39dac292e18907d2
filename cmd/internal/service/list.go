package service

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/solver/ordered"
)

// A Task is what a door does with each game of a list.
type Task interface {
	// Do appends a result to out, on any core. It may use scratch, which is its alone.
	Do(ctx context.Context, r *Request, out []byte, entry *notation.Entry, scratch *Reply) ([]byte, error)
	// Refuse appends what stands in for the result of a bad line.
	Refuse(out []byte, entry *notation.Entry, fault *notation.LineError) []byte
	// Emit is given the results of some lines and their faults, in order.
	Emit(out []byte, faults []*notation.LineError) error
}

// A Cost is a guess at the work of one game. Games go to the cores in batches that
// cost about as much as one slow game.
type Cost int

// The costs.
const (
	Instant Cost = 1
	Brief   Cost = 64
	Slow    Cost = 2048
)

// Cost guesses the work of g, if it comes right after previous.
func (s *Service) Cost(r *Request, g, previous game.Game) Cost {
	size, rules := len(game.Selection{}), r.Search.Rules
	switch {
	case !r.searches():
		return Instant
	case len(g.Tiles) > size || r.Want.Many || len(g.Tiles) == size && rules.Fractions:
		return Slow
	case r.Want.Grade, r.Want.Easiest, r.Want.Way, r.Check.Review:
		return 2 * Brief
	case len(g.Tiles) < size || rules != game.Rules{Within: rules.Within, MaxSteps: rules.MaxSteps} || game.Int(game.MaxTarget).Less(g.Target):
		return Brief
	}
	if o := s.current.Load(); o != nil && o.file != nil || slices.EqualFunc(g.Tiles, previous.Tiles, game.Number.Equal) {
		return Instant
	}
	return Brief
}

// A batch is some lines of a list, and then their results.
type batch struct {
	items  []notation.Item
	cost   Cost
	out    []byte
	faults []*notation.LineError
	fatal  error
}

// A listRun does a task for each game of a list, on all cores but in order.
type listRun struct {
	*ordered.Pipeline[batch]
	service *Service
	ctx     context.Context
	request Request
	task    Task
	in      io.Reader
}

// List does a task for each game that in holds. It returns nil if it got to the
// end, whatever the faults of single lines.
func (s *Service) List(ctx context.Context, r *Request, in io.Reader, task Task) error {
	if r.searches() {
		if _, err := s.open(ctx, NeedNothing); err != nil {
			return err
		}
	}
	l := &listRun{service: s, request: *r, task: task, in: in}
	l.request.Search.Workers = 1 // each core has a game of its own
	var abort context.CancelFunc
	l.ctx, abort = context.WithCancel(ctx)
	defer abort()
	unseen := newUnseenFields(r.List.Keep)
	// What was found before an interrupt is still printed, so that does not end the pipeline.
	l.Pipeline = ordered.Start(context.WithoutCancel(ctx), 0, l.work, func(b *batch) error {
		unseen.sift(b.items)
		err := errors.Join(task.Emit(b.out, b.faults), b.fatal)
		*b = (batch{items: b.items[:0], out: b.out[:0]})
		if err != nil {
			abort()
		}
		return err
	})
	err := l.read()
	l.send()
	err = cmp.Or(l.Wait(), ctx.Err(), err)
	if errors.Is(err, io.EOF) {
		unseen.tell(r, s.config.Note)
		return nil
	}
	return err
}

func (l *listRun) read() error {
	r, games := &l.request, notation.NewListReader(l, l.request.List)
	var (
		item     notation.Item
		previous game.Game
	)
	for l.ctx.Err() == nil {
		if err := games.Next(&item); err != nil {
			return err
		}
		// Where the game makes no difference, decoding it is left to the workers.
		cost := Instant + Cost(item.Size()/128)
		if r.searches() {
			if entry, err := item.Entry(); err == nil {
				cost, previous = l.service.Cost(r, entry.Game, previous), entry.Game
			}
		}
		if cost == Slow {
			l.send() // the games before it need not wait
		}
		// The item changes places with one that is done with, to reuse its room.
		last := len(l.Job.items)
		l.Job.items = slices.Grow(l.Job.items, 1)[:last+1]
		l.Job.items[last], item = item, l.Job.items[last]
		l.Job.cost += cost
		if l.Job.cost >= Slow {
			l.send()
		}
	}
	return l.ctx.Err()
}

func (l *listRun) send() {
	if len(l.Job.items) > 0 && l.Context().Err() == nil {
		l.Send()
	}
}

// Read reads the list. Since that may wait, the games in hand go first, which lets
// a program converse; and it gives up when the list is stopped.
func (l *listRun) Read(p []byte) (int, error) {
	l.send()
	var (
		n    int
		err  error
		done = make(chan struct{})
	)
	go func() {
		n, err = l.in.Read(p)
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
	var scratch Reply
	for i := 0; i < len(b.items) && l.ctx.Err() == nil; i++ {
		entry, err := b.items[i].Entry()
		if err == nil {
			b.out, err = l.task.Do(l.ctx, &l.request, b.out, entry, &scratch)
			if err == nil {
				continue
			}
		}
		fault := b.items[i].Blame(err)
		if errors.Is(err, game.ErrInvalid) {
			b.out = l.task.Refuse(b.out, entry, fault)
		} else if _, stopped := errors.AsType[Stopped](err); !stopped {
			b.fatal = err
			break
		}
		b.faults = append(b.faults, fault)
	}
	return nil
}
