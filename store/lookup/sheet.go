package lookup

import (
	"context"
	"math/bits"
	"slices"
	"sync"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/solver/record"
	"github.com/numbers/numbers/store"
	"github.com/numbers/numbers/store/internal/sets"
)

// A Sheet tells about all the games on one selection of a variant, and is then turned to the
// next. It is how package stats goes through a variant. It serves one goroutine.
type Sheet struct {
	// Row has the variant's targets, and whatever near misses they need.
	Row record.Row

	// [Sheet.Grade] fills those of these that are not nil. Grades start at the first target of a word of sets.
	Grades                []record.Grade
	Difficulty, Solutions *record.Measure
	// OnlyChances spares it the games that have no chance, and so no difficulty.
	OnlyChances bool

	*sheets
	tiles       []int
	selection   record.Selection // the same tiles, if isSelection
	isSelection bool
	hasRecord   bool // whether answers are those of these tiles
	answers     record.Record
	legal       record.Grades
	// Each entry keeps its place in one part of the file.
	row, record, grades store.Entry
}

// sheets is what those of one variant share.
type sheets struct {
	t                          *Tablebase
	search                     solver.Options
	first, last                int  // target
	origin                     int  // of a set of targets
	low, high                  int  // value that an answer may have
	fileHolds, poolHolds       bool // the variant
	fileHoldsGrades            bool
	recordsServe, chancesServe bool // its rules
	tabulator                  func() (tabulator, error)
}

type tabulator = func(context.Context, []int, *record.Row) error

// Sheets returns a maker of sheets for a variant. Whatever they must work out keeps to the Memory
// and Timeout of limits. The error matches [game.ErrInvalid].
func (t *Tablebase) Sheets(v game.Variant, limits solver.Options) (func() *Sheet, error) {
	supply, err := v.Supply()
	if err != nil {
		return nil, err
	}
	targets := v.Filled().Targets
	search := solver.Options{
		Rules: v.Rules, Targets: targets, Workers: 1, Memory: limits.Memory, Timeout: limits.Timeout,
	}
	shared := &sheets{
		t:            t.Gentlest(),
		search:       search,
		fileHolds:    t.Stores(v),
		recordsServe: record.Serves(v.Rules), chancesServe: record.ServesChances(v.Rules),
		poolHolds: holds(t.pool, v),
		tabulator: sync.OnceValues(func() (tabulator, error) { return solver.Tabulate(v, limits) }),
	}
	shared.first, shared.last = targets.Bounds()
	graded, _ := t.storesGrades() // fetchGrades will give any error
	shared.fileHoldsGrades = shared.fileHolds && graded
	shared.origin = sets.Origin(shared.first, shared.last)
	shared.low, shared.high, err = supply.Span()
	return func() *Sheet {
		s := &Sheet{sheets: shared}
		s.row.Row = &s.Row
		return s
	}, err
}

// Turn fills the row for a selection of the variant.
func (s *Sheet) Turn(ctx context.Context, selection []int) error {
	s.tiles, s.hasRecord = selection, false
	s.selection, s.isSelection = record.SelectionOf(selection)
	if held, err := s.heldRow(); held || err != nil {
		return err
	}
	tabulate, err := s.tabulator()
	if err != nil {
		return err
	}
	return tabulate(ctx, selection, &s.Row)
}

// heldRow fills the row without working it out, and reports whether that tells every outcome.
func (s *Sheet) heldRow() (bool, error) {
	row := &s.Row
	switch {
	case s.fileHolds:
		if err := s.t.file.Read(s.tiles, &s.row); err != nil {
			return false, err
		}
	case s.poolHolds && s.t.solved.Load() != nil:
		prepared(&s.t.solved, s.selection).Row(row)
	default:
		return false, nil
	}
	sets.Shorten(row, s.search.Rules.MaxSteps)
	// Values past an end of the row do not matter if one in it is as near to the target at that end.
	lowEnough := row.Low <= s.low || s.makesAny(row.Low, 2*s.first-row.Low+1)
	highEnough := s.high <= row.High || s.makesAny(2*s.last-row.High-1, row.High) || s.staysUnder(row.High+1)
	return lowEnough && highEnough, nil
}

