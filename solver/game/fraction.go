package game

import (
	"cmp"
	"math/big"
)

// The slow paths of Number. Most fractions are small, and big.Rat takes several
// times as long over them as words do.

// small returns n's numerator and denominator, if any two such can be
// multiplied and added in a word.
func (n Number) small() (num, den int64, ok bool) {
	num, den = n.word, 1
	if n.rat != nil {
		if !n.rat.Num().IsInt64() || n.rat.IsInt() || !n.rat.Denom().IsInt64() {
			return 0, 0, false
		}
		num, den = n.rat.Num().Int64(), n.rat.Denom().Int64()
	}
	const limit = 1 << 31
	return num, den, -limit < num && num < limit && den < limit
}

func (n Number) exactCmp(m Number) int {
	a, b, smallN := n.small()
	c, d, smallM := m.small()
	switch {
	case smallN && smallM:
		return cmp.Compare(a*d, c*b)
	case n.rat == nil && m.rat.IsInt():
		return -m.rat.Sign()
	case m.rat == nil && n.rat.IsInt():
		return n.rat.Sign()
	case n.IsWhole() && m.IsWhole():
		return n.rat.Num().Cmp(m.rat.Num())
	}
	return n.big().Cmp(m.big())
}

func (n Number) exact(op Op, m Number) Number {
	a, b, smallN := n.small()
	c, d, smallM := m.small()
	if smallN && smallM && c > 0 {
		num := [...]int64{a*d + c*b, a*d - c*b, a * c, a * d}[op]
		den := [...]int64{b * d, b * d, b * d, b * c}[op]
		return reduce(num, den)
	}
	apply := [...]func(z, x, y *big.Rat) *big.Rat{(*big.Rat).Add, (*big.Rat).Sub, (*big.Rat).Mul, (*big.Rat).Quo}[op]
	return adopt(apply(new(big.Rat), n.big(), m.big()))
}

// reduce returns num/den, where den is positive.
func reduce(num, den int64) Number {
	gcd, rest := den, max(num, -num)%den
	for rest != 0 {
		gcd, rest = rest, gcd%rest
	}
	num, den = num/gcd, den/gcd
	if den == 1 {
		return Int(num)
	}
	// It is in lowest terms, so it is set in place rather than reduced again.
	r := new(big.Rat).SetInt64(num)
	r.Denom().SetInt64(den)
	return Number{rat: r}
}
