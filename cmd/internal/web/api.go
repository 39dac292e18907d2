package web

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"

	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/store/lookup"
	"github.com/numbers/numbers/store/stats"
)

var answers = render.Games{Format: render.JSON, Answered: true}

// search runs work on g within the limits.
func (a *api) search(ctx context.Context, g game.Game, rules game.Rules, work func(context.Context) error) error {
	gate, err := a.gateFor(g, rules)
	if err != nil {
		return err
	}
	return gate.pass(ctx, work)
}

// best takes a turn at a gate only if g needs a search.
func (a *api) best(ctx context.Context, g game.Game, opts solver.Options) (result lookup.Result, err error) {
	if settled, err := a.finder.Peek(&result, g, opts.Rules); settled || err != nil {
		return result, err
	}
	err = a.search(ctx, g, opts.Rules, func(ctx context.Context) (err error) {
		result, err = a.finder.Find(ctx, g, opts)
		return err
	})
	return result, err
}

func (a *api) lookup(ctx context.Context, r *request) ([]byte, error) {
	g, err := r.game()
	opts, out := r.options(), answers
	out.Graded = r.Bool("grade")
	if err := cmp.Or(err, r.Err()); err != nil {
		return nil, err
	}
	result, err := a.best(ctx, g, opts)
	var rating puzzle.Rating
	if err == nil && out.Graded && result.Exact() {
		err = a.search(ctx, g, opts.Rules, func(ctx context.Context) (err error) {
			rating, err = puzzle.Grade(ctx, g, opts)
			return err
		})
	}
	if err != nil {
		return nil, err
	}
	return out.Append(nil, &result, &rating), nil
}

func (a *api) solutions(ctx context.Context, r *request) ([]byte, error) {
	g, err := r.game()
	opts := r.options()
	opts.Limit = r.IntBetween("limit", 1, maxResults, maxResults)
	if err := cmp.Or(err, r.Err()); err != nil {
		return nil, err
	}
	var lines []byte
	err = a.search(ctx, g, opts.Rules, func(ctx context.Context) error {
		results, err := a.finder.FindAll(ctx, g, opts)
		for i := range results {
			lines = answers.Append(lines, &results[i], nil)
		}
		return err
	})
	return array(lines), err
}

func (a *api) selection(_ context.Context, r *request) ([]byte, error) {
	numbers, err := r.numbers("tiles")
	if err != nil {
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
	source, err := a.finder.Record(tiles, &record)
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
		return puzzle.Deal(ctx, opts, func(g game.Game) (err error) {
			lines, err = out.AppendDealt(ctx, lines, a.finder, g)
			return err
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
		result, err := a.best(ctx, entry.Game, opts)
		if err != nil {
			return nil, err
		}
		best = &result.Answer
	}
	return render.AppendVerdict(nil, render.JSON, render.Mark(entry.Game, opts.Rules, *entry.Answer), best), nil
}

func (a *api) hint(ctx context.Context, r *request) ([]byte, error) {
	hand, err := r.game()
	if err != nil {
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
