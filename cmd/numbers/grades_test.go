package main

import (
	"testing"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/record"
	"github.com/numbers/numbers/store"
)

// solutionFigures are known for the standard pool.
type solutionFigures struct {
	solutions, most, crowded int
	gamesWith                [6]int
	mostFor                  string
}

func (f *solutionFigures) add(tiles []int, grades *record.Grades) {
	for i, grade := range grades {
		n := grade.Solutions()
		f.solutions += n
		if n < len(f.gamesWith) {
			f.gamesWith[n]++
		} else if n >= 255 {
			f.crowded++
		}
		if n > f.most {
			f.most, f.mostFor = n, game.New(tiles, game.MinTarget+i).String()
		}
	}
}

func TestEverySolutionOfTheStandardPool(t *testing.T) {
	t.Parallel()
	file, err := store.Open(gradedFile(t))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	var got solutionFigures
	entry := store.Entry{Grades: new(record.Grades)}
	for i, selection := range record.Pool(game.Variant{}) {
		var tiles []int
		for _, tile := range selection {
			tiles = append(tiles, int(tile))
		}
		if err := file.Read(tiles, &entry); err != nil {
			t.Fatal(err)
		}
		got.add(tiles, entry.Grades)
		if i%97 == 0 {
			var lone record.Grades
			solver.GradeSelection(selection, &lone)
			if lone != *entry.Grades {
				t.Errorf("%v differs between the pool and a lone count", tiles)
			}
		}
	}
	gamesWith := [6]int{1046714, 813402, 785670, 739297, 692937, 641250}
	if want := (solutionFigures{149394018, 389, 137, gamesWith, "2 4 5 6 8 10 → 120"}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
