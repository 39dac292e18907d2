package record_test

import (
	"math/big"
	"slices"
	"testing"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/record"
)

func TestStandardPool(t *testing.T) {
	t.Parallel()
	var byLarge [5]int
	supply, _ := game.Variant{}.Supply()
	deals, selections := 0, record.Pool(game.Variant{})
	for _, s := range selections {
		byLarge[supply.Large(tilesOf(s))]++
		n, _ := supply.Deals(tilesOf(s)).Int64()
		deals += int(n)
	}
	if want := [5]int{2850, 5808, 3690, 840, 55}; byLarge != want || deals != 134596 {
		t.Errorf("got %v selections and %d deals", byLarge, deals)
	}
	if !slices.IsSortedFunc(selections, func(a, b record.Selection) int { return slices.Compare(a[:], b[:]) }) {
		t.Error("the selections are out of order")
	}
	for _, tiles := range [][]int{{1, 1, 1, 1, 2, 3}, {1, 2, 3, 4, 25, 25}, {1, 2, 3, 4, 5, 11}, {0, 0, 0, 0, 0, 0}} {
		if n := supply.Deals(tiles); n.Sign() != 0 {
			t.Errorf("%v has %v deals", tiles, n)
		}
	}
	if !slices.Equal(record.Pool(game.Variant{LargeTiles: game.Of(100, 25, 75, 50)}), selections) {
		t.Error("naming the standard tiles gives another pool")
	}
}

func tilesOf(s record.Selection) (tiles []int) {
	for _, tile := range s {
		tiles = append(tiles, int(tile))
	}
	return tiles
}

func TestPoolLimits(t *testing.T) {
	t.Parallel()
	for _, large := range []*game.Range{new(game.Range), game.Of(10), game.Of(1000), game.Between(11, 19)} {
		if record.Pool(game.Variant{LargeTiles: large}) != nil {
			t.Errorf("records hold %v", large)
		}
	}
}

func TestSelectionsThatNoRecordCovers(t *testing.T) {
	t.Parallel()
	for _, tiles := range [][]int{{}, {0, 1, 2, 3, 4, 5}, {1, 2, 3, 4, 5, 1000}} {
		if _, covered := record.Covers(game.New(tiles, 100), game.Usual()); covered {
			t.Errorf("%v is covered", tiles)
		}
	}
}

func TestDealsPastAWord(t *testing.T) {
	small := new(game.Range)
	for range 500 {
		small = small.With(1, 2)
	}
	supply, _ := game.Variant{Size: game.Of(8), SmallTiles: small, LargeTiles: new(game.Range)}.Supply()
	want := new(big.Int).Binomial(500, 4)
	if got := supply.Deals([]int{1, 1, 1, 1, 2, 2, 2, 2}); got.String() != want.Mul(want, want).String() {
		t.Errorf("got %v, want %v", got, want)
	}
}
