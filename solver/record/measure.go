package record

import "math/bits"

// A Measure holds one number about each target from First, such as its difficulty. The numbers are
// written down sets, a binary digit to each, so that one operation deals with 64 targets.
type Measure struct {
	First int
	Width int      // how many digits each number has
	Words []uint64 // for each 64 targets, one for each digit from the lowest
}

// Fill makes m hold a measure of some grades, from its first target.
func (m *Measure) Fill(first int, grades []Grade, measure func(Grade) int) {
	all := 0
	for _, grade := range grades {
		all |= measure(grade)
	}
	m.First, m.Width = first, bits.Len(uint(all))
	m.Words = append(m.Words[:0], make([]uint64, (len(grades)+63)/64*m.Width)...)
	for place, grade := range grades {
		for at, number := place/64*m.Width, measure(grade); number != 0; at, number = at+1, number>>1 {
			m.Words[at] |= uint64(number&1) << (place % 64)
		}
	}
}

// Digits returns the words of the 64 targets from this one, which must be the first of a word.
func (m *Measure) Digits(target int) []uint64 { return m.Words[(target-m.First)/64*m.Width:][:m.Width] }
