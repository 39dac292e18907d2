package rows

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/numbers/numbers/solver/game"
)

// limitsFor returns the largest useful value in a table of each size, for some descending tiles.
// A table holds 32 bits, so it also reports whether none had to be cut down to that.
func (p *plan) limitsFor(tiles []int) (limits [game.MaxTabulatedSize + 1]uint64, fit bool) {
	fit = true
	numbers, most := game.New(tiles, 0).Tiles, game.Int(math.MaxUint32)
	for size := 1; size <= len(tiles); size++ {
		limit := slices.MinFunc([]game.Number{
			game.Usual().Most(numbers[:size]),
			game.Usual().Reach(numbers[:len(tiles)-size], game.Int(int64(p.high))),
			game.Int(int64(cmp.Or(p.maxResult, math.MaxInt64))),
		}, game.Number.Cmp)
		if most.Less(limit) {
			limit, fit = most, false
		}
		word, _ := limit.Int64()
		limits[size] = uint64(word)
	}
	return limits, fit
}

type whole struct {
	*plan
	limits            [game.MaxTabulatedSize + 1]uint64 // on a table's values, by size
	sums, products    set
	values, quotients []uint32 // room
}

// A window is the values that are wanted.
type window struct{ low, high uint64 }

func (*whole) tile(tile int) table {
	one := []uint32{uint32(tile)}
	return table{whole: lists[uint32]{one, one, one}}
}

func (w *whole) table(splits []split, size int) table {
	in := window{1, w.limits[size]}
	if w.useAll {
		in.low = 0 // which has a use only in spending tiles
	}
	// Only a part's terms and factors are asked for, and a part is at most half a selection.
	if 2*size > w.size {
		for _, s := range splits {
			w.step(s, in, &w.sums)
		}
		t := table{onlyBits: size == w.size-1 && size >= lookedUpFromSize}
		if t.onlyBits {
			// Values thin out as they rise, until a list takes less room. Each tile puts that about four times higher.
			dense := shiftedWords << (2 * (size - bitsFromSize))
			t.bits = w.sums.takeLowest(max(dense, w.markedWords()), in)
		} else if size >= bitsFromSize {
			t.bits = slices.Clone(w.sums.bits[:shiftedWords])
		}
		w.values = w.sums.drain(w.values[:0], in)
		t.whole.values = slices.Clone(w.values)
		return t
	}
	for _, s := range splits {
		w.step(s, in, &w.products)
	}
	sums, products := w.sums.drain(nil, in), w.products.drain(nil, in)
	values := slices.Compact(slices.Sorted(slices.Values(slices.Concat(sums, products))))
	t := table{whole: lists[uint32]{values, values, values}}
	if w.regroupsSums {
		t.whole.terms = without(values, sums)
	}
	if w.regroupsProducts {
		t.whole.factors = without(values, products)
	}
	return t
}

func without(values, others []uint32) []uint32 {
	return slices.DeleteFunc(slices.Clone(values), func(value uint32) bool {
		_, found := slices.BinarySearch(others, value)
		return found
	})
}

// markedWords is how many a table's bits need, for all the wanted values to be marked a word at a time.
func (p *plan) markedWords() int { return p.high/64 + 3 }

func (w *whole) mark(t *table, lengths lengths, steps int) {
	if len(t.bits) >= w.markedWords() {
		lengths.markBits(t.bits, w.low, steps)
		return
	}
	for value := w.low; value <= w.high && value < 64*len(t.bits); value++ {
		if t.has(uint64(value)) {
			lengths.mark(value-w.low, steps)
		}
	}
	for _, value := range between(t.whole.values, uint64(w.low), uint64(w.high)) {
		lengths.mark(int(value)-w.low, steps)
	}
}

// join takes the splits with one tile first, since they are cheap and make most of what is missed.
// That leaves the others a narrower window, or none.
func (w *whole) join(splits []split, low, high int, lengths lengths, steps int) {
	in := window{uint64(low), min(uint64(high), w.limits[steps+1])}
	if in.low > in.high {
		return
	}
	if slices.ContainsFunc(splits, split.hasOnlyBits) {
		w.joinLastTiles(splits, in, lengths, steps)
		first, last := lengths.missed(w.high - w.low + 1)
		in = window{uint64(w.low + first), min(uint64(max(w.low+last, 0)), in.high)}
	}
	for _, s := range splits {
		if !s.hasOnlyBits() && in.low <= in.high {
			w.step(s, in, &w.sums)
		}
	}
	w.markSums(in, lengths, steps)
}

