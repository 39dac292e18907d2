package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

var checkCommand = command{
	name: "check", op: service.Check, usage: "mark an answer, or a list of them", arguments: "[TILE... TARGET ANSWER]", run: check,
	about: `An answer is an expression or a list of steps, in quotes. Exits 0 if it is legal and exact.
With no arguments, reads JSON or CSV with tiles, target and answer, and writes JSON Lines.

Examples:
  numbers check 25 50 75 100 3 6 952 '((100+6)*3*75-50)/25'
  numbers check --best 1 3 7 6 8 3 250 '8×3=24; 7+3=10; 24×10=240'
  numbers check --review 9 8 1 100 50 25 714 '8-1=7; 100×7=700'
  numbers check --use-all --extract --answer-field output --keep id < log.jsonl`,
}

// A checking is the task of marking each answer.
type checking struct {
	printer
	service  *service.Service
	verdicts *render.Verdicts

	exact, inexact  atomic.Int64
	sampled, passed atomic.Int64 // games with samples, and those with an exact one
	mu              sync.Mutex
	fouls           map[game.FoulCode]int
}

func check(c *call) error {
	k := &checking{printer: printer{meter: c.meter}, service: c.service, fouls: map[game.FoulCode]int{}}
	if len(c.args) == 0 {
		k.verdicts = render.NewVerdicts(c.Request, c.ListFormat())
		k.header = k.verdicts.Header()
		err := c.runList(k, &k.printer)
		if err == nil || errors.Is(err, exitBadInput) {
			c.meter.note(k.totals())
		}
		return err
	}
	k.verdicts = render.NewVerdicts(c.Request, c.Output.Format)
	answer := c.args[len(c.args)-1]
	g, err := c.gameIn(c.args[:len(c.args)-1])
	if err != nil {
		return fmt.Errorf("%w; check takes the tiles, the target, and then the answer in quotes", err)
	}
	if err := c.runOne(k, k.verdicts.Header(), &notation.Entry{Game: g, Answer: &answer}); err != nil || k.exact.Load() > 0 {
		return err
	}
	if _, err := notation.ParseNumber(answer); err == nil && len(k.fouls) > 0 {
		c.meter.note(fmt.Sprintf("the last argument was taken as the answer, and %v as the target", g.Target))
	}
	return exitFailed
}

func (k *checking) Do(ctx context.Context, r *service.Request, out []byte, entry *notation.Entry, _ *service.Reply) ([]byte, error) {
	marked, err := k.service.Check(ctx, r, entry)
	if _, stopped := errors.AsType[service.Stopped](err); stopped && !errors.Is(err, context.Canceled) {
		k.meter.note(err.Error() + ", so the best answer is unproven") // the verdict stands, so the exit code does too
	} else if err != nil {
		return out, err
	}
	for i := range marked {
		k.count(&marked[i])
		out = k.verdicts.Append(out, &marked[i], entry.Kept)
	}
	if r.Check.Samples {
		k.sampled.Add(1)
		if slices.ContainsFunc(marked, func(m service.Marked) bool { return m.Exact }) {
			k.passed.Add(1)
		}
	}
	return out, nil
}

func (k *checking) count(marked *service.Marked) {
	switch {
	case marked.Exact:
		k.exact.Add(1)
	case marked.Valid:
		k.inexact.Add(1)
	default:
		k.mu.Lock()
		k.fouls[marked.Code]++
		k.mu.Unlock()
	}
}

func (k *checking) Refuse(out []byte, entry *notation.Entry, fault *notation.LineError) []byte {
	return k.verdicts.AppendFault(out, fault, entry.Kept)
}

// totals returns a line such as "4 answers: 2 exact (50.00%), 1 inexact, 1 reused".
func (k *checking) totals() string {
	exact, inexact := int(k.exact.Load()), int(k.inexact.Load())
	answers, rest := exact+inexact, ""
	for _, code := range slices.Sorted(maps.Keys(k.fouls)) {
		answers, rest = answers+k.fouls[code], rest+fmt.Sprintf(", %d %s", k.fouls[code], code)
	}
	if games, passed := int(k.sampled.Load()), int(k.passed.Load()); games > 0 {
		rest += fmt.Sprintf("; %d of %s with at least one exact (%s)", passed, render.Count(games, "game"), render.Percent(passed, games))
	}
	if k.bad > 0 {
		rest += "; " + render.Count(k.bad, "bad line")
	}
	return fmt.Sprintf("%s: %d exact (%s), %d inexact%s", render.Count(answers, "answer"), exact, render.Percent(exact, answers), inexact, rest)
}
