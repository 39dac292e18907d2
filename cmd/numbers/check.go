package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/numbers/numbers/cmd/internal/list"
	"github.com/numbers/numbers/cmd/internal/options"
	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/game"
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
  numbers check --variant tinyzero --extract --samples --totals < log.jsonl
  numbers check --games games.txt --answer-field Q1,Q2 --totals --by Name < class.csv`,
}

// A marking is a run of check.
type marking struct {
	*call
	request  *service.CheckRequest
	verdicts *render.Verdicts // nil if only totals are printed
	ledger   *service.Ledger
}

func check(c *call) error {
	m := &marking{call: c, request: c.form.Check(), ledger: service.NewLedger(false, "")}
	r, format, onList := m.request, c.form.Format, len(c.args) == 0
	if onList {
		format = c.form.ListFormat()
		r.Search.Workers = 1 // each core has a game of its own
		if err := c.readGames(); err != nil {
			return fmt.Errorf("--games: %w", err)
		}
	}
	t := &task{do: m.mark, refuse: m.refuse}
	if c.form.Totals && onList {
		m.ledger = service.NewLedger(!r.Samples || r.Sheet, c.form.By)
	} else {
		m.verdicts = render.NewVerdicts(format, r, c.form.List.Keep)
		t.header = m.verdicts.Header()
	}
	if r.Searches() {
		t.search = &service.LookupRequest{Search: r.Search, Want: service.Wanted{Grade: r.Review || r.Grade}}
	}
	if onList {
		return c.checkList(t, m.ledger)
	}
	return c.checkOne(t, &m.ledger.All)
}

// readGames reads the games of a sheet, if the list is one. The options for fields speak of the sheet alone.
func (c *call) readGames() (err error) {
	sheet := &c.form.List
	if c.form.Games == "" {
		return nil
	}
	sheet.Games, err = gamesIn(c.form.Games, list.Options{Syntax: sheet.Syntax})
	if err == nil && len(sheet.Games) != len(sheet.Questions) {
		return game.Invalidf("the file has %s, but --answer-field names %s",
			render.Count(len(sheet.Games), "game"), render.Count(len(sheet.Questions), "field"))
	}
	return err
}

// groupOf returns a row's own value of the field that totals are by.
func (m *marking) groupOf(kept []list.Field) list.Field {
	if m.ledger.By == "" || len(kept) == 0 {
		return list.Null
	}
	group := kept[0]
	group.Text = norm.NFC.String(strings.TrimSpace(group.Text)) // a name is one name, however it was typed
	return group
}

func (m *marking) refuse(out []byte, fault *notation.LineError, kept []list.Field) []byte {
	m.ledger.AddBadLine(m.groupOf(kept))
	if m.verdicts == nil {
		return out
	}
	return m.verdicts.AppendFault(out, fault, kept)
}

func (m *marking) mark(ctx context.Context, out []byte, row *list.Entry, _ *service.Reply) (_ []byte, unproven error) {
	r, group := m.request, m.groupOf(row.Kept)
	if m.ledger.NeedsGrade(group) {
		r = new(*r)
		r.Grade = true
	}
	for question, entry := range row.Each {
		marked, err := m.service.Check(ctx, r, entry)
		if err != nil && (!service.IsStopped(err) || errors.Is(err, context.Canceled)) {
			return out, err
		}
		for i := range marked {
			marked[i].Question = question
			if m.verdicts != nil {
				out = m.verdicts.Append(out, &marked[i], row.Kept)
			}
		}
		m.ledger.Add(group, entry.Game, marked)
		if slices.ContainsFunc(marked, func(m service.Marked) bool { return m.Unproven }) {
			unproven = fmt.Errorf("%w, so the claim that there is no solution is unproven", err)
		} else if err != nil {
			m.meter.note(err.Error() + ", so the best answer is unproven") // the verdict and the exit code stand
		}
	}
	return out, unproven
}

func (c *call) checkList(t *task, ledger *service.Ledger) error {
	totals := &ledger.All
	err := c.runList(t)
	if finished := err == nil || errors.Is(err, exitBadInput) || errors.Is(err, exitStopped); !finished {
		return err
	}
	if isMany := totals.Tagged > totals.Answers/10; isMany {
		c.meter.note(fmt.Sprintf("%d of %s hold tags, boxes or labels: give --extract to read inside them",
			totals.Tagged, render.Count(totals.Answers, "answer")))
	}
	if c.form.Totals {
		return cmp.Or(write(render.Totals(c.form.Format, ledger)), err)
	}
	c.meter.note(render.TotalsLine(totals, c.form.Check().Samples))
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
