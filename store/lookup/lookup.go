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
	"github.com/numbers/numbers/store/internal/holdings"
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
// six tiles share their work.
type Tablebase struct {
	file     *store.File
	holdings *holdings.Holdings
	records  cache[sourcedRecord]
	grades   cache[lazyGrades]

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
	t := &Tablebase{file: file, holdings: holdings.New(file)}
	t.gentlest = sync.OnceValue(func() *Tablebase { return &Tablebase{file: file, holdings: t.holdings, skipsDump: true} })
	return t
}

// Gentlest returns a tablebase whose every answer has the least peak. That is t, unless its file
// keeps the steps of a dump.
func (t *Tablebase) Gentlest() *Tablebase {
	if t.skipsDump || !t.holdings.IsImported() {
		return t
	}
	return t.gentlest()
}

// Stores reports whether the file tells how the games of a valid variant turn out.
func (t *Tablebase) Stores(v game.Variant) bool { return t.holdings.Stores(v) }

// Lacks reports whether a question about all the games of a valid variant would be quicker after
// [Tablebase.Prepare], or with a file of format 1: for its answers, and for its grades.
func (t *Tablebase) Lacks(v game.Variant) (answers, grades bool) { return t.holdings.Lacks(v) }

// Prepare solves every legal game, and perhaps grades it, unless the file has that already.
// It keeps the results in memory, for a program that has many questions to come and
// cannot write a file. If progress is set, it is called from any goroutine.
func (t *Tablebase) Prepare(ctx context.Context, grades bool, progress func(done, total int64)) error {
	return t.holdings.Prepare(ctx, grades, progress)
}

// Sheets is how package stats goes through a variant, a selection at a time.
func (t *Tablebase) Sheets(v game.Variant, limits solver.Options) (func() *holdings.Sheet, error) {
	return t.holdings.Sheets(v, limits, t.Gentlest().Answer)
}

// Best returns the best answer to g. Its errors are those of [solver.Solve], and [store.ErrDamaged].
func (t *Tablebase) Best(ctx context.Context, g game.Game, opts solver.Options) (Result, error) {
	var result Result
	if settled, err := t.Peek(&result, g, &opts); settled || err != nil {
		return result, err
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
// whether the record of g's tiles settles the game, and if so fills in result, reusing its Steps.
func (t *Tablebase) Peek(result *Result, g game.Game, opts *solver.Options) (settled bool, err error) {
	tiles, covered := record.Covers(g, opts.Rules)
	if !covered || opts.Rules != game.Usual() { // a covered game is valid under the usual rules
		if err := opts.Validate(g); err != nil || !covered {
			return false, err
		}
	}
	r, err := t.record(tiles)
	if err != nil {
		return false, err
	}
	result.Game, result.Source = g, r.source
	if fault := r.Answer(&result.Answer, tiles, opts.Rules); fault != nil { // only a file can be false
		return false, fmt.Errorf("%s: %w: %w", t.file.Header().Path, store.ErrDamaged, fault)
	}
	return result.Proven, nil
}

func (t *Tablebase) record(tiles record.Selection) (*sourcedRecord, error) {
	return t.records.get(tiles, func(tiles record.Selection, r *sourcedRecord) error {
		stored, err := t.holdings.FetchRecord(tiles, t.skipsDump, &store.Entry{Record: &r.Record})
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
		fetched, err := t.holdings.FetchGrades(tiles, int(lazy.asked.Add(1)), &entry)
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
