package solver_test

import (
	"testing"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/record"
)

func TestEverySolutionOfTheStandardPool(t *testing.T) {
	t.Parallel()
	grades, err := solver.GradePool(t.Context(), game.Variant{}, 0, nil)
	if err != nil {
		t.Fatal(err)
	}
	type figures struct {
		solutions, most, crowded int
		gamesWith                [6]int
		mostFor                  string
	}
	var got figures
	selections := standard()
	for i := range grades {
		for j, grade := range &grades[i] {
			n := grade.Solutions()
			got.solutions += n
			if n < len(got.gamesWith) {
				got.gamesWith[n]++
			} else if n >= 255 {
				got.crowded++
			}
			if n > got.most {
				got.most, got.mostFor = n, gameOf(selections[i], game.MinTarget+j).String()
			}
		}
	}
	for i := 0; i < len(grades); i += 97 {
		var lone record.Grades
		solver.GradeSelection(selections[i], &lone)
		if lone != grades[i] {
			t.Errorf("%v differs between the pool and a lone count", selections[i])
		}
	}
	want := figures{149394018, 389, 137, [6]int{1046714, 813402, 785670, 739297, 692937, 641250}, "2 4 5 6 8 10 → 120"}
	if got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func BenchmarkGradePool(b *testing.B) {
	for b.Loop() {
		if _, err := solver.GradePool(b.Context(), game.Variant{}, 0, nil); err != nil {
			b.Fatal(err)
		}
	}
}
