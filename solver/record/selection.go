// Package record holds what is known about all the targets of one selection at once.
//
// A [Record] has the answer to each legal target of six tiles, and [Grades] say how hard
// each is. A [Row] has less, but serves any tiles and rules: which values can be made, and in
// how few steps. The solver fills all three, and the store keeps them as docs/format.md describes.
package record

import (
	"fmt"
	"slices"
	"strings"

	"github.com/numbers/numbers/solver/game"
)

// Limits on the tiles that have records.
const (
	maxTile       = 999
	maxLargeTiles = 8 // in a pool
)

// A Selection is six tiles from 1 to 999, in ascending order.
type Selection [game.Size]uint16

// SelectionOf returns ascending tiles as a selection, and reports whether they are one.
func SelectionOf(tiles []int) (s Selection, ok bool) {
	if len(tiles) != len(s) || !HoldsTiles(tiles) {
		return s, false
	}
	for i, tile := range tiles {
		s[i] = uint16(tile)
	}
	return s, true
}

// HoldsTiles reports whether some ascending tiles could be in a selection.
func HoldsTiles(tiles []int) bool { return tiles[0] >= 1 && tiles[len(tiles)-1] <= maxTile }

// Serves reports whether records bear on games under these rules. Those that it can serve are
// listed, so any other rules it out.
func Serves(rules game.Rules) bool {
	return rules == game.Rules{Within: rules.Within, MaxSteps: rules.MaxSteps}
}

// Covers returns g's selection, and reports whether its [Record] bears on g under these rules.
func Covers(g game.Game, rules game.Rules) (s Selection, covered bool) {
	if !MayCover(&g, &rules) {
		return s, false
	}
	for i, n := range g.Tiles {
		tile, _ := n.Int64()
		if tile < 1 || tile > maxTile {
			return s, false
		}
		for ; i > 0 && s[i-1] > uint16(tile); i-- {
			s[i] = s[i-1]
		}
		s[i] = uint16(tile)
	}
	return s, true
}

// MayCover is the part of [Covers] that need not read the tiles.
func MayCover(g *game.Game, rules *game.Rules) bool {
	target, _ := g.Target.Int64()
	return Serves(*rules) && len(g.Tiles) == game.Size && game.MinTarget <= target && target <= game.MaxTarget
}

// Pool returns the selections of v in ascending order, if records can hold all of v: if it
// is the standard game, but perhaps with up to 8 other large tiles. Otherwise it returns nil.
func Pool(v game.Variant) (selections []Selection) {
	supply, err := v.Supply()
	if err != nil {
		return nil
	}
	_, large := v.Piles()
	if len(large) == 0 || len(large) > maxLargeTiles || slices.Max(large) > maxTile {
		return nil
	}
	if !v.Equal(game.Variant{LargeTiles: game.Of(large...)}) {
		return nil
	}
	for tiles := range supply.Selections(nil) {
		s, _ := SelectionOf(tiles)
		selections = append(selections, s)
	}
	return selections
}

// name returns the tiles with spaces between them.
func (s Selection) name() string { return strings.Trim(fmt.Sprint(s), "[]") }
