package tabulate

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/numbers/numbers/solver/game"
)

// An entry is the gentlest way to make a value from all the tiles of a bag.
type entry struct {
	value, peak uint32
	moves       [game.MaxMoves - 1]game.Move
}

// A table lists a bag's entries in ascending order. It leaves out values that
// fewer of the tiles can make, since no shortest solution would use those.
type table []entry

// A shelf holds the tables made so far.
type shelf map[bag]table

// A bid is one way to make a value, packed so that the least bid is the best.
// From the top: steps, peak, the rank of a part, an entry of that part, the
// kind of last step, and an entry of the rest. A bid with too few steps for
// the whole bag is an entry of the part alone, held in the lowest field.
type bid = uint64

const (
	peakBits = 30

	kindShift  = 14 // five tiles make fewer than 2^14 values
	partShift  = kindShift + 3
	rankShift  = partShift + 7 // and three fewer than 2^7
	peakShift  = rankShift + 6
	stepsShift = peakShift + peakBits

	noBid = ^bid(0)
)

// A board collects the best bid for each value of one bag.
type board struct {
	best   [denseValues]bid
	marked [denseValues / 64]uint64 // which of best hold a bid
	high   []highBid                // bids for values past best, unsorted
	splits [1 << selectionSize]split
	lifts  lifts

	shelf shelf   // for a lone selection
	spare []entry // tables are cut from this
}

// denseValues keeps the board within the processor's cache.
const denseValues = 1 << 14

type highBid struct {
	value uint64
	bid   bid
}

// A split is a part of a bag, and the rest.
type split struct {
	mask       uint8
	part, rest table
}

func newBoard() *board {
	b := &board{shelf: shelf{}}
	b.lifts.fill()
	for i := range b.best {
		b.best[i] = noBid
	}
	return b
}

func (b *board) offer(value uint64, offer bid) {
	if value < denseValues {
		b.best[value] = min(b.best[value], offer)
		b.marked[value/64] |= 1 << (value % 64)
	} else {
		b.high = append(b.high, highBid{value, offer})
	}
}

// collect gathers the bids for values from floor to limit, from some or all of tiles.
func (b *board) collect(tables shelf, tiles bag, floor, limit uint64) {
	size := tiles.size()
	for rank, mask := range masksBySize() {
		partSize := bits.OnesCount8(mask)
		if partSize >= size {
			break
		}
		if !tiles.leads(mask) {
			continue
		}
		part, rest := tiles.pick(mask), tiles.pick(^mask)
		s := &b.splits[rank]
		s.mask, s.part = mask, tables[part]
		base := bid(rank) << rankShift
		for i, e := range s.part {
			if uint64(e.value) > limit {
				break
			}
			b.offer(uint64(e.value), base|bid(partSize-1)<<stepsShift|bid(e.peak)<<peakShift|bid(i))
		}
		if 2*partSize < size || 2*partSize == size && part <= rest {
			s.rest = tables[rest]
			for i, e := range s.part {
				b.join(e, s.rest, floor, limit, base|bid(size-1)<<stepsShift|bid(i)<<partShift)
			}
		}
	}
}

// join bids for every step between one entry and the entries of rest that gives
// from floor to limit. Each operator needs only a run of rest, as it is sorted.
func (b *board) join(e entry, rest table, floor, limit uint64, base bid) {
	x, peak := uint64(e.value), uint64(e.peak)
	offer := func(value uint64, op game.Op, i int) {
		highest := max(peak, uint64(rest[i].peak), value)
		b.offer(value, base|highest<<peakShift|bid(op)<<kindShift|bid(i))
	}
	for i := rest.from(floor - min(x, floor)); i < len(rest) && uint64(rest[i].value)+x <= limit; i++ {
		offer(uint64(rest[i].value)+x, game.Add, i)
	}
	for i := 0; i < len(rest) && uint64(rest[i].value)+floor <= x; i++ {
		if y := uint64(rest[i].value); x-y <= limit {
			offer(x-y, game.Subtract, i)
		}
	}
	for i := rest.from(x + floor); i < len(rest) && uint64(rest[i].value)-x <= limit; i++ {
		offer(uint64(rest[i].value)-x, game.Subtract, i)
	}
	for i := 0; i < len(rest) && uint64(rest[i].value)*floor <= x; i++ {
		if y := rest[i].value; e.value%y == 0 && uint64(e.value/y) <= limit {
			offer(uint64(e.value/y), game.Divide, i)
		}
	}
	if x == 1 {
		return // ×1 and ÷1 give what rest makes alone
	}
	for i := 0; i < len(rest) && uint64(rest[i].value)*x <= limit; i++ {
		offer(uint64(rest[i].value)*x, game.Multiply, i)
	}
	for i := rest.from(x * floor); i < len(rest) && uint64(rest[i].value) <= limit*x; i++ {
		if y := rest[i].value; y%e.value == 0 {
			offer(uint64(y/e.value), game.Divide, i)
		}
	}
}

// from returns the index of the first entry that is at least value.
func (t table) from(value uint64) int {
	at := 0
	for n := len(t); n > 0; n /= 2 {
		// Arithmetic in place of a branch that would go either way.
		below := int((uint64(t[at+(n-1)/2].value) - value) >> 63)
		at += below * (n - n/2)
	}
	return at
}

// table returns the table of tiles, up to limit.
func (b *board) table(tables shelf, tiles bag, limit uint64) table {
	const most = 1 << kindShift
	if cap(b.spare)-len(b.spare) < most {
		b.spare = make([]entry, 0, 16*most)
	}
	start, size := len(b.spare), tiles.size()
	if size == 1 {
		b.spare = append(b.spare, entry{value: uint32(tiles)})
		return b.spare[start:]
	}
	keep := func(value uint64, best bid) {
		if int(best>>stepsShift) == size-1 {
			var moves [game.MaxMoves]game.Move
			b.unfold(best, size, &moves)
			peak := uint32(best>>peakShift) & (1<<peakBits - 1)
			b.spare = append(b.spare, entry{uint32(value), peak, [4]game.Move(moves[:])})
		}
	}
	b.collect(tables, tiles, 1, limit)
	b.sweep(keep)
	slices.SortFunc(b.high, func(x, y highBid) int {
		if x.value != y.value {
			return cmp.Compare(x.value, y.value)
		}
		return cmp.Compare(x.bid, y.bid)
	})
	for i, h := range b.high {
		if i == 0 || h.value != b.high[i-1].value {
			keep(h.value, h.bid)
		}
	}
	b.high = b.high[:0]
	return b.spare[start:]
}

// record fills r with the answers for s.
func (b *board) record(tables shelf, s game.Selection, r *game.Record) {
	*r = game.Record{}
	b.collect(tables, bagOf(s[:]), game.MinValue, game.MaxValue)
	b.sweep(func(value uint64, best bid) {
		if value < game.MinValue {
			return
		}
		var moves [game.MaxMoves]game.Move
		if steps := b.unfold(best, selectionSize, &moves); steps > 0 {
			r.Set(int(value), game.MovesSlot(moves[:steps]))
		} else {
			r.Set(int(value), game.TileSlot(slices.Index(s[:], uint16(value))))
		}
	})
	r.Complete(s)
}

// sweep visits the best bids in ascending order of value, and wipes them.
func (b *board) sweep(visit func(value uint64, best bid)) {
	for i, word := range &b.marked {
		for ; word != 0; word &= word - 1 {
			value := uint64(i*64 + bits.TrailingZeros64(word))
			visit(value, b.best[value])
			b.best[value] = noBid
		}
		b.marked[i] = 0
	}
}
