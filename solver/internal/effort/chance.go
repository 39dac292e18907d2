package effort

import (
	"math/bits"

	"github.com/numbers/numbers/solver/record"
)

// Unit is the effort that makes a solution half as likely to be found.
const Unit = 32

// A Model turns a game's solutions into its chance.
type Model struct {
	Weights Weights
	// Ease, in the units of [record.Grade], is Base plus a slope for each doubling of
	// the game's prominence. The slope depends on which of the [Stretches] that falls in.
	Base   int32
	Slopes [3]int32
}

// Stretches parts the logarithm of a prominence, in which 1 is unit, into what lies
// below −14, from there to −9, and above. They add up to the logarithm plus 9.
func Stretches[T int64 | float64](doublings, unit T) [3]T {
	low, high := -14*unit, -9*unit
	return [3]T{min(doublings-low, 0), min(max(doublings, low), high) - high, max(doublings-high, 0)}
}

// A Prominence is how easily a player comes upon one of some solutions: the sum, over them, of
// 2^(−effort÷Unit), scaled to be a whole number.
type Prominence uint64

// A solution of no effort has a prominence of 2^prominenceBits. That leaves room for 4,095 of
// them in a word beside their count, and tells efforts apart up to mostEffort.
const (
	prominenceBits = 40
	mostEffort     = 39 * Unit
)

// halvings is 2^(−i÷Unit) times 2^62. It is made by multiplying whole numbers, as
// floating point may round otherwise on another processor.
var halvings = func() (table [Unit]uint64) {
	const step = 0xfa83b2db722a033a // 2^(−1÷32) times 2^64
	table[0] = 1 << 62
	for i := 1; i < Unit; i++ {
		table[i], _ = bits.Mul64(table[i-1], step)
	}
	return table
}()

// ProminenceOf returns the prominence of one solution.
func ProminenceOf(effort int32) Prominence {
	n := uint32(min(max(effort, 0), mostEffort))
	return Prominence(halvings[n%Unit] >> (62 - prominenceBits + n/Unit))
}

// Ease returns the ease of a game whose solutions have this prominence in all.
func (m *Model) Ease(tiles record.Selection, target int, prominence Prominence) int {
	return m.easeOf(prominence, m.Weights.Of(GameTraits(tiles, target)))
}

// easeOf turns prominence into ease. Shared is the effort that the game adds to every solution.
func (m *Model) easeOf(prominence Prominence, shared int32) int {
	const fractionBits = 10
	doublings := log2(uint64(prominence), fractionBits) - prominenceBits<<fractionBits
	doublings -= int64(shared) << fractionBits / Unit
	ease := int64(m.Base) << fractionBits
	for i, stretch := range Stretches(doublings, 1<<fractionBits) {
		ease += int64(m.Slopes[i]) * stretch
	}
	return int(min(max(ease>>fractionBits, 1), 1<<12-1))
}

// log2 returns the logarithm of n with some bits of fraction. Squaring a number
// from 1 to 2 doubles its logarithm, which brings up the next bit.
func log2(n uint64, fractionBits int) int64 {
	log := int64(bits.Len64(n) - 1)
	mantissa := n << bits.LeadingZeros64(n) >> 33 // 1 is 2^30
	for range fractionBits {
		mantissa = mantissa * mantissa >> 30
		carry := mantissa >> 31
		log, mantissa = 2*log+int64(carry), mantissa>>carry
	}
	return log
}
