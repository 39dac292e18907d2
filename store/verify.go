package store

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/record"
	"github.com/numbers/numbers/store/internal/sets"
)

// Verify checks an entry that [Walk] has read. It replays every answer, and checks that the other
// parts fit the answers. It also compares each part that truth has. A fault is an [ErrDamaged].
func (e *Entry) Verify(truth Entry) error {
	if fault := e.fault(truth); fault != nil {
		return e.file.wrap(damaged("%v", fault))
	}
	return nil
}

func (e *Entry) fault(truth Entry) error {
	if e.Record != nil {
		tiles, _ := record.SelectionOf(e.tiles)
		if err := e.Record.Verify(tiles, truth.Record); err != nil {
			return err
		}
		truth.Row = new(record.Row)
		e.Record.Row(truth.Row)
	}
	if truth.Row != nil && !reflect.DeepEqual(e.Row, truth.Row) {
		got, want := sets.Outcomes(e.Row, 0), sets.Outcomes(truth.Row, 0)
		for i := range got {
			if got[i] != want[i] {
				return fmt.Errorf("the row for %s is wrong about %d", e.name(), e.Row.Low+i)
			}
		}
	}
	if e.Grades == nil {
		return nil
	}
	return e.gradeFault(truth.Grades)
}

func (e *Entry) gradeFault(truth *record.Grades) error {
	for i, grade := range e.Grades {
		target := game.MinTarget + i
		exact := sets.Word(e.Row.Made, target-e.Row.Low)&1 != 0
		if exact != (grade.Solutions() > 0) || exact != (grade.Ease() > 0) {
			return fmt.Errorf("the grade of %s → %d does not fit its answer", e.name(), target)
		}
		if truth != nil && grade != truth[i] {
			return fmt.Errorf("%s → %d is graded with %d solutions and ease %d, but should be with %d and %d",
				e.name(), target, grade.Solutions(), grade.Ease(), truth[i].Solutions(), truth[i].Ease())
		}
	}
	for b, got := range map[bucket]*record.Measure{difficultyBucket: e.Difficulty, solutionBucket: e.Solutions} {
		var want record.Measure
		want.Fill(game.MinTarget, e.Grades[:], bucketTable[b].measure)
		if !slices.Equal(got.Words, want.Words) {
			return fmt.Errorf("the %s for %s does not fit its grades", bucketTable[b].holds, e.name())
		}
	}
	return nil
}
