package render_test

import (
	"encoding/csv"
	"encoding/json"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/store/lookup"
)

// printed returns every text that shows a result's solution.
func printed(t *testing.T, result *lookup.Result) (texts []string) {
	t.Helper()
	in := func(format string) string {
		want := service.Wanted{Answers: true, Grade: len(result.Steps)%2 == 0}
		reply := &service.Reply{Results: []lookup.Result{*result}, Rating: &puzzle.Rating{Solutions: 2, Difficulty: 3}}
		return string(render.NewReplies(format, want, nil, nil).Append(nil, reply, nil))
	}
	var object struct {
		Steps      []string
		Expression string
	}
	if err := json.Unmarshal([]byte(in(render.JSON)), &object); err != nil {
		t.Fatal(err)
	}
	row, err := csv.NewReader(strings.NewReader(in(render.CSV))).Read()
	if err != nil {
		t.Fatal(err)
	}
	texts = []string{in(render.Line), in(render.Steps), in(render.Infix), object.Expression, row[5]}
	if len(result.Steps) > 0 {
		texts = append(texts, strings.Join(object.Steps, "; "), row[4])
	}
	return texts
}

func TestWhatIsPrintedPassesCheck(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 11))
	s, checked := service.New(service.Config{}), 0
	huge := game.Rat(new(big.Rat).SetInt(new(big.Int).Exp(big.NewInt(10), big.NewInt(99), nil)))
	for i := range 600 {
		rules := game.Rules{Within: 9, UseAll: i&1 != 0, Fractions: i&2 != 0}
		rules.Operators = game.Operators(i % 15 * (i % 5 / 4))
		tiles := make([]int, 2+random.IntN(4)+2*max(0, 1-i&3))
		for j := range tiles {
			tiles[j] = 1 + random.IntN(12)
		}
		g := game.New(tiles, 1+random.IntN(1<<len(tiles)*4))
		switch i % 7 {
		case 0:
			g.Tiles[0], g.Tiles[1] = huge, huge
		case 1:
			rules.MustUse = game.Lock(g.Tiles[0])
		}
		r := service.LookupRequest{Want: service.Wanted{Answers: true, Many: true}}
		r.Search.Options = solver.Options{Rules: rules, Limit: 30}
		var reply service.Reply
		if err := s.Lookup(t.Context(), &r, g, &reply); err != nil {
			t.Fatal(err)
		}
		for _, result := range reply.Results {
			for _, text := range printed(t, &result) {
				if v := puzzle.Check(g, rules, text); v.Valid != result.Found || !v.Value.Equal(result.Value) {
					t.Fatalf("%+v, %v: %q is marked %+v", rules, g, text, v)
				}
				checked++
			}
		}
	}
	if checked < 15_000 {
		t.Errorf("only %d texts were checked", checked)
	}
}

func TestPercentKeepsItsEndsForExactShares(t *testing.T) {
	for want, part := range map[string]int{
		"0.00%": 0, "0.01%": 1, "5.06%": 50_560, "99.99%": 999_999, "100.00%": 1_000_000,
	} {
		if got := render.Percent(part, 1_000_000); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// BenchmarkEncoders shows what writing rows by hand earns.
func BenchmarkEncoders(b *testing.B) {
	result, _ := lookup.New(nil).Best(b.Context(), game.New([]int{1, 3, 7, 6, 8, 3}, 250), solver.Options{})
	b.Run("ours", func(b *testing.B) {
		games := render.NewReplies(render.JSON, service.Wanted{Answers: true}, nil, nil)
		reply := &service.Reply{Results: []lookup.Result{result}}
		for out := []byte(nil); b.Loop(); {
			out = games.Append(out[:0], reply, nil)
		}
	})
	b.Run("library", func(b *testing.B) {
		for b.Loop() {
			_, _ = json.Marshal(result)
		}
	})
}
