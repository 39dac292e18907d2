package rows

import (
	"math"
	"slices"

	"github.com/numbers/numbers/solver/game"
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

// height bounds the numerators and denominators that some tiles make.
func height(tiles []int) float64 {
	if most, fits := game.MostHeight(game.New(tiles, 0).Tiles).Int64(); fits {
		return float64(most)
	}
	return math.Inf(1)
}

// fitsFractions reports whether this arithmetic is exact for some tiles, under the plan's rules.
func (p *plan) fitsFractions(tiles []int) bool {
	return height(tiles) < 1<<53 && (p.add || !p.subtract) && p.size <= mostFractionTiles
}

type fractions struct {
	*plan
	// looksUp is set if a quotient is enough to tell a wanted fraction from any other in a table. Two
	// that differ do so by one part in the product of their heights, or more, and a float has 52 bits.
	looksUp bool
	// tiles are the different ones, ascending, if the table of all the tiles but one is to be joined ahead.
	tiles []int
	// largest is that of the tiles and the wanted values.
	largest float64

	// These are room.
	sums, products []fraction
	places         []int32 // a hash table of the values so far, from 1
	values         []fraction
	found          []int32
	room           quotients
	made           []uint64
}

func newFractions(p *plan, largest, tiles []int) *fractions {
	f := &fractions{plan: p, looksUp: p.size > lookedUpFromSize && height(largest)*float64(p.high) < 1<<50}
	f.largest = float64(max(largest[0], p.high))
	const mostRuns = 1000 // for a table to work out ahead, since a filter may leave most of them unused
	if f.looksUp && len(tiles)*f.runs() <= mostRuns {
		f.tiles = tiles
	}
	return f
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

func (f *fractions) table(splits []split, size int) table {
	f.sums, f.products = f.sums[:0], f.products[:0]
	for _, s := range splits {
		f.step(s)
	}
	if f.tiles != nil && size == f.size-1 {
		return f.joinedAhead()
	}
	places := 16
	for places < 2*(len(f.sums)+len(f.products)) {
		places *= 2
	}
	f.places, f.values = append(f.places[:0], make([]int32, places)...), f.values[:0]
	f.keepNew(f.sums)
	sums := len(f.values)
	f.keepNew(f.products)
	largestTerm := math.Inf(1)
	if size == f.size-1 { // so it is only ever joined with a tile
		f.values, largestTerm = slices.DeleteFunc(f.values, f.defeatsAnyTile), 2*f.largest
	}
	values := slices.Clone(f.values)
	t := table{fractions: lists[fraction]{values, values, values}}
	mayBePart := 2*size <= f.size
	if mayBePart && f.regroupsSums {
		t.fractions.terms = values[sums:]
	}
	if mayBePart && f.regroupsProducts {
		t.fractions.factors = values[:sums]
	}
	if !mayBePart { // so its order is free
		t.wholes = wholesFirst(values, largestTerm)
	}
	if f.looksUp && size > 2 {
		t.quotients.reset(2 * len(values))
		for _, value := range values {
			t.quotients.add(value.num / value.den)
		}
	}
	return t
}

// defeatsAnyTile reports whether no last step with a tile can make a wanted value from r. If that step
// makes p/q whole, in lowest terms, then one of p and q divides the tile and the other the result.
// So neither is large, which rules out most fractions. This holds under any rules.
func (f *fractions) defeatsAnyTile(r fraction) bool {
	common, left := uint64(r.num), uint64(r.den)
	for left != 0 {
		common, left = left, common%left
	}
	return float64(common) != r.den && max(r.num, r.den)/float64(common) > f.largest
}

// wholesFirst moves the whole values up to most to the front, with 1 as their denominator, and returns them.
func wholesFirst(values []fraction, most float64) []fraction {
	wholes := 0
	for i, value := range values {
		if quotient := value.num / value.den; isWhole(quotient) && quotient <= most {
			values[i], values[wholes] = values[wholes], fraction{quotient, 1}
			wholes++
		}
	}
	return values[:wholes]
}

// joinedAhead returns the table of all the tiles but one, from the results of its steps. It has
// thousands of values, and there is no room to keep them for every such bag. But it is only ever
// joined with one tile. So it is joined with each tile now, and keeps just the wanted values.
func (f *fractions) joinedAhead() table {
	f.room.reset(len(f.sums) + len(f.products))
	t := table{withTile: make([]uint64, len(f.tiles)*f.runs())}
	alone := make(lengths, f.runs())
	for _, results := range [...][]fraction{f.sums, f.products} {
		for _, r := range results {
			quotient := r.num / r.den
			if !f.allows(r, quotient) || !f.room.add(quotient) {
				continue
			}
			if float64(f.low) <= quotient && quotient <= float64(f.high) && isWhole(quotient) {
				t.fractions.values = append(t.fractions.values, r)
				alone.mark(int(quotient)-f.low, 0)
			}
		}
	}
	if f.useAll { // then it is no help that the bag makes a value by itself
		clear(alone)
	}
	for i, tile := range f.tiles {
		one := []fraction{{float64(tile), 1}}
		f.backwards(&lists[fraction]{one, one, one}, f.room, alone, t.withTile[i*f.runs():])
	}
	return t
}

// isWhole compares bits, which the compiler can do without a branch.
func isWhole(x float64) bool { return math.Float64bits(float64(int64(x))) == math.Float64bits(x) }

// allows reports whether a result is legal, and of use. A 0 has a use only in spending tiles.
func (f *fractions) allows(r fraction, quotient float64) bool {
	return r.den != 0 && (r.num != 0 || f.useAll) && (f.maxResult == 0 || quotient <= float64(f.maxResult))
}

// keepNew adds the legal results that are not among the values yet. Equal fractions have
// equal quotients, so that is the hash, and none needs to be reduced.
func (f *fractions) keepNew(results []fraction) {
	mask := uint64(len(f.places) - 1)
	for _, r := range results {
		quotient := r.num / r.den
		if !f.allows(r, quotient) {
			continue
		}
		at := hashOf(quotient) & mask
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
