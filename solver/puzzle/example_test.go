package puzzle_test

import (
	"context"
	"fmt"
	"log"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
)

func ExampleCheck() {
	verdict := puzzle.Check(game.New([]int{50, 3, 7}, 144), game.Usual(), "50 x 3 - 7")
	fmt.Println(verdict.Value, "is", verdict.Away, "away and scores", verdict.Score)
	fmt.Println(verdict.Steps)
	// Output:
	// 143 is 1 away and scores 7
	// [50×3=150 150-7=143]
}

func Example() {
	g, err := puzzle.Parse("9 8 1 100 50 25 714")
	if err != nil {
		log.Fatal(err)
	}
	answer, err := puzzle.Solve(context.Background(), g, puzzle.Rules{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer)
	fmt.Println(puzzle.Check(g, puzzle.Rules{}, "(100 + 50/25) x (8 - 1)").Score)
	// Output:
	// 9 8 1 100 50 25 → 714: 50-9=41; 41+1=42; 25-8=17; 42×17=714
	// 10
}

func ExampleReplay() {
	answer := game.Answer{
		Game:  game.New([]int{50, 3, 7}, 144),
		Found: true,
		Value: game.Int(147),
		Steps: []game.Step{
			{Left: game.Int(50), Op: game.Multiply, Right: game.Int(3), Result: game.Int(150)},
			{Left: game.Int(150), Op: game.Subtract, Right: game.Int(3), Result: game.Int(147)},
		},
	}
	fmt.Println(puzzle.Replay(game.Usual(), answer))
	// Output: 3 is used twice, but there is only one
}
