package game_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/big"
	"testing"

	"github.com/numbers/numbers/solver/game"
)

// edges are where a machine word, or a product of two, stops being enough.
func edges() (all []*big.Rat) {
	for _, power := range []uint{0, 4, 31, 32, 62, 63, 64} {
		for offset := int64(-1); offset <= 1; offset++ {
			n := new(big.Int).Lsh(big.NewInt(1), power)
			n.Add(n, big.NewInt(offset))
			whole := new(big.Rat).SetInt(n)
			all = append(all, whole, new(big.Rat).Neg(whole), new(big.Rat).SetFrac(n, big.NewInt(-6)))
			if n.Sign() != 0 {
				all = append(all, new(big.Rat).SetFrac(big.NewInt(10), n))
			}
		}
	}
	return all
}

func TestArithmeticIsExactAtTheEdgesOfWords(t *testing.T) {
	t.Parallel()
	for _, x := range edges() {
		for _, y := range edges() {
			a, b := game.Rat(x), game.Rat(y)
			same := func(op string, got game.Number, want *big.Rat) {
				t.Helper()
				_, inWord := got.Int64()
				fits := want.IsInt() && want.Num().IsInt64()
				if got.String() != want.RatString() || inWord != fits || !got.Equal(game.Rat(want)) {
					t.Fatalf("%v %s %v = %v (in a word: %v), want %v", a, op, b, got, inWord, want.RatString())
				}
			}
			same("+", a.Add(b), new(big.Rat).Add(x, y))
			same("-", a.Sub(b), new(big.Rat).Sub(x, y))
			same("×", a.Mul(b), new(big.Rat).Mul(x, y))
			if order := x.Cmp(y); a.Cmp(b) != order || a.Less(b) != (order < 0) || a.Equal(b) != (order == 0) {
				t.Fatalf("%v and %v compare wrongly", a, b)
			}
			if y.Sign() == 0 {
				continue
			}
			quotient := new(big.Rat).Quo(x, y)
			same("÷", a.Quo(b), quotient)
			floor, exact := a.FloorQuo(b)
			same("floor ÷", floor, new(big.Rat).SetInt(new(big.Int).Div(quotient.Num(), quotient.Denom())))
			if exact != quotient.IsInt() {
				t.Fatalf("%v ÷ %v: exact is %v", a, b, exact)
			}
		}
	}
}

func TestJSONQuotesWhatAFloatCannotHold(t *testing.T) {
	t.Parallel()
	for want, n := range map[string]game.Number{
		`9007199254740992`:   game.Int(1 << 53),
		`"9007199254740993"`: game.Int(1<<53 + 1),
		`"8/3"`:              game.Int(8).Quo(game.Int(3)),
	} {
		if got, err := json.Marshal(n); err != nil || string(got) != want {
			t.Errorf("got %s, %v; want %s", got, err, want)
		}
	}
}

func TestAnyNumberCanBeLocked(t *testing.T) {
	t.Parallel()
	for _, edge := range edges() {
		if got := game.Lock(game.Rat(edge)).Tiles(); len(got) != 1 || !got[0].Equal(game.Rat(edge)) {
			t.Errorf("%v: got %v", edge, got)
		}
	}
}

func TestStepsAreAppendedAlikeWithAnyRoom(t *testing.T) {
	t.Parallel()
	for n := range int64(1100) {
		step := game.Step{Left: game.Int(n), Op: game.Op(n % 4), Right: game.Int(n * 7 % 1003), Result: game.Int(n / 9)}
		want := fmt.Sprintf("%d%v%d=%d", n, step.Op, n*7%1003, n/9)
		for room := range 16 {
			page := bytes.Repeat([]byte("."), 1+room)
			got := step.Append(page[:1])
			if string(got) != "."+want || len(got) <= len(page) && len(bytes.Trim(page[len(got):], ".")) > 0 {
				t.Fatalf("with room for %d: got %q in %q, want %q", room, got, page, want)
			}
		}
	}
}
