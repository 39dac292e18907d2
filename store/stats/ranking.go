package stats

import (
	"cmp"
	"slices"

	"github.com/numbers/numbers/solver/game"
)

// A Ranking asks for the first few of some tallies: "hardest" or "easiest" by their
// ease, or "" by their tiles, which also breaks ties. A limit of 0 is all.
type Ranking struct {
	Order string
	Limit int
}

// A TilesTally counts the games on one selection, or in one pool.
type TilesTally struct {
	Tally
	// FirstMiss is a selection's lowest target that has no solution, or 0.
	FirstMiss int
	// Ease is the solvable share or, under [Question.Chance], the mean chance. That is NaN if it is not known.
	Ease  float64
	tiles tileArray
}

// Tiles returns the selection, or the pool's large tiles.
func (t *TilesTally) Tiles() []int { return t.tiles.appendTo(nil) }

// A tileArray holds tiles without a pointer, as there may be millions: ascending, and then zeros.
type tileArray struct {
	tiles [game.MaxTabulatedSize]uint16
	size  uint16
}

func arrayOf(tiles []int) (a tileArray) {
	for i, tile := range tiles {
		a.tiles[i], a.size = uint16(tile), a.size+1
	}
	return a
}

func (a *tileArray) appendTo(tiles []int) []int {
	for _, tile := range a.tiles[:a.size] {
		tiles = append(tiles, int(tile))
	}
	return tiles
}

// mostListed is the most tallies in a ranking, at 56 bytes each.
const mostListed = 5_000_000

// rankers keep a shortlist for each of some rankings. Tallies must come in ascending order.
type rankers []*shortlist[TilesTally]

// newRankers makes room for up to so many tallies.
func newRankers(rankings []Ranking, tallies int) (all rankers, err error) {
	for _, r := range rankings {
		sign, known := map[string]int{ascending: 0, hardest: 1, easiest: -1}[r.Order]
		if !known || r.Limit < 0 {
			return nil, game.Invalidf("rows can be the first few of the %s or the %s", hardest, easiest)
		}
		kept := min(cmp.Or(r.Limit, tallies), tallies)
		if kept > mostListed {
			return nil, game.Invalidf("%d rows is past the limit of %d: ask for the first few", kept, mostListed)
		}
		compare := func(a, b TilesTally) int { return sign * cmp.Compare(a.Ease, b.Ease) }
		all = append(all, &shortlist[TilesTally]{
			limit:   kept,
			items:   make([]TilesTally, 0, min(2*kept, tallies)),
			compare: compare,
			sort:    slices.SortStableFunc[[]TilesTally],
		})
	}
	return all, nil
}

func (all rankers) add(tallies ...TilesTally) {
	for _, list := range all {
		list.add(tallies...)
	}
}

func (all rankers) first() (rankings [][]TilesTally) {
	for _, list := range all {
		rankings = append(rankings, list.first())
	}
	return rankings
}

// A shortlist keeps the first of many items, in room for twice as many. Of equal items, it
// keeps those that came first.
type shortlist[T any] struct {
	limit   int
	compare func(a, b T) int
	sort    func([]T, func(a, b T) int) // which must be stable if two items can be equal
	items   []T
	toBeat  *T // the last of the first, once some have been dropped
}

func (l *shortlist[T]) add(items ...T) {
	for _, item := range items {
		if l.toBeat == nil || l.compare(item, *l.toBeat) < 0 {
			l.items = append(l.items, item)
		}
	}
	if len(l.items)/2 >= l.limit && l.limit > 0 {
		l.items = l.first()
		l.toBeat = new(l.items[l.limit-1])
	}
}

func (l *shortlist[T]) first() []T {
	l.sort(l.items, l.compare)
	return l.items[:min(len(l.items), l.limit)]
}
