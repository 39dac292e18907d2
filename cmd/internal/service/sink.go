package service

import (
	"context"

	"github.com/numbers/numbers/cmd/internal/list"
	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
)

// A Sink prints a long run of games.
type Sink struct {
	// Start is called before the first. A shared service may start again.
	Start func()
	// Append appends a reply to out, on any core. It is given no kept fields.
	Append func(out []byte, reply *Reply, kept []list.Field) []byte
	// Emit is given what was appended for some games, in order.
	Emit func(out []byte) error
}

// A page is some games of a long run, as they are to be printed.
type page struct {
	out   []byte
	reply Reply
}

// add finds out what is wanted of g, on one core.
func (p *page) add(ctx context.Context, q *inquiry, g game.Game, opts solver.Options, sink Sink) error {
	done, err := q.peek(&p.reply, g, &opts)
	if !done && err == nil {
		err = q.search(ctx, &p.reply, opts)
	}
	if err == nil {
		p.out = sink.Append(p.out, &p.reply, nil)
	}
	return err
}

func (p *page) emit(sink Sink) error {
	out := p.out
	p.out = out[:0]
	return sink.Emit(out)
}
