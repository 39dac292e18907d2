package web

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"

	"github.com/numbers/numbers/cmd/internal/ask"
	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/store/lookup"
	"github.com/numbers/numbers/store/stats"
)

// search runs work on g within the limits.
func (a *api) search(ctx context.Context, g game.Game, rules game.Rules, work func(context.Context) error) error {
	gate, err := a.gateFor(g, rules)
	if err != nil {
		return err
	}
	return gate.pass(ctx, work)
}

// ask takes a turn at a gate only if g needs a search.
func (a *api) ask(ctx context.Context, g game.Game, q ask.Question) (reply ask.Reply, err error) {
	if !q.Many && !q.Grade {
		reply.Results = make([]lookup.Result, 1)
		if settled, err := a.tablebase.Peek(&reply.Results[0], g, q.Options.Rules); settled || err != nil {
			return reply, err
		}
	}
	err = a.search(ctx, g, q.Options.Rules, func(ctx context.Context) (err error) {
		reply, err = q.Ask(ctx, a.tablebase, g)
		return err
	})
	return reply, err
}

func (a *api) lookup(ctx context.Context, r *request) ([]byte, error) {
	return a.answer(ctx, r, ask.Question{Options: r.options()})
}

func (a *api) solutions(ctx context.Context, r *request) ([]byte, error) {
	q := ask.Question{Options: r.options(), Many: true}
	q.Options.Limit = r.IntBetween("limit", 1, maxResults, maxResults)
	lines, err := a.answer(ctx, r, q)
	return array(lines), err
}

func (a *api) answer(ctx context.Context, r *request, q ask.Question) ([]byte, error) {
	g, err := r.game()
	q.Grade = r.Bool("grade")
	if err := cmp.Or(err, r.Err()); err != nil {
		return nil, err
	}
	reply, err := a.ask(ctx, g, q)
	if err != nil {
		return nil, err
	}
	return render.Games{Format: render.JSON, Answered: true, Graded: q.Grade}.AppendReply(nil, reply), nil
}

func (a *api) selection(_ context.Context, r *request) ([]byte, error) {
	numbers, err := r.tiles()
	if err := cmp.Or(err, r.Err()); err != nil {
		return nil, err
	}
	tiles, ok := game.Game{Tiles: numbers}.Selection()
	if !ok {
		return nil, game.Invalidf("a selection is %d tiles from 1 to %d", len(tiles), game.MaxTile)
	}
	type outcome struct {
		Target int  `json:"target"`
		Away   *int `json:"away"`
		Steps  *int `json:"steps"`
	}
	var record game.Record
	source, err := a.tablebase.Record(tiles, &record)
	if err != nil {
		return nil, err
	}
	outcomes := make([]outcome, game.Targets)
	for i := range outcomes {
		outcomes[i].Target = game.MinTarget + i
		if away, steps, found := record.Outcome(game.MinTarget + i); found {
			outcomes[i].Away, outcomes[i].Steps = &away, &steps
		}
	}
	return render.AppendObject(nil, struct {
		Tiles   game.Selection `json:"tiles"`
		Source  lookup.Source  `json:"source"`
		Targets []outcome      `json:"targets"`
	}{tiles, source, outcomes}), nil
}

func (a *api) stats(ctx context.Context, r *request) ([]byte, error) {
	view := render.View{Table: r.Choice("table", render.Tables...), Order: r.Choice("sort", render.Orders...), Limit: r.Int("limit", 1, 0)}
	filter, weighted := r.Filter(), r.Bool("weighted")
	if err := r.Err(); err != nil {
		return nil, err
	}
	var err error
	if view.Report, err = a.report(ctx, filter, weighted); err != nil {
		return nil, err
	}
	lines := view.Append(nil, render.JSON)
	if view.Table == "" {
		return lines, nil
	}
	return array(lines), nil
}

// report shares one scan of the file among the tables that a page asks for.
func (a *api) report(ctx context.Context, filter stats.Filter, weighted bool) (report *stats.Report, err error) {
	key, _ := json.Marshal(filter)
	key = fmt.Append(key, weighted)
	err = a.scans.pass(ctx, func(ctx context.Context) (err error) {
		if a.lastKey != string(key) {
			if report, err = stats.Summarize(ctx, a.file, filter, weighted); err != nil {
				return err
			}
			a.lastKey, a.lastReport = string(key), report
		}
		report = a.lastReport
		return nil
	})
	return report, err
}

func (a *api) find(ctx context.Context, r *request) (body []byte, err error) {
	query, countOnly := r.Query(), r.Bool("count")
	if !countOnly {
		query.Limit = r.IntBetween("limit", 1, maxResults, maxResults/10)
	}
	if err := r.Err(); err != nil {
		return nil, err
	}
	err = a.brief.pass(ctx, func(ctx context.Context) error {
		if countOnly {
			count, err := stats.Count(ctx, a.file, query)
			body = fmt.Appendf(nil, "{\"count\":%d}\n", count)
			return err
		}
		answers := render.Games{Format: render.JSON, Answered: true}
		err := stats.Find(ctx, a.file, query, func(answer game.Answer) error {
			body = answers.Append(body, &lookup.Result{Answer: answer, Source: lookup.SourceFile}, nil)
			return nil
		})
		body = array(body)
		return err
	})
	return body, err
}

func (a *api) deal(ctx context.Context, r *request) ([]byte, error) {
	opts := r.Deal()
	opts.Count = r.IntBetween("count", 1, maxDealt, 1)
	out := render.Games{Format: render.JSON, Answered: r.Bool("answers"), Graded: r.Bool("grade")}
	if err := r.Err(); err != nil {
		return nil, err
	}
	var lines []byte
	err := a.brief.pass(ctx, func(ctx context.Context) error {
		return ask.Deal(ctx, opts, out.Answered, out.Graded, func(reply ask.Reply) error {
			lines = out.AppendReply(lines, reply)
			return nil
		})
	})
	return array(lines), err
}

func (a *api) check(ctx context.Context, r *request) ([]byte, error) {
	entry, err := notation.ParseObject(string(r.body))
	opts, wantBest := r.options(), r.Bool("best")
	if err := cmp.Or(err, r.Err()); err != nil {
		return nil, err
	}
	if entry.Answer == nil {
		return nil, game.Invalidf("the request has no answer")
	}
	var best *game.Answer
	if wantBest {
		reply, err := a.ask(ctx, entry.Game, ask.Question{Options: opts})
		if err != nil {
			return nil, err
		}
		best = &reply.Results[0].Answer
	}
	return render.AppendVerdict(nil, render.JSON, ask.Mark(entry.Game, opts.Rules, *entry.Answer), best), nil
}

func (a *api) hint(ctx context.Context, r *request) ([]byte, error) {
	hand, err := r.hand()
	if err := cmp.Or(err, r.Err()); err != nil {
		return nil, err
	}
	var way game.Answer
	err = a.search(ctx, hand, game.Usual(), func(ctx context.Context) (err error) {
		way, err = puzzle.Hint(ctx, hand.Tiles, hand.Target)
		return err
	})
	if err != nil {
		return nil, err
	}
	var hint struct {
		Step      *string      `json:"step"`
		StepsLeft int          `json:"steps_left"`
		Value     *game.Number `json:"value"`
		Away      *game.Number `json:"away"`
	}
	if way.Found {
		hint.StepsLeft, hint.Value, hint.Away = len(way.Steps), &way.Value, new(way.Away())
	}
	if len(way.Steps) > 0 {
		hint.Step = new(way.Steps[0].String())
	}
	return render.AppendObject(nil, hint), nil
}
