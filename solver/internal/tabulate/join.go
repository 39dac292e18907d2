package tabulate

import (
	"math"

	"github.com/numbers/numbers/solver/game"
)

// A window is the values that are wanted. A join may also offer lower ones, which are ignored.
type window struct{ floor, limit uint64 }

// join offers every step between the entries of a split. Each operator needs only
// a run of the rest, as it is sorted.
func (ws *workspace) join(s *split, w window, base candidate) {
	for i, e := range s.part {
		base := base | candidate(i)<<partShift
		if terms := s.termsFor(e); len(terms) > 0 {
			ws.add(e, terms, w, base)
			ws.subtract(e, terms, w, base)
		}
		ws.divide(e, s.rest, w, base)
		if !s.endsIn(e, game.Multiply) && e.value > 1 { // ×1 and ÷1 give what the rest makes alone
			ws.multiply(e, s.rest, w, base)
			ws.divideInto(e, s.rest, w, base)
		}
	}
}

// termsFor returns the entries of the rest that are worth adding to e or subtracting.
func (s *split) termsFor(e entry) table {
	switch {
	case s.endsIn(e, game.Add):
		return nil
	case s.endsIn(e, game.Subtract): // from a tile, or from a result
		return s.rest[:s.rest.from(uint64(max(s.largest, e.peak))+1)]
	}
	return s.rest
}

// endsIn reports whether op is the last step of an entry of the part.
func (s *split) endsIn(e entry, op game.Op) bool {
	return s.size > 1 && script(e.moves).op(s.size-2) == op
}

// step completes the candidate that makes value from e and other, which is at i in the rest.
func step(base candidate, e entry, op game.Op, other entry, i int, value uint64) candidate {
	return base | max(uint64(e.peak), uint64(other.peak), value)<<peakShift | candidate(op)<<kindShift | candidate(i)
}

func (ws *workspace) add(e entry, rest table, w window, base candidate) {
	x := uint64(e.value)
	for i := rest.from(w.floor - min(x, w.floor)); i < len(rest) && uint64(rest[i].value)+x <= w.limit; i++ {
		sum := uint64(rest[i].value) + x
		ws.offer(sum, step(base, e, game.Add, rest[i], i, sum))
	}
}

func (ws *workspace) subtract(e entry, rest table, w window, base candidate) {
	x := uint64(e.value)
	for i := rest.from(x - min(x, w.limit)); i < len(rest) && uint64(rest[i].value)+w.floor <= x; i++ {
		difference := x - uint64(rest[i].value)
		ws.offer(difference, step(base, e, game.Subtract, rest[i], i, difference))
	}
	for i := rest.from(x + w.floor); i < len(rest) && uint64(rest[i].value)-x <= w.limit; i++ {
		difference := uint64(rest[i].value) - x
		ws.offer(difference, step(base, e, game.Subtract, rest[i], i, difference))
	}
}

func (ws *workspace) multiply(e entry, rest table, w window, base candidate) {
	x := uint64(e.value)
	for i := 0; i < len(rest) && uint64(rest[i].value)*x <= w.limit; i++ {
		product := uint64(rest[i].value) * x
		ws.offer(product, step(base, e, game.Multiply, rest[i], i, product))
	}
}

// divide divides e by the entries of rest.
func (ws *workspace) divide(e entry, rest table, w window, base candidate) {
	for i := 0; i < len(rest) && uint64(rest[i].value)*w.floor <= uint64(e.value); i++ {
		if quotient := uint64(e.value / rest[i].value); e.value%rest[i].value == 0 && quotient <= w.limit {
			ws.offer(quotient, step(base, e, game.Divide, rest[i], i, quotient))
		}
	}
}

// divideInto divides the entries of rest by e, which is more than 1.
func (ws *workspace) divideInto(e entry, rest table, w window, base candidate) {
	x, found := uint64(e.value), 0
	// No processor can guess which are multiples, so they are listed without a branch.
	// A multiple times 2^64 ÷ x wraps round to nearly 0 (Lemire, Kaser and Kurz, 2019).
	reciprocal := math.MaxUint64/x + 1
	for i, most := rest.from(x*w.floor), x*w.limit; i < len(rest) && uint64(rest[i].value) <= most; i++ {
		ws.multiples[uint(found)%mostEntries] = uint16(i)
		if uint64(rest[i].value)*reciprocal < reciprocal {
			found++
		}
	}
	for _, i := range ws.multiples[:found] {
		quotient := uint64(rest[i].value / e.value)
		ws.offer(quotient, step(base, e, game.Divide, rest[i], int(i), quotient))
	}
}

// from returns the index of the first entry that is at least value.
func (t table) from(value uint64) int {
	if value <= 1 {
		return 0
	}
	if len(t) == 0 || value > uint64(t[len(t)-1].value) {
		return len(t)
	}
	at := 0
	for n := len(t); n > 0; n /= 2 {
		// This is arithmetic, since the processor could not predict a branch here.
		below := int((uint64(t[at+(n-1)/2].value) - value) >> 63)
		at += below * (n - n/2)
	}
	return at
}
