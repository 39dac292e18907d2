package game

import (
	"math/bits"
	"sync"
)

// Peaks fills dst with the peak of the answer to each legal target, from
// [MinTarget], or with 0 if it is none.
//
// It meets every game of a statistic, so it replays as little as it can. A shortest
// answer uses every result, and one that is added or multiplied is no larger than what
// it goes to make. So a peak is the answer's own value, or else comes in its climb: the
// moves before its last − or ÷. Climbs of one length are replayed together, so that a
// processor can foresee them.
func (r *Record) Peaks(tiles Selection, dst *[Targets]int64) {
	var (
		tables = climbTables()
		peaks  = tables.values
		lists  [noMoves + 1][recordSlots]uint16 // places in the record, by length of climb
		counts [noMoves + 1]int
	)
	for i := range recordSlots {
		list := tables.list[r.Slot(MinValue+i).falls()]
		lists[list][counts[list]] = uint16(i)
		counts[list]++
	}
	var numbers wordHand // the tiles, and then each result
	numbers.fill(&tiles)
	for length := 1; length < MaxMoves; length++ {
		for _, i := range lists[length][:counts[length]] {
			s := r.Slot(MinValue + int(i))
			route := &tables.route[s.pairs()]
			numbers[6] = numbers.play(&route[0], Move(s))
			if length > 1 {
				numbers[7] = numbers.play(&route[1], Move(s>>6))
			}
			if length > 2 {
				numbers[8] = numbers.play(&route[2], Move(s>>12))
			}
			if length > 3 {
				numbers[9] = numbers.play(&route[3], Move(s>>17))
			}
			peaks[i] = max(MinValue+int64(i), numbers[6], numbers[7], numbers[8], numbers[9])
		}
	}
	others := lists[noMoves][:counts[noMoves]]
	for _, i := range others {
		peaks[i] = 0
	}
	for _, i := range others {
		offset, _ := r.Slot(MinValue + int(i)).Offset()
		peaks[i] = peaks[min(max(int(i)+offset, 0), recordSlots-1)]
	}
	copy(dst[:], peaks[MinTarget-MinValue:])
}

const (
	recordSlots = MaxValue - MinValue + 1
	// Tiles, near misses and none are listed after the longest climbs.
	noMoves = MaxMoves
)

func (h *wordHand) play(operands *[2]uint8, move Move) int64 {
	a, b := h[operands[0]&15], h[operands[1]&15]
	left, right := max(a, b), min(a, b)
	if move.op() == Divide {
		return left / max(right, 1)
	}
	return [...]int64{left + right, left - right, left * right}[move.op()]
}

// falls returns the bits that tell the length of a climb: the top half, and the
// lowest bit of the second move. That bit of a move is set for − and ÷.
func (s Slot) falls() Slot { return s>>11&^1 | s>>6&1 }

// pairs returns the bits that choose the pairs of the first four moves, side by side.
func (s Slot) pairs() Slot { return s>>2&0xf | s>>4&0xf0 | s>>6&0x700 | s>>8&0x1800 }

type climbs struct {
	values [recordSlots]int64
	list   [1 << 13]uint8 // by falls
	// A route has the operands of four moves, as places in a list of the tiles and
	// then the results. So the hand need not close up.
	route [1 << 13][MaxMoves - 1][2]uint8 // by pairs
}

var climbTables = sync.OnceValue(func() *climbs {
	c := new(climbs)
	for i := range c.values {
		c.values[i] = int64(MinValue + i)
	}
	c.list[0] = noMoves
	for falls := range c.list {
		s := uint(falls>>1<<12 | falls&1<<6)
		for move, shift := range moveShift[:MaxMoves] {
			if s>>shift&1 == 1 && bits.Len(s) > int(shift)+1 {
				c.list[falls] = uint8(move)
			}
		}
	}
	for pairs := range c.route {
		held := wordHand{0, 1, 2, 3, 4, 5}
		for move, pair := range [...]int{pairs & 15, pairs >> 4 & 15, pairs >> 8 & 7, pairs >> 11} {
			low, high := Move(pair << 2).positions()
			c.route[pairs][move] = [2]uint8{uint8(held[low]), uint8(held[high])}
			held.replace(low, high, int64(len(Selection{})+move))
		}
	}
	return c
})
