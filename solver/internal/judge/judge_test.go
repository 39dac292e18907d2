package judge_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/judge"
	"github.com/numbers/numbers/solver/internal/written"
	"github.com/numbers/numbers/solver/notation"
)

// verdictOn returns an answer's value, or why it has none.
func verdictOn(t *testing.T, rules game.Rules, tilesAndTarget, answer string) string {
	t.Helper()
	g, err := notation.Syntax{}.ParseGame(tilesAndTarget)
	if err != nil {
		t.Fatal(err)
	}
	attempt, err := written.Parse(answer, rules)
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
	t.Parallel()
	for _, answer := range []string{
		"3*4+9", "21 = 3*4+9.", "3×4+9 = 21", "3 x 4 + 9\n", "3X4+9", "[3·4]+(9)", "9 + 4 * 3", "3*4\n+ 9",
		"((3*4)+9)=21;", "4×3=12; 12+9=21", "4 × 3 = 12\r\n12 + 9 = 21", "4*3=12, 12+9=21", "4*3; 12+9",
		"3*4=12,12+9=21", "1. 3*4=12\n2. 12+9=21", "1) 3*4=12 2) 12+9=21", "Step 1: 3*4 = 12\nStep 2: 12+9 = 21.",
		"- 3*4=12\n- 12+9=21", "* 3*4\n* 12+9", "• 3*4=12\n• 12+9=21", "3x4=12+9=21", "3*4+9 = 12+9 = 21",
		"21 = 3*4+9 = 9+12", "3*4+9\n= 12+9\n= 21", "=3*4+9", "3*4+9 =", `$3 \times 4 + 9$`,
		`\left(3 \cdot 4\right) + 9 = 21`, `\(3\times4+9\)`, "3\u200b × 4 + 9\u2060", "3*4=12. 12+9=21.",
		"3,4,9;21 4×3=12; 12+9=21 # 1 solution", "3,4,9;21\n4×3=12\n12+9=21",
		"3*4+9 == 21 ✅", "（４＊３）＋９＝２１。", "4 ✖️ 3 ➕ 9", "4*3=12 9+12=21", "4*3 = 12 (9+12) = 21",
		"4*3=12 (using the 4); 12+9=21 (done)", `3*4+9 &= \mathbf{21} \checkmark`,
		"3*4+9=21!", "3*4=12! 12+9=21!!",
	} {
		if got := verdictOn(t, game.Usual(), "3 4 9 21", answer); got != "= 21" {
			t.Errorf("%q: %s", answer, got)
		}
	}
}

