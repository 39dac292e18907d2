package notation_test

import (
	"errors"
	"fmt"
	"io"
	"log"
	"strings"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

func ExampleReader() {
	r := notation.NewReader(strings.NewReader("target,tiles\n144,50 3 7\n10,oops\n"))
	for {
		entry, err := r.Read()
		switch _, badLine := errors.AsType[*notation.LineError](err); {
		case badLine:
			fmt.Println(err)
		case errors.Is(err, io.EOF):
			return
		case err != nil:
			log.Fatal(err)
		default:
			fmt.Println(entry.Game)
		}
	}
	// Output:
	// 50 3 7 → 144
	// line 3: "oops" is not a positive whole number
}

func ExampleAppendExpression() {
	var answer game.Answer
	if err := notation.ParseLine([]byte("1,3,7,6,8,3;250 8×3=24; 24+1=25; 7+3=10; 25×10=250"), &answer); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s\n", notation.AppendExpression(nil, answer))
	// Output: (8*3+1)*(7+3)
}
