package judge

import (
	"math/bits"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/written"
)

// A hand is the tiles and results that are still to be used.
type hand struct {
	tiles []game.Number // as dealt
	held  []held        // the latest last
}

// A held number is a tile or a result, and knows which tiles went into it. It is copied often, so it is kept small.
type held struct {
	game.Number
	from    uint32   // a bit for each position among the tiles
	maker   int32    // the step that made it, from 1; or 0
	writing *writing // nil unless the rules care how it is written
}

type writing struct {
	order   string        // a byte for the position of each tile, as they are written
	numeral *game.Numeral // if it is tiles that are written as one number
}

func (n held) numeral() *game.Numeral {
	if n.writing == nil {
		return nil
	}
	return n.writing.numeral
}

func (n held) order() string {
	if n.writing == nil {
		return string(rune(bits.TrailingZeros32(n.from)))
	}
	return n.writing.order
}

func (n held) isTile() bool { return n.maker == 0 && n.numeral() == nil }

func (n held) text() string {
	if n.numeral() == nil {
		return ""
	}
	return n.numeral().String()
}

func newHand(tiles []game.Number, room []held) hand {
	for i, tile := range tiles {
		room = append(room, held{Number: tile, from: 1 << i})
	}
	return hand{tiles, room}
}

func (h *hand) has(n game.Number) bool {
	return slices.ContainsFunc(h.held, func(other held) bool { return other.Equal(n) })
}

func (h *hand) numbers() []game.Number {
	numbers := make([]game.Number, len(h.held))
	for i, n := range h.held {
		numbers[i] = n.Number
	}
	return numbers
}

// take removes n: the latest result of that value, or else a tile.
func (h *hand) take(n game.Number) (held, bool) {
	for i := len(h.held) - 1; i >= 0; i-- {
		if taken := h.held[i]; taken.Equal(n) {
			for ; i+1 < len(h.held); i++ {
				h.held[i] = h.held[i+1]
			}
			h.held = h.held[:i]
			return taken, true
		}
	}
	return held{}, false
}

// put follows a take, so there is room. Not appending keeps the hand off the heap.
func (h *hand) put(n held) {
	h.held = h.held[:len(h.held)+1]
	h.held[len(h.held)-1] = n
}

// tilesIn returns the tiles that went into n.
func (h *hand) tilesIn(n held) (tiles []game.Number) {
	for i, tile := range h.tiles {
		if n.from>>i&1 != 0 {
			tiles = append(tiles, tile)
		}
	}
	return tiles
}

// checkOrder refuses a tile of n that is written too late. Equal tiles may change places.
func (h *hand) checkOrder(n held) error {
	later := h.tiles
	for _, position := range []byte(n.order()) {
		tile := h.tiles[position]
		at := slices.IndexFunc(later, tile.Equal)
		if at < 0 {
			return written.Foulf(written.FoulOrder, "the tiles must keep their order, but %v comes too late", tile)
		}
		later = later[at+1:]
	}
	return nil
}

// missing says why n cannot be taken after the earlier steps.
func (h *hand) missing(n game.Number, earlier []game.Step) error {
	had := 0
	for _, tile := range h.tiles {
		if tile.Equal(n) {
			had++
		}
	}
	for _, step := range earlier {
		if step.Result.Equal(n) {
			had++
		}
	}
	switch {
	case had == 1:
		return written.Foulf(written.FoulReused, "%v is used twice, but there is only one", n)
	case had > 1:
		return written.Foulf(written.FoulReused, "%v is used %d times, but there are only %d", n, had+1, had)
	case len(earlier) > 0:
		return written.Foulf(written.FoulNotATile, "%v is not a tile or an earlier result", n)
	}
	return written.Foulf(written.FoulNotATile, "%v is not a tile", n)
}