func TestVerdicts(t *testing.T) {
	t.Parallel()
	for rules, cases := range map[game.Rules][]struct{ game, answer, want string }{
		{}: {
			{"8 4 2 1", "8/4/2", "= 1"},
			{"8 4 2 1", "8 : 4 ÷ 2", "= 1"},
			{"8 4 2 1", "8 − 4 - 2", "= 2"},
			{"8 4 2 1", "(8/4)*2", "= 4"},
			{"5 5 7 7", "5-5+7", "= 7"},
			{"50 70 51", "50=50 (1 away)", "= 50"},
			{"2 3 5 13", "2**3+5", `** is not an allowed operator at character 2: "**3+5"`},
			{"2 3 5 6", "3!", "! is not an allowed operator"},
			{"2 3 5 6", "6 = 3!", "! is not an allowed operator"},
			{"2 3 5 6", "2*3 = 6 != 5", "expected an operator"},
			{"2 3 5 13", "5//2", "// is not an allowed operator"},
			{"2 3 5 13", "5%2", "% is not an allowed operator"},
			{"44 3 47", "45+2", "45 is not a tile"},
			{"44 3 47", "47", "47 is not a tile"},
			{"2 3 7 25", "(2+3)*5", "5 is not a tile"},
			{"2 3 7 25", "2+3=5; 5*5=25", "5 is used twice"},
			{"2 3 7 25", "2+3=5; 6*7", "6 is not a tile or an earlier result"},
			{"2 2 7 8", "2*2*2", "2 is used 3 times, but there are only 2"},
			{"2 3 7 8", "2=2; 2+2", "2 is used twice"},
			{"3 5 10 8", "3-5+10", "3-5 goes negative"},
			{"3 5 10 6", "3/5*10", "3÷5 is not a whole number"},
			{"3 5 5 6", "3/(5-5)", "3÷0 divides by zero"},
			{"3 5 10 8", "3*5=16; 16-10=6", "3×5 is 15, not 16"},
			{"3 5 10 8", "8=3", "3 is not 8"},
			{"3 5 10 8", "-3+10", "a minus sign needs a number before it"},
			{"3 5 10 8", "10+(-3)", "a minus sign needs a number before it"},
			{"3 5 10 8", "3(5+10)", "× is never implied"},
			{"3 5 10 8", "10-5=5 (3+5)", "× is never implied"},
			{"3 5 10 8", "10-5=5 3+5", "an operator is missing"},
			{"3 5 10 8", "3+5 (squared)", "an operator is missing"},
			{"3 5 10 8", "3+5=8 (x2)", "expected a number"},
			{"3 5 10 8", "3+5=8 (or 10-3)", "expected a number"},
			{"3 5 10 8", "3+5=8 (minus 10)", "an operator is missing"},
			{"3 5 10 8", "3+5 == 9", "3+5 is 8, not 9"},
			{"3 22 25", "2²+3", "² is not an allowed operator"},
			{"3 5 10 8", "3 5", "an operator is missing"},
			{"3 5 10 8", "(3+5]", `expected ")" at character 5`},
			{"3 5 10 8", "3+5)", "never opened"},
			{"3 5 10 8", "3+", "expected a number at the end"},
			{"3 5 10 8", "3.5+5", "numbers must be whole"},
			{"3 5 10 8", "3+5=9+10=19", "3+5 is 8, not 9"},
			{"3 5 10 8", " ", "the answer is empty"},
			{"3 5 8", strings.Repeat("(", 100) + "3+5" + strings.Repeat(")", 100), "= 8"},
			{"3 5 8", strings.Repeat("(", 101) + "3+5" + strings.Repeat(")", 101), "limit of 100 deep"},
			{"3 5 8", strings.Repeat(" ", 64<<10) + "3+5", "limit of 64 KiB"},
			{"8 4 2 4", `\frac{8}{4} \times 2 \div 1`, "1 is not a tile"},
			{"8 4 2 4", `\frac{8+4}{2}`, "= 6"},
			{"8 4 2 4", `2\frac{8}{4}`, "never implied"},
			{"7 3 75 4 754", "7+3=10x75=750+4=754", "= 754"},
			{"7 3 75 4 754", "(7+3)*75+4 = 750+4 = 754", "= 754"},
			{"7 3 75 4 754", "(7+3)*75+4 = 700+54 = 754", "= 754"},
			{"7 3 75 4 754", "754 = 750+4 = 754", "750 is not a tile"},
			{"7 3 75 4 754", "754 = 7+3 = 10", "754 is not a tile"},
			{"7 3 75 4 754", "(7+3)*75+4 = 754+3-3", "= 754"},
			{"3 4 12", "3=3*4=12", "3 is not 12"},
			{"9 2 3 4", "9-2-3 = 9-5 = 4", "= 4"},
			{"3 4 12", "3*4=12*1=12", "= 12"},
			{"3 4 24", "3*4=12*2=24", "2 is not a tile"},
			{"3 4 24", "3*4=20+4=24", "3×4 is 12, not 20"},
			{"3 4 12", "3*4=10+4=12", "comes to 14, not 12"},
			{"100 3 7 721", "(100+3)*7=700+21=721", "= 721"},
			{"44 19 35 98", "44+19+35=79+19=98", "= 98"},
			{"44 19 35 98", `\(\displaystyle \big(44+19\Big)+35=98.\)`, "= 98"},
			{"44 19 35 98", "44+19=" + strings.Repeat("1/10007+", 6000) + "1", "limit of 100 numbers"},
			{"4 5 6 10 24", "4 + 5 = 9 (left: 6 9 10)\n10 - 6 = 4 (left: 4, 9)", "= 4"},
			{"4 5 6 10 24", "4 + 5 = 9 (left: 6 9)", "what is left is 6 9 10, not 6 9"},
			{"1 250 3 253", "1,250+3", "no separators"},
		},
		{UseAll: true}: {
			{"1 1 3 8 24", "3*8*1=24*1=24", "= 24"},
			{"1 3 8 24", "3*8*1=24*1=24", "= 24"},
			{"3 8 5 24", "3*8=24+5-5=24", "5 is used twice"},
			{"7 3 1 10", "7+3=10*1=10", "= 10"},
			{"7 3 1 1 11", "(7+3)*1=10*1=10; 10+1", "= 11"},
			{"3 5 10 8", "3+5", "10 is left over"},
			{"1 2 3 5 8", "2-1=1; 3+5=8", "1 is left over"},
			{"2 2 3 5 8", "2-2=0; 3+5=8", "the result 0 is left over"},
		},
		{Operators: game.Only(game.Add)}: {
			{"2 2 5 9", "2+2+5=2*2+5=9", "= 9"},
			{"3 5 15", "3*5", "× is not an allowed operator"},
		},
		{Fractions: true}: {
			{"3 3 8 8 24", "8/3=8/3; 3-8/3=1/3; 8/(1/3)=24", "= 24"},
			{"3 3 8 8 5", "8/3=8/3; 8/3-3=-1/3 (left: 8 -1/3); 8+-1/3", "23/3, which is not"},
			{"3 6 8 16", "8/3=8/3; 6*8/3=16", "= 16"},
			{"30 20 2 20", "30+20/-2", "= 20"},
			{"3 4 7", "\n- 3 + 4\n", "= 1"},
			{"3 5 10 12", "-3+5+10", "= 12"},
			{"3 5 10 8", "3-5=-2\n-2+10=8", "= 8"},
			{"1 2 6 3", "1/2=0.5; 6*0.5=3", "= 3"},
			{"1 3 6 2", "1/3=0.33; 6*0.33=2", "1÷3 is 1/3, not 33/100"},
			{"1 2 6 3", "6*0.5", "1/2 is not a tile"},
			{"1 3 6 4 2", "1-4=-3; (-3)/6=-1/2; 3-(-1/2)=7/2", "7/2, which is not"},
			{"3 5 10 8", "3-5+10", "= 8"},
			{"3 5 10 8", "3-5=-2; 10+(-2)=8", "= 8"},
			{"3 3 8 8 24", "8/(3-(8/3))", "= 24"},
			{"3 3 8 8 24", "8÷3=8/3; 3-(8/3)=1/3; 8÷(1/3)=24", "= 24"},
			{"9 100 1 50 75 900", "9*100+1/(50*75)", "3375001/3750, which is not a whole number"},
		},
		{Fractions: true, Operators: game.Only(game.Subtract)}: {
			{"3 5 8", "5-(-3)", "minus sign"},
		},
		{MustUse: game.Lock(game.Int(9))}: {
			{"3 5 9 8", "9*3=27; 5", "9 must be used"},
			{"3 6 9 2 18", "3+6=9; 9*2", "9 must be used"},
		},
	} {
		for _, tt := range cases {
			got := verdictOn(t, rules, tt.game, tt.answer)
			if wantsValue := tt.want[0] == '='; wantsValue && got != tt.want || !strings.Contains(got, tt.want) {
				t.Errorf("%s, %.40q:\n got %s\nwant %s", tt.game, tt.answer, got, tt.want)
			}
		}
	}
}

