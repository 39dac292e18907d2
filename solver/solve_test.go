package solver_test

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/judge"
)

var usual = solver.Options{}

// parse reads tiles and then a target.
func parse(text string) game.Game {
	var numbers []game.Number
	for _, field := range strings.Fields(text) {
		r, _ := new(big.Rat).SetString(field)
		numbers = append(numbers, game.Rat(r))
	}
	return game.Game{Tiles: numbers[:len(numbers)-1], Target: numbers[len(numbers)-1]}
}

func outcome(a game.Answer) string {
	if !a.Found {
		return "none"
	}
	return fmt.Sprintf("%v away in %d", a.Away(), len(a.Steps))
}

func TestKnownGames(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct {
		game              string
		useAll, fractions bool
		want              string
	}{
		{game: "25 50 75 100 3 6 952", want: "0 away in 5"},
		{game: "1 3 7 6 8 3 250", want: "0 away in 4"},
		{game: "1 1 2 2 3 3 100", want: "none"},
		{game: "1 1 2 2 3 3 999", want: "none"},
		{game: "50 70 51", want: "1 away in 0"},
		{game: "1 1 1 1 1 1 1 1 16", want: "0 away in 7"},
		{game: "100 99 98 97 10 10 9410940000", want: "0 away in 5"},
		{game: "9223372036854775807 3 7 21", want: "0 away in 1"},
		{game: "99999999999999999999 3 7 299999999999999999990", want: "0 away in 2"},
		{game: "2 3 5 7 11 13 17 19 987654", want: "4 away in 7"},
		{game: "2 3 5 7 11 13 17 19 23 9876543", want: "none"},
		{game: "2 3 5 7 11 13 17 19 23 29 98765431", want: "4 away in 9"},
		{game: "3 3 8 8 24", useAll: true, want: "1 away in 3"},
		{game: "3 3 8 8 24", useAll: true, fractions: true, want: "0 away in 3"},
		{game: "11 23 35 47 59 62 68 71 77 83 86 90 94 97 99 9973", useAll: true, want: "0 away in 14"},
	} {
		opts := usual
		opts.Rules.UseAll, opts.Rules.Fractions = tt.useAll, tt.fractions
		a, err := solver.Solve(t.Context(), parse(tt.game), opts)
		if err != nil || !a.Proven || outcome(a) != tt.want {
			t.Errorf("%s: got %s, %v; want %s", tt.game, outcome(a), err, tt.want)
		}
		if err := judge.Replay(opts.Rules, a); a.Found && err != nil {
			t.Errorf("%s: %v", tt.game, err)
		}
	}
}

func TestKnownSolutionCounts(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]int{
		"25 50 75 100 3 6 952": 2,
		"1 3 7 6 8 3 250":      12,
		"100 25 5 3 3 1 917":   2,
		"100 25 4 50 2 1 100":  1,
		"1 1 2 2 3 3 100":      0,
		"25 50 75 100 3 6 583": 3,
		"2 4 5 6 8 10 120":     389,
	} {
		if got, err := solver.Solutions(t.Context(), parse(text), usual); err != nil || len(got) != want {
			t.Errorf("%s: got %d solutions, %v; want %d", text, len(got), err, want)
		}
	}
}

func TestLimitKeepsTheFirstSolutions(t *testing.T) {
	t.Parallel()
	g, opts := parse("1 3 7 6 8 3 250"), usual
	all, _ := solver.Solutions(t.Context(), g, opts)
	for opts.Limit = 1; opts.Limit <= len(all)+1; opts.Limit++ {
		got, _ := solver.Solutions(t.Context(), g, opts)
		if want := all[:min(opts.Limit, len(all))]; fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("limit %d: got %v, want %v", opts.Limit, got, want)
		}
	}
}

func TestOrderOfTilesChangesNothing(t *testing.T) {
	t.Parallel()
	g := parse("3 7 9 25 50 75 100 8 7654321")
	want, _ := solver.Solve(t.Context(), g, usual)
	slices.Reverse(g.Tiles)
	if got, _ := solver.Solve(t.Context(), g, usual); !got.Found || fmt.Sprint(got.Steps) != fmt.Sprint(want.Steps) {
		t.Errorf("got %v, want %v", got.Steps, want.Steps)
	}
}

