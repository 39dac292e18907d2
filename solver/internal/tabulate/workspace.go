package tabulate

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/bag"
	"github.com/numbers/numbers/solver/internal/slot"
	"github.com/numbers/numbers/solver/record"
)

// An entry is the gentlest way to make a value from all the tiles of a bag.
type entry struct {
	value, peak uint32
	moves       uint32 // a script
}

// A table lists a bag's entries in ascending order. It leaves out values that
// fewer of the tiles can make, since no shortest solution would use those.
type table []entry

// A library holds the tables made so far.
type library map[bag.Bag]table

// A candidate is one way to make a value, packed so that the least candidate is the best.
//
//	bits   60-63   30-59   24-29         17-23         14-16      0-13
//	       steps   peak    which split   part's entry  operator   rest's entry
//
// A candidate with too few steps for the whole bag is an entry of the part alone,
// held in the lowest field.
type candidate = uint64

const (
	peakBits = 30

	kindShift  = 14 // five tiles make fewer than 2^14 values
	partShift  = kindShift + 3
	rankShift  = partShift + 7 // and three fewer than 2^7
	peakShift  = rankShift + 6
	stepsShift = peakShift + peakBits

	noCandidate = ^candidate(0)
	mostEntries = 1 << kindShift
)

// A workspace collects the best candidate for each value of one bag.
type workspace struct {
	best   [denseValues]candidate
	marked [denseValues]byte // 1 where best holds a candidate; a byte, since setting a bit takes a read too
	// Candidates for values past best are listed, and their keys are value and index in one word.
	high          []candidate
	highKeys      []uint64
	splits        [1 << game.Size]split // in order of rank
	multiples     [mostEntries]uint16
	joined, alone [mostEntries]winner
	moveTables    *moveTables

	library library // for a lone selection
	spare   []entry // tables are cut from this
}

// denseValues keeps the workspace within the processor's cache.
const denseValues = 1 << 14

// A split is a part of a bag, and the rest.
type split struct {
	mask       uint8
	size       int    // of the part
	largest    uint32 // of its tiles
	part, rest table
}

func newWorkspace() *workspace {
	ws := &workspace{library: library{}, moveTables: theMoveTables()}
	for i := range ws.best {
		ws.best[i] = noCandidate
	}
	return ws
}

func (ws *workspace) offer(value uint64, offer candidate) {
	if value < denseValues {
		ws.best[value], ws.marked[value] = min(ws.best[value], offer), 1
	} else {
		ws.highKeys, ws.high = append(ws.highKeys, value<<32|uint64(len(ws.high))), append(ws.high, offer)
	}
}

// collect gathers the candidates for the values in w, from some or all of tiles.
func (ws *workspace) collect(tables library, tiles bag.Bag, w window) {
	size, splits := tiles.Size(), ws.splits[:0]
	for _, mask := range bag.MasksBySize() {
		if partSize := bits.OnesCount8(mask); partSize >= size {
			break
		} else if tiles.Leads(mask) {
			splits = append(splits, split{mask: mask, size: partSize, part: tables[tiles.Pick(mask)]})
		}
	}
	// The parts go before the joins, since reading a table from its start is the
	// quickest way to bring it into the cache.
	for rank := range splits {
		ws.offerAlone(splits[rank].part, w, candidate(splits[rank].size-1)<<stepsShift|candidate(rank)<<rankShift)
	}
	// The lowest values seldom need every tile, and tables are at their densest there.
	for w.floor < min(w.limit, denseValues-1) && ws.marked[w.floor] != 0 {
		w.floor++
	}
	for rank := 0; rank < len(splits) && 2*splits[rank].size <= size; rank++ {
		if s := &splits[rank]; tiles.Pick(s.mask) <= tiles.Pick(^s.mask) {
			s.rest, s.largest = tables[tiles.Pick(^s.mask)], uint32(tiles.Pick(1<<(bits.Len8(s.mask)-1)))
			ws.join(s, w, candidate(size-1)<<stepsShift|candidate(rank)<<rankShift)
		}
	}
}

