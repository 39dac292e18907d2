package pattern

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"
)

// The one pass must find what a search for each match in turn does.
func TestLast(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(3, 4))
	for _, text := range []string{
		`(\d+)`, `a(.*)`, `(?m)^a(\d)`, `(?i)A(1)|b`, `(?s)a(.*?)b`, `(1)\Q+`, `\b(1+)$`, `(a)(1)?|(b)`,
	} {
		pattern, err := Compile(text)
		if err != nil {
			t.Fatal(err)
		}
		plain := regexp.MustCompile(text)
		for range 500 {
			reply, want := "", []string(nil)
			for range 12 {
				reply += string("ab12+\n"[random.IntN(6)])
			}
			for _, match := range plain.FindAllStringSubmatch(reply, -1) {
				want = match[1:]
			}
			if got := pattern.Last(reply); !slices.Equal(got, want) {
				t.Fatalf("%s in %q: got %q, want %q", text, reply, got, want)
			}
		}
	}
}
