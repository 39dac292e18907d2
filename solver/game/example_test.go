package game_test

import (
	"fmt"

	"github.com/numbers/numbers/solver/game"
)

func ExampleRules_Replay() {
	answer := game.Answer{
		Game:  game.New([]int{50, 3, 7}, 144),
		Found: true,
		Value: game.Int(147),
		Steps: []game.Step{
			{Left: game.Int(50), Op: game.Multiply, Right: game.Int(3), Result: game.Int(150)},
			{Left: game.Int(150), Op: game.Subtract, Right: game.Int(3), Result: game.Int(147)},
		},
	}
	fmt.Println(game.Usual().Replay(answer))
	// Output: 3 is used twice, but there is only one
}

func ExampleRules_Score() {
	for _, away := range []int64{0, 1, 5, 6, 9, 10} {
		fmt.Print(game.Usual().Score(game.Int(away)), " ")
	}
	// Output: 10 7 7 5 5 0
}

func ExamplePool() {
	selections := game.Pool{}.Selections()
	fmt.Println(len(selections), "from", selections[0])
	// Output: 13243 from 1 1 2 2 3 3
}
