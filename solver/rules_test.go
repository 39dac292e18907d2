package solver_test

import (
	"errors"
	"fmt"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/solver/record"
)

// A made value is one that the reference solver for every rule has found. It has no cuts, and
// shares no arithmetic with the product.
type made struct {
	value      *big.Rat
	operations int
	text       string
}

type reference struct {
	rules game.Rules
	sets  []map[string]made // by the tiles used, and then by value
}

func solveByReference(tiles []int, rules game.Rules) *reference {
	r := &reference{rules, make([]map[string]made, 1<<len(tiles))}
	for set := 1; set < len(r.sets); set++ {
		r.sets[set] = map[string]made{}
		r.write(tiles, set, set, "")
		for left := (set - 1) & set; left > 0; left = (left - 1) & set {
			if rules.InOrder && bits.Len(uint(left)) > bits.TrailingZeros(uint(set^left)) {
				continue
			}
			for _, a := range r.sets[left] {
				for _, b := range r.sets[set^left] {
					for _, sign := range "+-*/^" {
						r.step(set, sign, a, b)
					}
				}
			}
		}
	}
	return r
}

func (r *reference) write(tiles []int, set, left int, digits string) {
	for i, tile := range tiles {
		if left>>i&1 != 0 && (!r.rules.InOrder || left&(1<<i-1) == 0) {
			r.write(tiles, set, left^1<<i, digits+fmt.Sprint(tile))
		}
	}
	for point := 0; left == 0 && (r.rules.Join || set&(set-1) == 0) && point <= len(digits); point++ {
		for recurs := point; recurs <= len(digits); recurs++ {
			if point < len(digits) && !r.rules.Decimals || point > 1 && digits[0] == '0' {
				continue
			}
			text := strings.TrimSuffix(digits[:point]+"."+digits[point:recurs], ".")
			value, _ := new(big.Rat).SetString("0" + digits[:point] + "." + digits[point:recurs] + "0")
			if recurs < len(digits) {
				nines := strings.Repeat("9", len(digits)-recurs) + strings.Repeat("0", recurs-point)
				above, _ := new(big.Int).SetString(digits[recurs:], 10)
				below, _ := new(big.Int).SetString(nines, 10)
				value.Add(value, new(big.Rat).SetFrac(above, below))
				text = digits[:point] + "." + digits[point:recurs] + "(" + digits[recurs:] + ")"
			}
			r.keep(set, made{value, 0, text})
		}
	}
}

func (r *reference) step(set int, sign rune, a, b made) {
	op := game.Op(slices.Index([]rune("+-*/^!√"), sign))
	value := referenceStep(sign, a.value, b.value)
	if value == nil || !r.rules.Operators.Has(op) || !r.rules.Fractions && (value.Sign() < 0 || !value.IsInt()) ||
		r.rules.MaxResult > 0 && new(big.Rat).Abs(value).Cmp(big.NewRat(int64(r.rules.MaxResult), 1)) > 0 {
		return
	}
	text := map[rune]string{'!': "(" + a.text + ")!", '√': "√(" + a.text + ")"}[sign]
	if text == "" {
		text = "(" + a.text + ")" + string(sign) + "(" + b.text + ")"
	}
	r.keep(set, made{value, a.operations + b.operations + 1, text})
}

func referenceStep(sign rune, a, b *big.Rat) *big.Rat {
	switch z := new(big.Rat); {
	case sign == '+':
		return z.Add(a, b)
	case sign == '-':
		return z.Sub(a, b)
	case sign == '*':
		return z.Mul(a, b)
	case sign == '/' && b.Sign() != 0:
		return z.Quo(a, b)
	case sign == '!' && a.IsInt() && a.Sign() >= 0 && a.Num().BitLen() < 6:
		return z.SetInt(new(big.Int).MulRange(1, a.Num().Int64()))
	case sign == '√' && a.Sign() >= 0:
		z.SetFrac(new(big.Int).Sqrt(a.Num()), new(big.Int).Sqrt(a.Denom()))
		if new(big.Rat).Mul(z, z).Cmp(a) == 0 {
			return z
		}
	case sign == '^' && b.IsInt() && (a.Sign() != 0 || b.Sign() >= 0):
		n := new(big.Int).Abs(b.Num())
		if n.BitLen() > 6 && (!a.IsInt() || a.Num().BitLen() > 1) {
			return nil
		}
		z.SetFrac(new(big.Int).Exp(a.Num(), n, nil), new(big.Int).Exp(a.Denom(), n, nil))
		if b.Sign() < 0 {
			z.Inv(z)
		}
		return z
	}
	return nil
}

