package lookup

import (
	"sync/atomic"

	"github.com/numbers/numbers/solver/game"
)

// kept holds a value for each of the selections last asked about: enough for the
// standard pool. It is a hash table with no lock, as every game of a list comes
// through it. A new entry with nowhere to go replaces an old one.
type kept[T any] struct {
	places [1 << placeBits]atomic.Pointer[entry[T]]
}

const (
	placeBits = 15
	probes    = 16
)

type entry[T any] struct {
	key   key
	value T
}

// A key is a selection in one word. Each tile has ten bits, as none is past [game.MaxTile].
type key uint64

func keyOf(s *game.Selection) key {
	return key(s[0]) | key(s[1])<<10 | key(s[2])<<20 | key(s[3])<<30 | key(s[4])<<40 | key(s[5])<<50
}

// place returns where a key may be, after so many tries.
func (k *kept[T]) place(of key, tries int) *atomic.Pointer[entry[T]] {
	const mixer = 0xff51afd7ed558ccd // MurmurHash3's, with which five in six of the standard pool take one try
	return &k.places[(int(of*mixer>>(64-placeBits))+tries)&(len(k.places)-1)]
}

// find returns the entry for a key, or else the place for one.
func (k *kept[T]) find(wanted key) (*entry[T], *atomic.Pointer[entry[T]]) {
	for i := range probes {
		place := k.place(wanted, i)
		if e := place.Load(); e == nil || e.key == wanted {
			return e, place
		}
	}
	return nil, k.place(wanted, 0)
}

// get returns the value for tiles, which fill makes if need be.
func (k *kept[T]) get(tiles game.Selection, fill func(*T) error) (*T, error) {
	e, place := k.find(keyOf(&tiles))
	if e != nil {
		return &e.value, nil
	}
	e = &entry[T]{key: keyOf(&tiles)}
	if err := fill(&e.value); err != nil {
		return nil, err
	}
	place.Store(e)
	return &e.value, nil
}
