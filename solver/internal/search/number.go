package search

import (
	"errors"
	"math"
	"math/bits"
	"slices"
	"sort"

	"github.com/numbers/numbers/solver/game"
)

// A number is what the search needs of its arithmetic. The last three methods
// work on whole lists, since Go does not inline calls through a type parameter.
type number[N any] interface {
	word | ratio | exact

	from(game.Number) N
	public() game.Number
	add(N) N
	sub(N) N
	mul(N) N
	// quoDown and quoUp divide by what is not 0. If whole, they round.
	quoDown(by N, whole bool) N
	quoUp(by N, whole bool) N
	less(N) bool
	sign() int
	// bytes is about how much memory the number takes.
	bytes() int

	// placeIn returns how many of an ascending list are less than the number.
	placeIn(list []N) int
	// skipFactors returns a list from the first value that may have a multiple from
	// the number up to high.
	skipFactors(list []N, high N) []N
	// sorted returns the different numbers of a list, ascending. It may use the
	// list and spare as it likes, and tells of its work now and then.
	sorted(list []N, spare *[]N, work spender) []N
}

type spender interface{ spend(work int) }

func equal[N number[N]](a, b N) bool { return !a.less(b) && !b.less(a) }

func larger[N number[N]](a, b N) N {
	if a.less(b) {
		return b
	}
	return a
}

// A word is a whole number below wordLimit. So sums cannot overflow, and a product
// that would is just past every value. It misses nothing if no group can reach that limit.
type word int64

const wordLimit = 1 << 61

// from clips n to fit a word. Only a bound can be too high, since words are
// not used if a tile or the target is. Such a group may miss answers, but finds no false one.
func (word) from(n game.Number) word {
	if w, small := n.Int64(); small && w < wordLimit {
		return word(w)
	}
	return wordLimit - 1
}

func (a word) public() game.Number { return game.Int(int64(a)) }
func (a word) add(b word) word     { return a + b }
func (a word) sub(b word) word     { return a - b }
func (a word) less(b word) bool    { return a < b }
func (a word) sign() int           { return int(a>>63) | int(uint64(-a)>>63) }
func (word) bytes() int            { return 8 }

func (a word) mul(b word) word {
	if high, low := bits.Mul64(uint64(a), uint64(b)); high == 0 && low < wordLimit {
		return word(low)
	}
	return wordLimit
}

func (a word) quoDown(b word, _ bool) word { return a / b }
func (a word) quoUp(b word, _ bool) word   { return (a + b - 1) / b }

func (a word) placeIn(list []word) int {
	at := 0
	for n := len(list); n > 0; n /= 2 {
		// Arithmetic in place of a branch that would go either way.
		at += int((list[at+(n-1)/2]-a)>>63) & (n - n/2)
	}
	return at
}

func (a word) skipFactors(list []word, high word) []word {
	for i, factor := range list {
		if factor == 0 || uint64(high)%uint64(factor) <= uint64(high-a) {
			return list[i:]
		}
	}
	return nil
}

// sorted is a radix sort, which on long lists takes a fifth of the library's time.
func (word) sorted(list []word, spare *[]word, _ spender) []word {
	const digitBits, digits = 10, 1 << 10
	if len(list) < digits/4 {
		slices.Sort(list)
		return slices.Compact(list)
	}
	*spare = slices.Grow((*spare)[:0], len(list))
	other := (*spare)[:len(list)]
	for shift, most := 0, slices.Max(list); most>>shift != 0; shift += digitBits {
		var starts [digits + 1]int32
		for _, n := range list {
			starts[n>>shift&(digits-1)+1]++
		}
		for i := range digits {
			starts[i+1] += starts[i]
		}
		for _, n := range list {
			start := &starts[n>>shift&(digits-1)]
			other[*start] = n
			*start++
		}
		list, other = other, list
	}
	return slices.Compact(list)
}

// A ratio is a fraction in two words, with a positive denominator. It is not kept
// in lowest terms, which would cost more than all else. No bound on its parts is
// tight enough to be useful, so each product is checked, and an overflow halts the
// search with errOverflow.
type ratio struct{ num, den int64 }

