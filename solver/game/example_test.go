package game_test

import (
	"fmt"

	"github.com/numbers/numbers/solver/game"
)

func ExampleRules_Score() {
	for _, away := range []int64{0, 1, 5, 6, 10, 11} {
		fmt.Print(game.Usual().Score(game.Int(away)), " ")
	}
	// Output: 10 7 7 5 5 0
}

func ExampleSupply() {
	supply, _ := game.Variant{}.Supply()
	fmt.Println(supply.Count(nil))
	// Output: 13243 134596
}
