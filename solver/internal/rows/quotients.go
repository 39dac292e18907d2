package rows

import "math"

// quotients is a hash table of what some fractions come to as floats. Equal fractions come to
// the same float, so none needs to be reduced.
type quotients []uint64 // the bits of each, plus 1; or 0

// reset empties the table, and gives it room for so many.
func (q *quotients) reset(most int) {
	size := 16
	for size < most+most/2 {
		size *= 2
	}
	*q = append((*q)[:0], make(quotients, size)...)
}

func hashOf(quotient float64) uint64 {
	word := math.Float64bits(quotient)
	return (word ^ word>>32) * mixer >> 40
}

// place returns where a quotient is, or else the empty place where it belongs.
func (q quotients) place(quotient float64) *uint64 {
	mask, held := uint64(len(q)-1), math.Float64bits(quotient)+1
	at := hashOf(quotient) & mask
	for q[at] != 0 && q[at] != held {
		at = (at + 1) & mask
	}
	return &q[at]
}

// add reports whether the quotient is new.
func (q quotients) add(quotient float64) bool {
	place := q.place(quotient)
	isNew := *place == 0
	*place = math.Float64bits(quotient) + 1
	return isNew
}
func (q quotients) has(quotient float64) bool { return *q.place(quotient) != 0 }
