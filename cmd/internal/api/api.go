// Package api is the JSON API without its transport, so that the server, the pipe and the
// browser's own engine answer alike. A route parses, makes one call, and renders.
package api

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/numbers/numbers/cmd/internal/list"
	"github.com/numbers/numbers/cmd/internal/options"
	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/game"
)

// A Route is one path under /api.
type Route struct {
	Post   bool
	op     options.Op
	handle func(*call) ([]byte, error)
}

// Routes are the routes by name.
var Routes = map[string]Route{
	"lookup":    {false, options.Lookup, (*call).lookup},
	"solutions": {false, options.Solutions, (*call).lookup},
	"explain":   {false, options.Explain, (*call).lookup},
	"selection": {false, options.Selection, (*call).selection},
	"map":       {false, options.Map, (*call).targets},
	"moves":     {false, options.Moves, (*call).moves},
	"lessons":   {false, options.Lessons, (*call).lessons},
	"variants":  {false, options.Variants, (*call).variants},
	"stats":     {false, options.Stats, (*call).stats},
	"find":      {false, options.Find, (*call).find},
	"deal":      {false, options.Deal, (*call).deal},
	"check":     {true, options.Check, (*call).check},
	"hint":      {true, options.Hint, (*call).hint},
}

// MaxBody is the most bytes in a body, unless the answer is to be extracted.
const MaxBody = list.MaxLine

type call struct {
	ctx     context.Context
	service *service.Service
	form    *options.Form
	items   string // the format of the rows of an array
	// A check has a body of JSON, or else just its answer.
	body   []byte
	answer string
}

// Call answers a request, given its query string and any body.
func (route Route) Call(ctx context.Context, s *service.Service, query string, body io.Reader) ([]byte, error) {
	return route.call(&call{ctx: ctx, service: s, items: render.Items}, query, body)
}

// CallTrusted is [Route.Call] for a program on this machine, and its reply is one line. Everything is in
// the query but a check's answer, which is plain text of any length: JSON would take most of the time.
func (route Route) CallTrusted(ctx context.Context, s *service.Service, query, answer string) ([]byte, error) {
	return route.call(&call{ctx: ctx, service: s, items: render.InlineItems, answer: answer}, query, nil)
}

func (route Route) call(c *call, query string, body io.Reader) ([]byte, error) {
	c.form = options.NewForm(route.op, service.API)
	err := c.readQuery(query)
	if err == nil && route.Post && body != nil {
		err = c.readBody(route.op, body)
	}
	if err == nil {
		err = c.form.Finish()
	}
	if err != nil {
		return nil, err
	}
	return route.handle(c)
}

// position returns the tiles and target, which need not make a game.
func (c *call) position() (game.Game, error) {
	if len(c.form.Tiles) == 0 {
		return game.Game{}, game.Invalidf("the request has no tiles")
	}
	target := c.form.List.TargetFor(c.form.Tiles)
	if target == nil {
		return game.Game{}, game.Invalidf("the request has no target")
	}
	return game.Game{Tiles: c.form.Tiles, Target: *target}, nil
}

func (c *call) lookup() ([]byte, error) {
	g, err := c.position()
	if err != nil {
		return nil, err
	}
	var reply service.Reply
	r := c.form.Lookup()
	switch err := c.service.Lookup(c.ctx, r, g, &reply); {
	case err != nil:
		return nil, err
	case r.Want.Many:
		return render.Array(c.form.Replies(c.items).Append(nil, &reply, nil)), nil
	case len(reply.Results) == 0:
		return []byte("null\n"), nil
	}
	return c.form.Replies(render.JSON).Append(nil, &reply, nil), nil
}

func (c *call) selection() ([]byte, error) {
	tiles := slices.SortedFunc(slices.Values(c.form.Tiles), game.Number.Cmp)
	isStray := func(n game.Number) bool {
		tile, small := n.Int64()
		return !small || tile < 1 || tile > game.MaxTarget
	}
	if len(tiles) != game.Size || slices.ContainsFunc(tiles, isStray) {
		return nil, game.Invalidf("a selection is %d tiles from 1 to %d", game.Size, game.MaxTarget)
	}
	m, err := c.service.Map(c.ctx, c.form.Map(), tiles)
	if err != nil {
		return nil, err
	}
	return render.MapObject(m), nil
}

func (c *call) targets() ([]byte, error) {
	m, err := c.service.Map(c.ctx, c.form.Map(), c.form.Tiles)
	if err != nil {
		return nil, err
	}
	return render.Array(render.Map(m, c.items)), nil
}

func (c *call) stats() ([]byte, error) {
	survey, err := c.service.Stats(c.ctx, c.form.Subject(), c.form.View.Question())
	if err != nil {
		return nil, err
	}
	return c.form.View.JSON(survey, c.items), nil
}

func (c *call) find() ([]byte, error) {
	if c.form.CountOnly {
		count, err := c.service.Count(c.ctx, c.form.Find())
		return fmt.Appendf(nil, "{\"count\":%d}\n", count), err
	}
	return c.collect(func(sink service.Sink) error { return c.service.Find(c.ctx, c.form.Find(), sink) })
}

func (c *call) deal() ([]byte, error) {
	return c.collect(func(sink service.Sink) error { return c.service.Deal(c.ctx, c.form.Deal(), sink) })
}

func (c *call) collect(run func(service.Sink) error) ([]byte, error) {
	var items []byte
	err := run(service.Sink{
		Start:  func() { items = nil },
		Append: c.form.Replies(c.items).Append,
		Emit: func(out []byte) error {
			items = append(items, out...)
			return nil
		},
	})
	return render.Array(items), err
}

func (*call) lessons() ([]byte, error) { return render.AppendObject(nil, service.Curriculum), nil }

func (*call) variants() ([]byte, error) {
	return render.AppendObject(nil, options.NamedVariants()), nil
}

func (c *call) entry() (list.Entry, error) {
	if c.body != nil {
		return c.form.List.ParseObject(c.body)
	}
	g, err := c.position()
	return list.Entry{Game: g, Answer: &c.answer}, err
}

func (c *call) check() (out []byte, err error) {
	entry, err := c.entry()
	if err != nil {
		return nil, err
	}
	if entry.Answer == nil {
		return nil, game.Invalidf("the request has no answer")
	}
	r := c.form.Check()
	marked, err := c.service.Check(c.ctx, r, &entry)
	if err != nil {
		return nil, err
	}
	if !r.Samples {
		return render.NewVerdicts(render.JSON, r, c.form.List.Keep).Append(nil, &marked[0], entry.Kept), nil
	}
	verdicts := render.NewVerdicts(c.items, r, c.form.List.Keep)
	for i := range marked {
		out = verdicts.Append(out, &marked[i], entry.Kept)
	}
	return render.Array(out), nil
}

func (c *call) moves() ([]byte, error) {
	position, err := c.position()
	if err != nil {
		return nil, err
	}
	moves, err := c.service.Moves(c.ctx, c.form.Search, position)
	return render.Array(render.Moves(moves, c.items)), err
}

func (c *call) hint() ([]byte, error) {
	position, err := c.position()
	if err != nil {
		return nil, err
	}
	advice, err := c.service.Hint(c.ctx, c.form.Hint(), position)
	return render.Advice(advice), err
}
