package rows

import (
	"math"
	"slices"
)

// A fraction is two whole numbers, not in lowest terms, and never negative: a working
// with negatives can be turned round into one without, given both + and −.
//
// They are held as floats, which are exact below 2^53. Floats divide several times as
// fast as integers do, and the quotient of two such numbers is whole just when the true
// one is: otherwise it is at least 1÷den from whole, which is more than it is rounded by.
type fraction struct{ num, den float64 }

// mostFractionTiles is where tables, at a few megabytes each, still fit the library.
const mostFractionTiles = 7

// fitsFractions reports whether this arithmetic is exact for some tiles, under the plan's rules.
func (p *plan) fitsFractions(tiles []int) bool {
	// A step at most doubles the product of its operands' numerators or denominators.
	most := 0.5
	for _, tile := range tiles {
		most *= 2 * float64(tile)
	}
	return most < 1<<53 && (p.add || !p.subtract) && p.size <= mostFractionTiles
}

type fractions struct {
	*plan
	sums, products []fraction
	places         []int32 // a hash table of the values so far, from 1
	values         []fraction
	made           []uint64
}

func (*fractions) tile(tile int) table {
	one := []fraction{{float64(tile), 1}}
	return table{fractions: lists[fraction]{one, one, one}}
}

// step lists the results of joining a split.
func (f *fractions) step(s split) {
	part, rest := &s.part.fractions, &s.rest.fractions
	terms, factors := rest.values, rest.values
	if s.even {
		terms, factors = rest.terms, rest.factors
	}
	for _, a := range part.terms {
		for _, b := range terms {
			x, y, den := a.num*b.den, b.num*a.den, a.den*b.den
			if f.add {
				f.sums = append(f.sums, fraction{x + y, den})
			}
			if f.subtract {
				f.sums = append(f.sums, fraction{math.Abs(x - y), den})
			}
		}
	}
	for _, a := range part.factors {
		for _, b := range factors {
			if f.multiply {
				f.products = append(f.products, fraction{a.num * b.num, a.den * b.den})
			}
			if x, y := a.num*b.den, b.num*a.den; f.divide {
				f.products = append(f.products, fraction{x, y}, fraction{y, x})
			}
		}
	}
}

func (f *fractions) table(splits []split, _ int) table {
	f.sums, f.products = f.sums[:0], f.products[:0]
	for _, s := range splits {
		f.step(s)
	}
	size := 16
	for size < 2*(len(f.sums)+len(f.products)) {
		size *= 2
	}
	f.places, f.values = append(f.places[:0], make([]int32, size)...), f.values[:0]
	f.keepNew(f.sums)
	sums := len(f.values)
	f.keepNew(f.products)
	values := slices.Clone(f.values)
	l := lists[fraction]{values, values, values}
	if f.regroupsSums {
		l.terms = values[sums:]
	}
	if f.regroupsProducts {
		l.factors = values[:sums]
	}
	return table{fractions: l}
}

// keepNew adds the legal results that are not among the values yet. Equal fractions have
// equal quotients, so that is the hash, and none needs to be reduced.
func (f *fractions) keepNew(results []fraction) {
	mask := uint64(len(f.places) - 1)
	for _, r := range results {
		quotient := r.num / r.den
		// A 0 has a use only in spending tiles.
		if r.den == 0 || r.num == 0 && !f.useAll || f.maxResult > 0 && quotient > float64(f.maxResult) {
			continue
		}
		at := math.Float64bits(quotient) * 0x9e3779b97f4a7c15 >> 40 & mask
		for f.places[at] != 0 && !f.values[f.places[at]-1].equals(r, quotient) {
			at = (at + 1) & mask
		}
		if f.places[at] == 0 {
			f.values = append(f.values, r)
			f.places[at] = int32(len(f.values))
		}
	}
}

// equals cross-multiplies in a word, which may wrap round. But fractions with one quotient
// are too close for their products to differ by 2^64.
func (a fraction) equals(b fraction, quotient float64) bool {
	return int64(a.num)*int64(b.den) == int64(b.num)*int64(a.den) && a.num/a.den == quotient
}

func (f *fractions) mark(t *table, l lengths, steps int) {
	m := f.marker(f.low, f.high)
	defer l.markBits(m.made, 0, steps)
	for _, value := range t.fractions.values {
		m.offer(value.num / value.den)
	}
}

// A marker notes which whole values are made.
type marker struct {
	made      []uint64 // a bit for each value from first
	first     int
	low, high float64
}

func (f *fractions) marker(low, high int) marker {
	f.made = append(f.made[:0], make([]uint64, f.runs()+1)...)
	return marker{f.made, f.low, float64(low), float64(high)}
}

func (m *marker) offer(quotient float64) {
	// Few are whole, so asking that first is a branch that the processor can predict.
	if float64(int64(quotient)) == quotient && m.low <= quotient && quotient <= m.high {
		place := uint(int(quotient) - m.first)
		m.made[place/64] |= 1 << (place % 64)
	}
}

// join is step, but looks at each result at once, as nearly all are of no use.
func (f *fractions) join(splits []split, low, high int, l lengths, steps int) {
	if f.maxResult > 0 {
		high = int(min(uint64(high), f.maxResult))
	}
	m := f.marker(low, high)
	defer l.markBits(m.made, 0, steps)
	for _, s := range splits {
		part, rest := &s.part.fractions, &s.rest.fractions
		terms, factors := rest.values, rest.values
		if s.even {
			terms, factors = rest.terms, rest.factors
		}
		for _, a := range part.terms {
			for _, b := range terms {
				x, y, den := a.num*b.den, b.num*a.den, a.den*b.den
				if f.add {
					m.offer((x + y) / den)
				}
				if f.subtract {
					m.offer(math.Abs(x-y) / den)
				}
			}
		}
		for _, a := range part.factors {
			for _, b := range factors {
				if f.multiply {
					m.offer(a.num * b.num / (a.den * b.den))
				}
				if x, y := a.num*b.den, b.num*a.den; f.divide {
					m.offer(max(x, y) / min(x, y)) // the other way round is below 1
				}
			}
		}
	}
}
