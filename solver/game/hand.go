package game

import (
	"fmt"
	"slices"
)

// A hand is the tiles and results that are still to be used.
type hand struct {
	tiles []Number // as dealt
	held  []Number
}

func (h *hand) holds(n Number) bool { return slices.ContainsFunc(h.held, n.Equal) }

func (h *hand) take(n Number) bool {
	for i, held := range h.held {
		if held.Equal(n) {
			last := len(h.held) - 1
			h.held[i] = h.held[last]
			h.held = h.held[:last]
			return true
		}
	}
	return false
}

// put follows a take, so there is room. Not appending keeps the hand off the heap.
func (h *hand) put(n Number) {
	h.held = h.held[:len(h.held)+1]
	h.held[len(h.held)-1] = n
}

// missing says why n cannot be taken after the earlier steps.
func (h *hand) missing(n Number, earlier []Step) error {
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
		return fmt.Errorf("%v is used twice, but there is only one", n)
	case had > 1:
		return fmt.Errorf("%v is used %d times, but there are only %d", n, had+1, had)
	case len(earlier) > 0:
		return fmt.Errorf("%v is not a tile or an earlier result", n)
	}
	return fmt.Errorf("%v is not a tile", n)
}
