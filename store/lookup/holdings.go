package lookup

import (
	"context"
	"sync/atomic"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/record"
	"github.com/numbers/numbers/store"
)

// holdings are what need not be worked out: the file, and whatever has been prepared in memory.
type holdings struct {
	file *store.File // or nil
	// pool is the variant whose records are held, or would be: that of a file of format 1, or else
	// the standard game. stored is its supply if the file is such a one.
	pool   game.Variant
	stored *game.Supply

	solved atomic.Pointer[map[record.Selection]*record.Record]
	graded atomic.Pointer[map[record.Selection]*record.Grades]
}

// gradedSingly is how many games of a selection take about as long to grade as all of them do together.
const gradedSingly = 3

func newHoldings(file *store.File) *holdings {
	h := &holdings{file: file}
	if file != nil && file.Header().HasSteps() {
		h.pool = file.Header().Variant
		h.stored, _ = h.pool.Supply() // a file's variant is valid
	}
	return h
}

// Lacks reports whether a question about all the games of a valid variant would be quicker after
// [Tablebase.Prepare], or with a file of format 1: for its answers, and for its grades.
func (t *Tablebase) Lacks(v game.Variant) (answers, grades bool) {
	if !holds(t.pool, v) {
		return false, false
	}
	storesGrades, _ := t.storesGrades() // reading them will give any error
	answers = t.stored == nil && t.solved.Load() == nil
	return answers, record.ServesChances(v.Rules) && !storesGrades && t.graded.Load() == nil
}

// Stores reports whether the file tells how the games of a valid variant turn out.
func (t *Tablebase) Stores(v game.Variant) bool {
	return t.file != nil && holds(t.file.Header().Variant, v)
}

// isImported reports whether the file's steps are those of a dump, and so may not be the gentlest.
func (t *Tablebase) isImported() bool { return t.file != nil && t.file.Header().Imported }

// Prepare solves every legal game, and perhaps grades it, unless the file has that already.
// It keeps the results in memory, for a program that has many questions to come and
// cannot write a file. If progress is set, it is called from any goroutine.
func (t *Tablebase) Prepare(ctx context.Context, grades bool, progress func(done, total int64)) error {
	lacksAnswers, lacksGrades := t.Lacks(t.pool)
	if lacksAnswers {
		records, err := solver.SolvePool(ctx, t.pool, 0, progress)
		if err != nil {
			return err
		}
		t.solved.Store(bySelection(t.pool, records))
	}
	if lacksGrades && grades {
		all, err := solver.GradePool(ctx, t.pool, 0, progress)
		if err != nil {
			return err
		}
		t.graded.Store(bySelection(t.pool, all))
	}
	return nil
}

func bySelection[T any](pool game.Variant, values []T) *map[record.Selection]*T {
	byTiles := make(map[record.Selection]*T, len(values))
	for i, tiles := range record.Pool(pool) {
		byTiles[tiles] = &values[i]
	}
	return &byTiles
}

// prepared returns the value of a selection, or nil.
func prepared[T any](all *atomic.Pointer[map[record.Selection]*T], tiles record.Selection) *T {
	if byTiles := all.Load(); byTiles != nil {
		return (*byTiles)[tiles]
	}
	return nil
}

// holds reports whether the rows of one valid variant tell which games of another are
// solvable, and in how many steps. They may not reach all its near misses.
func holds(own, v game.Variant) bool {
	supply, _ := own.Supply()
	low, high, _ := supply.Span()
	own, v = own.Filled(), v.Filled()
	v.Rules.Within = own.Rules.Within
	if own.Rules.MaxSteps == 0 {
		v.Rules.MaxSteps = 0 // a row can be shortened
	}
	first, last := v.Targets.Bounds()
	hasSizes := v.Size.Intersect(own.Size).Len() == v.Size.Len()
	return v.Rules == own.Rules && v.SameTiles(own) && hasSizes && low <= first && last <= high
}

func (t *Tablebase) storesGrades() (bool, error) {
	if t.stored == nil {
		return false, nil
	}
	model, err := t.file.GradeModel()
	return model == game.GradeModel, err
}

// inFile returns a selection as the file is asked for it, if it has that record.
func (t *Tablebase) inFile(tiles record.Selection) (selection []int, stored bool) {
	selection = make([]int, len(tiles))
	for i, tile := range tiles {
		selection[i] = int(tile)
	}
	return selection, t.stored != nil && t.stored.Has(selection)
}

// fetchRecord fills dst.Record, and reports whether it was read from the file.
func (t *Tablebase) fetchRecord(tiles record.Selection, dst *store.Entry) (stored bool, err error) {
	if selection, stored := t.inFile(tiles); stored && !t.skipsDump {
		return true, t.file.Read(selection, dst)
	}
	if r := prepared(&t.solved, tiles); r != nil {
		*dst.Record = *r
	} else {
		solver.SolveSelection(tiles, dst.Record)
	}
	return false, nil
}

// fetchGrades fills those of dst's parts about grades that are not nil. It does not if they would
// have to be worked out, and so few games are wanted that it is quicker to grade each.
func (t *Tablebase) fetchGrades(tiles record.Selection, wanted int, dst *store.Entry) (fetched bool, err error) {
	graded, err := t.storesGrades()
	if err != nil {
		return false, err
	}
	if selection, stored := t.inFile(tiles); stored && graded {
		return true, t.file.Read(selection, dst)
	}
	grades := prepared(&t.graded, tiles)
	if grades == nil && wanted <= gradedSingly {
		return false, nil
	}
	if grades == nil {
		grades = new(record.Grades)
		solver.GradeSelection(tiles, grades)
	}
	if dst.Grades != nil {
		*dst.Grades = *grades
	}
	fillMeasures(dst, game.MinTarget, grades[:], grades[:])
	return true, nil
}

// fillMeasures fills the sets that dst asks for. A difficulty goes by the grades that have a chance.
func fillMeasures(dst *store.Entry, first int, grades, withChance []record.Grade) {
	if dst.Solutions != nil {
		dst.Solutions.Fill(first, grades, record.Grade.Solutions)
	}
	if dst.Difficulty != nil {
		dst.Difficulty.Fill(first, withChance, record.Grade.Difficulty)
	}
}
