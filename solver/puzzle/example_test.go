package puzzle_test

import (
	"fmt"
	"log"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/solver/puzzle"
)

func ExampleMark() {
	attempt, err := notation.ParseAttempt("50 x 3 - 7")
	if err != nil {
		log.Fatal(err)
	}
	verdict := puzzle.Mark(game.New([]int{50, 3, 7}, 144), game.Usual(), attempt)
	fmt.Println(verdict.Value, "is", verdict.Away, "away and scores", verdict.Score)
	// Output: 143 is 1 away and scores 7
}
