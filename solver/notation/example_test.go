package notation_test

import (
	"fmt"
	"log"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

func ExampleAppendExpression() {
	var answer game.Answer
	if err := notation.ParseLine([]byte("1,3,7,6,8,3;250 8×3=24; 24+1=25; 7+3=10; 25×10=250"), &answer); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s\n", notation.AppendExpression(nil, answer, false))
	// Output: (8*3+1)*(7+3)
}
