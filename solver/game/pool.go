package game

import (
	"slices"
	"strconv"
)

// Limits on a pool. Small tiles are 1 to MaxSmall, and the rest are large.
const (
	MaxSmall = 10
	MaxTile  = 999

	maxLargeTiles = 8
)

// A Selection is six tiles in ascending order.
type Selection [6]uint16

// Validate reports why s is not ascending tiles from 1 to [MaxTile].
func (s Selection) Validate() error {
	if s[0] < 1 || s[len(s)-1] > MaxTile || !slices.IsSorted(s[:]) {
		return Invalidf("%v is not six ascending tiles from 1 to %d", s, MaxTile)
	}
	return nil
}

// Large returns how many of the tiles are large.
func (s Selection) Large() int {
	n := 0
	for _, tile := range s {
		if tile > MaxSmall {
			n++
		}
	}
	return n
}

// Game returns the game of making target from s.
func (s Selection) Game(target int) Game {
	g := Game{Tiles: make([]Number, len(s)), Target: Int(int64(target))}
	for i, tile := range s {
		g.Tiles[i] = Int(int64(tile))
	}
	return g
}

// String returns the tiles with spaces between them.
func (s Selection) String() string {
	text := make([]byte, 0, 4*len(s))
	for _, tile := range s {
		text = strconv.AppendUint(append(text, ' '), uint64(tile), 10)
	}
	return string(text[1:])
}

// A Pool is the tiles that a selection is dealt from: two each of 1 to 10, and
// some large ones. The zero value is the standard pool, whose large tiles are
// 25, 50, 75 and 100. Pools can be compared with ==.
type Pool struct {
	large [maxLargeTiles]uint16 // ascending, then zeros
}

var standardLarge = [maxLargeTiles]uint16{25, 50, 75, 100}

// NewPool returns the pool with these large tiles, which may repeat.
func NewPool(large ...int) (Pool, error) {
	var p Pool
	if len(large) == 0 {
		return p, Invalidf("a pool needs at least one large tile")
	}
	if len(large) > maxLargeTiles {
		return p, Invalidf("%d large tiles is past the limit of %d", len(large), maxLargeTiles)
	}
	for i, tile := range slices.Sorted(slices.Values(large)) {
		if tile <= MaxSmall || tile > MaxTile {
			return Pool{}, Invalidf("large tile %d is outside the limit of %d to %d", tile, MaxSmall+1, MaxTile)
		}
		p.large[i] = uint16(tile)
	}
	if p.large == standardLarge {
		return Pool{}, nil
	}
	return p, nil
}

func (p Pool) orStandard() [maxLargeTiles]uint16 {
	if p == (Pool{}) {
		return standardLarge
	}
	return p.large
}

// LargeTiles returns the large tiles in ascending order.
func (p Pool) LargeTiles() []int {
	var large []int
	for _, tile := range p.orStandard() {
		if tile != 0 {
			large = append(large, int(tile))
		}
	}
	return large
}

// Tiles returns all the tiles in ascending order.
func (p Pool) Tiles() []int {
	var tiles []int
	for tile := 1; tile <= MaxSmall; tile++ {
		tiles = append(tiles, tile, tile)
	}
	return append(tiles, p.LargeTiles()...)
}

// Count returns how many of this tile the pool holds.
func (p Pool) Count(tile int) int {
	if tile < 1 {
		return 0
	}
	if tile <= MaxSmall {
		return 2
	}
	n := 0
	for _, large := range p.orStandard() {
		if int(large) == tile {
			n++
		}
	}
	return n
}

// Deals returns in how many ways the pool can deal s; 0 if it cannot.
func (p Pool) Deals(s Selection) int {
	if s.Validate() != nil {
		return 0
	}
	deals, repeats := 1, 0
	for i, tile := range s {
		if i > 0 && tile == s[i-1] {
			repeats++
		} else {
			repeats = 0
		}
		// Builds a binomial coefficient a factor at a time, so it divides exactly.
		deals = deals * (p.Count(int(tile)) - repeats) / (repeats + 1)
	}
	return deals
}

// Selections returns every different selection, in ascending order.
func (p Pool) Selections() []Selection {
	var (
		all  []Selection
		s    Selection
		draw func(drawn int, left []int)
	)
	draw = func(drawn int, left []int) {
		if drawn == len(s) {
			all = append(all, s)
			return
		}
		for i, tile := range left {
			if i == 0 || tile != left[i-1] {
				s[drawn] = uint16(tile)
				draw(drawn+1, left[i+1:])
			}
		}
	}
	draw(0, p.Tiles())
	return all
}
