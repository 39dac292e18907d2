package game

import "strings"

// HeightLimit is the most that a numerator or a denominator may be, under rules that have a vast operator.
const HeightLimit = 1_000_000_000_000

// IsBounded reports whether r holds every number to [HeightLimit].
func (r Rules) IsBounded() bool {
	return r.Operators > usualOperators && r.Operators.Any(func(row *Operator) bool { return row.Vast })
}

// Most returns a size that no value of these tiles can pass under r. Every engine cuts by this one bound.
// If a fraction can be multiplied, divided or rooted, no denominator can pass it either.
func (r Rules) Most(tiles []Number) Number {
	grows := r.Operators.Has(Multiply) || r.Operators.Has(Divide) && r.Fractions
	switch {
	case r.IsBounded():
		return Int(HeightLimit)
	case r.Join || r.Decimals:
		digits := 0
		for _, tile := range tiles {
			digits += len(tile.Height().String())
		}
		return MostHeight(tiles).Mul(wholeOf("1" + strings.Repeat("0", digits)))
	case r.Fractions && (grows && len(tiles) > 1 || !r.IsPlain()):
		return MostHeight(tiles)
	case len(tiles) == 1:
		return tiles[0].Abs()
	}
	total, most, ones := Int(0), Int(1), 0
	for _, tile := range tiles {
		total, most = total.Add(tile.Abs()), most.Mul(tile.Height())
		if tile.Equal(Int(1)) {
			ones++
		}
	}
	if !grows {
		return total
	}
	// Multiplying beats adding, except that adding a 1 can gain half again.
	for range ones {
		half, _ := most.Add(Int(1)).FloorQuo(Int(2))
		most = most.Add(half)
	}
	return most
}

// MostHeight bounds the height of whatever + − × ÷ make of some tiles: a step at most doubles the
// product of its operands' heights.
func MostHeight(tiles []Number) Number {
	most := Int(1 << (len(tiles) - 1))
	for _, tile := range tiles {
		most = most.Mul(tile.Height())
	}
	return most
}

// Reach returns the largest value that some tiles can bring down to a positive one, in whole numbers
// and under plain rules. To undo their steps is to make that value from them and the lower one.
func (r Rules) Reach(tiles []Number, lower Number) Number {
	if !r.Operators.Has(Divide) && len(tiles) > 0 {
		return lower.Add(Usual().Most(tiles))
	}
	return Usual().Most(append(append(make([]Number, 0, MaxTabulatedSize+1), tiles...), lower))
}
