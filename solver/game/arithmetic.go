package game

import (
	"math"
	"math/big"
	"math/bits"
)

// A Ratio is a small number in two words, in lowest terms: each is under 2^62 in size, and Den is
// positive. Arithmetic on these takes a small part of the time that it does on a [big.Rat].
// If Den is 0 there is no number, and Num is a [Fault] that says why.
type Ratio struct{ Num, Den int64 }

// A Fault is why a step has no result.
type Fault int64

// The faults. The zero value is none.
const (
	Forbidden Fault = iota + 1 // the rules do not have the operator
	Negative
	NotWhole
	ZeroDivision
	Indeterminate // 0÷0: where a step is being undone, any operand may serve
	TooLarge
)

func (f Fault) ratio() Ratio { return Ratio{int64(f), 0} }

// Fault returns why r is no number, or 0.
func (r Ratio) Fault() Fault {
	if r.Den == 0 {
		return Fault(r.Num)
	}
	return 0
}

// Number returns r, which must have no fault.
func (r Ratio) Number() Number {
	if r.Den == 1 {
		return Int(r.Num)
	}
	// It is in lowest terms, so it is set in place rather than reduced again.
	rat := new(big.Rat).SetInt64(r.Num)
	rat.Denom().SetInt64(r.Den)
	return Number{rat: rat}
}

const ratioLimit = 1 << 62

// Ratio returns n in two words, or the fault [TooLarge].
func (n Number) Ratio() Ratio {
	switch {
	case n.rat == nil:
		return fit(n.word, 1)
	case n.rat.IsInt() || !n.rat.Num().IsInt64() || !n.rat.Denom().IsInt64():
		return TooLarge.ratio()
	}
	return fit(n.rat.Num().Int64(), n.rat.Denom().Int64())
}

func fit(num, den int64) Ratio {
	if -ratioLimit < num && num < ratioLimit && den < ratioLimit {
		return Ratio{num, den}
	}
	return TooLarge.ratio()
}

// An Arithmetic is a function of one or two numbers.
type Arithmetic struct {
	// Small works in words. Unless fractions are wanted, one gives [NotWhole], which is quicker to tell.
	Small func(a, b Ratio, fractions bool) Ratio
	// large takes over where words overflow, and returns nil for no result. A vast operator has none.
	large func(z, a, b *big.Rat) *big.Rat
}

// On returns the exact result, whatever the size of the numbers, or why there is none.
func (f Arithmetic) On(a, b Number) (Number, Fault) {
	if x, y := a.Ratio(), b.Ratio(); x.Den != 0 && y.Den != 0 {
		if r := f.Small(x, y, true); r.Den != 0 {
			return r.Number(), 0
		} else if r.Fault() != TooLarge {
			return Number{}, r.Fault()
		}
	}
	if f.large == nil {
		return Number{}, TooLarge
	}
	if r := f.large(new(big.Rat), a.big(), b.big()); r != nil {
		return adopt(r), 0
	}
	return Number{}, ZeroDivision
}

// turned returns f with its operands the other way round.
func (f Arithmetic) turned() Arithmetic {
	return Arithmetic{
		func(a, b Ratio, fractions bool) Ratio { return f.Small(b, a, fractions) },
		func(z, a, b *big.Rat) *big.Rat { return f.large(z, b, a) },
	}
}

func abs(n int64) int64 { return max(n, -n) }

// times returns a product, or ratioLimit if that is too large.
func times(a, b int64) int64 {
	if high, low := bits.Mul64(uint64(abs(a)), uint64(abs(b))); high != 0 || low >= ratioLimit {
		return ratioLimit
	}
	return a * b
}

// gcd takes a positive b.
func gcd(a, b int64) int64 {
	if b == 1 {
		return 1
	}
	for a = abs(a); a != 0; {
		a, b = b%a, a
	}
	return b
}

func sum(a, b Ratio, fractions bool) Ratio {
	switch {
	case a.Den|b.Den == 1:
		return fit(a.Num+b.Num, 1)
	case !fractions && (a.Den != b.Den || (a.Num+b.Num)%a.Den != 0):
		return NotWhole.ratio()
	}
	// Only a factor that the denominators share can cancel (Knuth, section 4.5.1).
	shared, ownA, ownB := gcd(max(a.Den, b.Den), min(a.Den, b.Den)), a.Den, b.Den
	if shared > 1 {
		ownA, ownB = ownA/shared, ownB/shared
	}
	x, y := times(a.Num, ownB), times(b.Num, ownA)
	if x == ratioLimit || y == ratioLimit {
		return TooLarge.ratio()
	}
	if common := gcd(x+y, shared); common > 1 {
		return fit((x+y)/common, times(ownA, b.Den/common))
	}
	return fit(x+y, times(ownA, b.Den))
}

func difference(a, b Ratio, fractions bool) Ratio {
	if a.Den|b.Den == 1 {
		return fit(a.Num-b.Num, 1)
	}
	return sum(a, Ratio{-b.Num, b.Den}, fractions)
}

func product(a, b Ratio, fractions bool) Ratio {
	switch {
	case a.Den|b.Den == 1:
		return fit(times(a.Num, b.Num), 1)
	case fractions:
		a.Num, b.Den = cancel(a.Num, b.Den)
		b.Num, a.Den = cancel(b.Num, a.Den)
		return fit(times(a.Num, b.Num), times(a.Den, b.Den))
	case !divides(b.Den, a.Num) || !divides(a.Den, b.Num):
		return NotWhole.ratio()
	}
	return fit(times(a.Num/b.Den, b.Num/a.Den), 1)
}

