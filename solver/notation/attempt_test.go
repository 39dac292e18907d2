package notation_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

// judge returns an answer's value, or why it has none.
func judge(t *testing.T, rules game.Rules, tilesAndTarget, answer string) string {
	t.Helper()
	g, err := notation.ParseGame(tilesAndTarget)
	if err != nil {
		t.Fatal(err)
	}
	attempt, err := notation.ParseAttempt(answer)
	if err != nil {
		return err.Error()
	}
	value, err := rules.Judge(g, attempt)
	if err != nil {
		return err.Error()
	}
	return "= " + value.String()
}

func TestWaysOfWritingOneAnswer(t *testing.T) {
	for _, answer := range []string{
		"3*4+9", "21 = 3*4+9.", "3×4+9 = 21", "3 x 4 + 9\n", "3X4+9", "[3·4]+(9)", "9 + 4 * 3", "3*4\n+ 9", "((3*4)+9)=21;",
		"4×3=12; 12+9=21", "4 × 3 = 12\r\n12 + 9 = 21", "4*3=12, 12+9=21", "4*3; 12+9",
		"3,4,9;21 4×3=12; 12+9=21 # 1 solution", "3,4,9;21\n4×3=12\n12+9=21",
	} {
		if got := judge(t, game.Usual(), "3 4 9 21", answer); got != "= 21" {
			t.Errorf("%q: %s", answer, got)
		}
	}
}

func TestVerdicts(t *testing.T) {
	useAll, fractions := game.Rules{UseAll: true}, game.Rules{Fractions: true}
	for _, tt := range []struct {
		rules              game.Rules
		game, answer, want string
	}{
		{game: "8 4 2 1", answer: "8/4/2", want: "= 1"},
		{game: "8 4 2 1", answer: "8 : 4 ÷ 2", want: "= 1"},
		{game: "8 4 2 1", answer: "8 − 4 - 2", want: "= 2"},
		{game: "8 4 2 1", answer: "(8/4)*2", want: "= 4"},
		{game: "5 5 7 7", answer: "5-5+7", want: "= 7"},
		{game: "50 70 51", answer: "50=50 (1 away)", want: "= 50"},
		{game: "2 3 5 13", answer: "2**3+5", want: `** is not an allowed operator at character 2: "**3+5"`},
		{game: "2 3 5 13", answer: "5//2", want: "// is not an allowed operator"},
		{game: "2 3 5 13", answer: "5%2", want: "% is not an allowed operator"},
		{game: "44 3 47", answer: "45+2", want: "45 is not a tile"},
		{game: "44 3 47", answer: "47", want: "47 is not a tile"},
		{game: "2 3 7 25", answer: "(2+3)*5", want: "5 is not a tile"},
		{game: "2 3 7 25", answer: "2+3=5; 5*5=25", want: "5 is used twice"},
		{game: "2 3 7 25", answer: "2+3=5; 6*7", want: "6 is not a tile or an earlier result"},
		{game: "2 2 7 8", answer: "2*2*2", want: "2 is used 3 times, but there are only 2"},
		{game: "2 3 7 8", answer: "2=2; 2+2", want: "2 is used twice"},
		{game: "3 5 10 8", answer: "3-5+10", want: "3-5 goes negative"},
		{game: "3 5 10 6", answer: "3/5*10", want: "3÷5 is not a whole number"},
		{game: "3 5 5 6", answer: "3/(5-5)", want: "3÷0 divides by zero"},
		{game: "3 5 10 8", answer: "3*5=16; 16-10=6", want: "3×5 is 15, not 16"},
		{game: "3 5 10 8", answer: "8=3", want: "3 is not 8"},
		{game: "3 5 10 8", answer: "-3+10", want: "a minus sign needs a number before it"},
		{game: "3 5 10 8", answer: "10+(-3)", want: "a minus sign needs a number before it"},
		{game: "3 5 10 8", answer: "3(5+10)", want: "× is never implied"},
		{game: "3 5 10 8", answer: "3 5", want: "an operator is missing"},
		{game: "3 5 10 8", answer: "(3+5]", want: `expected ")" at character 5`},
		{game: "3 5 10 8", answer: "3+5)", want: "never opened"},
		{game: "3 5 10 8", answer: "3+", want: "expected a number at the end"},
		{game: "3 5 10 8", answer: "3.5+5", want: "numbers must be whole"},
		{game: "3 5 10 8", answer: "3+5=8+10=18", want: "a result must be one number"},
		{game: "3 5 10 8", answer: " ", want: "the answer is empty"},
		{game: "3 5 8", answer: strings.Repeat("(", 100) + "3+5" + strings.Repeat(")", 100), want: "= 8"},
		{game: "3 5 8", answer: strings.Repeat("(", 101) + "3+5" + strings.Repeat(")", 101), want: "limit of 100 deep"},
		{game: "3 5 8", answer: strings.Repeat(" ", notation.MaxLine) + "3+5", want: "limit of 64 KiB"},
		{rules: useAll, game: "3 5 10 8", answer: "3+5", want: "10 is left over"},
		{rules: useAll, game: "1 2 3 5 8", answer: "2-1=1; 3+5=8", want: "1 is left over"},
		{rules: useAll, game: "2 2 3 5 8", answer: "2-2=0; 3+5=8", want: "the result 0 is left over"},
		{rules: fractions, game: "3 5 10 8", answer: "3-5+10", want: "= 8"},
		{rules: fractions, game: "3 5 10 8", answer: "3-5=-2; 10+(-2)=8", want: "= 8"},
		{rules: fractions, game: "3 3 8 8 24", answer: "8/(3-(8/3))", want: "= 24"},
		{rules: fractions, game: "3 3 8 8 24", answer: "8÷3=8/3; 3-(8/3)=1/3; 8÷(1/3)=24", want: "= 24"},
		{rules: fractions, game: "9 100 1 50 75 900", answer: "9*100+1/(50*75)", want: "3375001/3750, which is not a whole number"},
	} {
		got := judge(t, tt.rules, tt.game, tt.answer)
		if wantsValue := tt.want[0] == '='; wantsValue && got != tt.want || !strings.Contains(got, tt.want) {
			t.Errorf("%s, %.40q:\n got %s\nwant %s", tt.game, tt.answer, got, tt.want)
		}
	}
}

// No text crashes the parser, and none makes from 1, 2 and 4 what they cannot.
func FuzzParseAttempt(f *testing.F) {
	for _, seed := range []string{"(1+2)×4 = 12", "1÷2=1/2; 4÷(1/2)=8", "1-2=-1\n4-(-1)", "1,2,4;9 4*2+1 (0 away) # 1 solution"} {
		f.Add(seed, true)
	}
	f.Fuzz(func(t *testing.T, text string, fractions bool) {
		verdict := judge(t, game.Rules{Fractions: fractions}, "1 2 4 9", text)
		var value int
		if _, err := fmt.Sscanf(verdict, "= %d", &value); err == nil && (value > 12 || value == 11 || value < 0 && !fractions) {
			t.Errorf("%q is taken for %d", text, value)
		}
	})
}