// staysUnder reports that the tiles are too small to make a value.
func (s *Sheet) staysUnder(value int) bool {
	return s.search.Rules.Most(game.New(s.tiles, 0).Tiles).Less(game.Int(int64(value)))
}

func (s *Sheet) makesAny(low, high int) bool {
	for ; low <= high; low += 64 {
		if made := sets.Word(s.Row.Made, low-s.Row.Low); made != 0 {
			return low+bits.TrailingZeros64(made) <= high
		}
	}
	return false
}

func isLegal(target int) bool { return game.MinTarget <= target && target <= game.MaxTarget }

// Peak returns the whole part of the peak of a game's best answer, up to the most that this holds.
func (s *Sheet) Peak(ctx context.Context, target int) (int64, error) {
	isSolved := sets.Word(s.Row.Made, target-s.Row.Low)&1 != 0
	if isSolved && isLegal(target) && s.isSelection && s.recordsServe {
		if !s.hasRecord {
			s.record.Record, s.hasRecord = &s.answers, true
			if _, err := s.t.fetchRecord(s.selection, &s.record); err != nil {
				return 0, err
			}
		}
		return s.answers.Peak(s.selection, target), nil
	}
	best, err := s.Best(ctx, target)
	return int64(best.Peak().Whole()), err
}

// Best returns a game's best answer, which takes far longer than to read the row.
func (s *Sheet) Best(ctx context.Context, target int) (game.Answer, error) {
	return s.t.Answer(ctx, game.New(s.tiles, target), s.search)
}

// Grade grades at least the solvable games that are wanted, which is a set of targets from their
// origin. It returns the targets for which such a game has a chance, and not just an effort.
func (s *Sheet) Grade(ctx context.Context, wanted []uint64) (low, high int, err error) {
	low, high = game.MinTarget, game.MaxTarget
	hasChance := s.isSelection && s.chancesServe
	allLegal := isLegal(s.first) && isLegal(s.last)
	s.grades.Grades, s.grades.Difficulty, s.grades.Solutions = nil, s.Difficulty, s.Solutions
	if s.Grades != nil || !allLegal {
		s.grades.Grades = &s.legal
	}
	fetched := false
	switch {
	case !hasChance:
		onlyCounts := s.Grades == nil && s.Solutions != nil && sets.Len(wanted) > gradedSingly
		counted := onlyCounts && solver.CountSolutions(s.tiles, s.search.Rules, &s.legal)
		return low, 0, s.gradeEach(ctx, wanted, counted)
	case s.fileHoldsGrades: // which saves asking whether it has this selection
		fetched, err = true, s.t.file.Read(s.tiles, &s.grades)
	default:
		fetched, err = s.t.fetchGrades(s.selection, sets.Len(wanted), &s.grades)
	}
	if err != nil || fetched && allLegal {
		if s.Grades != nil {
			s.Grades = s.legal[max(s.origin-low, 0):]
		}
		return low, high, err
	}
	return low, high, s.gradeEach(ctx, wanted, fetched)
}

// gradeEach grades the wanted games one by one, but for any that have been fetched together.
func (s *Sheet) gradeEach(ctx context.Context, wanted []uint64, fetched bool) error {
	grades := make([]record.Grade, s.last-s.origin+1)
	withChance := slices.Clone(grades)
	for place := range sets.Places(wanted) {
		target := s.origin + place
		if fetched && isLegal(target) {
			grades[place] = s.legal[target-game.MinTarget]
			withChance[place] = grades[place]
			continue
		}
		if hasChance := s.isSelection && s.chancesServe && isLegal(target); !hasChance && s.OnlyChances {
			continue
		}
		rating, err := puzzle.Grade(ctx, game.New(s.tiles, target), s.search)
		if err != nil {
			return err
		}
		grades[place] = rating.Grade
		if rating.Difficulty > 0 {
			withChance[place] = rating.Grade
		}
	}
	if s.Grades != nil {
		s.Grades = grades
	}
	fillMeasures(&s.grades, s.origin, grades, withChance)
	return nil
}
