package solver_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/record"
)

func randomRules(random *rand.Rand, size int) game.Rules {
	rules := game.Rules{UseAll: random.IntN(3) == 0, Fractions: random.IntN(3) == 0}
	rules.Within = []int{game.ExactOnly, 0, 40}[random.IntN(3)]
	if random.IntN(2) == 0 {
		rules.Operators = game.Operators(random.IntN(15))
	}
	if random.IntN(3) == 0 {
		rules.MaxResult = 1 + random.IntN([]int{20, 200, 3000}[random.IntN(3)])
	}
	if !rules.UseAll && random.IntN(4) == 0 {
		rules.MaxSteps = 1 + random.IntN(size)
	}
	return rules
}

// The tabulator, the general engine and the search share no cut.
func TestTabulatorAgreesWithTheSearch(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes some seconds")
	}
	t.Parallel()
	random := rand.New(rand.NewPCG(21, 21))
	for i := range 600 {
		size, top := 2+random.IntN(4), []int{4, 12, 100, 3000}[random.IntN(4)]
		rules := randomRules(random, size)
		// The larger sizes are slow for the search, so they come up less often.
		switch {
		case rules.Fractions && i%40 == 0:
			size = 6
		case rules.Fractions:
		case i%100 == 50:
			size, top = 8, min(top, 12)
		case i%50 == 25:
			size = 7
		case i%5 == 0:
			size = 6
		}
		low := 1 + random.IntN([]int{1, 300, 3000, 200_000}[random.IntN(4)])
		variant := game.Variant{Size: between(max(size-1, 2), size), Values: between(1, top), Rules: rules}
		variant.Targets = between(low, low+random.IntN(300))
		// So little memory makes the library start again now and then.
		tabulate, err := solver.Tabulate(variant, solver.Options{Memory: []int64{0, 4 << 20}[i%2]})
		if err != nil {
			t.Fatal(err)
		}
		tiles := make([]int, size)
		for n := range 4 {
			for j := range tiles {
				if n == 0 || random.IntN(3) == 0 {
					tiles[j] = 1 + random.IntN([]int{top, min(top, 10)}[random.IntN(2)])
				}
			}
			selection := slices.Sorted(slices.Values(tiles[:max(size-n/3, 2)]))
			var got, want record.Row
			err := tabulate(t.Context(), selection, &got)
			if i%2 == 1 && errors.Is(err, solver.ErrMemory) {
				continue
			}
			tiles, opts := game.New(selection, 0).Tiles, solver.Options{Rules: rules}
			err = errors.Join(err, solver.SolveRow(t.Context(), tiles, got.Low, got.High, opts, &want))
			var searched record.Row
			if size <= 5 || !rules.Fractions {
				err = errors.Join(err, solver.SearchRow(t.Context(), tiles, got.Low, got.High, opts, &searched))
			}
			if err != nil || !reflect.DeepEqual(got, want) || searched.Made != nil &&
				!reflect.DeepEqual(got, searched) {
				t.Fatalf("%v of %v: %v\n got %x\nwant %x", selection, variant, err, got, want)
			}
		}
	}
}

var between = game.Between

func BenchmarkTabulator(b *testing.B) {
	both := game.Rules{UseAll: true, Fractions: true}
	for name, variant := range map[string]game.Variant{
		"standard":  {},
		"use-all":   {Rules: game.Rules{UseAll: true}},
		"max-999":   {Rules: game.Rules{MaxResult: 999}},
		"fractions": {Rules: game.Rules{Fractions: true}},
		"seven":     {Size: between(7, 7)},
		"seven-big": {Size: between(7, 7), Targets: between(1000, 9999)},
		"tinyzero":  {Size: between(3, 4), Values: between(1, 100), Targets: between(10, 100), Rules: both},
	} {
		b.Run(name, func(b *testing.B) {
			supply, _ := variant.Supply()
			var row record.Row
			for b.Loop() {
				tabulate, _ := solver.Tabulate(variant, usual)
				for selection := range supply.Selections(nil) {
					if err := tabulate(b.Context(), selection, &row); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}

// Six tiles in fractions have cuts of their own, which need a pool of only a few different tiles.
func TestTabulatorAgreesWithTheSearchOnFractions(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(6, 6))
	for range 80 {
		rules := randomRules(random, game.Size)
		rules.Fractions = true
		low := 1 + random.IntN(900)
		variant := game.Variant{Targets: between(low, low+40), Rules: rules}
		supply, _ := variant.Supply()
		tabulate, _ := solver.Tabulate(variant, usual)
		selections := slices.Collect(supply.Selections(nil))
		selection := selections[random.IntN(len(selections))]
		var got, want record.Row
		err := tabulate(t.Context(), selection, &got)
		tiles, opts := game.New(selection, 0).Tiles, solver.Options{Rules: rules}
		err = errors.Join(err, solver.SolveRow(t.Context(), tiles, got.Low, got.High, opts, &want))
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%v of %v: %v\n got %x\nwant %x", selection, variant, err, got, want)
		}
	}
}

// BenchmarkSolvable asks what a deal of a data set does.
func BenchmarkSolvable(b *testing.B) {
	for size := 3; size <= game.Size; size++ {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 1))
			for b.Loop() {
				solver.Glance(game.New(randomTiles(random, size, 100), 100+random.IntN(900)),
					game.Rules{UseAll: true, Fractions: true})
			}
		})
	}
}
