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
	lengths atomic.Pointer[[]byte]
}

// A library keeps the bags that selections share. It is asked some sixty times for
// each selection, so it is a hash table with no lock.
//
// When it is full it starts again empty. That bounds the memory however many selections
// there are, and costs little: neighbours share most, and small bags are soon made again.
type library struct {
	budget int64
	shelf  atomic.Pointer[shelf]
}

type shelf struct {
	places [1 << placeBits]atomic.Pointer[bag]
	bytes  atomic.Int64
}

const placeBits = 19

// newLibrary keeps well under half its memory, as the garbage collector needs the rest.
func newLibrary(memory int64) *library {
	l := &library{budget: memory / 5 * 2}
	l.shelf.Store(new(shelf))
	return l
}

func (l *library) bag(n name) *bag {
	const mixer = 0x9e3779b97f4a7c15 // 2^64 over the golden ratio
	places := &l.shelf.Load().places
	hash := (n.high*mixer + n.low) * mixer
	for at := (hash ^ hash>>32) * mixer >> (64 - placeBits); ; at = (at + 1) % (1 << placeBits) {
		if places[at].Load() == nil && places[at].CompareAndSwap(nil, &bag{name: n}) {
			// A bag costs at least so much that the places are never more than two thirds full.
			l.charge(max(bagBytes, int(l.budget*3/2>>placeBits)+1))
		}
		if b := places[at].Load(); b.name == n {
			return b
		}
	}
}

// bagBytes is about what a bag takes, apart from its lists.
const bagBytes = 256

func (l *library) charge(bytes int) {
	if s := l.shelf.Load(); s.bytes.Add(int64(bytes)) > l.budget {
		l.shelf.CompareAndSwap(s, new(shelf))
	}
}
