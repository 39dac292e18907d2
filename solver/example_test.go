package solver_test

import (
	"context"
	"fmt"
	"log"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
)

func ExampleSolve() {
	g := game.New([]int{3, 3, 8, 8}, 24)
	answer, err := solver.Solve(context.Background(), g, solver.Options{Rules: game.Rules{UseAll: true, Fractions: true}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer.Steps)
	// Output: [8÷3=8/3 3-(8/3)=1/3 8÷(1/3)=24]
}

func ExampleSolutions() {
	g := game.New([]int{25, 50, 75, 100, 3, 6}, 952)
	solutions, err := solver.Solutions(context.Background(), g, solver.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, solution := range solutions {
		fmt.Println(solution.Steps)
	}
	// Output:
	// [100+3=103 75×6=450 450÷50=9 103×9=927 927+25=952]
	// [100+6=106 106×75=7950 7950×3=23850 23850-50=23800 23800÷25=952]
}

func ExampleSolveSelection() {
	var record game.Record
	if err := solver.SolveSelection(game.Selection{3, 6, 25, 50, 75, 100}, &record); err != nil {
		log.Fatal(err)
	}
	fmt.Println(record.Outcome(952))
	fmt.Println(record.Outcome(340))
	// Output:
	// 0 5 true
	// 1 4 true
}
