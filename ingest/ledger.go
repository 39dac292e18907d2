package ingest

import (
	"fmt"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

// ErrOutsidePool is the fault of a line whose game the pool cannot deal. It
// matches [game.ErrInvalid] too.
var ErrOutsidePool = game.Invalidf("not a legal game of the pool")

// A DumpTally says what became of a dump's lines, and of the games it lacks.
type DumpTally struct {
	Kept      int // lines as near and as short as the best
	Longer    int // lines as near, but longer
	Further   int // lines further from the target
	FalseNone int // "none" where there is an answer
	Repeated  int // lines for a game that an earlier line had settled
	Bare      int // lines like "100=100", which name no game
	Bad       int // lines skipped as malformed, false or outside the pool

	Missing int // games that no line names
}

// A ledger sets the lines of a dump against the solver's records.
type ledger struct {
	opts    Options
	index   map[game.Selection]int
	records []game.Record
	states  [][game.Targets]state
	named   int
	tally   DumpTally
}

// A state is what the dump has done for a game so far.
type state uint8

const (
	unnamed state = iota
	named
	settled
)

func newLedger(opts Options, records []game.Record) *ledger {
	l := &ledger{opts: opts, records: records, index: map[game.Selection]int{}, states: make([][game.Targets]state, len(records))}
	for i, s := range opts.Pool.Selections() {
		l.index[s] = i
	}
	return l
}

// A claim is what a legal line says about a game.
type claim struct {
	record, target int // a target of 0 names no game
	found          bool
	away, steps    int
	slot           game.Slot // if exact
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
	tiles, recordable := game.Usual().Recordable(a.Game)
	record, inPool := l.index[tiles]
	if !recordable || !inPool {
		return claim{}, fmt.Errorf("%s is %w with large tiles %v", notation.AppendKey(nil, a.Game), ErrOutsidePool, l.opts.Pool.LargeTiles())
	}
	target, _ := a.Game.Target.Int64()
	c := claim{record: record, target: int(target), found: a.Found}
	if !a.Found {
		return c, nil
	}
	if err := game.Usual().Replay(*a); err != nil {
		return c, game.Invalidf("%v", err)
	}
	away, _ := a.Away().Int64()
	c.away, c.steps = int(away), len(a.Steps)
	if away == 0 {
		c.slot, _ = game.SlotOf(*a) // cannot fail after the checks above
	}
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
	record, state := &l.records[c.record], &l.states[c.record][c.target-game.MinTarget]
	if *state == unnamed {
		*state = named
		l.named++
	}
	switch away, steps, found := record.Outcome(c.target); {
	case *state == settled:
		l.tally.Repeated++
	case found && !c.found:
		l.tally.FalseNone++
	case c.found != found || c.away != away:
		l.tally.Further++
	case c.steps > steps:
		l.tally.Longer++
	default:
		*state = settled
		l.tally.Kept++
		if found && away == 0 {
			record.Set(c.target, c.slot)
		}
	}
}
