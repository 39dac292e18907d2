package tabulate

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/bag"
)

// An entry is the gentlest way to make a value from all the tiles of a bag.
type entry struct {
	value, peak uint32
	moves       [game.MaxMoves - 1]game.Move
}

// A table lists a bag's entries in ascending order. It leaves out values that
// fewer of the tiles can make, since no shortest solution would use those.
type table []entry

// A library holds the tables made so far.
type library map[bag.Bag]table

// A candidate is one way to make a value, packed so that the least candidate is the best.
// From the top: steps, peak, the rank of a part, an entry of that part, the
// kind of last step, and an entry of the rest. A candidate with too few steps for
// the whole bag is an entry of the part alone, held in the lowest field.
type candidate = uint64

const (
	peakBits = 30

	kindShift  = 14 // five tiles make fewer than 2^14 values
	partShift  = kindShift + 3
	rankShift  = partShift + 7 // and three fewer than 2^7
	peakShift  = rankShift + 6
	stepsShift = peakShift + peakBits

	noCandidate = ^candidate(0)
)

// A sheet collects the best candidate for each value of one bag.
type sheet struct {
	best      [denseValues]candidate
	marked    [denseValues / 64]uint64 // which of best hold a candidate
	high      []highCandidate          // candidates for values past best, unsorted
	splits    [1 << selectionSize]split
	widenings widenings

	library library // for a lone selection
	spare   []entry // tables are cut from this
}

// denseValues keeps the sheet within the processor's cache.
const denseValues = 1 << 14

type highCandidate struct {
	value     uint64
	candidate candidate
}

// A split is a part of a bag, and the rest.
type split struct {
	mask       uint8
	part, rest table
}

func newSheet() *sheet {
	sh := &sheet{library: library{}}
	sh.widenings.fill()
	for i := range sh.best {
		sh.best[i] = noCandidate
	}
	return sh
}

func (sh *sheet) offer(value uint64, offer candidate) {
	if value < denseValues {
		sh.best[value] = min(sh.best[value], offer)
		sh.marked[value/64] |= 1 << (value % 64)
	} else {
		sh.high = append(sh.high, highCandidate{value, offer})
	}
}

// collect gathers the candidates for values from floor to limit, from some or all of tiles.
func (sh *sheet) collect(tables library, tiles bag.Bag, floor, limit uint64) {
	size := tiles.Size()
	for rank, mask := range bag.MasksBySize() {
		partSize := bits.OnesCount8(mask)
		if partSize >= size {
			break
		}
		if !tiles.Leads(mask) {
			continue
		}
		part, rest := tiles.Pick(mask), tiles.Pick(^mask)
		s := &sh.splits[rank]
		s.mask, s.part = mask, tables[part]
		base := candidate(rank) << rankShift
		for i, e := range s.part {
			if uint64(e.value) > limit {
				break
			}
			sh.offer(uint64(e.value), base|candidate(partSize-1)<<stepsShift|candidate(e.peak)<<peakShift|candidate(i))
		}
		if 2*partSize < size || 2*partSize == size && part <= rest {
			s.rest = tables[rest]
			for i, e := range s.part {
				sh.join(e, s.rest, floor, limit, base|candidate(size-1)<<stepsShift|candidate(i)<<partShift)
			}
		}
	}
}

// join offers every step between one entry and the entries of rest that gives
// from floor to limit. Each operator needs only a run of rest, as it is sorted.
func (sh *sheet) join(e entry, rest table, floor, limit uint64, base candidate) {
	x, peak := uint64(e.value), uint64(e.peak)
	offer := func(value uint64, op game.Op, i int) {
		highest := max(peak, uint64(rest[i].peak), value)
		sh.offer(value, base|highest<<peakShift|candidate(op)<<kindShift|candidate(i))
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
func (sh *sheet) table(tables library, tiles bag.Bag, limit uint64) table {
	const most = 1 << kindShift
	if cap(sh.spare)-len(sh.spare) < most {
		sh.spare = make([]entry, 0, 16*most)
	}
	start, size := len(sh.spare), tiles.Size()
	if size == 1 {
		sh.spare = append(sh.spare, entry{value: uint32(tiles)})
		return sh.spare[start:]
	}
	keep := func(value uint64, best candidate) {
		if int(best>>stepsShift) == size-1 {
			var moves [game.MaxMoves]game.Move
			sh.unfold(best, size, &moves)
			peak := uint32(best>>peakShift) & (1<<peakBits - 1)
			sh.spare = append(sh.spare, entry{uint32(value), peak, [4]game.Move(moves[:])})
		}
	}
	sh.collect(tables, tiles, 1, limit)
	sh.sweep(keep)
	slices.SortFunc(sh.high, func(x, y highCandidate) int {
		if x.value != y.value {
			return cmp.Compare(x.value, y.value)
		}
		return cmp.Compare(x.candidate, y.candidate)
	})
	for i, h := range sh.high {
		if i == 0 || h.value != sh.high[i-1].value {
			keep(h.value, h.candidate)
		}
	}
	sh.high = sh.high[:0]
	return sh.spare[start:]
}

// record fills r with the answers for s.
func (sh *sheet) record(tables library, s game.Selection, r *game.Record) {
	*r = game.Record{}
	sh.collect(tables, bag.Of(s[:]), game.MinValue, game.MaxValue)
	sh.sweep(func(value uint64, best candidate) {
		if value < game.MinValue {
			return
		}
		var moves [game.MaxMoves]game.Move
		if steps := sh.unfold(best, selectionSize, &moves); steps > 0 {
			r.Set(int(value), game.MovesSlot(moves[:steps]))
		} else {
			r.Set(int(value), game.TileSlot(slices.Index(s[:], uint16(value))))
		}
	})
	r.Complete(s)
}

// sweep visits the best candidates in ascending order of value, and wipes them.
func (sh *sheet) sweep(visit func(value uint64, best candidate)) {
	for i, word := range &sh.marked {
		for ; word != 0; word &= word - 1 {
			value := uint64(i*64 + bits.TrailingZeros64(word))
			visit(value, sh.best[value])
			sh.best[value] = noCandidate
		}
		sh.marked[i] = 0
	}
}
