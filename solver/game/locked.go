package game

import (
	"math/big"
	"slices"
	"strconv"
	"strings"
)

// Locked is some tiles that an answer must use. The zero value is none. It can
// be compared with ==, which a slice cannot.
type Locked struct {
	tiles string // ascending, with spaces between
}

// Lock returns these tiles, which may repeat, as a rule.
func Lock(tiles ...Number) Locked {
	return Locked{spaced(slices.SortedFunc(slices.Values(tiles), Number.Cmp))}
}

// String returns the tiles as in "9 25".
func (l Locked) String() string { return l.tiles }

// Tiles returns the locked tiles in ascending order.
func (l Locked) Tiles() (tiles []Number) {
	for text := range strings.FieldsSeq(l.tiles) {
		if word, err := strconv.ParseInt(text, 10, 64); err == nil {
			tiles = append(tiles, Int(word))
			continue
		}
		tile, _ := new(big.Rat).SetString(text) // Lock wrote it
		tiles = append(tiles, adopt(tile))
	}
	return tiles
}

// Lacking returns a locked tile that is not among these, if there is one.
func (l Locked) Lacking(tiles []Number) (Number, bool) {
	if l == (Locked{}) {
		return Number{}, false
	}
	tiles = slices.Clone(tiles)
	for _, tile := range l.Tiles() {
		at := slices.IndexFunc(tiles, tile.Equal)
		if at < 0 {
			return tile, true
		}
		tiles = slices.Delete(tiles, at, at+1)
	}
	return Number{}, false
}
