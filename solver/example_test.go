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
	rules := game.Rules{UseAll: true, Fractions: true}
	answer, err := solver.Solve(context.Background(), g, solver.Options{Rules: rules})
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
