package ingest

import (
	"fmt"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/solver/record"
)

// ErrOutsidePool is the fault of a line whose game the pool cannot deal. It
// matches [game.ErrInvalid] too.
var ErrOutsidePool = game.Invalidf("not a legal game of the pool")

// A ledger sets the lines of a dump against the solver's records.
type ledger struct {
	opts    Options
	places  map[record.Selection]int
	records []record.Record
	states  [][targets]state
	named   int
	tally   Summary // of which it fills what is about the dump
}

const targets = game.MaxTarget - game.MinTarget + 1

// A state is what the dump has done for a game so far.
type state uint8

const (
	unnamed state = iota
	named
	settled
)

func newLedger(opts Options, records []record.Record) *ledger {
	return &ledger{
		opts: opts, records: records, places: placesOf(opts.Variant), states: make([][targets]state, len(records)),
	}
}

// placesOf returns where each selection of a pool comes among the others.
func placesOf(pool game.Variant) map[record.Selection]int {
	places := map[record.Selection]int{}
	for i, s := range record.Pool(pool) {
		places[s] = i
	}
	return places
}

// A claim is what a legal line says about a game.
type claim struct {
	place, target int // a target of 0 names no game
	record.Outcome
	solution uint32 // if it is exact
}

// check turns each line into a claim or an error. Batches may be checked at once.
func (l *ledger) check(b *batch) {
	b.claims = b.claims[:0]
	var answer game.Answer
	start := 0
	for i := range b.lines {
		line := &b.lines[i]
		var c claim
		if line.err == nil {
			c, line.err = l.claim(b.text[start:line.end], &answer)
		}
		b.claims, start = append(b.claims, c), line.end
	}
}

func (l *ledger) claim(text []byte, a *game.Answer) (claim, error) {
	if err := notation.ParseLine(text, a); err != nil || len(a.Game.Tiles) == 0 {
		return claim{}, err
	}
	tiles, covered := record.Covers(a.Game, game.Usual())
	place, inPool := l.places[tiles]
	if !covered || !inPool {
		_, large := l.opts.Variant.Piles()
		key := notation.AppendKey(nil, a.Game)
		return claim{}, fmt.Errorf("%s is %w with large tiles %v", key, ErrOutsidePool, large)
	}
	target, _ := a.Game.Target.Int64()
	c := claim{place: place, target: int(target)}
	if !a.Found {
		return c, nil
	}
	solution, sure := record.Pack(tiles, a)
	if !sure {
		if err := puzzle.Replay(game.Usual(), *a); err != nil {
			return c, game.Invalidf("%v", err)
		}
	}
	away, _ := a.Away().Int64()
	c.Outcome = record.Outcome{Found: true, Away: int(away), Steps: len(a.Steps)}
	c.solution = solution
	return c, nil
}

// enter takes a checked batch into the records. Batches must come in order.
func (l *ledger) enter(b *batch) error {
	for i, line := range b.lines {
		if line.err == nil {
			l.weigh(b.claims[i])
			continue
		}
		err := &notation.LineError{Line: line.number, Err: line.err}
		if l.opts.SkipBad == nil {
			return err
		}
		l.opts.SkipBad(err)
		l.tally.Bad++
	}
	return nil
}

func (l *ledger) weigh(c claim) {
	if c.target == 0 {
		l.tally.Bare++
		return
	}
	answers, state := &l.records[c.place], &l.states[c.place][c.target-game.MinTarget]
	if *state == unnamed {
		*state = named
		l.named++
	}
	switch best := answers.Outcome(c.target); {
	case *state == settled:
		l.tally.Repeated++
	case best.Found && !c.Found:
		l.tally.FalseNone++
	case c.Found != best.Found || c.Away != best.Away:
		l.tally.Further++
	case c.Steps > best.Steps:
		l.tally.Longer++
	default:
		*state = settled
		l.tally.Kept++
		if best.Found && best.Away == 0 {
			answers.Adopt(c.target, c.solution)
		}
	}
}
