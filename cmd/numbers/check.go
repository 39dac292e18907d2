package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/numbers/numbers/cmd/internal/list"
	"github.com/numbers/numbers/cmd/internal/options"
	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/notation"
)

var checkCommand = command{
	name: "check", op: options.Check, arguments: "[TILE... TARGET ANSWER | FILE]", run: check,
	usage: "mark an answer, or a list of them",
	about: `An answer is an expression or a list of steps, in quotes. Exits 0 if it is legal and exact,
or rightly says that there is no solution.
From a file or stdin, reads JSON or CSV with tiles, target and answer, and writes JSON Lines.

Examples:
  numbers check 25 50 75 100 3 6 952 '((100+6)*3*75-50)/25'
  numbers check --best 1 3 7 6 8 3 250 '8×3=24; 7+3=10; 24×10=240'
  numbers check --review 9 8 1 100 50 25 714 '8-1=7; 100×7=700'
  numbers check --use-all --extract --answer-field output --keep id < log.jsonl
  numbers check --variant tinyzero --extract --samples --totals < log.jsonl`,
}

func check(c *call) error {
	r := c.form.Check()
	format := c.form.Format
	if len(c.args) == 0 {
		format = c.form.ListFormat()
		r.Search.Workers = 1 // each core has a game of its own
	}
	verdicts := render.NewVerdicts(format, r, c.form.List.Keep)
	totals := service.NewTotals()
	t := &task{header: verdicts.Header(), refuse: verdicts.AppendFault}
	onlyTotals := c.form.Totals && len(c.args) == 0
	if onlyTotals {
		t = &task{refuse: func(out []byte, _ *notation.LineError, _ []list.Field) []byte { return out }}
	}
	if r.Searches() {
		t.search = &service.LookupRequest{Search: r.Search, Want: service.Wanted{Grade: r.Review || r.Grade}}
	}
	t.do = func(ctx context.Context, out []byte, entry *list.Entry, _ *service.Reply) ([]byte, error) {
		marked, err := c.service.Check(ctx, r, entry)
		if err != nil && (!service.IsStopped(err) || errors.Is(err, context.Canceled)) {
			return out, err
		}
		totals.Add(marked)
		for i := 0; i < len(marked) && !onlyTotals; i++ {
			out = verdicts.Append(out, &marked[i], entry.Kept)
		}
		if slices.ContainsFunc(marked, func(m service.Marked) bool { return m.Unproven }) {
			return out, fmt.Errorf("%w, so the claim that there is no solution is unproven", err)
		}
		if err != nil {
			c.meter.note(err.Error() + ", so the best answer is unproven") // the verdict and the exit code stand
		}
		return out, nil
	}
	if len(c.args) > 0 {
		return c.checkOne(t, totals)
	}
	return c.checkList(t, totals)
}

func (c *call) checkList(t *task, totals *service.Totals) error {
	bad, err := c.runList(t)
	if finished := err == nil || errors.Is(err, exitBadInput) || errors.Is(err, exitStopped); !finished {
		return err
	}
	if isMany := totals.Tagged > totals.Answers/10; isMany {
		c.meter.note(fmt.Sprintf("%d of %s hold tags, boxes or labels: give --extract to read inside them",
			totals.Tagged, render.Count(totals.Answers, "answer")))
	}
	if c.form.Totals {
		return cmp.Or(write(render.Totals(c.form.Format, totals, bad)), err)
	}
	c.meter.note(render.TotalsLine(totals, c.form.Check().Samples, bad))
	return err
}

func (c *call) checkOne(t *task, totals *service.Totals) error {
	answer := c.args[len(c.args)-1]
	g, err := c.gameIn(c.args[:len(c.args)-1])
	if err != nil {
		return fmt.Errorf("%w; check takes the tiles, the target, and then the answer in quotes", err)
	}
	if err := c.runOne(t, &list.Entry{Game: g, Answer: &answer}); err != nil || totals.Correct > 0 {
		return err
	}
	if _, err := (notation.Syntax{}).ParseNumber(answer); err == nil && len(totals.Codes) > 0 {
		c.meter.note(fmt.Sprintf("the last argument was taken as the answer, and %v as the target", g.Target))
	}
	return exitFailed
}
