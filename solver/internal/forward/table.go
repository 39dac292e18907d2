package forward

import (
	"cmp"
	"slices"
)

// A way is how a bag makes a value.
type way struct {
	value value
	rank
	move uint8
	// It joins an entry of the part of this split with one of the rest. Or else split is onItself,
	// and part is another entry of the same bag; or asWritten, and part is a numeral.
	split, part, rest int32
}

const (
	onItself  = -1
	asWritten = -2
)

// A rank says how plain a way is, and a lower one is better. Each field of it grows with those of
// the operands, so the best way to a value is made of the best ways to its operands.
type rank struct {
	peak int64
	cost cost
	odd  uint8 // how many numbers on the way are negative, or are fractions or written as such
}

// A cost counts operations, then recurring decimals, and then operators that are not the usual four.
type cost uint32

const (
	oneUnusual   cost = 1
	oneRecurring cost = 1 << 10
	oneOperation cost = 1 << 20
)

func (r rank) compare(other rank) int {
	switch {
	case r.cost != other.cost:
		return cmp.Compare(r.cost, other.cost)
	case r.peak != other.peak:
		return cmp.Compare(r.peak, other.peak)
	}
	return cmp.Compare(r.odd, other.odd)
}

// rankOf returns that of a move which gives v from operands of these ranks.
func (e *engine) rankOf(v value, m *move, a, b *rank) (r rank) {
	if e.ranksPeaks {
		r.peak = max(a.peak, b.peak, e.sizeOf(v))
	}
	if !e.plain {
		r.cost, r.odd = a.cost+b.cost+m.cost, a.odd+b.odd
		if v.Num < 0 || v.Den != 1 {
			r.odd++
		}
	}
	return r
}

// isBetter reports whether one way to a value beats another. Ties go as docs/rules.md says.
func (e *engine) isBetter(b *bag, w, old *way) bool {
	if order := w.compare(old.rank); order != 0 {
		return order < 0
	}
	if w.split != old.split || w.split < 0 {
		return w.split < old.split || w.split == old.split && w.move < old.move
	}
	part, rest := e.bags[b.splits[w.split].part].ways, e.bags[b.splits[w.split].rest].ways
	switch {
	case w.part != old.part:
		return e.compare(part[w.part].value, part[old.part].value) < 0
	case w.move != old.move:
		return w.move < old.move
	}
	return e.compare(rest[w.rest].value, rest[old.rest].value) < 0
}

// A table has a way to each of some values.
type table struct {
	ways   []way
	places []int32 // a hash table of the ways, counted from 1
}

const absent = -1

func (t *table) emptied() table {
	const leastPlaces = 16
	return table{t.ways[:0], append(t.places[:0], make([]int32, leastPlaces)...)}
}

// place returns where a value is in the hash table, or else the empty place where it belongs.
func (t *table) place(v value) *int32 {
	const mixer = 0x9e3779b97f4a7c15 // 2^64 over the golden ratio
	mask := uint64(len(t.places) - 1)
	at := (uint64(v.Den)*mixer + uint64(v.Num)) * mixer >> 32 & mask
	for t.places[at] != 0 && t.ways[t.places[at]-1].value != v {
		at = (at + 1) & mask
	}
	return &t.places[at]
}

// index returns that of a value's way, or absent.
func (t *table) index(v value) int32 { return *t.place(v) - 1 }

// reserve makes room for so many ways.
func (e *engine) reserve(t *table, ways int) {
	size := len(t.places)
	for size < 2*ways {
		size *= 2
	}
	if size == len(t.places) {
		return
	}
	const placeBytes = 4 + 48/2 // with its share of a way
	e.keep(placeBytes * (size - len(t.places)))
	t.ways, t.places = slices.Grow(t.ways, size/2-len(t.ways)), append(t.places[:0], make([]int32, size)...)
	for i := range t.ways {
		*t.place(t.ways[i].value) = int32(i + 1)
	}
}

// offer enters a way in a bag's table, unless that has a better one to the same value.
func (e *engine) offer(b *bag, w *way) {
	switch place := b.place(w.value); {
	case *place == 0:
		b.ways = append(b.ways, *w)
		*place = int32(len(b.ways))
		if 2*len(b.ways) > len(b.places) {
			e.reserve(&b.table, len(b.ways))
		}
	case !e.AnyWay && e.isBetter(b, w, &b.ways[*place-1]):
		b.ways[*place-1] = *w
	}
}
