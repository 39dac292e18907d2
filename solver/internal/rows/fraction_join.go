package rows

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// The last step in fractions, of whose results only the whole ones count.

// A sieve lists the wanted values among some results.
type sieve struct {
	low, span uint64
	found     []int32 // with room for every result
	n         int
}

// offer has no branch, since no processor can guess which results are wanted.
func (s *sieve) offer(quotient float64) {
	place := uint64(int64(quotient)) - s.low
	if !isWhole(quotient) {
		place = math.MaxUint64
	}
	s.found[s.n] = int32(place)
	if place <= s.span {
		s.n++
	}
}

// sieve returns one for up to so many results, that takes the values up to high.
func (f *fractions) sieve(results, high int) sieve {
	f.found = slices.Grow(f.found[:0], results)[:results]
	return sieve{low: uint64(f.low), span: uint64(high - f.low), found: f.found}
}

func (f *fractions) keep(found []int32) {
	for _, place := range found {
		f.made[place>>6] |= 1 << (place & 63)
	}
}

func (f *fractions) mark(t *table, l lengths, steps int) {
	f.made = append(f.made[:0], make([]uint64, f.runs()+1)...)
	s := f.sieve(len(t.fractions.values), f.high)
	for _, value := range t.fractions.values {
		s.offer(value.num / value.den)
	}
	f.keep(s.found[:s.n])
	l.markBits(f.made, 0, steps)
}

// join goes forwards or backwards for each split, whichever has less to try.
func (f *fractions) join(splits []split, _, high int, l lengths, steps int) {
	const lookUpCost = 6 // as against a pair of values taken forwards
	f.made = append(f.made[:0], make([]uint64, f.runs()+1)...)
	for _, s := range splits {
		if s.rest.withTile != nil {
			at, _ := slices.BinarySearch(f.tiles, int(s.part.fractions.values[0].num))
			for i := range l {
				l[i].mark(s.rest.withTile[at*f.runs()+i], steps)
			}
		}
	}
	for _, s := range splits {
		switch {
		case s.rest.withTile != nil:
		case s.rest.quotients != nil && lookUpCost*l.misses(f.high-f.low+1) < len(s.rest.fractions.values):
			f.backwards(&s.part.fractions, s.rest.quotients, l, f.made)
		case f.highest(high) >= f.low:
			f.forwards(s, f.highest(high))
		}
	}
	l.markBits(f.made, 0, steps)
}

// highest returns the lower of a value and the limit on results.
func (f *fractions) highest(value int) int {
	return int(min(uint64(value), cmp.Or(f.maxResult, math.MaxUint64)))
}

// forwards is step, but looks at each result at once, as nearly all are of no use.
func (f *fractions) forwards(s split, high int) {
	part, rest := &s.part.fractions, &s.rest.fractions
	terms, factors := rest.values, rest.values
	if s.even {
		terms, factors = rest.terms, rest.factors
	}
	for _, a := range part.terms {
		others := terms
		if a.den == 1 && s.rest.wholes != nil { // a sum with a whole number is whole only if the other is
			others = s.rest.wholes
		}
		f.keep(f.sumsWith(a, others, high))
	}
	for _, a := range part.factors {
		f.keep(f.productsWith(a, factors, high))
	}
}

func (f *fractions) sumsWith(a fraction, others []fraction, high int) []int32 {
	s, add, subtract := f.sieve(2*len(others), high), f.add, f.subtract
	for _, b := range others {
		x, y, den := a.num*b.den, b.num*a.den, a.den*b.den
		if add {
			s.offer((x + y) / den)
		}
		if subtract {
			s.offer(math.Abs(x-y) / den)
		}
	}
	return s.found[:s.n]
}

func (f *fractions) productsWith(a fraction, others []fraction, high int) []int32 {
	s, multiply, divide := f.sieve(2*len(others), high), f.multiply, f.divide
	for _, b := range others {
		if multiply {
			s.offer(a.num * b.num / (a.den * b.den))
		}
		if x, y := a.num*b.den, b.num*a.den; divide {
			s.offer(max(x, y) / min(x, y)) // the other way round is below 1
		}
	}
	return s.found[:s.n]
}

// backwards undoes each step with a part from each value that is still missed, and looks up
// what the rest would have to make. It sets the bit of each value that it finds.
func (f *fractions) backwards(part *lists[fraction], rest quotients, l lengths, found []uint64) {
	high := f.highest(f.high)
	for i := range l {
		for missed := ^(l[i].made | found[i]); missed != 0; missed &= missed - 1 {
			value := f.low + 64*i + bits.TrailingZeros64(missed)
			if value <= high && f.reaches(part, rest, float64(value)) {
				found[i] |= missed & -missed
			}
		}
	}
}

func (f *fractions) reaches(part *lists[fraction], rest quotients, value float64) bool {
	for _, a := range part.terms {
		scaled := value * a.den
		isMade := f.subtract && rest.has((scaled+a.num)/a.den)
		if scaled >= a.num && f.add || scaled <= a.num && f.subtract {
			isMade = isMade || rest.has(math.Abs(scaled-a.num)/a.den)
		}
		if isMade {
			return true
		}
	}
	for _, a := range part.factors {
		if a.num != 0 && (f.multiply && rest.has(value*a.den/a.num) ||
			f.divide && (rest.has(value*a.num/a.den) || rest.has(a.num/(value*a.den)))) {
			return true
		}
	}
	return false
}
