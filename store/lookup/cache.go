package lookup

import (
	"sync/atomic"

	"github.com/numbers/numbers/solver/record"
)

// A cache keeps a value for each of the selections last asked about. It has room for the
// standard pool, and past that new values replace old ones. It is safe for concurrent use.
type cache[T any] struct {
	// Every game of a list comes through here, so it is a hash table with no lock.
	places [1 << placeBits]atomic.Pointer[cached[T]]
}

const (
	placeBits = 15
	probes    = 16 // how many places in a row a selection may be at
)

type cached[T any] struct {
	tiles record.Selection
	value T
}

// get returns the value for tiles. If there is none, fill makes it. A value that fill fails
// to make is not kept.
func (c *cache[T]) get(tiles record.Selection, fill func(record.Selection, *T) error) (*T, error) {
	const mixer = 0xff51afd7ed558ccd // MurmurHash3's
	var packed uint64
	for _, tile := range &tiles {
		packed = packed<<10 | uint64(tile)
	}
	home := int((packed ^ packed>>29) * mixer >> (64 - placeBits))
	free := home // unless an empty place turns up
	for i := range probes {
		at := (home + i) % len(c.places)
		entry := c.places[at].Load()
		if entry == nil {
			free = at
			break
		}
		if entry.tiles == tiles {
			return &entry.value, nil
		}
	}
	entry := &cached[T]{tiles: tiles}
	if err := fill(tiles, &entry.value); err != nil {
		return nil, err
	}
	c.places[free].Store(entry)
	return &entry.value, nil
}
