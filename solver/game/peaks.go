package game

import (
	"math/bits"
	"sync"
)

// A statistic may need the peak of twelve million answers, so this file replays as
// little of each as it can.
//
// A shortest answer uses every result, and one that is added or multiplied is no
// larger than what it goes to make. So the peak is either the answer's own value, or
// a result in its prefix: the moves before its last − or ÷.
//
//	75×6=450; 450×3=1350; 1350-50=1300; 1300÷25=52; 52+100=152
//	└────────── the prefix ──────────┘
//
// Two tables stand in for decoding a slot. In the bits of one with five moves, p
// chooses a pair of numbers, and oo is an operator, whose low bit is set for − and ÷:
//
//	bit     23 22   20     16      11       5      0
//	slot     1 oo   ppoo   pppoo   ppppoo   ppppoo
//	move       5th  4th    3rd     2nd      1st
//
// Bits 12 to 23 and bit 6 tell how long the prefix is, and all the p bits tell where
// each move finds its operands. Each of those makes an index of 13 bits.

// Peaks fills dst with the peak of the answer to each legal target, from
// [MinTarget], or with 0 if it is none.
func (r *Record) Peaks(tiles Selection, dst *[Targets]int64) {
	var (
		tables = thePeakTables()
		peaks  = tables.values
		lists  [noMoves + 1][recordSlots]uint16 // places in the record, by length of prefix
		counts [noMoves + 1]int
	)
	// Prefixes of one length are replayed together, so that the processor can predict the branches.
	for i := range recordSlots {
		list := tables.prefix[r.Slot(MinValue+i).prefixIndex()]
		lists[list][counts[list]] = uint16(i)
		counts[list]++
	}
	var numbers wordHand // the tiles, and then each result
	numbers.fill(&tiles)
	for length := 1; length < MaxMoves; length++ {
		for _, i := range lists[length][:counts[length]] {
			s := r.Slot(MinValue + int(i))
			route := &tables.route[s.routeIndex()]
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
	// Tiles, near misses and none are listed after the longest prefixes.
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

// prefixIndex returns bits 12 to 23, and then bit 6.
func (s Slot) prefixIndex() Slot { return s>>11&^1 | s>>6&1 }

// routeIndex returns the p bits of the first four moves, side by side.
func (s Slot) routeIndex() Slot { return s>>2&0xf | s>>4&0xf0 | s>>6&0x700 | s>>8&0x1800 }

type peakTables struct {
	values [recordSlots]int64
	prefix [1 << 13]uint8 // its length, by prefixIndex
	// A route has the operands of four moves, as places in a list of the tiles and
	// then the results. So no number has to be moved when two are used up.
	route [1 << 13][MaxMoves - 1][2]uint8 // by routeIndex
}

var thePeakTables = sync.OnceValue(func() *peakTables {
	c := new(peakTables)
	for i := range c.values {
		c.values[i] = int64(MinValue + i)
	}
	c.prefix[0] = noMoves
	for index := range c.prefix {
		s := uint(index>>1<<12 | index&1<<6)
		for move, shift := range moveShift[:MaxMoves] {
			if s>>shift&1 == 1 && bits.Len(s) > int(shift)+1 {
				c.prefix[index] = uint8(move)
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
