package rows

import (
	"math"
	"math/bits"
	"slices"

	"github.com/numbers/numbers/solver/game"
)

// wholeNumbers returns a maker of the arithmetic, or nil if a useful value might not fit it.
func (p *plan) wholeNumbers(largest []int) func() arithmetic {
	var limits [game.MaxTabulatedSize + 1]uint64
	for size := 1; size <= len(largest); size++ {
		// The most that the other tiles can do to a value is to divide it by the most that
		// they make, so one past that is left out. This holds under any rules.
		limit := min(mostOf(largest[:size]), float64(p.high+1)*mostOf(largest[:len(largest)-size]))
		if p.maxResult > 0 {
			limit = min(limit, float64(p.maxResult))
		}
		if limit > math.MaxUint32 {
			return nil
		}
		limits[size] = uint64(limit)
	}
	return func() arithmetic { return &whole{plan: p, limits: limits} }
}

// mostOf bounds what tiles make: their product, except that a 1 adds, and so at most doubles.
func mostOf(tiles []int) float64 {
	most := 1.0
	for _, tile := range tiles {
		most *= float64(max(tile, 2))
	}
	return most
}

type whole struct {
	*plan
	limits                 [game.MaxTabulatedSize + 1]uint64 // on a table's values, by size
	sums, products         set
	values, terms, factors []uint32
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
	for _, s := range splits {
		w.step(s, in, &w.products)
	}
	var t table
	if size >= bitsFromSize {
		t.bits = make([]uint64, shiftedWords)
		for i := range t.bits {
			t.bits[i] = w.sums.bits[i] | w.products.bits[i]
		}
	}
	// Only a part's terms and factors are asked for, and a part is at most half a selection.
	if 2*size > w.size {
		w.sums.absorb(&w.products)
		w.values = w.sums.drain(w.values[:0])
		t.whole.values = slices.Clone(w.values)
		return t
	}
	sums, products := w.sums.drain(nil), w.products.drain(nil)
	values := slices.Compact(slices.Sorted(slices.Values(slices.Concat(sums, products))))
	t.whole = lists[uint32]{values, values, values}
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

func (w *whole) mark(t *table, lengths []byte, bit byte) {
	for _, value := range between(t.whole.values, uint64(w.low), uint64(w.high)) {
		lengths[int(value)-w.low] |= bit
	}
}

func (w *whole) join(splits []split, low, high int, lengths []byte, bit byte) {
	in := window{uint64(low), min(uint64(high), w.limits[bits.Len8(bit)])}
	for _, s := range splits {
		if in.low <= in.high {
			w.step(s, in, &w.sums)
		}
	}
	w.values = w.sums.drain(w.values[:0])
	for _, value := range between(w.values, in.low, in.high) {
		lengths[int(value)-w.low] |= bit
	}
}

// step adds to w.sums and to products what a split makes in the window. It may add
// other values that the split makes, if they are below the window's top.
func (w *whole) step(s split, in window, products *set) {
	part, rest := &s.part.whole, &s.rest.whole
	terms, factors := rest.values, rest.values
	if s.even {
		terms, factors = rest.terms, rest.factors
	}
	for _, term := range part.terms {
		w.addAndSubtract(uint64(term), terms, s.rest.bits, in)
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

func (w *whole) addAndSubtract(a uint64, rest []uint32, restBits []uint64, in window) {
	// Where the rest's values are dense, one shift of their bits adds a to 64 of them.
	// Only those past the bits are left to take one by one.
	shifted := uint64(0)
	if restBits != nil && a < shiftedValues {
		shifted = shiftedValues
		if w.add {
			w.sums.addShifted(restBits, int(a), in)
		}
		if w.subtract {
			w.sums.addShifted(restBits, -int(a), in)
		}
	}
	if w.add && a+shifted <= in.high {
		for _, b := range between(rest, max(in.low-min(a, in.low), shifted), in.high-a) {
			w.sums.add(uint64(b) + a)
		}
	}
	if !w.subtract {
		return
	}
	if shifted <= in.high+a {
		for _, b := range between(rest, max(in.low+a, shifted), in.high+a) {
			w.sums.add(uint64(b) - a)
		}
	}
	if a >= in.low {
		for _, b := range between(rest, a-min(a, in.high), a-in.low) {
			w.sums.add(a - uint64(b))
		}
	}
}

func (w *whole) multiplyBy(a uint64, rest []uint32, in window, products *set) {
	for i := 0; w.multiply && i < len(rest) && uint64(rest[i])*a <= in.high; i++ {
		products.add(uint64(rest[i]) * a)
	}
}

// divideBy divides the rest by a.
func (w *whole) divideBy(a uint64, rest []uint32, in window, products *set) {
	if !w.divide || a == 0 {
		return
	}
	// A multiple of a, times the inverse of a's odd part, wraps round to the quotient with
	// as many low zeros as a has. Turning those to the top leaves anything else huge
	// (Granlund and Montgomery, 1994). So one multiplication both tests and divides.
	twos := bits.TrailingZeros64(a)
	inverse, most := inverseOf(uint32(a>>twos)), uint32(min(in.high, math.MaxUint32/a))
	for _, b := range between(rest, a*in.low, a*in.high) {
		if quotient := bits.RotateLeft32(b*inverse, -twos); quotient <= most {
			products.add(uint64(quotient))
		}
	}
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
