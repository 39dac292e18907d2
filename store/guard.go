//go:build !js

package store

import (
	"encoding/binary"
	"io"
	"runtime/debug"

	bolt "go.etcd.io/bbolt"
)

// bbolt trusts its file. These guards, and the checksums, turn damage into errors.

// guarded runs read, which may panic or touch memory past the mapped file.
func guarded(read func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			err = damaged("its pages do not make sense")
		}
	}()
	return read()
}

// checkBranches refuses a bucket whose branch pages form a cycle: bbolt would
// follow it until the stack overflowed, which no recover can catch.
func checkBranches(file io.ReaderAt, bucket *bolt.Bucket) error {
	const (
		headerSize = 16 // id, flags, count, overflow
		childSize  = 16 // position, key size, id
		branchFlag = 1
	)
	pageSize := bucket.Tx().DB().Info().PageSize
	root := uint64(bucket.Root())
	branches := map[uint64]bool{}
	for level := []uint64{root}; root != 0; { // a bucket with no root is inline
		var children []uint64
		for _, id := range level {
			at, header := int64(id)*int64(pageSize), make([]byte, headerSize)
			if _, err := file.ReadAt(header, at); err != nil {
				return damaged("page %d is missing", id)
			}
			isBranch := binary.NativeEndian.Uint16(header[8:]) == branchFlag
			if !isBranch && id == level[0] {
				return nil // a level is all leaves or all branches
			}
			if !isBranch || branches[id] {
				return damaged("page %d is out of place", id)
			}
			branches[id] = true
			elements := make([]byte, childSize*int(binary.NativeEndian.Uint16(header[10:])))
			if _, err := file.ReadAt(elements, at+headerSize); err != nil || len(elements) == 0 {
				return damaged("page %d is cut short", id)
			}
			for ; len(elements) > 0; elements = elements[childSize:] {
				child := binary.NativeEndian.Uint64(elements[8:])
				if branches[child] {
					return damaged("page %d is reached twice", child)
				}
				children = append(children, child)
			}
		}
		level = children
	}
	return nil
}