func (s split) hasOnlyBits() bool { return s.rest.onlyBits }

func (w *whole) joinLastTiles(splits []split, in window, lengths lengths, steps int) {
	for _, s := range splits {
		if s.hasOnlyBits() && w.add && w.subtract && in.high < denseValues { // which leaves lastTile far less to do
			tile := int(s.part.whole.values[0])
			w.sums.addShifted(s.rest.bits, tile, in)
			w.sums.addShifted(s.rest.bits, -tile, in)
		}
	}
	w.markSums(in, lengths, steps)
	for _, s := range splits {
		if s.hasOnlyBits() {
			w.lastTile(uint64(s.part.whole.values[0]), s.rest, in, lengths, steps)
		}
	}
}

// markSums empties w.sums into lengths.
func (w *whole) markSums(in window, lengths lengths, steps int) {
	if w.high < denseValues-128 {
		lengths.markBits(w.sums.bits[:], w.low, steps)
		clear(w.sums.bits[:in.high/64+1])
		return
	}
	w.values = w.sums.drain(w.values[:0], in)
	for _, value := range between(w.values, in.low, in.high) {
		lengths.mark(int(value)-w.low, steps)
	}
}

// lastTile joins a tile with the table of all the others. By now few values are missed, and
// that table has thousands. So it works backwards: it undoes each step from each missed
// value, and looks up what the others would have to make.
func (w *whole) lastTile(tile uint64, rest *table, in window, lengths lengths, steps int) {
	for i := range lengths {
		found := uint64(0)
		for missed := ^lengths[i].made; missed != 0; missed &= missed - 1 {
			v := uint64(w.low + 64*i + bits.TrailingZeros64(missed))
			if v <= in.high && (w.add && v >= tile && rest.has(v-tile) ||
				w.subtract && (rest.has(v+tile) || tile >= v && rest.has(tile-v)) ||
				w.multiply && v%tile == 0 && rest.has(v/tile) ||
				w.divide && (rest.has(v*tile) || tile >= v && tile%v == 0 && rest.has(tile/v))) {
				found |= missed & -missed
			}
		}
		lengths[i].mark(found, steps)
	}
}

// has reports whether a table with only bits has a value.
func (t *table) has(value uint64) bool {
	if value/64 < uint64(len(t.bits)) {
		return t.bits[value/64]>>(value%64)&1 != 0
	}
	at := placeOf(t.whole.values, value)
	return at < len(t.whole.values) && uint64(t.whole.values[at]) == value
}

// step adds to w.sums and to products what a split makes in the window. It may add
// lower values that the split makes, where leaving them out would cost more.
func (w *whole) step(s split, in window, products *set) {
	part, rest := &s.part.whole, &s.rest.whole
	terms, factors := rest.values, rest.values
	if s.even {
		terms, factors = rest.terms, rest.factors
	}
	if w.add {
		w.addTerms(part.terms, terms, s.rest.bits, in)
	}
	if w.subtract {
		w.subtractTerms(part.terms, terms, s.rest.bits, in)
	}
	for _, factor := range part.factors {
		// ×1 and ÷1 give what the rest makes alone.
		if factor > 1 || w.useAll {
			w.multiplyBy(uint64(factor), factors, in, products)
			w.divideBy(uint64(factor), rest.values, in, products)
		}
	}
	// In whole numbers, (a×b)÷R cannot be put as a×(b÷R), so any value of the part may be divided.
	for _, value := range part.values {
		w.divideInto(uint64(value), factors, in, products)
	}
}

// addTerms adds each term to each value of the rest. Where those are dense, one shift of
// their bits serves for 64 of them, and only those past the bits are taken one by one.
func (w *whole) addTerms(terms, rest []uint32, restBits []uint64, in window) {
	var pastBits []uint32
	if restBits != nil && in.high >= shiftedValues {
		pastBits = rest[placeOf(rest, shiftedValues):]
	}
	for _, term := range terms {
		a := uint64(term)
		if a > in.high {
			return
		}
		each := rest
		if restBits != nil && a < shiftedValues {
			w.sums.addShifted(restBits, int(a), in)
			each = pastBits
		}
		for i := 0; i < len(each) && uint64(each[i])+a <= in.high; i++ {
			w.sums.add(uint64(each[i]) + a)
		}
	}
}

