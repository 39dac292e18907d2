package rows

import (
	"math/bits"

	"github.com/numbers/numbers/solver/record"
)

// lengths tell in how many steps a bag makes each wanted value. For each run of 64 values
// they have four words, with a bit for each value: whether it is made, and then its
// steps in binary. So one operation deals with 64 values.
type lengths []run

type run struct {
	made  uint64
	steps [3]uint64
}

// mark notes that the value at this place takes so many steps, unless it is known to take fewer.
func (l lengths) mark(place, steps int) { l[place/64].mark(1<<(place%64), steps) }

func (r *run) mark(values uint64, steps int) {
	values &^= r.made
	r.made |= values
	for i := range r.steps {
		r.steps[i] |= values & -uint64(steps>>i&1)
	}
}

// markBits marks each value that has a bit, where the first wanted value is low.
func (l lengths) markBits(values []uint64, low, steps int) {
	values, shift := values[low/64:], uint(low%64)
	for i := range l {
		l[i].mark(values[i]>>shift|values[i+1]<<1<<(63-shift), steps)
	}
}

// merge takes the steps of other wherever they are fewer.
func (l lengths) merge(other lengths) {
	for i := range other {
		a, b := &l[i], &other[i]
		// Compared a bit at a time, from the lowest: a higher bit that differs overrules.
		fewer := a.steps[0] &^ b.steps[0]
		fewer = a.steps[1]&^b.steps[1] | fewer&^(a.steps[1]^b.steps[1])
		fewer = a.steps[2]&^b.steps[2] | fewer&^(a.steps[2]^b.steps[2])
		taken := b.made & (fewer | ^a.made)
		a.made |= b.made
		a.steps[0] ^= (a.steps[0] ^ b.steps[0]) & taken
		a.steps[1] ^= (a.steps[1] ^ b.steps[1]) & taken
		a.steps[2] ^= (a.steps[2] ^ b.steps[2]) & taken
	}
}

// missed returns the first and the last of n places that are not made. If there are
// none, first is the greater.
func (l lengths) missed(n int) (first, last int) {
	first, last = n, -1
	for i := range l {
		unmade := ^l[i].made
		if past := 64*(i+1) - n; past > 0 {
			unmade &= ^uint64(0) >> past
		}
		if unmade != 0 {
			first, last = min(first, 64*i+bits.TrailingZeros64(unmade)), 64*i+bits.Len64(unmade)-1
		}
	}
	return first, last
}

// fill copies the lengths to a row that spans the same values.
func (l lengths) fill(row *record.Row) {
	spanned := ^uint64(0) >> (63 - (row.High-row.Low)%64) // of the last run, which may have more marked
	for i := range l {
		r := &l[i]
		made := r.made
		if i == len(l)-1 {
			made &= spanned
		}
		row.Made[i] = made
		for bit, set := range row.Steps {
			set[i] = r.steps[bit] & made
		}
	}
}

// misses returns about how many of the first n places are not made.
func (l lengths) misses(n int) int {
	for i := range l[:(n+63)/64] {
		n -= bits.OnesCount64(l[i].made)
	}
	return n
}
