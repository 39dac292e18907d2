// Package api is the JSON API without its transport, so that the server and the
// browser's own engine answer alike. A route parses, makes one call, and renders.
package api

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"

	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

// A Route is one path under /api.
type Route struct {
	Post   bool
	op     service.Op
	handle func(call) ([]byte, error)
}

// Routes are the routes by name.
var Routes = map[string]Route{
	"lookup":    {false, service.Lookup, call.lookup},
	"solutions": {false, service.Solutions, call.lookup},
	"explain":   {false, service.Explain, call.lookup},
	"selection": {false, service.Selection, call.selection},
	"map":       {false, service.Map, call.targets},
	"moves":     {false, service.Moves, call.moves},
	"lessons":   {false, service.Lessons, call.lessons},
	"stats":     {false, service.Stats, call.stats},
	"find":      {false, service.Find, call.find},
	"deal":      {false, service.Deal, call.deal},
	"check":     {true, service.Check, call.check},
	"hint":      {true, service.Hint, call.hint},
}

// MaxBody is the most bytes in a body, unless the answer is to be extracted.
const MaxBody = notation.MaxLine

type call struct {
	*service.Request
	ctx     context.Context
	service *service.Service
	// A check has a body of JSON, or else just its answer.
	body   []byte
	answer string
}

// Call answers a request, given its query string and any body.
func (route Route) Call(ctx context.Context, s *service.Service, query string, body io.Reader) ([]byte, error) {
	c, err := route.start(ctx, s, query)
	if err == nil && route.Post {
		err = c.readBody(body)
	}
	if err != nil {
		return nil, err
	}
	return route.finish(c)
}

// CallTrusted is [Route.Call] for a caller on this machine. Everything is in the query
// but a check's answer, which is plain text of any length: JSON would take most of the time.
func (route Route) CallTrusted(ctx context.Context, s *service.Service, query, answer string) ([]byte, error) {
	c, err := route.start(ctx, s, query)
	if err != nil {
		return nil, err
	}
	if !c.Given(c.Option("timeout")) {
		c.Timeout = service.DefaultTimeout
	}
	c.answer = answer
	return route.finish(c)
}

func (route Route) start(ctx context.Context, s *service.Service, query string) (call, error) {
	c := call{Request: service.NewRequest(route.op, service.API), ctx: ctx, service: s}
	return c, c.readQuery(query)
}

func (route Route) finish(c call) ([]byte, error) {
	if err := c.Finish(); err != nil {
		return nil, err
	}
	return route.handle(c)
}

// position returns the tiles and target, which need not make a game.
func (c call) position() (game.Game, error) {
	if len(c.Game.Tiles) == 0 {
		return game.Game{}, game.Invalidf("the request has no tiles")
	}
	if c.Game.Target == nil {
		return game.Game{}, game.Invalidf("the request has no target")
	}
	return game.Game{Tiles: c.Game.Tiles, Target: *c.Game.Target}, nil
}

func (c call) lookup() ([]byte, error) {
	g, err := c.position()
	if err != nil {
		return nil, err
	}
	var reply service.Reply
	if err := c.service.Lookup(c.ctx, c.Request, g, &reply); err != nil {
		return nil, err
	}
	lines := render.NewGames(c.Request).Append(nil, &reply, nil)
	if c.Want.Many {
		return array(lines), nil
	}
	if len(lines) == 0 {
		return []byte("null\n"), nil
	}
	return lines, nil
}

func (c call) selection() ([]byte, error) {
	m, err := c.service.Selection(c.ctx, c.Request, c.Game.Tiles)
	return render.AppendSelection(nil, &m), err
}

func (c call) targets() ([]byte, error) {
	m, err := c.service.Map(c.ctx, c.Request, c.Game.Tiles)
	if err != nil {
		return nil, err
	}
	return array(render.AppendMap(nil, &m, service.JSON)), nil
}

func (c call) stats() ([]byte, error) {
	survey, err := c.service.Stats(c.ctx, c.Request)
	if err != nil {
		return nil, err
	}
	view := render.View{Survey: survey, Asked: c.Question}
	if c.Question.Table != service.AllTables {
		return viewAsJSON(view), nil
	}
	parts := map[string]json.RawMessage{}
	for name, part := range view.Parts() {
		parts[name] = viewAsJSON(part)
	}
	return render.AppendObject(nil, parts), nil
}

func viewAsJSON(view render.View) []byte {
	var lines bytes.Buffer
	_ = view.Write(&lines, service.JSON) // a buffer takes everything
	if view.IsOverview() {
		return lines.Bytes()
	}
	return array(lines.Bytes())
}

func (c call) find() ([]byte, error) {
	if c.Output.CountOnly {
		count, err := c.service.Count(c.ctx, c.Request)
		return fmt.Appendf(nil, "{\"count\":%d}\n", count), err
	}
	return c.collect(c.service.Find)
}

func (call) lessons() ([]byte, error) { return render.AppendObject(nil, service.Curriculum), nil }

func (c call) deal() ([]byte, error) { return c.collect(c.service.Deal) }

func (c call) collect(ask func(context.Context, *service.Request, service.Sink) error) ([]byte, error) {
	sink := &collector{games: render.NewGames(c.Request)}
	err := ask(c.ctx, c.Request, sink)
	return array(sink.lines), err
}

type collector struct {
	games *render.Games
	lines []byte
}

func (c *collector) Start() { c.lines = nil }

func (c *collector) Append(out []byte, reply *service.Reply) []byte {
	return c.games.Append(out, reply, nil)
}

func (c *collector) Emit(out []byte) error {
	c.lines = append(c.lines, out...)
	return nil
}

func (c call) entry() (notation.Entry, error) {
	if c.body != nil {
		return c.List.ParseObject(c.body)
	}
	g, err := c.position()
	return notation.Entry{Game: g, Answer: &c.answer}, err
}

func (c call) check() ([]byte, error) {
	entry, err := c.entry()
	if err != nil {
		return nil, err
	}
	if entry.Answer == nil {
		return nil, game.Invalidf("the request has no answer")
	}
	marked, err := c.service.Check(c.ctx, c.Request, &entry)
	if err != nil {
		return nil, err
	}
	var lines []byte
	for i := range marked {
		lines = render.NewVerdicts(c.Request, service.JSON).Append(lines, &marked[i], entry.Kept)
	}
	if c.Check.Samples {
		return array(lines), nil
	}
	return lines, nil
}

func (c call) moves() ([]byte, error) {
	position, err := c.position()
	if err != nil {
		return nil, err
	}
	moves, err := c.service.Moves(c.ctx, c.Request, position)
	return array(render.Moves(moves, service.JSON)), err
}

func (c call) hint() ([]byte, error) {
	hand, err := c.position()
	if err != nil {
		return nil, err
	}
	advice, err := c.service.Hint(c.ctx, c.Request, hand)
	return render.AppendAdvice(nil, advice), err
}

// array turns JSON Lines into a JSON array.
func array(lines []byte) []byte {
	items := bytes.ReplaceAll(bytes.TrimSpace(lines), []byte("\n"), []byte(",\n"))
	return append(append([]byte("["), items...), "]\n"...)
}
