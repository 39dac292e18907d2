package rows

import (
	"sync/atomic"
)

// A name is a bag's ascending tiles, sixteen bits each, with the largest lowest.
type name struct{ high, low uint64 }

func (n name) with(tile int) name { return name{n.high<<16 | n.low>>48, n.low<<16 | uint64(tile)} }

// A bag is what is known so far of some tiles.
type bag struct {
	name    name
	table   atomic.Pointer[table]
	lengths atomic.Pointer[lengths]
	bytes   atomic.Int64
}

// A library keeps the bags that selections share. It is asked some thirty times for
// each selection, so its shelves are hash tables with no lock.
//
// When the new shelf is full it becomes the old one, and what was there is dropped. A bag
// that is asked for moves to the new shelf. That bounds the memory however many selections
// there are, and keeps the bags that are in use.
type library struct {
	budget   int64 // for each shelf
	new, old atomic.Pointer[shelf]
}

type shelf struct {
	places [1 << placeBits]atomic.Pointer[bag]
	bytes  atomic.Int64
}

const (
	placeBits = 19
	bagBytes  = 320 // about what a bag takes, apart from its lists
)

// newLibrary keeps half its memory, as the garbage collector needs the rest.
func newLibrary(memory int64) *library {
	const mostBags = 1 << placeBits * 7 / 8 // so that a shelf always has empty places
	l := &library{budget: min(memory/4, mostBags*bagBytes)}
	l.new.Store(new(shelf))
	return l
}

// mixer spreads a hash. It is 2^64 over the golden ratio.
const mixer = 0x9e3779b97f4a7c15

// place returns where a bag is, or else the empty place where it belongs.
func (s *shelf) place(n name) *atomic.Pointer[bag] {
	hash := (n.high*mixer + n.low) * mixer
	for at := (hash ^ hash>>32) * mixer >> (64 - placeBits); ; at = (at + 1) % (1 << placeBits) {
		if b := s.places[at].Load(); b == nil || b.name == n {
			return &s.places[at]
		}
	}
}

func (l *library) bag(n name) *bag {
	place := l.new.Load().place(n)
	if b := place.Load(); b != nil && b.name == n {
		return b
	}
	var b *bag
	if old := l.old.Load(); old != nil {
		b = old.place(n).Load()
	}
	if b == nil || b.name != n {
		b = &bag{name: n}
	}
	// If another worker has just taken the place, this bag is merely not kept.
	place.CompareAndSwap(nil, b)
	l.charge(bagBytes + b.bytes.Load())
	return b
}

// grow notes that a bag has gained so many bytes.
func (l *library) grow(b *bag, bytes int) {
	b.bytes.Add(int64(bytes))
	l.charge(int64(bytes))
}

func (l *library) charge(bytes int64) {
	if s := l.new.Load(); s.bytes.Add(bytes) > l.budget && l.new.CompareAndSwap(s, new(shelf)) {
		l.old.Store(s)
	}
}
