package main

import (
	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/cmd/internal/service"
)

// A stream is a sink that prints games as they come.
type stream struct {
	games   *render.Replies
	meter   *meter
	started bool // whether any game has come
}

func (c *call) newStream() *stream {
	return &stream{games: c.form.Replies(c.form.Format), meter: c.meter}
}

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