func TestClaimsImpossible(t *testing.T) {
	t.Parallel()
	for want, answers := range map[bool][]string{
		true: {
			"impossible", "No_Solution", "None.", `\text{no solution}`, "It isn't possible.", "This cannot be done",
			"There is no way to make 21 from 1, 1 and 2 with +, -, * and /.", "21 can't be reached",
			"Cannot make 21", "There isn't a solution.", "No solution exists", "**It's impossible!**",
		},
		false: {
			"", "no", "I give up", "I can't find a solution", "It is not impossible", "Impossible to say",
			"Maybe there is no solution", "No solution?", "(1+1)*2, or no solution", `impossible: \frac{4}{2}`,
			"impossible, ４ × ２", "<think>impossible</think>", "None of my tries worked",
			"Nothing is impossible", "far from impossible", "solvable or unsolvable", "No solution needed",
			"It is not at all impossible", "Solvable: yes. Impossible: no.", `your equation, or "no solution"`,
			"solvable / unsolvable", "I cannot make 21", "impossible with 4*2", "no impossible",
			"no solution or an equation", "no solution / 24", "impossible using addition",
		},
	} {
		for _, answer := range answers {
			if _, claims := written.Claim(answer); claims != want {
				t.Errorf("%q: want %v", answer, want)
			}
		}
	}
}

// Each spelling writes a chain of steps, each on the result before it. A right
// answer must pass in all of them, and no spoiled one in any.
func TestNoSpellingIsGenerous(t *testing.T) {
	t.Parallel()
	type step struct{ op, operand, result string }
	list := func(format, separator string) func(string, []step) string {
		return func(left string, steps []step) string {
			var lines []string
			for i, s := range steps {
				line := fmt.Sprintf(format, left+s.op+s.operand+"="+s.result)
				lines = append(lines, strings.ReplaceAll(line, "#", fmt.Sprint(i+1)))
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
		commands := strings.NewReplacer("*", `\times `, "(", `\left(`, ")", `\right)`)
		return "$" + commands.Replace(simplified(left, steps)) + "$."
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
		for _, spell := range []func(string, []step) string{
			list("%s", ","), list("#. %s", "\n"), list("- %s", "\n"), list("\u200b%s", "; "), running, simplified, tex,
			list("%s", " "), list("%s ✓ (so far)", "\n"),
		} {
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
	for _, seed := range []string{
		"(1+2)×4 = 12", "1÷2=1/2; 4÷(1/2)=8", "1-2=-1\n4-(-1)", "1,2,4;9 4*2+1 (0 away) # 1 solution",
		`1. $\frac{4}{2}=2+1=3.0$`, "-1+4*2=8-1=7",
	} {
		f.Add(seed, true)
	}
	f.Fuzz(func(t *testing.T, text string, fractions bool) {
		verdict := verdictOn(t, game.Rules{Fractions: fractions}, "1 2 4 9", text)
		var value int
		_, err := fmt.Sscanf(verdict, "= %d", &value)
		if err == nil && (value > 12 || value == 11 || value < -12 || value < 0 && !fractions) {
			t.Errorf("%q is taken for %d", text, value)
		}
	})
}
