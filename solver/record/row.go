package record

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/numbers/numbers/solver/internal/slot"
)

// A Row tells which values a selection makes, and in how few steps. How near a miss is
// follows from that.
//
// It is held as sets, each with a bit for every value from Low, so that one operation
// deals with 64 values.
type Row struct {
	Low, High int
	Made      []uint64
	// Steps[i] has the made values whose number of steps has bit i set.
	Steps [3][]uint64
	// More goes on with the higher bits. Only a row of over [game.MaxTabulatedSize] tiles has them.
	More [][]uint64
}

// Reset makes r an empty row of the values from low to high, reusing its room.
func (r *Row) Reset(low, high int) {
	r.Low, r.High = low, high
	r.More = nil
	words := (high-low)/64 + 1
	for _, set := range [...]*[]uint64{&r.Made, &r.Steps[0], &r.Steps[1], &r.Steps[2]} {
		*set = slices.Grow((*set)[:0], words)[:words]
		clear(*set)
	}
}

// Fill makes r the row of the values from low, given the fewest steps to each, or -1 for one that is not made.
func (r *Row) Fill(low int, steps []int8) {
	r.Reset(low, low+len(steps)-1)
	for max(slices.Max(steps), 0)>>(len(r.Steps)+len(r.More)) > 0 {
		r.More = append(r.More, make([]uint64, len(r.Made)))
	}
	digits := slices.Concat(r.Steps[:], r.More)
	for place, n := range steps {
		if n < 0 {
			continue
		}
		r.Made[place/64] |= 1 << (place % 64)
		for bit, set := range digits {
			set[place/64] |= uint64(n>>bit&1) << (place % 64)
		}
	}
}

// lanes holds, for a slot of each length in bits, what it adds to the four sets of a row.
// Each set has a lane of 16 bits.
var lanes = func() (table [32]uint64) {
	for length := range 8*slot.Size + 1 {
		if steps, exact := slot.Slot(1 << length >> 1).Steps(); exact {
			table[length] = uint64(1 | steps&1<<16 | steps>>1&1<<32 | steps>>2<<48)
		}
	}
	return table
}()

// Row fills dst with the values that r holds. A question may need this of twelve million
// slots, so it has no branch, and gathers 16 slots in a word before it parts the sets.
func (r *Record) Row(dst *Row) {
	const batch = 16
	dst.Reset(MinValue, MaxValue)
	var padded [len(r) + batch*slot.Size]byte // so that every slot can be read as four bytes
	copy(padded[:], r[:])
	for first := uint(0); first <= MaxValue-MinValue; first += batch {
		slots := (*[batch*slot.Size + 1]byte)(padded[first*slot.Size:])
		var gathered uint64
		for at := (batch - 1) * slot.Size; at >= 0; at -= slot.Size {
			s := binary.LittleEndian.Uint32(slots[at:]) & (1<<24 - 1)
			gathered = 2*gathered + lanes[bits.Len32(s)%len(lanes)]
		}
		word, shift := first/64, first%64
		dst.Made[word] |= gathered & 0xffff << shift
		dst.Steps[0][word] |= gathered >> 16 & 0xffff << shift
		dst.Steps[1][word] |= gathered >> 32 & 0xffff << shift
		dst.Steps[2][word] |= gathered >> 48 << shift
	}
}