// subtractTerms takes the lesser from the greater, of each term and each value of the rest.
func (w *whole) subtractTerms(terms, rest []uint32, restBits []uint64, in window) {
	for _, term := range terms {
		a := uint64(term)
		// The terms ascend, so a value that is too far below one is too far below the next.
		for len(rest) > 0 && uint64(rest[0])+in.high < a {
			rest = rest[1:]
		}
		i := 0
		for ; i < len(rest) && uint64(rest[i])+in.low <= a; i++ {
			w.sums.add(a - uint64(rest[i]))
		}
		from := a + in.low
		if restBits != nil && from < shiftedValues {
			w.sums.addShifted(restBits, -int(a), in)
			from = shiftedValues
		}
		if from > a+in.high {
			continue
		}
		for i += skipBelow(rest[i:], from); i < len(rest) && uint64(rest[i])-a <= in.high; i++ {
			w.sums.add(uint64(rest[i]) - a)
		}
	}
}

// skipBelow is placeOf for an answer that is likely to be small.
func skipBelow(list []uint32, value uint64) (at int) {
	if len(list) > shortList {
		return placeOf(list, value)
	}
	for at < len(list) && uint64(list[at]) < value {
		at++
	}
	return at
}

// A shortList is quicker to go through than to search.
const shortList = 48

func (w *whole) multiplyBy(a uint64, rest []uint32, in window, products *set) {
	for i := 0; w.multiply && i < len(rest) && uint64(rest[i])*a <= in.high; i++ {
		products.add(uint64(rest[i]) * a)
	}
}

// divideBy divides the rest by a.
func (w *whole) divideBy(a uint64, rest []uint32, in window, products *set) {
	if !w.divide || a == 0 || len(rest) == 0 || uint64(rest[len(rest)-1]) < a*in.low {
		return
	}
	// A multiple of a, times the inverse of a's odd part, wraps round to the quotient with
	// as many low zeros as a has. Turning those to the top leaves anything else huge
	// (Granlund and Montgomery, 1994). So one multiplication both tests and divides.
	twos := bits.TrailingZeros64(a)
	inverse, most := inverseOf(uint32(a>>twos)), uint32(min(in.high, math.MaxUint32/a))
	if len(rest) > shortList {
		rest = rest[placeOf(rest, a*in.low):]
	}
	// No processor can guess which are multiples, so they are listed without a branch.
	quotients, found, last := slices.Grow(w.quotients[:0], len(rest))[:len(rest)], 0, a*in.high
	for _, b := range rest {
		if uint64(b) > last {
			break
		}
		quotient := bits.RotateLeft32(b*inverse, -twos)
		quotients[found] = quotient
		if quotient <= most {
			found++
		}
	}
	for _, quotient := range quotients[:found] {
		products.add(uint64(quotient))
	}
	w.quotients = quotients
}

// inverseOf returns what an odd number is multiplied by to wrap round to 1. Each turn of
// Newton's method doubles the bits that are right, and the guess has five.
func inverseOf(odd uint32) uint32 {
	inverse := 3*odd ^ 2
	for range 3 {
		inverse *= 2 - odd*inverse
	}
	return inverse
}

// divideInto divides a by the rest.
func (w *whole) divideInto(a uint64, rest []uint32, in window, products *set) {
	if !w.divide {
		return
	}
	for _, b := range rest {
		if uint64(b)*max(in.low, 1) > a && a > 0 {
			return
		}
		if b != 0 && uint32(a)%b == 0 && uint64(uint32(a)/b) <= in.high {
			products.add(uint64(uint32(a) / b))
		}
	}
}

// between returns the values of an ascending list that are from low to high.
func between(list []uint32, low, high uint64) []uint32 {
	list = list[:placeOf(list, high+1)]
	return list[placeOf(list, low):]
}

// placeOf returns how many of an ascending list are less than value.
func placeOf(list []uint32, value uint64) int {
	if len(list) == 0 || value <= uint64(list[0]) {
		return 0
	}
	if value > uint64(list[len(list)-1]) {
		return len(list)
	}
	at := 0
	for n := len(list); n > 0; n /= 2 {
		// Arithmetic in place of a branch that would go either way.
		at += int(int64(uint64(list[at+(n-1)/2])-value)>>63) & (n - n/2)
	}
	return at
}