func (ws *workspace) offerAlone(part table, w window, base candidate) {
	for i, e := range part {
		if uint64(e.value) > w.limit {
			return
		}
		ws.offer(uint64(e.value), base|candidate(e.peak)<<peakShift|candidate(i))
	}
}

// table returns the table of tiles, up to limit.
func (ws *workspace) table(tables library, tiles bag.Bag, limit uint64) table {
	if cap(ws.spare)-len(ws.spare) < mostEntries {
		ws.spare = make([]entry, 0, 16*mostEntries)
	}
	start, size := len(ws.spare), tiles.Size()
	if size == 1 {
		ws.spare = append(ws.spare, entry{value: uint32(tiles)})
		return ws.spare[start:]
	}
	ws.collect(tables, tiles, window{1, limit})
	joined, _ := ws.sweep(size, limit)
	for _, w := range joined {
		peak := uint32(w.best>>peakShift) & (1<<peakBits - 1)
		ws.spare = append(ws.spare, entry{uint32(w.value), peak, uint32(ws.movesOf(w.best, size))})
	}
	return ws.spare[start:]
}

// record fills r with the answers for s.
func (ws *workspace) record(tables library, s record.Selection, r *record.Record) {
	ws.collect(tables, bag.Of(s[:]), window{record.MinValue, record.MaxValue})
	for value := range record.MinValue {
		ws.best[value], ws.marked[value] = noCandidate, 0
	}
	joined, alone := ws.sweep(game.Size, record.MaxValue)
	*r = record.Record{}
	for _, w := range joined {
		ws.moveTables.slot(ws.movesOf(w.best, game.Size), slot.MaxMoves).Put(r[:], int(w.value)-record.MinValue)
	}
	for _, w := range alone {
		part := &ws.splits[w.best>>rankShift&63]
		solution := slot.OfTile(bits.TrailingZeros8(part.mask))
		if part.size > 1 {
			moves := ws.moveTables.widen(part.part[w.best%mostEntries], part.mask)
			solution = ws.moveTables.slot(moves, part.size-1)
		}
		solution.Put(r[:], int(w.value)-record.MinValue)
	}
	r.Complete(s)
}

// A winner is the best candidate for a value.
type winner struct {
	value uint64
	best  candidate
}

// sweep wipes the workspace, which has nothing past limit, and returns its winners in
// ascending order: those that join all the tiles, and those that a part makes alone.
func (ws *workspace) sweep(size int, limit uint64) (joined, alone []winner) {
	// Each is written to both lists and kept in one, which spares an unpredictable branch.
	nJoined, nAlone, leastJoined := uint64(0), uint64(0), candidate(size-1)<<stepsShift
	keep := func(w winner) {
		ws.joined[nJoined%mostEntries], ws.alone[nAlone%mostEntries] = w, w
		isAlone := (w.best - leastJoined) >> 63
		nJoined, nAlone = nJoined+1-isAlone, nAlone+isAlone
	}
	for first := uint64(0); first <= min(limit, denseValues-1); first += 64 {
		for marks := takeMarks((*[64]byte)(ws.marked[first:])); marks != 0; marks &= marks - 1 {
			value := first + uint64(bits.TrailingZeros64(marks))
			keep(winner{value, ws.best[value]})
			ws.best[value] = noCandidate
		}
	}
	slices.Sort(ws.highKeys)
	for keys := ws.highKeys; len(keys) > 0; {
		w := winner{keys[0] >> 32, noCandidate}
		for ; len(keys) > 0 && keys[0]>>32 == w.value; keys = keys[1:] {
			w.best = min(w.best, ws.high[uint32(keys[0])])
		}
		keep(w)
	}
	ws.high, ws.highKeys = ws.high[:0], ws.highKeys[:0]
	return ws.joined[:nJoined], ws.alone[:nAlone]
}

// takeMarks wipes some marks, and returns them as bits.
func takeMarks(marks *[64]byte) (word uint64) {
	const gather = 0x0102040810204080 // moves the low bit of each byte into the top byte
	for i := 0; i < len(marks); i += 8 {
		word |= binary.LittleEndian.Uint64(marks[i:]) * gather >> 56 << i
	}
	clear(marks[:])
	return word
}
