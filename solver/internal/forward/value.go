package forward

import (
	"cmp"
	"math"

	"github.com/numbers/numbers/solver/game"
)

// A value is a number in two words, so that it is quick to work on, to hash and to compare. The few
// that do not fit are kept in a list: Den is then -1, and Num is the place there from 1, with the sign.
type value = game.Ratio

type largeValues struct {
	list   []game.Number
	places map[string]int64
	most   game.Number // the height of any that the tiles can make
}

func (e *engine) number(v value) game.Number {
	if v.Den < 0 {
		return e.large.list[max(v.Num, -v.Num)-1]
	}
	return v.Number()
}

// valueOf gives a fault for a number that the tiles cannot make, as it is too large.
func (e *engine) valueOf(n game.Number) value {
	v, l := n.Ratio(), &e.large
	if v.Den != 0 {
		return v
	}
	if l.places == nil {
		l.places, l.most = map[string]int64{}, e.mostHeight(e.tiles)
	}
	if l.most.Less(n.Height()) {
		return v
	}
	text := n.String()
	if l.places[text] == 0 {
		l.list = append(l.list, n)
		l.places[text] = int64(len(l.list))
		e.keep(3 * n.Bytes())
	}
	return value{Num: int64(n.Sign()) * l.places[text], Den: -1}
}

// compute works in words where it can. The result may be a fault.
func (e *engine) compute(f *game.Arithmetic, a, b value, fractions bool) value {
	if a.Den|b.Den > 0 {
		if v := f.Small(a, b, fractions); v.Fault() != game.TooLarge || !e.outgrowsWords {
			return v
		}
	}
	return e.computeLarge(f, a, b, fractions)
}

func (e *engine) computeLarge(f *game.Arithmetic, a, b value, fractions bool) value {
	const slowness = 32
	e.spend(slowness)
	n, fault := f.On(e.number(a), e.number(b))
	if fault != 0 || !fractions && !n.IsWhole() {
		return value{Num: int64(game.NotWhole)}
	}
	return e.valueOf(n)
}

// mayBeIn reports whether a value is small enough for a bag, and not a negative one that has no use.
func (e *engine) mayBeIn(b *bag, v value) bool {
	if v.Den < 0 {
		return b.most >= 1<<62 && (v.Num > 0 || e.negatives)
	}
	return v.Den != 0 && v.Den <= b.most && v.Num <= b.most && (v.Num >= 0 || e.negatives && -v.Num <= b.most)
}

// isResult reports whether a step may give this value.
func (e *engine) isResult(v value) bool {
	most := int64(e.Rules.MaxResult)
	return most == 0 || e.sizeOf(v) <= most
}

// sizeOf returns v without its sign, rounded up, or as much as a word holds.
func (e *engine) sizeOf(v value) int64 {
	switch size := max(v.Num, -v.Num); {
	case v.Den == 1:
		return size
	case v.Den > 0:
		return size/v.Den + 1
	}
	floor, exact := e.number(v).Abs().FloorQuo(game.Int(1))
	if !exact {
		floor = floor.Add(game.Int(1))
	}
	if size, fits := floor.Int64(); fits {
		return size
	}
	return math.MaxInt64
}

func (e *engine) compare(a, b value) int {
	if a.Den == b.Den && a.Den > 0 {
		return cmp.Compare(a.Num, b.Num)
	}
	return e.number(a).Cmp(e.number(b))
}
