package snake_test

import (
	"fmt"
	"testing"

	"github.com/numbers/numbers/solver/snake"
)

func TestCounts(t *testing.T) {
	t.Parallel()
	for rule, want := range map[snake.Rule]int{snake.Exact: 136, snake.Whole: 20, snake.LeftToRight: 152, "other": 0} {
		if got, err := snake.Solutions(rule); len(got) != want || (err != nil) != (want == 0) {
			t.Errorf("%s: got %d solutions, %v; want %d", rule, len(got), err, want)
		}
	}
}

func ExampleCheck() {
	// Floating point wrongly rejects this one.
	digits := snake.Digits{1, 8, 3, 7, 4, 5, 2, 6, 9}
	fmt.Println(snake.Check(snake.Exact, digits))
	fmt.Println(snake.Check(snake.Whole, digits))
	fmt.Println(snake.Check(snake.Exact, snake.Digits{1, 2, 3, 4, 5, 6, 7, 8, 9}))
	fmt.Println(snake.Check(snake.Exact, snake.Digits{1, 1, 3, 4, 5, 6, 7, 8, 9}))
	// Output:
	// 66/1 <nil>
	// 66/1 it comes to 66, but 104÷3 is not a whole number
	// 476/9 it comes to 476/9, not 66
	// <nil> 1 is repeated, 2 is missing
}
