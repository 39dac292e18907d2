package store

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/ordered"
)

// Games are the games on one selection of a file. A fault in them is reported
// as an [ErrDamaged] that names the file.
type Games struct {
	Tiles game.Selection
	// In a walk, Index is the selection's place in the list, and Grades is set if asked for.
	Index  int
	Grades *game.Grades

	file   *File
	record game.Record
}

func (g *Games) blame(fault error) error {
	if fault == nil || g.file == nil {
		return fault
	}
	return g.file.wrap(damaged("%v", fault))
}

// Answer fills in a as [game.Record.Answer] does. Its Game must be one of these.
func (g *Games) Answer(a *game.Answer, rules game.Rules) error {
	return g.blame(g.record.Answer(a, g.Tiles, rules))
}

// Record returns all the answers, for their outcomes.
func (g *Games) Record() *game.Record { return &g.record }

// Verify checks the answers as [game.Record.Verify] does, and that any grades
// agree with them. The truths may be nil.
func (g *Games) Verify(record *game.Record, grades *game.Grades) error {
	if err := g.record.Verify(g.Tiles, record); err != nil || g.Grades == nil {
		return g.blame(err)
	}
	var outcomes [game.Targets]game.Outcome
	g.record.Outcomes(&outcomes)
	for i, grade := range g.Grades {
		if _, exact := outcomes[i].Steps(); exact != (grade.Solutions > 0) || exact != (grade.Ease > 0) {
			return g.file.wrap(damaged("the grade of %v → %d does not fit its answer", g.Tiles, game.MinTarget+i))
		}
		if grades != nil && grade != grades[i] {
			return g.file.wrap(damaged("%v → %d is graded %+v, but should be %+v", g.Tiles, game.MinTarget+i, grade, grades[i]))
		}
	}
	return nil
}

// WalkOptions adjust [Walk].
type WalkOptions struct {
	Grades bool // read those too, or give [ErrUngraded]
	// Run is how many selections a core takes at a time. The default suits light
	// work: with many fewer, the cores spend their time waking each other.
	Run int
}

// Walk reads the games on these selections on all cores. For each run of them,
// work fills a T, and then finish empties it: one at a time, and in order. The
// games are valid only until the next is read. The first error ends the walk.
func Walk[T any](ctx context.Context, f *File, selections []game.Selection, opts WalkOptions,
	work func(into *T, run iter.Seq[*Games]) error, finish func(*T) error,
) error {
	if !f.HasAnswers() {
		return f.wrap(ErrNoAnswers)
	}
	if opts.Grades {
		if err := f.needGrades(); err != nil {
			return err
		}
	}
	type job struct {
		batch
		results T
	}
	p := ordered.Start(ctx, 0, func(ctx context.Context, j *job) error {
		err := work(&j.results, j.all(ctx))
		return cmp.Or(j.err, err)
	}, func(j *job) error { return finish(&j.results) })
	first := 0
	for some := range slices.Chunk(selections, cmp.Or(opts.Run, 256)) {
		p.Job.file, p.Job.selections, p.Job.first, p.Job.graded = f, some, first, opts.Grades
		first += len(some)
		if !p.Send() {
			break
		}
	}
	return p.Wait()
}

// A batch is some selections to read, and the first error in doing so.
type batch struct {
	file       *File
	selections []game.Selection
	first      int
	graded     bool
	err        error

	games  Games
	grades game.Grades
}

func (r *batch) all(ctx context.Context) iter.Seq[*Games] {
	return func(yield func(*Games) bool) {
		games := &r.games
		r.err = nil
		for i, tiles := range r.selections {
			games.Index = r.first + i
			r.err = cmp.Or(ctx.Err(), r.file.Read(tiles, games))
			if r.graded && r.err == nil {
				games.Grades = &r.grades
				r.err = r.file.Grades(tiles, games.Grades)
			}
			if r.err != nil || !yield(games) {
				return
			}
		}
	}
}