var errOverflow = errors.New("the game does not fit in words")

func product(a, b int64) int64 {
	if high, low := bits.Mul64(uint64(max(a, -a)), uint64(max(b, -b))); high != 0 || low > math.MaxInt64/2 {
		panic(halt{errOverflow})
	}
	return a * b
}

func (ratio) skipFactors(list []ratio, _ ratio) []ratio { return list }

func (ratio) from(n game.Number) ratio {
	above, below := n.Fraction()
	num, numFits := above.Int64()
	den, denFits := below.Int64()
	if !numFits || !denFits {
		return ratio{wordLimit - 1, 1} // only a bound can be so large, and the next product overflows
	}
	return ratio{num, den}
}

func (a ratio) public() game.Number { return game.Int(a.num).Quo(game.Int(a.den)) }
func (a ratio) sub(b ratio) ratio   { return a.add(ratio{-b.num, b.den}) }
func (a ratio) mul(b ratio) ratio   { return ratio{product(a.num, b.num), product(a.den, b.den)} }
func (a ratio) sign() int           { return word(a.num).sign() }
func (ratio) bytes() int            { return 16 }

func (a ratio) add(b ratio) ratio {
	return ratio{product(a.num, b.den) + product(b.num, a.den), product(a.den, b.den)}
}

func (a ratio) quoDown(b ratio, whole bool) ratio {
	sign := int64(b.sign())
	q := a.mul(ratio{sign * b.den, sign * b.num})
	if whole {
		return ratio{q.num / q.den, 1}
	}
	return q
}

func (a ratio) quoUp(b ratio, _ bool) ratio { return a.quoDown(b, false) }

func (a ratio) less(b ratio) bool {
	if a.num < 0 && b.num < 0 {
		a, b = ratio{-b.num, b.den}, ratio{-a.num, a.den}
	} else if a.num < 0 || b.num < 0 {
		return a.num < 0
	}
	aHigh, aLow := bits.Mul64(uint64(a.num), uint64(b.den))
	bHigh, bLow := bits.Mul64(uint64(b.num), uint64(a.den))
	return aHigh < bHigh || aHigh == bHigh && aLow < bLow
}

func (a ratio) placeIn(list []ratio) int {
	return sort.Search(len(list), func(i int) bool { return !list[i].less(a) })
}

func (ratio) sorted(list []ratio, _ *[]ratio, work spender) []ratio { return sorted(list, work) }

// An exact number serves for any game.
type exact struct{ n game.Number }

func (exact) skipFactors(list []exact, _ exact) []exact { return list }

func (exact) from(n game.Number) exact { return exact{n} }
func (a exact) public() game.Number    { return a.n }
func (a exact) add(b exact) exact      { return exact{a.n.Add(b.n)} }
func (a exact) sub(b exact) exact      { return exact{a.n.Sub(b.n)} }
func (a exact) mul(b exact) exact      { return exact{a.n.Mul(b.n)} }
func (a exact) less(b exact) bool      { return a.n.Less(b.n) }
func (a exact) sign() int              { return a.n.Sign() }

func (a exact) quoDown(b exact, whole bool) exact {
	if !whole {
		return exact{a.n.Quo(b.n)}
	}
	q, _ := a.n.FloorQuo(b.n)
	return exact{q}
}

func (a exact) quoUp(b exact, whole bool) exact {
	if whole {
		a.n = a.n.Add(b.n).Sub(game.Int(1))
	}
	return a.quoDown(b, whole)
}

func (a exact) bytes() int { return a.n.Bytes() }

func (a exact) placeIn(list []exact) int {
	return sort.Search(len(list), func(i int) bool { return !list[i].less(a) })
}

func (exact) sorted(list []exact, _ *[]exact, work spender) []exact { return sorted(list, work) }

func sorted[N number[N]](list []N, work spender) []N {
	slices.SortFunc(list, func(a, b N) int {
		work.spend(1) // a long sort must not keep a search from stopping
		if a.less(b) {
			return -1
		}
		if b.less(a) {
			return 1
		}
		return 0
	})
	return slices.CompactFunc(list, equal)
}