const tooHardToProve = "2 3 5 7 11 13 17 19 23 29 31 37 41 43 47 53 59 61 67 71 987654321987"

func TestQuickSettlesForAnyExactAnswer(t *testing.T) {
	t.Parallel()
	opts := usual
	opts.Quick = true
	a, err := solver.Solve(t.Context(), parse(tooHardToProve), opts)
	if err != nil || !a.Exact() || !a.Proven || judge.Replay(opts.Rules, a) != nil {
		t.Errorf("got %v, %v", a, err)
	}
}

func TestStoppedSearchGivesItsBestUnproven(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	opts := usual
	opts.Progress = func(steps, _, _ int) {
		if steps >= 6 {
			cancel()
		}
	}
	a, err := solver.Solve(ctx, parse(tooHardToProve), opts)
	if !errors.Is(err, context.Canceled) || a.Proven || !a.Exact() || judge.Replay(opts.Rules, a) != nil {
		t.Errorf("got %v, %v", a, err)
	}
}

func TestMemoryLimit(t *testing.T) {
	t.Parallel()
	opts := usual
	opts.Memory = 1 << 20
	if a, err := solver.Solve(t.Context(), parse(tooHardToProve), opts); !errors.Is(err, solver.ErrMemory) || a.Proven {
		t.Errorf("Solve: got %v, %v", a, err)
	}
	_, err := solver.Solutions(t.Context(), parse("1 2 3 4 5 6 7 8 9 10 500"), opts)
	if !errors.Is(err, solver.ErrMemory) {
		t.Errorf("Solutions: got %v", err)
	}
}

func TestTimeout(t *testing.T) {
	t.Parallel()
	a, err := solver.Solve(t.Context(), parse(tooHardToProve), solver.Options{Timeout: time.Millisecond})
	if !errors.Is(err, context.DeadlineExceeded) || a.Proven {
		t.Errorf("got %v, %v", a, err)
	}
}

func TestInvalidGamesAreRefused(t *testing.T) {
	t.Parallel()
	tooMany, tooLong := strings.Repeat("1 ", 22), "1 2 1"+strings.Repeat("0", 100)
	for _, text := range []string{"5 5", "5 5 0", "1 2 -3", "1/2 2 1", tooMany, tooLong} {
		if _, err := solver.Solve(t.Context(), parse(text), usual); !errors.Is(err, game.ErrInvalid) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func legalGame(random *rand.Rand) game.Game {
	return gameOf(standard()[random.IntN(len(standard()))], game.MinTarget+random.IntN(900))
}

func BenchmarkSolveLegalGame(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	for b.Loop() {
		if _, err := solver.Solve(b.Context(), legalGame(random), usual); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkSolutionsOfLegalGame(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	var worst time.Duration
	for b.Loop() {
		start := time.Now()
		if _, err := solver.Solutions(b.Context(), legalGame(random), usual); err != nil {
			b.Fatal(err)
		}
		worst = max(worst, time.Since(start))
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}

func BenchmarkHardGames(b *testing.B) {
	both := game.Rules{UseAll: true, Fractions: true}
	for _, tt := range []struct {
		name, game string
		rules      game.Rules
	}{
		{"plain-sum", "11 23 37 41 59 67 238", both},
		{"nine-all", "11 23 37 41 59 67 83 90 95 738", both},
		{"fractions", "2 3 5 7 11 13 17 98765", game.Rules{Fractions: true}},
		{"ten", "13 27 41 58 62 77 83 91 96 99 9876543210", game.Usual()},
		{"twelve", "2 3 5 7 11 13 17 19 23 29 31 37 98765432101", game.Usual()},
	} {
		b.Run(tt.name, func(b *testing.B) {
			for b.Loop() {
				if _, err := solver.Solve(b.Context(), parse(tt.game), solver.Options{Rules: tt.rules}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
