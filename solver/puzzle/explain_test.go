package puzzle_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/judge"
	"github.com/numbers/numbers/solver/internal/written"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/solver/puzzle"
)

const (
	numeral    = `(-?\d+(?:[./]\d+)?)`
	arithmetic = `([\d(][\d()+\-×÷/]*)`
)

// Each claim is a pattern, and an expression in its groups that must come to 0.
var claims = func() map[*regexp.Regexp]string {
	all := map[*regexp.Regexp]string{}
	for pattern, zero := range map[string]string{
		`N, which is N short of N`:                     "$1+$2-$3",
		`N, which is N over N`:                         "$1-$2-$3",
		`E = N`:                                        "$1-($2)",
		`Make N from E`:                                "$2-($1)",
		`(?:\. |and )N is ([\d×]+÷\d+)`:                "$2-$1",
		`last N: \(?N\S+ = N`:                          "$2+$1-$3",
		`extra N: \(?N\S+ = N`:                         "$2-$1-$3",
		`N cannot be made[^.]*go for N, which is N`:    "($1-$2)×($1-$2)-$3×$3",
		`Adding N to the N first .*So take \S+ = N`:    "$2+$1-$3",
		`Taking N from the N first .*So take \S+ = N`:  "$2-$1-$3",
		`N and N differ by N`:                          "($1-$2)×($1-$2)-$3×$3",
		`= N(?:, [^.]*)?\. A change of N would give N`: "($1-$3)×($1-$3)-$2×$2",
		`is between N and N`:                           "$2-$1-1",
	} {
		all[regexp.MustCompile(strings.NewReplacer("N", numeral, "E", arithmetic).Replace(pattern))] = zero
	}
	return all
}()

var (
	multiple   = regexp.MustCompile(`(\d+) is a multiple of (\d+)`)
	between2   = regexp.MustCompile(arithmetic + ` is between (\d+)`)
	expression = regexp.MustCompile(arithmetic)
	digits     = regexp.MustCompile(`\d+`)
	aTile      = regexp.MustCompile(`tile goes into another: (\d+)÷(\d+)`)
)

// workOut returns the value of an expression, and adds its steps to a set.
func workOut(t *testing.T, text string, steps map[string]bool) game.Number {
	t.Helper()
	attempt, err := written.Parse(text, game.Usual())
	if err != nil || len(attempt) != 1 {
		t.Fatalf("%q: %v", text, err)
	}
	var value func(e *written.Expression) game.Number
	value = func(e *written.Expression) game.Number {
		n := e.Number
		if e.Left != nil {
			left, right := value(e.Left), value(e.Right)
			n, _ = game.Rules{Fractions: true}.Apply(left, e.Op, right)
			steps[game.Step{Left: left, Op: e.Op, Right: right, Result: n}.String()] = true
		}
		if e.Negated {
			return game.Number{}.Sub(n)
		}
		return n
	}
	return value(attempt[0].Expression)
}

// checkExplanation holds every sentence to be true, every number to come from the answer or
// from a claim, and the expression, the steps and the sentences to tell one working.
func checkExplanation(t *testing.T, a game.Answer, rules game.Rules) puzzle.Explanation {
	t.Helper()
	e, ignored := puzzle.Explain(a, rules), map[string]bool{}
	if !a.Found {
		return e
	}
	text := strings.Join(e.Sentences, " ")
	known := digits.FindAllString(a.String()+rules.Restrictions(), -1)
	fail := func(why string) { t.Fatalf("%v under %+v: %s, in %q", a, rules, why, text) }
	for pattern, zero := range claims {
		for _, match := range pattern.FindAllStringSubmatchIndex(text, -1) {
			sum := string(pattern.ExpandString(nil, zero, text, match))
			if workOut(t, sum, ignored).Sign() != 0 {
				fail(text[match[0]:match[1]] + " is false")
			}
			known = append(known, digits.FindAllString(sum, -1)...)
		}
	}
	for _, m := range multiple.FindAllStringSubmatch(text, -1) {
		if !workOut(t, m[1]+"÷"+m[2], ignored).IsWhole() {
			fail(m[0] + " is false")
		}
	}
	for _, m := range between2.FindAllStringSubmatch(text, -1) {
		if floor, whole := workOut(t, m[1], ignored).FloorQuo(game.Int(1)); whole || floor.String() != m[2] {
			fail(m[0] + " is false")
		}
		known = append(known, digits.FindAllString(m[1], -1)...)
	}
	for _, m := range aTile.FindAllStringSubmatch(text, -1) {
		tiles := notation.Fields(fmt.Sprint(a.Game.Tiles))
		if !slices.Contains(tiles, m[1]) || !slices.Contains(tiles, m[2]) {
			fail("a made number is called a tile")
		}
	}
	for _, n := range digits.FindAllString(text, -1) {
		if !slices.Contains(known, n) && !strings.Contains(text, "save "+n+" to divide by") {
			fail(n + " comes from nowhere")
		}
	}
	told, spelt := map[string]bool{}, map[string]bool{}
	for _, sum := range expression.FindAllString(strings.ReplaceAll(text, rules.Restrictions()+")", ")"), -1) {
		if _, err := written.Parse(sum, game.Usual()); err == nil {
			workOut(t, sum, told)
		}
	}
	workOut(t, string(notation.AppendExpression(nil, a, true)), spelt)
	for _, step := range a.Steps {
		if !told[step.String()] || !spelt[step.String()] {
			fail(step.String() + " is not in both the sentences and the expression")
		}
	}
	if err := judge.Replay(rules, a); err != nil {
		fail(err.Error())
	}
	return e
}

