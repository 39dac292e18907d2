package notation_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/judge"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/solver/record"
)

var lines = []string{
	"1,3,7,6,8,3;250 8×3=24; 24+1=25; 7+3=10; 25×10=250",
	"50,3,7;144 50×3=150; 150-7=143 (1 away)",
	"1,1,2,2,3,3;999 none",
	"1,1,2,2,3,100;100 100=100",
	"1,1,2,2,3,100;101 100=100 (1 away)",
}

func TestLinesRoundTrip(t *testing.T) {
	t.Parallel()
	var a game.Answer
	for _, line := range lines {
		if err := notation.ParseLine([]byte(line), &a); err != nil || string(notation.AppendLine(nil, &a)) != line {
			t.Errorf("%s: got %s, %v", line, notation.AppendLine(nil, &a), err)
		}
	}
}

func TestMalformedLines(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]string{
		"1 2 3":                         `expected "," or ";" at "2 3"`,
		"1,2;3":                         "the line ends where it needs a number",
		"1,2;3 2^1=3":                   `expected +, -, × or ÷ at "^1=3"`,
		"1,2;3 2+1=3;":                  "the line ends where it needs a number",
		"1,2;3 2+1=3 x":                 "expected the end of the line",
		"1,2;4 2+1=3":                   "3 is 1 away from 4, not 0",
		"1,2;4 2+1=3 (2 away)":          "3 is 1 away from 4, not 2",
		"100=101":                       "100 is not 101",
		"1,2;3 18446744073709551619=3":  "expected a shorter number",
		"1,2;3 none of the above \x1b[": `\x1b[`,
	} {
		err := notation.ParseLine([]byte(line), new(game.Answer))
		if !errors.Is(err, game.ErrInvalid) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
}

func FuzzParseLine(f *testing.F) {
	for _, line := range lines {
		f.Add([]byte(line))
	}
	f.Fuzz(func(t *testing.T, line []byte) {
		var a, again game.Answer
		if notation.ParseLine(line, &a) != nil || game.Usual().Validate(a.Game) != nil {
			return
		}
		err := notation.ParseLine(notation.AppendLine(nil, &a), &again)
		if err != nil || fmt.Sprint(a) != fmt.Sprint(again) {
			t.Fatalf("%v came back as %v, %v", a, again, err)
		}
		// An import counts on this.
		tiles, ok := record.Covers(a.Game, game.Usual())
		if ok && a.Exact() && judge.Replay(game.Usual(), a) == nil {
			var r record.Record
			target, _ := a.Game.Target.Int64()
			solution, _ := record.Pack(tiles, &a)
			r.Adopt(int(target), solution)
			if err := r.Answer(&again, tiles, game.Usual()); err != nil || !again.Exact() {
				t.Fatalf("%v is legal, but was stored as %v, %v", a, again, err)
			}
		}
	})
}
