package game

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"
	"strconv"
)

// A Number is an exact, immutable number of any size, whole or not. The zero
// value is 0. Compare numbers with their methods, not with ==.
type Number struct {
	word int64
	rat  *big.Rat // nil whenever the value fits in word
}

// Int returns n as a Number.
func Int(n int64) Number { return Number{word: n} }

// Rat returns the value of r as a Number.
func Rat(r *big.Rat) Number { return adopt(new(big.Rat).Set(r)) }

// adopt takes ownership of r.
func adopt(r *big.Rat) Number {
	if r.IsInt() && r.Num().IsInt64() {
		return Int(r.Num().Int64())
	}
	return Number{rat: r}
}

// big returns n as a fraction that the caller must not change.
func (n Number) big() *big.Rat {
	if n.rat != nil {
		return n.rat
	}
	return new(big.Rat).SetInt64(n.word)
}

// Int64 returns n and true if n is whole and fits in a machine word.
func (n Number) Int64() (int64, bool) { return n.word, n.rat == nil }

// IsWhole reports whether n has no fractional part.
func (n Number) IsWhole() bool { return n.rat == nil || n.rat.IsInt() }

// Fraction returns n in lowest terms, with a positive denominator.
func (n Number) Fraction() (numerator, denominator Number) {
	if n.IsWhole() {
		return n, Int(1)
	}
	return adopt(new(big.Rat).SetInt(n.rat.Num())), adopt(new(big.Rat).SetInt(n.rat.Denom()))
}

// Height returns the larger of n's numerator and denominator, without its sign, so at least 1.
func (n Number) Height() Number {
	numerator, denominator := n.Abs().Fraction()
	if numerator.Less(denominator) {
		return denominator
	}
	return numerator
}

// Bytes returns about how much memory n takes.
func (n Number) Bytes() int {
	const own, ofRat, spareWords = 16, 64, 8
	if n.rat == nil {
		return own
	}
	return own + ofRat + 8*(len(n.rat.Num().Bits())+len(n.rat.Denom().Bits())+spareWords)
}

// Abs returns n without its sign.
func (n Number) Abs() Number {
	if n.Sign() < 0 {
		return Number{}.Sub(n)
	}
	return n
}

// Sign returns -1, 0 or 1 as n is negative, zero or positive.
func (n Number) Sign() int {
	if n.rat != nil {
		return n.rat.Sign()
	}
	return cmp.Compare(n.word, 0)
}

// Cmp returns -1, 0 or 1 as n is less than, equal to or greater than m.
func (n Number) Cmp(m Number) int {
	if n.rat == nil && m.rat == nil {
		return cmp.Compare(n.word, m.word)
	}
	return n.exactCmp(m)
}

func (n Number) exactCmp(m Number) int {
	if a, b := n.Ratio(), m.Ratio(); a.Den != 0 && b.Den != 0 {
		if x, y := times(a.Num, b.Den), times(b.Num, a.Den); x != ratioLimit && y != ratioLimit {
			return cmp.Compare(x, y)
		}
	}
	switch {
	case n.rat == nil && m.rat.IsInt():
		return -m.rat.Sign()
	case m.rat == nil && n.rat.IsInt():
		return n.rat.Sign()
	case n.IsWhole() && m.IsWhole():
		return n.rat.Num().Cmp(m.rat.Num())
	}
	return n.big().Cmp(m.big())
}

// Less reports whether n is less than m.
func (n Number) Less(m Number) bool {
	if n.rat == m.rat {
		return n.word < m.word
	}
	return n.exactCmp(m) < 0
}

// Equal reports whether n and m are the same number.
func (n Number) Equal(m Number) bool {
	if n.rat == nil || m.rat == nil {
		return n == m
	}
	return n.exactCmp(m) == 0
}

// Add returns n + m.
func (n Number) Add(m Number) Number {
	if sum := n.word + m.word; n.rat == nil && m.rat == nil && (sum > n.word) == (m.word > 0) {
		return Int(sum)
	}
	return exactly(adding, n, m)
}

// Sub returns n − m.
func (n Number) Sub(m Number) Number {
	if diff := n.word - m.word; n.rat == nil && m.rat == nil && (diff < n.word) == (m.word > 0) {
		return Int(diff)
	}
	return exactly(subtracting, n, m)
}

// Mul returns n × m.
func (n Number) Mul(m Number) Number {
	if n.rat == nil && m.rat == nil {
		// A negative word reads as a huge one, and so takes the slow path.
		if hi, lo := bits.Mul64(uint64(n.word), uint64(m.word)); hi == 0 && lo <= math.MaxInt64 {
			return Int(int64(lo))
		}
	}
	return exactly(multiplying, n, m)
}

// Quo returns n ÷ m, which may be a fraction. It panics if m is 0.
func (n Number) Quo(m Number) Number {
	if n.rat == nil && m.rat == nil && m.word > 0 && n.word%m.word == 0 {
		return Int(n.word / m.word)
	}
	return exactly(dividing, n, m)
}

func exactly(f Arithmetic, n, m Number) Number {
	result, fault := f.On(n, m)
	if fault != 0 {
		panic("game: division by zero")
	}
	return result
}

// FloorQuo returns n ÷ m rounded down, and whether nothing was rounded away.
// It panics if m is 0.
func (n Number) FloorQuo(m Number) (quotient Number, exact bool) {
	if n.rat == nil && m.rat == nil && n.word >= 0 && m.word > 0 {
		return Int(n.word / m.word), n.word%m.word == 0
	}
	a, b := n.big(), m.big()
	num, den := new(big.Int).Mul(a.Num(), b.Denom()), new(big.Int).Mul(a.Denom(), b.Num())
	if den.Sign() < 0 {
		num.Neg(num)
		den.Neg(den)
	}
	q, r := num.DivMod(num, den, new(big.Int))
	return adopt(new(big.Rat).SetInt(q)), r.Sign() == 0
}

// Append appends n to dst in the form of [Number.String].
func (n Number) Append(dst []byte) []byte {
	if n.isSmall() && cap(dst)-len(dst) >= smallRoom {
		return dst[:n.putSmall(dst[:cap(dst)], len(dst))]
	}
	if n.rat != nil {
		return append(dst, n.rat.RatString()...)
	}
	return strconv.AppendInt(dst, n.word, 10)
}

// String returns n in decimal, as in "952", "-4" or "8/3".
func (n Number) String() string { return string(n.Append(nil)) }

// MarshalJSON gives a JSON number where every reader holds it exactly, which
// is for whole numbers up to 2^53, and otherwise a string.
func (n Number) MarshalJSON() ([]byte, error) {
	const exactInFloat = 1 << 53
	if n.rat == nil && -exactInFloat <= n.word && n.word <= exactInFloat {
		return n.Append(nil), nil
	}
	return strconv.AppendQuote(nil, n.String()), nil
}

// Whole returns n rounded down, for a [Range] to test. It is [Endless] if that is too large to hold.
func (n Number) Whole() int {
	floor, _ := n.FloorQuo(Int(1))
	if whole, fits := floor.Int64(); fits {
		return int(whole)
	}
	return Endless
}