func TestExplanationsOfTheShowAreTrue(t *testing.T) {
	t.Parallel()
	ways := map[string]bool{}
	anyTarget, high := game.Variant{Targets: game.Between(100, 999)}, game.Variant{Targets: game.Between(800, 999)}
	games := slices.Concat(
		deal(t, puzzle.DealOptions{Count: 300, Seed: 16, Variant: anyTarget}),
		deal(t, puzzle.DealOptions{Count: 300, Seed: 17, Variant: high, Filter: filter{Large: game.Of(4)}}))
	for _, g := range games {
		for _, a := range easiest(t, g) {
			e := checkExplanation(t, a, game.Usual())
			ways[e.Method], ways[e.Trick] = true, true
		}
	}
	if len(ways) < 10 {
		t.Errorf("only these came up: %v", ways)
	}
}

func TestExplanationsUnderAnyRulesAreTrue(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(25, 25))
	for range 1500 {
		_, rules := randomPosition(random, 4)
		var tiles []int
		for _, most := range []int{4, 9, 13, 25, 6} {
			tiles = append(tiles, 1+random.IntN(most))
		}
		g := game.New(tiles[:4+random.IntN(8)/7], 1+random.IntN(40))
		if rules.MustUse != (game.Locked{}) {
			rules.MustUse = game.Lock(g.Tiles[0])
		}
		answers, _, err := puzzle.Study(t.Context(), g, solver.Options{Rules: rules, Limit: 5})
		best, _ := puzzle.Solve(t.Context(), g, rules)
		if err != nil || answers[0].Found != best.Found || best.Found && !best.Away().Equal(answers[0].Away()) {
			t.Fatalf("%v under %+v: got %v, %v", best, rules, answers, err)
		}
		for _, a := range answers {
			checkExplanation(t, a, rules)
		}
	}
}

func TestAChildsWorkingRunsLeftToRight(t *testing.T) {
	t.Parallel()
	for _, limit := range []int{0, 12} {
		rules := game.Rules{Operators: game.Only(game.Add, game.Subtract), UseAll: true, MaxResult: limit}
		opts := puzzle.DealOptions{Count: 300, Seeded: true, Filter: filter{Solvable: new(true)}}
		opts.Variant = game.Variant{Size: game.Of(4), Values: game.Between(1, 9), Targets: game.Between(1, 12)}
		opts.Variant.Rules = rules
		for _, g := range deal(t, opts) {
			answers, _, err := puzzle.Study(t.Context(), g, solver.Options{Rules: rules, Limit: 1})
			text := string(notation.AppendExpression(nil, answers[0], true))
			if err != nil || limit == 0 && strings.Contains(text, "(") {
				t.Errorf("%v: %s, %v", g, text, err)
			}
			checkExplanation(t, answers[0], rules)
		}
	}
}

func TestWhatIsSaid(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct {
		game  string
		rules game.Rules
		trick string
		says  string
	}{
		{"25 50 75 100 4 1 938", game.Rules{}, "937.5", "937.5, which is 0.5 short of 938"},
		{"25 50 75 100 2 8 937", game.Rules{}, "937.5", "Taking 2 from the 3750"},
		{"25 50 75 100 3 6 952", game.Rules{}, "shared-division", "106×9 = 954, which is 2 over 952"},
		{"25 5 3 2 5 8 339", game.Rules{}, "", "1000÷3 is between 333 and 334. That is near 339"},
		{"9 8 1 100 50 25 714", game.Rules{MaxSteps: 3}, "", "714 cannot be made under these rules (3 steps at most)"},
		{"3 6 25 50 75 100 340", game.Rules{Within: game.ExactOnly}, "", "a near miss does not count"},
		{"2 12 10 9 24", game.Rules{UseAll: true}, "", "That leaves 10 and 9"},
	} {
		g, _ := puzzle.Parse(tt.game)
		answers, _, _ := puzzle.Study(t.Context(), g, solver.Options{Rules: tt.rules})
		e := puzzle.Explain(answers[0], tt.rules)
		if e.Trick != tt.trick || !strings.Contains(strings.Join(e.Sentences, " "), tt.says) {
			t.Errorf("%s: got %+v", tt.game, e)
		}
	}
}

func TestDealingByMethod(t *testing.T) {
	t.Parallel()
	for _, word := range []string{"split", "937.5"} {
		for _, g := range deal(t,
			puzzle.DealOptions{Count: 10, Seed: 1, Filter: filter{Large: game.Of(4), Methods: []string{word}}}) {
			a := easiest(t, g)[0]
			if e := puzzle.Explain(a, game.Usual()); !a.Exact() || e.Method != word && e.Trick != word {
				t.Errorf("%v is not by %s", a, word)
			}
		}
	}
}
