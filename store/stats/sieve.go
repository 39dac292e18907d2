package stats

import (
	"context"
	"iter"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
)

// A sheet is the games on one selection, with those that a filter drops struck out.
type sheet struct {
	*store.Games
	// outcomes has one for each target: the record's, or one of the two below.
	outcomes [game.Targets]game.Outcome
	// beyond lists the games that were found to be, and away has their distances.
	beyond []int
	away   [game.Targets]uint16
}

// A sheet's own outcomes come after those of a record.
const (
	none    game.Outcome = 0
	beyond  game.Outcome = 30 // a near miss that is further off than a record holds
	dropped game.Outcome = 31

	outcomeCount = 32
)

// distance returns how far off the answer for a target is, or -1 if it is none.
func (s *sheet) distance(i int) int {
	if s.outcomes[i] == beyond {
		return int(s.away[i])
	} else if away, found := s.outcomes[i].Away(); found {
		return away
	}
	return -1
}

func isExact(o game.Outcome) bool {
	_, exact := o.Steps()
	return exact && o < beyond
}

// allExact tests four outcomes at once. Those that are exact are 10 to 15, so they
// alone come to 16 to 31 with 6 added.
func allExact(four []game.Outcome) bool {
	word := uint32(four[3])<<24 | uint32(four[2])<<16 | uint32(four[1])<<8 | uint32(four[0])
	return (word+0x06060606)&0xf0f0f0f0 == 0x10101010
}

// A sieve is a filter, made ready to meet twelve million games. Most of it is tables.
type sieve struct {
	file       *store.File
	selections []game.Selection
	rules      game.Rules
	only       Ranges
	graded     bool // whether grades are read
	chances    bool // whether tables add them up

	// takes reports whether an answer of this distance and length passes. An
	// answer that is none has distance -1, and one that is not exact has -1 steps.
	takes func(away, steps int) bool
	// becomes is what each outcome of a record is on a sheet.
	becomes      [outcomeCount]game.Outcome
	changes      bool  // whether any becomes another
	otherTargets []int // the indexes of those that are dropped
	minPeak      int64
	solutions    []bool
	ease         []bool
}

// newSieve returns the sieve for f, less the answers that also refuses.
func newSieve(file *store.File, f Filter, also func(away, steps int) bool) (*sieve, error) {
	selections, err := f.selections(file.Header().Pool)
	if err != nil {
		return nil, err
	}
	only := f.Only
	s := &sieve{file: file, selections: selections, rules: f.Rules(), only: only, graded: f.NeedsGrades(), chances: f.Grades}
	s.takes = func(away, steps int) bool { return only.takes(away, steps) && (also == nil || also(away, steps)) }
	for o := range beyond {
		away, found := o.Away()
		steps, _ := o.Steps()
		if s.becomes[o] = o; !found || away > s.rules.MaxAway() {
			s.becomes[o], away = none, -1
		}
		if !s.takes(away, max(steps, -1)) {
			s.becomes[o] = dropped
		}
		s.changes = s.changes || s.becomes[o] != o
	}
	s.becomes[beyond], s.becomes[dropped] = beyond, dropped
	low, high := f.Targets()
	for i := range game.Targets {
		if target := game.MinTarget + i; target < low || target > high || !only.Targets.Has(target) {
			s.otherTargets = append(s.otherTargets, i)
		}
	}
	if only.Solutions != nil || only.Difficulty != nil {
		s.solutions, s.ease = make([]bool, gradeValues), make([]bool, gradeValues)
		for n := range gradeValues {
			s.solutions[n], s.ease[n] = only.Solutions.Has(n), only.Difficulty.Has(game.Ease(n).Difficulty())
		}
	}
	return s, nil
}

// gradeValues is past any stored count of solutions, and any ease.
const gradeValues = 1 << 12

// walk is [store.Walk] over sheets.
func walk[T any](ctx context.Context, s *sieve, work func(into *T, sheet *sheet), finish func(*T) error) error {
	type job struct {
		sheet   sheet
		results T
	}
	return store.Walk(ctx, s.file, s.selections, store.WalkOptions{Grades: s.graded}, func(j *job, run iter.Seq[*store.Games]) error {
		for j.sheet.Games = range run {
			if err := s.sift(ctx, &j.sheet); err != nil {
				return err
			}
			work(&j.results, &j.sheet)
		}
		return nil
	}, func(j *job) error { return finish(&j.results) })
}

func (s *sieve) sift(ctx context.Context, sheet *sheet) error {
	outcomes := &sheet.outcomes
	sheet.beyond = sheet.beyond[:0]
	sheet.Record().Outcomes(outcomes)
	for _, i := range s.otherTargets {
		outcomes[i] = dropped
	}
	if s.rules.MaxAway() > game.UsualWithin && slices.Contains(outcomes[:], none) {
		if err := s.measureBeyond(ctx, sheet); err != nil {
			return err
		}
	}
	if s.changes {
		for i, o := range outcomes {
			outcomes[i] = s.becomes[o%outcomeCount]
		}
	}
	if s.solutions != nil {
		solutions, ease := (*[gradeValues]bool)(s.solutions), (*[gradeValues]bool)(s.ease)
		for i, grade := range sheet.Grades {
			// Arithmetic in place of a branch that would go either way.
			outcomes[i] |= dropped & (bit(solutions[grade.Solutions%gradeValues])&bit(ease[grade.Ease%gradeValues]) - 1)
		}
	}
	if s.only.Peak != nil || s.minPeak > 0 {
		for i, o := range outcomes {
			if o == dropped {
				continue
			} else if peak := sheet.Record().Peak(sheet.Tiles, game.MinTarget+i); peak < s.minPeak || !s.only.Peak.Has(int(peak)) {
				outcomes[i] = dropped
			}
		}
	}
	return nil
}

func bit(b bool) game.Outcome {
	if b {
		return 1
	}
	return 0
}
