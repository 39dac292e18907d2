package forward

import (
	"math/bits"

	"github.com/numbers/numbers/solver/game"
)

// A numeral is one tile, or some tiles that are written as one number.
type numeral struct {
	value game.Number
	text  string // "" for a tile as it is
	joins int    // its tiles, less one
}

// write enters in a bag's table each way to write its tiles as one number.
func (e *engine) write(b *bag) {
	if b.written {
		return
	}
	b.written = true
	if first := bits.TrailingZeros(uint(b.mask)); b.size == 1 {
		e.offer(b, &way{value: e.valueOf(e.tiles[first]), split: asWritten, part: int32(first)})
	}
	if e.Rules.Join || e.Rules.Decimals && b.size == 1 {
		e.arrange(b, b.mask, "")
	}
}

// arrange puts the tiles that are left after some digits, in each order that is allowed.
func (e *engine) arrange(b *bag, left int, digits string) {
	if left == 0 {
		e.writeDigits(b, digits)
	}
	tried := 0 // kinds of tile
	for rest := left; rest != 0 && e.spend(1); rest &= rest - 1 {
		at := bits.TrailingZeros(uint(rest))
		if own := e.tiles[at].Digits(); own != "" && tried>>e.kinds[at]&1 == 0 {
			e.arrange(b, left&^(1<<at), digits+own)
		}
		tried |= 1 << e.kinds[at]
		if e.Rules.InOrder {
			return
		}
	}
}

func (e *engine) writeDigits(b *bag, digits string) {
	const slowness, numeralBytes = 32, 160
	for n := range e.Rules.Numerals(digits, b.size) {
		number := n.Value()
		w := way{value: e.valueOf(number), split: asWritten, part: int32(len(e.numerals))}
		if n.HasPoint() {
			w.odd = 1
		}
		if n.Recurring != "" {
			w.cost = oneRecurring
		}
		if e.spend(slowness) && e.mayBeIn(b, w.value) {
			e.numerals = append(e.numerals, numeral{number, n.String(), b.size - 1})
			e.keep(numeralBytes)
			e.offer(b, &w)
		}
	}
}

// mayBeWritten reports whether a bag's numerals are worth listing in search of a value. Without a
// point, they have all the digits of its tiles.
func (e *engine) mayBeWritten(b *bag, v value) bool {
	if !e.Rules.Join || e.Rules.Decimals || v.Den < 0 {
		return e.Rules.Join
	}
	least := v.Num
	for range b.size - 1 {
		least /= 10
	}
	return v.Den == 1 && least > 0
}
