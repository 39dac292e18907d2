// Package lookup is the tablebase: the one way in to answers, outcomes and grades. It reads
// what the answer file holds, and works out the rest, so a file only ever makes it quicker.
//
//	file, err := store.Open(path)
//	result, err := lookup.New(file).Best(ctx, g, solver.Options{})
package lookup

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/solver/record"
	"github.com/numbers/numbers/store"
	"github.com/numbers/numbers/store/internal/sets"
)

// The sources of an answer.
const (
	SourceFile = "file"
	SourceLive = "live"
)

// A Result is an answer and its source.
type Result struct {
	game.Answer
	Source string
}

// A Tablebase answers and grades games. It is safe for concurrent use, and games on the same
// tiles share their work. Every choice between reading something and working it out is made here.
type Tablebase struct {
	*holdings
	shared  sharedAnswers
	records cache[sourcedRecord]
	grades  cache[lazyGrades]

	skipsDump bool // it works out the steps that the file has from a dump
	gentlest  func() *Tablebase
}

// A sourcedRecord is checked once, as it is read, and then serves many games.
type sourcedRecord struct {
	source string
	record.Record
}

// lazyGrades are those of a selection, once it is worth having them all.
type lazyGrades struct {
	asked atomic.Int32
	all   atomic.Pointer[record.Grades]
}

// New returns a tablebase that reads file or, if that is nil, works everything out.
func New(file *store.File) *Tablebase {
	t := &Tablebase{holdings: newHoldings(file)}
	t.gentlest = sync.OnceValue(func() *Tablebase { return &Tablebase{holdings: t.holdings, skipsDump: true} })
	return t
}

// Gentlest returns a tablebase whose every answer has the least peak. That is t, unless its file
// keeps the steps of a dump.
func (t *Tablebase) Gentlest() *Tablebase {
	if t.skipsDump || !t.isImported() {
		return t
	}
	return t.gentlest()
}

// Best returns the best answer to g. Its errors are those of [solver.Solve], and [store.ErrDamaged].
func (t *Tablebase) Best(ctx context.Context, g game.Game, opts solver.Options) (Result, error) {
	var result Result
	if settled, err := t.Peek(&result, g, &opts); settled || err != nil {
		return result, err
	}
	if t.shared.prepare(ctx, g, opts) && t.shared.answer(&result.Answer, &opts) {
		result.Source = SourceLive
		return result, nil
	}
	answer, err := solver.Solve(ctx, g, opts)
	return Result{answer, SourceLive}, err
}

// Answer is [Tablebase.Best] in the form that [puzzle.DealOptions] asks for.
func (t *Tablebase) Answer(ctx context.Context, g game.Game, opts solver.Options) (game.Answer, error) {
	result, err := t.Best(ctx, g, opts)
	return result.Answer, err
}

// Peek is the part of [Tablebase.Best] that never takes long, and so needs no context. It reports
// whether what is known of g's tiles settles the game, and if so fills in result, reusing its Steps.
func (t *Tablebase) Peek(result *Result, g game.Game, opts *solver.Options) (settled bool, err error) {
	tiles, covered := record.Covers(g, opts.Rules)
	result.Game, result.Source = g, SourceLive
	if !covered && t.shared.answer(&result.Answer, opts) {
		return true, nil
	}
	if !covered || opts.Rules != game.Usual() { // a covered game is valid under the usual rules
		if err := opts.Validate(g); err != nil || !covered {
			return false, err
		}
	}
	r, err := t.record(tiles)
	if err != nil {
		return false, err
	}
	result.Source = r.source
	if fault := r.Answer(&result.Answer, tiles, opts.Rules); fault != nil { // only a file can be false
		return false, fmt.Errorf("%s: %w: %w", t.file.Header().Path, store.ErrDamaged, fault)
	}
	return result.Proven, nil
}

func (t *Tablebase) record(tiles record.Selection) (*sourcedRecord, error) {
	return t.records.get(tiles, func(tiles record.Selection, r *sourcedRecord) error {
		stored, err := t.fetchRecord(tiles, &store.Entry{Record: &r.Record})
		r.source = SourceLive
		if stored {
			r.source = SourceFile
		}
		return err
	})
}

// Grade rates g as [puzzle.Grade] does. Its errors are those of [Tablebase.Best].
func (t *Tablebase) Grade(ctx context.Context, g game.Game, opts solver.Options) (puzzle.Rating, error) {
	tiles, hasChance := record.HasChance(g, opts.Rules)
	if !hasChance {
		return puzzle.Grade(ctx, g, opts)
	}
	lazy, _ := t.grades.get(tiles, func(record.Selection, *lazyGrades) error { return nil })
	if lazy.all.Load() == nil {
		entry := store.Entry{Grades: new(record.Grades)}
		fetched, err := t.fetchGrades(tiles, int(lazy.asked.Add(1)), &entry)
		if err != nil {
			return puzzle.Rating{}, err
		}
		if !fetched {
			return puzzle.Grade(ctx, g, opts)
		}
		lazy.all.Store(entry.Grades)
	}
	target, _ := g.Target.Int64()
	return puzzle.RatingOf(lazy.all.Load()[target-game.MinTarget]), nil
}

// maxMapped is the widest span of values in a map, near misses included.
const maxMapped = 1_000_000

// Map returns how each target turns out for some tiles, in ascending order, and the source. It is far
// quicker than answering each. The targets and their near misses may span up to a million values.
// Its errors are those of [Tablebase.Best], but a stopped map is nil.
func (t *Tablebase) Map(ctx context.Context, tiles []game.Number, targets *game.Range, opts solver.Options,
) ([]record.Outcome, string, error) {
	first, last := targets.Bounds()
	within := opts.Rules.MaxAway()
	switch {
	case first < 1 || first > last:
		return nil, "", game.Invalidf("a map needs targets from 1 up")
	case last == game.Endless:
		return nil, "", game.Invalidf("the range of targets needs an end, as in %d-%d", first, first+100)
	case within > maxMapped/2 || last > game.Endless/2 || last-first+2*within >= maxMapped:
		return nil, "", game.Invalidf("a map's targets and near misses are past the limit of a span of %d", maxMapped)
	}
	var row record.Row
	source, err := t.row(ctx, tiles, max(first-within, 1), last+within, opts, &row)
	if err != nil {
		return nil, "", err
	}
	all, outcomes := sets.Outcomes(&row, within), make([]record.Outcome, 0, targets.Len())
	for target := range targets.All() {
		outcomes = append(outcomes, all[target-row.Low])
	}
	return outcomes, source, nil
}

// row fills dst with at least the values from low to high.
func (t *Tablebase) row(ctx context.Context, tiles []game.Number, low, high int, opts solver.Options, dst *record.Row,
) (source string, err error) {
	selection, covered := record.Covers(game.Game{Tiles: tiles, Target: game.Int(game.MinTarget)}, opts.Rules)
	if !covered || low < record.MinValue || high > record.MaxValue {
		return SourceLive, solver.SolveRow(ctx, tiles, low, high, opts, dst)
	}
	r, err := t.record(selection)
	if err != nil {
		return "", err
	}
	r.Row(dst)
	sets.Shorten(dst, opts.Rules.MaxSteps)
	return r.source, nil
}
