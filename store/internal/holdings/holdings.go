// Package holdings is the inside of the tablebase. Every choice between reading something and
// working it out is made here.
package holdings

import (
	"context"
	"sync/atomic"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/record"
	"github.com/numbers/numbers/store"
)

// Holdings are what need not be worked out: the file, and whatever has been prepared in memory.
type Holdings struct {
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

// New returns the holdings of a file, which may be nil.
func New(file *store.File) *Holdings {
	h := &Holdings{file: file}
	if file != nil && file.Header().HasSteps() {
		h.pool = file.Header().Variant
		h.stored, _ = h.pool.Supply() // a file's variant is valid
	}
	return h
}

// Lacks reports whether Prepare would make a variant's answers quicker to come by, and its grades.
func (h *Holdings) Lacks(v game.Variant) (answers, grades bool) {
	if !holds(h.pool, v) {
		return false, false
	}
	anyLegalGame := game.New([]int{1, 1, 2, 2, 3, 3}, game.MinTarget)
	_, hasChance := record.HasChance(anyLegalGame, v.Rules)
	storesGrades, _ := h.storesGrades() // reading them will give any error
	return h.stored == nil && h.solved.Load() == nil, hasChance && !storesGrades && h.graded.Load() == nil
}

// Stores reports whether the file tells how the games of a valid variant turn out.
func (h *Holdings) Stores(v game.Variant) bool {
	return h.file != nil && holds(h.file.Header().Variant, v)
}

// IsImported reports whether the file's steps are those of a dump, and so may not be the gentlest.
func (h *Holdings) IsImported() bool { return h.file != nil && h.file.Header().Imported }

// Prepare works out the pool's records, and perhaps its grades, unless they are held already.
func (h *Holdings) Prepare(ctx context.Context, grades bool, progress func(done, total int64)) error {
	lacksAnswers, lacksGrades := h.Lacks(h.pool)
	if lacksAnswers {
		records, err := solver.SolvePool(ctx, h.pool, 0, progress)
		if err != nil {
			return err
		}
		h.solved.Store(bySelection(h.pool, records))
	}
	if lacksGrades && grades {
		all, err := solver.GradePool(ctx, h.pool, 0, progress)
		if err != nil {
			return err
		}
		h.graded.Store(bySelection(h.pool, all))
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

func (h *Holdings) storesGrades() (bool, error) {
	if h.stored == nil {
		return false, nil
	}
	model, err := h.file.GradeModel()
	return model == game.GradeModel, err
}

// inFile returns a selection as the file is asked for it, if it has that record.
func (h *Holdings) inFile(tiles record.Selection) (selection []int, stored bool) {
	selection = make([]int, len(tiles))
	for i, tile := range tiles {
		selection[i] = int(tile)
	}
	return selection, h.stored != nil && h.stored.Has(selection)
}

// FetchRecord fills dst.Record, and reports whether it was read from the file. If the steps must be
// the gentlest, those of a dump will not do.
func (h *Holdings) FetchRecord(tiles record.Selection, gentlest bool, dst *store.Entry) (stored bool, err error) {
	if selection, stored := h.inFile(tiles); stored && (!gentlest || !h.IsImported()) {
		return true, h.file.Read(selection, dst)
	}
	if r := prepared(&h.solved, tiles); r != nil {
		*dst.Record = *r
	} else {
		solver.SolveSelection(tiles, dst.Record)
	}
	return false, nil
}

// FetchGrades fills those of dst's parts about grades that are not nil. It does not if they would
// have to be worked out, and so few games are wanted that it is quicker to grade each.
func (h *Holdings) FetchGrades(tiles record.Selection, wanted int, dst *store.Entry) (fetched bool, err error) {
	graded, err := h.storesGrades()
	if err != nil {
		return false, err
	}
	if selection, stored := h.inFile(tiles); stored && graded {
		return true, h.file.Read(selection, dst)
	}
	grades := prepared(&h.graded, tiles)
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
