// Package lookup answers any game in one call: from the answer file if that
// covers it, and otherwise by solving it live.
package lookup

import (
	"context"
	"sync"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
)

// A Source tells where an answer came from.
type Source string

// The sources.
const (
	SourceFile Source = "file"
	SourceLive Source = "live"
)

// A Result is an answer and its source.
type Result struct {
	game.Answer
	Source Source
}

// A Tablebase answers games. It is safe for concurrent use, and games on the same
// six tiles share their work.
type Tablebase struct {
	file   *store.File
	recent sync.Pool // of *recent; in effect one for each core

	mu     sync.Mutex
	solved map[game.Selection]*game.Record // live
}

// recent is the record that was last needed.
type recent struct {
	tiles  game.Selection
	record game.Record
	source Source
}

// New returns a tablebase that reads file or, if that is nil, solves all live.
func New(file *store.File) *Tablebase {
	return &Tablebase{file: file, solved: map[game.Selection]*game.Record{}}
}

// Best returns the best answer to g. Its errors are those of [solver.Solve],
// and [store.ErrDamaged].
func (t *Tablebase) Best(ctx context.Context, g game.Game, opts solver.Options) (Result, error) {
	var result Result
	if settled, err := t.Peek(&result, g, opts.Rules); settled || err != nil {
		return result, err
	}
	answer, err := solver.Solve(ctx, g, opts)
	return Result{answer, SourceLive}, err
}

// All returns the distinct exact solutions of g, best first, or if there
// are none, the one result of [Tablebase.Best]. It returns at least one result
// even when a search is stopped.
func (t *Tablebase) All(ctx context.Context, g game.Game, opts solver.Options) ([]Result, error) {
	best, err := t.Best(ctx, g, opts)
	if err != nil || !best.Exact() {
		return []Result{best}, err
	}
	solutions, err := solver.Solutions(ctx, g, opts)
	if len(solutions) == 0 {
		best.Proven = false
		return []Result{best}, err
	}
	results := make([]Result, len(solutions))
	for i, solution := range solutions {
		results[i] = Result{solution, SourceLive}
	}
	return results, err
}

// Peek is the part of [Tablebase.Best] that never takes long, and so needs no
// context. It reports whether the record of g's tiles settles the game, and if
// so fills in result, reusing its Steps.
func (t *Tablebase) Peek(result *Result, g game.Game, rules game.Rules) (settled bool, err error) {
	if err := rules.Validate(g); err != nil {
		return false, err
	}
	tiles, ok := rules.Recordable(g)
	if !ok {
		return false, nil
	}
	r, _ := t.recent.Get().(*recent)
	if r == nil {
		r = new(recent)
	}
	if r.tiles != tiles {
		if r.source, err = t.Record(tiles, &r.record); err != nil {
			return false, err
		}
		r.tiles = tiles
	}
	defer t.recent.Put(r)
	result.Game, result.Source = g, r.source
	if err = r.record.Answer(&result.Answer, tiles, rules); err != nil && r.source == SourceFile {
		err = t.file.Damaged(err)
	}
	return err == nil && result.Proven, err
}

// Covers reports whether the file holds the record of these tiles.
func (t *Tablebase) Covers(tiles game.Selection) bool {
	return t.file != nil && t.file.Header().Pool.Deals(tiles) > 0
}

// Record fills dst with the answers to every target of these tiles.
func (t *Tablebase) Record(tiles game.Selection, dst *game.Record) (Source, error) {
	if t.Covers(tiles) {
		return SourceFile, t.file.Record(tiles, dst)
	}
	t.mu.Lock()
	record := t.solved[tiles]
	t.mu.Unlock()
	if record == nil {
		record = new(game.Record)
		if err := solver.SolveSelection(tiles, record); err != nil {
			return SourceLive, err
		}
		t.remember(tiles, record)
	}
	*dst = *record
	return SourceLive, nil
}

// maxSolved is room for the standard pool, in 45 MB.
const maxSolved = 1 << 14

func (t *Tablebase) remember(tiles game.Selection, record *game.Record) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.solved) == maxSolved {
		clear(t.solved)
	}
	t.solved[tiles] = record
}
