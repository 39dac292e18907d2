package judge_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/judge"
	"github.com/numbers/numbers/solver/notation"
)

// verdictOn returns an answer's value, or why it has none.
func verdictOn(t *testing.T, rules game.Rules, tilesAndTarget, answer string) string {
	t.Helper()
	g, err := notation.Syntax{}.ParseGame(tilesAndTarget)
	if err != nil {
		t.Fatal(err)
	}
	attempt, err := judge.Parse(answer)
	if err != nil {
		return err.Error()
	}
	value, _, err := judge.Judge(rules, g, attempt)
	if err != nil {
		return err.Error()
	}
	return "= " + value.String()
}

func TestWaysOfWritingOneAnswer(t *testing.T) {
	for _, answer := range []string{
		"3*4+9", "21 = 3*4+9.", "3×4+9 = 21", "3 x 4 + 9\n", "3X4+9", "[3·4]+(9)", "9 + 4 * 3", "3*4\n+ 9", "((3*4)+9)=21;",
		"4×3=12; 12+9=21", "4 × 3 = 12\r\n12 + 9 = 21", "4*3=12, 12+9=21", "4*3; 12+9",
		"3*4=12,12+9=21", "1. 3*4=12\n2. 12+9=21", "1) 3*4=12 2) 12+9=21", "Step 1: 3*4 = 12\nStep 2: 12+9 = 21.", "- 3*4=12\n- 12+9=21",
		"* 3*4\n* 12+9", "• 3*4=12\n• 12+9=21", "3x4=12+9=21", "3*4+9 = 12+9 = 21", "21 = 3*4+9 = 9+12", "3*4+9\n= 12+9\n= 21", "=3*4+9", "3*4+9 =",
		`$3 \times 4 + 9$`, `\left(3 \cdot 4\right) + 9 = 21`, `\(3\times4+9\)`, "3\u200b × 4 + 9\u2060", "3*4=12. 12+9=21.",
		"3,4,9;21 4×3=12; 12+9=21 # 1 solution", "3,4,9;21\n4×3=12\n12+9=21",
	} {
		if got := verdictOn(t, game.Usual(), "3 4 9 21", answer); got != "= 21" {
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
		{game: "3 5 10 8", answer: "3+5=9+10=19", want: "3+5 is 8, not 9"},
		{game: "3 5 10 8", answer: " ", want: "the answer is empty"},
		{game: "3 5 8", answer: strings.Repeat("(", 100) + "3+5" + strings.Repeat(")", 100), want: "= 8"},
		{game: "3 5 8", answer: strings.Repeat("(", 101) + "3+5" + strings.Repeat(")", 101), want: "limit of 100 deep"},
		{game: "3 5 8", answer: strings.Repeat(" ", 64<<10) + "3+5", want: "limit of 64 KiB"},
		{game: "8 4 2 4", answer: `\frac{8}{4} \times 2 \div 1`, want: "1 is not a tile"},
		{game: "8 4 2 4", answer: `\frac{8+4}{2}`, want: "= 6"},
		{game: "8 4 2 4", answer: `2\frac{8}{4}`, want: "never implied"},
		{game: "7 3 75 4 754", answer: "7+3=10x75=750+4=754", want: "= 754"},
		{game: "7 3 75 4 754", answer: "(7+3)*75+4 = 750+4 = 754", want: "= 754"},
		{game: "7 3 75 4 754", answer: "(7+3)*75+4 = 700+54 = 754", want: "= 754"},
		{game: "7 3 75 4 754", answer: "754 = 750+4 = 754", want: "750 is not a tile"},
		{game: "7 3 75 4 754", answer: "754 = 7+3 = 10", want: "754 is not a tile"},
		{game: "7 3 75 4 754", answer: "(7+3)*75+4 = 754+3-3", want: "= 754"},
		{game: "3 4 12", answer: "3=3*4=12", want: "3 is not 12"},
		{rules: useAll, game: "1 1 3 8 24", answer: "3*8*1=24*1=24", want: "= 24"},
		{rules: useAll, game: "1 3 8 24", answer: "3*8*1=24*1=24", want: "= 24"},
		{rules: game.Rules{Operators: game.Only(game.Add)}, game: "2 2 5 9", answer: "2+2+5=2*2+5=9", want: "= 9"},
		{game: "9 2 3 4", answer: "9-2-3 = 9-5 = 4", want: "= 4"},
		{game: "3 4 12", answer: "3*4=12*1=12", want: "= 12"},
		{game: "3 4 24", answer: "3*4=12*2=24", want: "2 is not a tile"},
		{game: "3 4 24", answer: "3*4=20+4=24", want: "3×4 is 12, not 20"},
		{game: "3 4 12", answer: "3*4=10+4=12", want: "comes to 14, not 12"},
		{game: "100 3 7 721", answer: "(100+3)*7=700+21=721", want: "= 721"},
		{game: "44 19 35 98", answer: "44+19+35=79+19=98", want: "= 98"},
		{game: "44 19 35 98", answer: `\(\displaystyle \big(44+19\Big)+35=98.\)`, want: "= 98"},
		{game: "44 19 35 98", answer: "44+19=" + strings.Repeat("1/10007+", 6000) + "1", want: "limit of 100 numbers"},
		{game: "4 5 6 10 24", answer: "4 + 5 = 9 (left: 6 9 10)\n10 - 6 = 4 (left: 4, 9)", want: "= 4"},
		{game: "4 5 6 10 24", answer: "4 + 5 = 9 (left: 6 9)", want: "what is left is 6 9 10, not 6 9"},
		{rules: useAll, game: "3 8 5 24", answer: "3*8=24+5-5=24", want: "5 is used twice"},
		{rules: fractions, game: "3 3 8 8 24", answer: "8/3=8/3; 3-8/3=1/3; 8/(1/3)=24", want: "= 24"},
		{rules: fractions, game: "3 3 8 8 5", answer: "8/3=8/3; 8/3-3=-1/3 (left: 8 -1/3); 8+-1/3", want: "23/3, which is not"},
		{rules: fractions, game: "3 6 8 16", answer: "8/3=8/3; 6*8/3=16", want: "= 16"},
		{rules: fractions, game: "30 20 2 20", answer: "30+20/-2", want: "= 20"},
		{rules: fractions, game: "3 4 7", answer: "\n- 3 + 4\n", want: "= 1"},
		{game: "1 250 3 253", answer: "1,250+3", want: "no separators"},
		{rules: useAll, game: "7 3 1 10", answer: "7+3=10*1=10", want: "= 10"},
		{rules: useAll, game: "7 3 1 1 11", answer: "(7+3)*1=10*1=10; 10+1", want: "= 11"},
		{rules: fractions, game: "3 5 10 12", answer: "-3+5+10", want: "= 12"},
		{rules: fractions, game: "3 5 10 8", answer: "3-5=-2\n-2+10=8", want: "= 8"},
		{rules: fractions, game: "1 2 6 3", answer: "1/2=0.5; 6*0.5=3", want: "= 3"},
		{rules: fractions, game: "1 3 6 2", answer: "1/3=0.33; 6*0.33=2", want: "1÷3 is 1/3, not 33/100"},
		{rules: fractions, game: "1 2 6 3", answer: "6*0.5", want: "1/2 is not a tile"},
		{rules: fractions, game: "1 3 6 4 2", answer: "1-4=-3; (-3)/6=-1/2; 3-(-1/2)=7/2", want: "7/2, which is not"},
		{rules: game.Rules{Fractions: true, Operators: game.Only(game.Subtract)}, game: "3 5 8", answer: "5-(-3)", want: "minus sign"},
		{rules: game.Rules{Operators: game.Only(game.Add)}, game: "3 5 15", answer: "3*5", want: "× is not an allowed operator"},
		{rules: game.Rules{MustUse: game.Lock(game.Int(9))}, game: "3 5 9 8", answer: "9*3=27; 5", want: "9 must be used"},
		{rules: game.Rules{MustUse: game.Lock(game.Int(9))}, game: "3 6 9 2 18", answer: "3+6=9; 9*2", want: "9 must be used"},
		{rules: useAll, game: "3 5 10 8", answer: "3+5", want: "10 is left over"},
		{rules: useAll, game: "1 2 3 5 8", answer: "2-1=1; 3+5=8", want: "1 is left over"},
		{rules: useAll, game: "2 2 3 5 8", answer: "2-2=0; 3+5=8", want: "the result 0 is left over"},
		{rules: fractions, game: "3 5 10 8", answer: "3-5+10", want: "= 8"},
		{rules: fractions, game: "3 5 10 8", answer: "3-5=-2; 10+(-2)=8", want: "= 8"},
		{rules: fractions, game: "3 3 8 8 24", answer: "8/(3-(8/3))", want: "= 24"},
		{rules: fractions, game: "3 3 8 8 24", answer: "8÷3=8/3; 3-(8/3)=1/3; 8÷(1/3)=24", want: "= 24"},
		{rules: fractions, game: "9 100 1 50 75 900", answer: "9*100+1/(50*75)", want: "3375001/3750, which is not a whole number"},
	} {
		got := verdictOn(t, tt.rules, tt.game, tt.answer)
		if wantsValue := tt.want[0] == '='; wantsValue && got != tt.want || !strings.Contains(got, tt.want) {
			t.Errorf("%s, %.40q:\n got %s\nwant %s", tt.game, tt.answer, got, tt.want)
		}
	}
}

// Each spelling writes a chain of steps, each on the result before it. A right
// answer must pass in all of them, and no spoiled one in any.
func TestNoSpellingIsGenerous(t *testing.T) {
	type step struct{ op, operand, result string }
	list := func(format, separator string) func(string, []step) string {
		return func(left string, steps []step) string {
			var lines []string
			for i, s := range steps {
				lines = append(lines, strings.ReplaceAll(fmt.Sprintf(format, left+s.op+s.operand+"="+s.result), "#", fmt.Sprint(i+1)))
				left = s.result
			}
			return strings.Join(lines, separator)
		}
	}
	running := func(text string, steps []step) string {
		for _, s := range steps {
			text += s.op + s.operand + "=" + s.result
		}
		return text
	}
	simplified := func(left string, steps []step) (text string) {
		for i := range steps {
			expression := left
			for _, s := range steps[i:] {
				expression = "(" + expression + s.op + s.operand + ")"
			}
			text, left = text+expression+" = ", steps[i].result
		}
		return text + left
	}
	tex := func(left string, steps []step) string {
		return "$" + strings.NewReplacer("*", `\times `, "(", `\left(`, ")", `\right)`).Replace(simplified(left, steps)) + "$."
	}
	random := rand.New(rand.NewPCG(13, 13))
	for range 300 {
		tiles, value, steps := random.Perm(8)[:4], 0, []step(nil)
		for i := range tiles {
			tiles[i] += 2
			op := []string{"+", "*"}[min(i, random.IntN(2))]
			value = map[string]int{"+": value + tiles[i], "*": value * tiles[i]}[op]
			steps = append(steps, step{op, fmt.Sprint(tiles[i]), fmt.Sprint(value)})
		}
		g, first, right := strings.Trim(fmt.Sprint(append(tiles, value)), "[]"), steps[0].result, "= "+fmt.Sprint(value)
		steps = steps[1:]
		at := random.IntN(len(steps))
		spoil := func(change func(*step)) []step {
			spoiled := slices.Clone(steps)
			change(&spoiled[at])
			return spoiled
		}
		for _, spell := range []func(string, []step) string{list("%s", ","), list("#. %s", "\n"), list("- %s", "\n"), list("\u200b%s", "; "), running, simplified, tex} {
			if got := verdictOn(t, game.Usual(), g, spell(first, steps)); got != right {
				t.Fatalf("%s: %q: %s", g, spell(first, steps), got)
			}
			for _, wrong := range []string{
				spell(first, spoil(func(s *step) { s.result += "1" })),
				spell(first, spoil(func(s *step) { s.op = "**" })),
				spell(first, spoil(func(s *step) { s.operand = "(" + s.operand + "+11-11)" })),
				spell(fmt.Sprint(value), []step{{"", "", fmt.Sprint(value)}}),
			} {
				if got := verdictOn(t, game.Rules{Fractions: at == 0}, g, wrong); got[0] == '=' {
					t.Fatalf("%s: %q is taken for %s", g, wrong, got)
				}
			}
		}
	}
}

// No text crashes the parser, and none makes from 1, 2 and 4 what they cannot.
func FuzzParseAttempt(f *testing.F) {
	for _, seed := range []string{"(1+2)×4 = 12", "1÷2=1/2; 4÷(1/2)=8", "1-2=-1\n4-(-1)", "1,2,4;9 4*2+1 (0 away) # 1 solution", `1. $\frac{4}{2}=2+1=3.0$`, "-1+4*2=8-1=7"} {
		f.Add(seed, true)
	}
	f.Fuzz(func(t *testing.T, text string, fractions bool) {
		verdict := verdictOn(t, game.Rules{Fractions: fractions}, "1 2 4 9", text)
		var value int
		if _, err := fmt.Sscanf(verdict, "= %d", &value); err == nil && (value > 12 || value == 11 || value < -12 || value < 0 && !fractions) {
			t.Errorf("%q is taken for %d", text, value)
		}
	})
}
