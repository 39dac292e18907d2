// Package lookup answers any game in one call: from the answer file if that
// covers it, and otherwise by solving it live.
package lookup

import (
	"context"
	"errors"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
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
	file    *store.File
	records solver.Cache[record]
	grades  solver.Cache[game.Grades]
}

// A record is checked once, as it is read, and then serves many games.
type record struct {
	source Source
	games  store.Games
}

// New returns a tablebase that reads file or, if that is nil, solves all live.
func New(file *store.File) *Tablebase { return &Tablebase{file: file} }

// Best returns the best answer to g. Its errors are those of [solver.Solve],
// and [store.ErrDamaged].
func (t *Tablebase) Best(ctx context.Context, g game.Game, opts solver.Options) (Result, error) {
	if !opts.Positions || g.Validate() == nil {
		var result Result
		if settled, err := t.Peek(&result, g, opts.Rules); settled || err != nil {
			return result, err
		}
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
	r, err := t.record(tiles)
	if err != nil {
		return false, err
	}
	result.Game, result.Source = g, r.source
	err = r.games.Answer(&result.Answer, rules)
	return err == nil && result.Proven, err
}

// Grade rates g as [puzzle.Grade] does, from the file if that has its grade.
func (t *Tablebase) Grade(ctx context.Context, g game.Game, opts solver.Options) (puzzle.Rating, error) {
	if tiles, gradable := opts.Rules.Gradable(g); gradable && t.Covers(tiles) {
		grades, err := t.grades.Get(tiles, t.file.Grades)
		if target, _ := g.Target.Int64(); err == nil {
			return puzzle.RatingOf(grades[target-game.MinTarget]), nil
		}
		if !errors.Is(err, store.ErrUngraded) {
			return puzzle.Rating{}, err
		}
	}
	return puzzle.Grade(ctx, g, opts)
}

// Covers reports whether the file holds the record of these tiles.
func (t *Tablebase) Covers(tiles game.Selection) bool {
	return t.file != nil && t.file.HasAnswers() && t.file.Header().Pool.Deals(tiles) > 0
}

// Record fills dst with the answers to every target of these tiles.
func (t *Tablebase) Record(tiles game.Selection, dst *game.Record) (Source, error) {
	if err := tiles.Validate(); err != nil {
		return "", err
	}
	r, err := t.record(tiles)
	if err != nil {
		return "", err
	}
	*dst = *r.games.Record()
	return r.source, nil
}

func (t *Tablebase) record(tiles game.Selection) (*record, error) {
	return t.records.Get(tiles, func(tiles game.Selection, r *record) error {
		if t.Covers(tiles) {
			r.source = SourceFile
			return t.file.Read(tiles, &r.games)
		}
		r.source, r.games.Tiles = SourceLive, tiles
		return solver.SolveSelection(tiles, r.games.Record())
	})
}

// Expect does nothing.
//
// Deprecated: Lookups need no notice.
func (*Tablebase) Expect([]game.Game) {}
