package tabulate

import (
	"math"

	"github.com/numbers/numbers/solver/game"
)

// A window is the values that are wanted. Offering a lower one does no harm, and
// is often quicker than finding where they end.
type window struct{ floor, limit uint64 }

// join offers every step between the entries of a split. Each operator needs only
// a run of the rest, as it is sorted.
func (sh *sheet) join(s *split, w window, base candidate) {
	for i, e := range s.part {
		base := base | candidate(i)<<partShift
		if !s.endsIn(e, game.Add) {
			sh.add(e, s.rest, w, base)
			sh.subtract(e, s.rest, w, base)
		}
		sh.divide(e, s.rest, w, base)
		if !s.endsIn(e, game.Multiply) && e.value > 1 { // ×1 and ÷1 give what the rest makes alone
			sh.multiply(e, s.rest, w, base)
			sh.divideInto(e, s.rest, w, base)
		}
	}
}

// endsIn reports whether op is the last step of an entry of the part.
func (s *split) endsIn(e entry, op game.Op) bool {
	return s.size > 1 && script(e.moves).op(s.size-2) == op
}

// step completes the candidate that makes value from e and other, which is at i in the rest.
func step(base candidate, e entry, op game.Op, other entry, i int, value uint64) candidate {
	return base | max(uint64(e.peak), uint64(other.peak), value)<<peakShift | candidate(op)<<kindShift | candidate(i)
}

func (sh *sheet) add(e entry, rest table, w window, base candidate) {
	for i, other := range rest {
		sum := uint64(e.value) + uint64(other.value)
		if sum > w.limit {
			return
		}
		sh.offer(sum, step(base, e, game.Add, other, i, sum))
	}
}

func (sh *sheet) subtract(e entry, rest table, w window, base candidate) {
	x, i := uint64(e.value), 0
	if x > w.limit {
		i = rest.from(x - w.limit)
	}
	for ; i < len(rest) && rest[i].value < e.value; i++ {
		difference := x - uint64(rest[i].value)
		sh.offer(difference, step(base, e, game.Subtract, rest[i], i, difference))
	}
	if i < len(rest) && rest[i].value == e.value {
		i++
	}
	for ; i < len(rest) && uint64(rest[i].value)-x <= w.limit; i++ {
		difference := uint64(rest[i].value) - x
		sh.offer(difference, step(base, e, game.Subtract, rest[i], i, difference))
	}
}

func (sh *sheet) multiply(e entry, rest table, w window, base candidate) {
	for i, other := range rest {
		product := uint64(e.value) * uint64(other.value)
		if product > w.limit {
			return
		}
		sh.offer(product, step(base, e, game.Multiply, other, i, product))
	}
}

// divide divides e by the entries of rest.
func (sh *sheet) divide(e entry, rest table, w window, base candidate) {
	for i := 0; i < len(rest) && uint64(rest[i].value)*w.floor <= uint64(e.value); i++ {
		if quotient := uint64(e.value / rest[i].value); e.value%rest[i].value == 0 && quotient <= w.limit {
			sh.offer(quotient, step(base, e, game.Divide, rest[i], i, quotient))
		}
	}
}

// divideInto divides the entries of rest by e, which is more than 1.
func (sh *sheet) divideInto(e entry, rest table, w window, base candidate) {
	x, found := uint64(e.value), 0
	if len(rest) == 0 || uint64(rest[len(rest)-1].value) < x*w.floor {
		return
	}
	// No processor can guess which are multiples, so they are listed without a branch.
	// A multiple times 2^64 ÷ x wraps round to nearly 0 (Lemire, Kaser and Kurz, 2019).
	reciprocal := math.MaxUint64/x + 1
	for i := rest.from(x * w.floor); i < len(rest) && uint64(rest[i].value) <= w.limit*x; i++ {
		sh.multiples[found%mostEntries] = uint16(i)
		if uint64(rest[i].value)*reciprocal < reciprocal {
			found++
		}
	}
	for _, i := range sh.multiples[:found] {
		quotient := uint64(rest[i].value / e.value)
		sh.offer(quotient, step(base, e, game.Divide, rest[i], int(i), quotient))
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
