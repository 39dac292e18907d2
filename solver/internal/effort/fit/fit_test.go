package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
)

// A player gives the last fields of a row.
type player func(puzzle.Rating, *rand.Rand) string

// madeUp returns a CSV of games on which made-up players do as the released model expects.
func madeUp(t *testing.T, header string, opts puzzle.DealOptions, result player) string {
	t.Helper()
	random, rows := rand.New(rand.NewPCG(22, 22)), []string{header}
	opts.Solvable, opts.Seeded = new(true), true
	err := puzzle.Deal(t.Context(), opts, func(g game.Game) error {
		rating, err := puzzle.Grade(t.Context(), g, solver.Options{Rules: opts.Variant.Rules})
		tiles := strings.Trim(fmt.Sprint(g.Tiles), "[]")
		rows = append(rows, fmt.Sprintf("%s,%v,%s", tiles, g.Target, result(rating, random)))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return strings.Join(rows, "\n")
}

func crossValidated(t *testing.T, csv, format string) (figure float64) {
	t.Helper()
	var out strings.Builder
	if err := run(t.Context(), []string{"cross"}, strings.NewReader(csv), &out); err != nil {
		t.Fatal(err)
	}
	if _, err := fmt.Sscanf(out.String(), format, &figure); err != nil {
		t.Fatal(out.String(), err)
	}
	return figure
}

func TestFittingRounds(t *testing.T) {
	t.Parallel()
	opts := puzzle.DealOptions{Count: 400, Filter: puzzle.Filter{Large: game.Of(1)}}
	csv := madeUp(t, "tiles,target,contestant_solved,answer", opts, func(r puzzle.Rating, random *rand.Rand) string {
		return map[bool]string{true: "yes,", false: "no,"}[random.Float64() < r.Chance]
	})
	if auc := crossValidated(t, csv, "400 rounds: AUC %f"); auc < 0.8 {
		t.Errorf("the AUC is %v", auc)
	}
}

func TestFittingHands(t *testing.T) {
	t.Parallel()
	v := game.Variant{Size: game.Of(4), Values: game.Between(1, 13), Targets: game.Of(24), Rules: handRules}
	opts := puzzle.DealOptions{Count: 300, Variant: v}
	csv := madeUp(t, "tiles,target,seconds", opts, func(r puzzle.Rating, random *rand.Rand) string {
		return fmt.Sprint(math.Exp(r.Effort + random.NormFloat64()/4))
	})
	if correlation := crossValidated(t, csv, "300 hands: Spearman %f"); correlation < 0.9 {
		t.Errorf("the correlation is %v", correlation)
	}
}

func TestRanksShareTies(t *testing.T) {
	t.Parallel()
	if got := fmt.Sprint(ranksOf([]float64{5, 1, 5, 9}, func(x float64) float64 { return x })); got != "[1.5 0 1.5 3]" {
		t.Errorf("got %s", got)
	}
}
