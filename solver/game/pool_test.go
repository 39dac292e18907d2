package game_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/numbers/numbers/solver/game"
)

func TestStandardPool(t *testing.T) {
	var (
		pool    game.Pool
		byLarge [5]int
		deals   int
	)
	selections := pool.Selections()
	for _, s := range selections {
		byLarge[s.Large()]++
		deals += pool.Deals(s)
	}
	if want := [5]int{2850, 5808, 3690, 840, 55}; byLarge != want || deals != 134596 {
		t.Errorf("got %v selections and %d deals", byLarge, deals)
	}
	if !slices.IsSortedFunc(selections, func(a, b game.Selection) int { return slices.Compare(a[:], b[:]) }) {
		t.Error("the selections are out of order")
	}
	for _, s := range []game.Selection{{1, 1, 1, 1, 2, 3}, {1, 2, 3, 4, 25, 25}, {1, 2, 3, 4, 5, 11}, {25, 1, 2, 3, 4, 5}, {}} {
		if n := pool.Deals(s); n != 0 {
			t.Errorf("%v has %d deals", s, n)
		}
	}
	if named, err := game.NewPool(100, 25, 75, 50); err != nil || named != pool {
		t.Errorf("naming the standard tiles gives %v, %v", named, err)
	}
}

func TestPoolLimits(t *testing.T) {
	for _, large := range [][]int{{}, {10}, {1000}, {11, 12, 13, 14, 15, 16, 17, 18, 19}} {
		if _, err := game.NewPool(large...); !errors.Is(err, game.ErrInvalid) {
			t.Errorf("%v: got %v", large, err)
		}
	}
}