func (r *reference) keep(set int, m made) {
	limit, key := big.NewInt(1e12), m.value.RatString()
	bounded := r.rules.Operators.Has(game.Power) || r.rules.Operators.Has(game.Factorial)
	if old, known := r.sets[set][key]; known && old.operations <= m.operations ||
		bounded && (m.value.Num().CmpAbs(limit) > 0 || m.value.Denom().Cmp(limit) > 0) {
		return
	}
	r.sets[set][key] = m
	r.step(set, '!', m, made{})
	r.step(set, '√', m, made{})
}

// shortest returns the fewest steps to a value, and then operations; or nil.
func (r *reference) shortest(tiles []int, value int) (best []int, text string) {
	for set, values := range r.sets {
		m, found := values[fmt.Sprint(value)]
		var rats []*big.Rat
		for _, tile := range tiles {
			rats = append(rats, big.NewRat(int64(tile), 1))
		}
		length := []int{bits.OnesCount(uint(set)) - 1, m.operations}
		fits := (!r.rules.UseAll || set == len(r.sets)-1) && (r.rules.MaxSteps == 0 || length[0] <= r.rules.MaxSteps)
		if found && value > 0 && fits && holdsLocked(rats, set, r.rules) &&
			(best == nil || slices.Compare(length, best) < 0) {
			best, text = length, m.text
		}
	}
	return best, text
}

func anyRules(random *rand.Rand, tiles []int) game.Rules {
	rules := randomRules(random, len(tiles))
	rules.Within = []int{game.ExactOnly, 3}[random.IntN(2)]
	rules.Operators = game.Operators(random.IntN(8))<<4 |
		[]game.Operators{15, game.Operators(random.IntN(16))}[random.IntN(2)]
	if rules.Operators == 15 {
		rules.Operators = 0
	}
	rules.Join, rules.InOrder = random.IntN(3) == 0, random.IntN(3) == 0
	rules.Decimals = rules.Fractions && len(tiles) < 4 && random.IntN(2) == 0
	if random.IntN(6) == 0 {
		rules.MustUse = game.Lock(game.Int(int64(tiles[0])))
	}
	return rules
}

// The solver's answers are as near and as short as the reference's, however they are asked for, and
// the judge passes both in each way that they can be written.
func TestTheJudgeAndTheSolverAgreeUnderAnyRules(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(42, 42))
	for i := range 500 {
		tiles := make([]int, 2+i%2+i%25/24)
		for j := range tiles {
			tiles[j] = random.IntN([]int{3, 10, 10, 26}[i%4])
		}
		rules := anyRules(random, tiles)
		want, opts := solveByReference(tiles, rules), solver.Options{Rules: rules}
		const last = 40
		var row record.Row
		shared, err := solver.SolveTargets(t.Context(), game.New(tiles, 0).Tiles, 1, last, opts)
		err = errors.Join(err, solver.SolveRow(t.Context(), game.New(tiles, 0).Tiles, 1, last, opts, &row))
		if err != nil {
			t.Fatal(err)
		}
		for target := 1; target <= last; target++ {
			g := game.New(tiles, target)
			got, together := solveAlone(t, g, rules), game.Answer{Game: g}
			length, text := want.shortest(tiles, target)
			if isMade := row.Made[0]>>(target-1)&1 != 0; isMade != (length != nil) || got.Exact() != isMade {
				t.Fatalf("%+v: got %v and %v in its row, but the reference has %q", rules, got, isMade, text)
			}
			if !shared.Answer(&together) || fmt.Sprint(together) != fmt.Sprint(got) {
				t.Fatalf("%+v: together, %v; alone, %v", rules, together, got)
			}
			if verdict := puzzle.Check(g, rules, text); length != nil && !verdict.Exact {
				t.Fatalf("%+v: %v: %s: %s", rules, g, text, verdict.Reason)
			}
			for away := 1; length == nil && away <= rules.MaxAway(); away++ {
				below, _ := want.shortest(tiles, target-away)
				above, _ := want.shortest(tiles, target+away)
				length = below
				if below == nil || above != nil && slices.Compare(above, below) < 0 {
					length = above
				}
			}
			if got.Found != (length != nil) || got.Found &&
				!slices.Equal(length, []int{got.StepCount(), len(got.Steps)}) {
				t.Fatalf("%+v: got %v, want a length of %v", rules, got, length)
			}
			checkEveryFormat(t, rules, got)
		}
	}
}