func cancel(num, den int64) (int64, int64) {
	if common := gcd(num, den); common > 1 {
		return num / common, den / common
	}
	return num, den
}

// divides spares the division where it can, as that is most of the time that a step takes.
func divides(d, n int64) bool { return d == 1 || n == 0 || d <= abs(n) && n%d == 0 }

func quotient(a, b Ratio, fractions bool) Ratio {
	switch {
	case b.Num > 0:
		return product(a, Ratio{b.Den, b.Num}, fractions)
	case b.Num < 0:
		return product(a, Ratio{-b.Den, -b.Num}, fractions)
	case a.Num == 0:
		return Indeterminate.ratio()
	}
	return ZeroDivision.ratio()
}

func largeQuotient(z, a, b *big.Rat) *big.Rat {
	if b.Sign() == 0 {
		return nil
	}
	return z.Quo(a, b)
}

var one = Ratio{1, 1}

// raise returns n to a power that is not negative, or ratioLimit if that is too large.
func raise(n, power int64) int64 {
	if abs(n) <= 1 && power > 2 {
		power = 2 - power%2
	}
	result := int64(1)
	for ; power > 0 && result != ratioLimit; power-- {
		result = times(result, n)
	}
	return result
}

func power(a, b Ratio, fractions bool) Ratio {
	if b.Num < 0 {
		a, b.Num = quotient(one, a, true), -b.Num
	}
	switch {
	case a.Den == 0:
		return a
	case b.Den != 1 || !fractions && a.Den != 1 && b.Num != 0:
		return NotWhole.ratio()
	case b.Num >= 62 && (abs(a.Num) > 1 || a.Den > 1): // most exponents, which are thus spared a loop
		return TooLarge.ratio()
	}
	return fit(raise(a.Num, b.Num), raise(a.Den, b.Num))
}

// wholeRoot returns the positive nth root of a number that is not negative, and whether that is exact.
// A float only suggests it.
func wholeRoot(number, n int64) (root int64, exact bool) {
	switch {
	case n == 1 || number <= 1:
		return number, true
	case n == 2:
		root = int64(math.Sqrt(float64(number)) + 0.5)
		return root, root*root == number
	case n >= int64(bits.Len64(uint64(number))):
		return 0, false
	}
	root = int64(math.Pow(float64(number), 1/float64(n)) + 0.5)
	return root, raise(root, n) == number
}

// base returns the size of the number whose power this is.
func base(result, exponent Ratio, _ bool) Ratio {
	if exponent.Num < 0 {
		result = quotient(one, result, true)
	}
	switch {
	case exponent.Num == 0 && result == one:
		return Indeterminate.ratio()
	case exponent.Num == 0 || exponent.Den != 1 || result.Den == 0:
		return NotWhole.ratio()
	}
	return rootOf(result, abs(exponent.Num))
}

func rootOf(r Ratio, n int64) Ratio {
	if num, exact := wholeRoot(abs(r.Num), n); exact {
		if den, exact := wholeRoot(r.Den, n); exact {
			return Ratio{num, den}
		}
	}
	return NotWhole.ratio()
}

// exponent returns the one power of a base that may be this result.
func exponent(result, base Ratio, _ bool) Ratio {
	made, factor := max(abs(result.Num), result.Den), max(abs(base.Num), base.Den)
	switch {
	case factor == 1 && made == 1:
		return Indeterminate.ratio()
	case factor == 1:
		return NotWhole.ratio()
	}
	var count int64
	for ; made > 1; made, count = made/factor, count+1 {
		if !divides(factor, made) {
			return NotWhole.ratio()
		}
	}
	if (abs(result.Num) > result.Den) != (abs(base.Num) > base.Den) {
		count = -count
	}
	return Ratio{count, 1}
}

func factorial(a, _ Ratio, _ bool) Ratio {
	switch {
	case a.Num < 0:
		return Negative.ratio()
	case a.Den != 1:
		return NotWhole.ratio()
	}
	result := int64(1)
	for n := a.Num; n > 1 && result != ratioLimit; n-- {
		result = times(result, n)
	}
	return fit(result, 1)
}

// unfactorial gives 0 for 1, since 1! is idle.
func unfactorial(result, _ Ratio, _ bool) Ratio {
	n, made := int64(0), int64(1)
	for ; made < result.Num && result.Den == 1; made = times(made, n) {
		n++
	}
	if result != (Ratio{made, 1}) {
		return NotWhole.ratio()
	}
	return Ratio{n, 1}
}

func squareRoot(a, _ Ratio, fractions bool) Ratio {
	switch {
	case a.Num < 0:
		return Negative.ratio()
	case !fractions && a.Den != 1:
		return NotWhole.ratio()
	}
	return rootOf(a, 2)
}

func largeSquareRoot(z, a, _ *big.Rat) *big.Rat {
	if a.Sign() < 0 {
		return nil
	}
	z.SetFrac(new(big.Int).Sqrt(a.Num()), new(big.Int).Sqrt(a.Denom()))
	if new(big.Rat).Mul(z, z).Cmp(a) != 0 {
		return nil
	}
	return z
}

func square(a, _ Ratio, _ bool) Ratio {
	if a.Num < 0 {
		return Negative.ratio()
	}
	return fit(times(a.Num, a.Num), times(a.Den, a.Den))
}

func largeSquare(z, a, _ *big.Rat) *big.Rat { return z.Mul(a, a) }
