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
	tiles game.Selection
	value T
}

// get returns the value for tiles, which fill makes if need be.
func (k *kept[T]) get(tiles game.Selection, fill func(*T) error) (*T, error) {
	hash := uint64(0)
	for _, tile := range tiles {
		hash = (hash + uint64(tile)) * 0x9e3779b97f4a7c15
	}
	first := hash >> (64 - placeBits)
	place := &k.places[first]
	for i := range uint64(probes) {
		next := &k.places[(first+i)%uint64(len(k.places))]
		if e := next.Load(); e == nil {
			place = next
			break
		} else if e.tiles == tiles {
			return &e.value, nil
		}
	}
	e := &entry[T]{tiles: tiles}
	if err := fill(&e.value); err != nil {
		return nil, err
	}
	place.Store(e)
	return &e.value, nil
}
