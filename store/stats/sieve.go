package stats

import (
	"context"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
)

// A sieve is a filter, made ready to meet twelve million games. Most of it is tables.
type sieve struct {
	file       *store.File
	selections []game.Selection
	rules      game.Rules
	only       Ranges
	graded     bool // whether grades are read
	chances    bool // whether tables add them up
	weighted   bool

	// takes reports whether an answer of this distance and length passes. An
	// answer that is none has distance -1, and one that is not exact has -1 steps.
	takes func(away, steps int) bool
	// becomes is what each outcome of a record is on a sheet.
	becomes      [outcomeCount]game.Outcome
	changes      bool  // whether any becomes another
	otherTargets []int // the indexes of those that are dropped
	minPeak      int64
	byPeak       []game.Outcome // nil unless peaks are needed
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
	for o := range recordOutcomes {
		away, steps := answerOf(o)
		s.becomes[o] = o
		if away > s.rules.MaxAway() {
			s.becomes[o], away = none, -1
		}
		if !s.takes(away, steps) {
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
	if only.Peak != nil {
		s.needPeaks(0)
	}
	return s, nil
}

// gradeValues is past any stored count of solutions, and any ease.
const gradeValues = 1 << 12

// weight returns how often each game on these tiles counts.
func (s *sieve) weight(tiles game.Selection) int {
	if s.weighted {
		return s.file.Header().Pool.Deals(tiles)
	}
	return 1
}

func (s *sieve) sift(ctx context.Context, sheet *sheet) error {
	outcomes := &sheet.outcomes
	sheet.beyond, sheet.weight = sheet.beyond[:0], s.weight(sheet.Tiles)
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
	if s.byPeak != nil {
		sheet.Record().Peaks(sheet.Tiles, &sheet.peaks)
		s.siftPeaks(sheet)
	}
	return nil
}

func (s *sieve) siftPeaks(sheet *sheet) {
	for i, peak := range &sheet.peaks {
		if peak < int64(len(s.byPeak)) {
			sheet.outcomes[i] |= s.byPeak[peak]
		} else {
			sheet.outcomes[i] |= s.forPeak(peak)
		}
	}
}

// forPeak returns dropped, or else 0.
func (s *sieve) forPeak(peak int64) game.Outcome {
	return dropped * bit(peak < s.minPeak || !s.only.Peak.Has(int(peak)))
}

// needPeaks gives sheets their peaks, and drops those that are less than the least.
func (s *sieve) needPeaks(least int64) {
	s.minPeak, s.byPeak = least, make([]game.Outcome, 1<<14) // few are larger
	for peak := range s.byPeak {
		s.byPeak[peak] = s.forPeak(int64(peak))
	}
}

func bit(b bool) game.Outcome {
	if b {
		return 1
	}
	return 0
}
