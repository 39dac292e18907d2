package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/numbers/numbers/cmd/internal/list"
	"github.com/numbers/numbers/cmd/internal/options"
	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/notation"
)

var checkCommand = command{
	name: "check", op: options.Check, arguments: "[TILE... TARGET ANSWER]", run: check,
	usage: "mark an answer, or a list of them",
	about: `An answer is an expression or a list of steps, in quotes. Exits 0 if it is legal and exact.
With no arguments, reads JSON or CSV with tiles, target and answer, and writes JSON Lines.

Examples:
  numbers check 25 50 75 100 3 6 952 '((100+6)*3*75-50)/25'
  numbers check --best 1 3 7 6 8 3 250 '8×3=24; 7+3=10; 24×10=240'
  numbers check --review 9 8 1 100 50 25 714 '8-1=7; 100×7=700'
  numbers check --use-all --extract --answer-field output --keep id < log.jsonl`,
}

func check(c *call) error {
	r := c.form.Check()
	format := c.form.Format
	if len(c.args) == 0 {
		format = c.form.ListFormat()
		r.Search.Workers = 1 // each core has a game of its own
	}
	verdicts := render.NewVerdicts(format, r, c.form.List.Keep)
	totals := &totals{fouls: map[string]int{}}
	t := &task{header: verdicts.Header(), refuse: verdicts.AppendFault}
	if r.Searches() {
		t.search = &service.LookupRequest{Search: r.Search, Want: service.Wanted{Grade: r.Review}}
	}
	t.do = func(ctx context.Context, out []byte, entry *list.Entry, _ *service.Reply) ([]byte, error) {
		marked, err := c.service.Check(ctx, r, entry)
		if service.IsStopped(err) && !errors.Is(err, context.Canceled) {
			c.meter.note(err.Error() + ", so the best answer is unproven") // the verdict and the exit code stand
		} else if err != nil {
			return out, err
		}
		totals.add(marked, r.Samples)
		for i := range marked {
			out = verdicts.Append(out, &marked[i], entry.Kept)
		}
		return out, nil
	}
	if len(c.args) > 0 {
		return c.checkOne(t, totals)
	}
	bad, err := c.runList(t)
	if err == nil || errors.Is(err, exitBadInput) {
		c.meter.note(totals.line(bad))
	}
	return err
}

func (c *call) checkOne(t *task, totals *totals) error {
	answer := c.args[len(c.args)-1]
	g, err := c.gameIn(c.args[:len(c.args)-1])
	if err != nil {
		return fmt.Errorf("%w; check takes the tiles, the target, and then the answer in quotes", err)
	}
	if err := c.runOne(t, &list.Entry{Game: g, Answer: &answer}); err != nil || totals.exact > 0 {
		return err
	}
	if _, err := (notation.Syntax{}).ParseNumber(answer); err == nil && len(totals.fouls) > 0 {
		c.meter.note(fmt.Sprintf("the last argument was taken as the answer, and %v as the target", g.Target))
	}
	return exitFailed
}

// totals count verdicts, from any core.
type totals struct {
	mu                      sync.Mutex
	answers, exact, inexact int
	sampled, passed         int // games with samples, and those with an exact one
	fouls                   map[string]int
}

func (t *totals) add(marked []service.Marked, samples bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	before := t.exact
	t.answers += len(marked)
	for i := range marked {
		switch m := &marked[i]; {
		case m.Exact:
			t.exact++
		case m.Valid:
			t.inexact++
		default:
			t.fouls[m.Code]++
		}
	}
	if samples {
		t.sampled++
		t.passed += min(t.exact-before, 1)
	}
}

// line returns one such as "4 answers: 2 exact (50.00%), 1 inexact, 1 reused".
func (t *totals) line(badLines int) string {
	line := fmt.Sprintf("%s: %d exact (%s), %d inexact",
		render.Count(t.answers, "answer"), t.exact, render.Percent(t.exact, t.answers), t.inexact)
	for _, code := range slices.Sorted(maps.Keys(t.fouls)) {
		line += fmt.Sprintf(", %d %s", t.fouls[code], code)
	}
	if t.sampled > 0 {
		line += fmt.Sprintf("; %d of %s with at least one exact (%s)",
			t.passed, render.Count(t.sampled, "game"), render.Percent(t.passed, t.sampled))
	}
	if badLines > 0 {
		line += "; " + render.Count(badLines, "bad line")
	}
	return line
}