func checkEveryFormat(t *testing.T, rules game.Rules, a game.Answer) {
	t.Helper()
	expression := string(notation.AppendExpression(nil, a, rules.MaxResult > 0 || rules.IsBounded()))
	for _, text := range []string{
		string(notation.AppendLine(nil, &a)), string(notation.AppendSteps(nil, &a, "\n")),
		expression, fmt.Sprintf("%s %s = %v", notation.AppendKey(nil, a.Game), expression, a.Value),
	} {
		if verdict := puzzle.Check(a.Game, rules, text); a.Found && (!verdict.Valid || !verdict.Value.Equal(a.Value)) {
			t.Fatalf("%+v: %v: %s: %s", rules, a.Game, text, verdict.Reason)
		}
	}
}

// Most of these expressions are not legal. The solver must equal any that the judge passes.
func TestTheSolverEqualsWhateverTheJudgePasses(t *testing.T) {
	t.Parallel()
	random, passed := rand.New(rand.NewPCG(43, 43)), 0
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	for range 20_000 {
		tiles := []int{random.IntN(5), random.IntN(10), random.IntN(10)}
		rules, text := anyRules(random, tiles), pick("", "", "", "-", "√", ".")
		for i, place := range [][]int{{0, 1, 2}, {0, 1, 2}, {2, 0, 1}}[random.IntN(3)] {
			text += fmt.Sprint(tiles[place]) + pick("", "", "", "!")
			if i < 2 {
				text += pick("+", "-", "*", "/", "^", "", ".", "+.", "*-", "^-", "+√")
			}
		}
		verdict := puzzle.Check(game.New(tiles, 1), rules, text)
		g := game.Game{Tiles: game.New(tiles, 0).Tiles, Target: verdict.Value}
		if verdict.Valid && g.HasNearMisses() {
			passed++
			if a := solveAlone(t, g, rules); !a.Exact() || len(a.Steps) > len(verdict.Steps) && rules.UseAll {
				t.Fatalf("%+v: the judge passes %s, but the solver gives %v", rules, text, a)
			}
		}
	}
	if passed < 400 {
		t.Errorf("only %d were legal", passed)
	}
}

func TestAnswersAreThoseThatAPersonWouldWrite(t *testing.T) {
	t.Parallel()
	rules := game.Rules{UseAll: true, Fractions: true, Join: true, Decimals: true, Operators: game.EveryOperator}
	for text, want := range map[string]string{
		"2 2 4":      "2+2=4",
		"4 4 1":      "4÷4=1",
		"1 9 10":     "9+1=10",
		"4 4 9":      "4÷.(4)=9",
		"4 4 4 4 10": "44÷4.4=10",
		"4 4 44":     "44=44",
	} {
		g, _ := puzzle.Parse(text)
		a := solveAlone(t, g, rules)
		if got := string(notation.AppendSteps(nil, &a, "; ")); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

// Those with a source are published. The rest were found by a plain brute force.
func TestFirstTargetsThatAreMissed(t *testing.T) {
	t.Parallel()
	powers := game.Only(game.Add, game.Subtract, game.Multiply, game.Divide, game.Power)
	all := game.Rules{UseAll: true, Fractions: true, Join: true, Decimals: true, Operators: game.EveryOperator}
	for _, c := range []struct {
		tiles []int
		rules game.Rules
		want  int
	}{
		{[]int{1, 2, 3, 4}, game.Rules{Operators: powers}, 34}, // OEIS A071794
		{[]int{1, 2, 3, 4, 5}, game.Rules{Operators: powers}, 178},
		{[]int{1, 2, 3, 4, 5, 6}, game.Rules{Operators: powers}, 926},
		// A078405
		{slices.Repeat([]int{5}, 5), game.Rules{Operators: powers, Join: true, UseAll: true, Fractions: true}, 18},
		{slices.Repeat([]int{6}, 6), game.Rules{Operators: powers, Join: true, UseAll: true, Fractions: true}, 50},
		{slices.Repeat([]int{7}, 7), game.Rules{Operators: powers, Join: true, UseAll: true, Fractions: true}, 131},
		{[]int{4, 4, 4, 4}, all, 113},
		{[]int{2, 0, 2, 7}, all, 87},
	} {
		var row record.Row
		err := solver.SolveRow(t.Context(), game.New(c.tiles, 0).Tiles, 1, c.want+1, solver.Options{Rules: c.rules},
			&row)
		first := 1
		for row.Made[(first-1)/64]>>((first-1)%64)&1 != 0 {
			first++
		}
		if err != nil || first != c.want {
			t.Errorf("%v first miss %d, want %d: %v", c.tiles, first, c.want, err)
		}
	}
}
