//go:build !js

package store

import (
	"cmp"
	"encoding/binary"
	"io"
	"runtime/debug"
	"slices"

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

// pagesOf lists the pages of a bucket. It refuses one whose branch pages form a cycle: bbolt
// would follow it until the stack overflowed, which no recover can catch.
func pagesOf(file io.ReaderAt, bucket *bolt.Bucket) (pages []uint64, err error) {
	const (
		headerSize = 16 // id, flags, count, overflow
		childSize  = 16 // position, key size, id
		branchFlag = 1
	)
	pageSize := bucket.Tx().DB().Info().PageSize
	root := uint64(bucket.Root())
	branches := map[uint64]bool{}
	for level := []uint64{root}; root != 0; { // a bucket with no root is inline
		pages = append(pages, level...)
		var children []uint64
		for _, id := range level {
			at, header := int64(id)*int64(pageSize), make([]byte, headerSize)
			if _, err := file.ReadAt(header, at); err != nil {
				return nil, damaged("page %d is missing", id)
			}
			isBranch := binary.NativeEndian.Uint16(header[8:]) == branchFlag
			if !isBranch && id == level[0] {
				return pages, nil // a level is all leaves or all branches
			}
			if !isBranch || branches[id] {
				return nil, damaged("page %d is out of place", id)
			}
			branches[id] = true
			elements := make([]byte, childSize*int(binary.NativeEndian.Uint16(header[10:])))
			if _, err := file.ReadAt(elements, at+headerSize); err != nil || len(elements) == 0 {
				return nil, damaged("page %d is cut short", id)
			}
			for ; len(elements) > 0; elements = elements[childSize:] {
				child := binary.NativeEndian.Uint64(elements[8:])
				if branches[child] {
					return nil, damaged("page %d is reached twice", child)
				}
				children = append(children, child)
			}
		}
		level = children
	}
	return nil, nil
}

// freePages lists the pages that bbolt has finished with, which may still hold old values.
func freePages(file io.ReaderAt, tx *bolt.Tx) ([]uint64, error) {
	const (
		listAt           = 48 // in a meta page
		countAt, firstAt = 10, 16
	)
	size := int64(tx.DB().Info().PageSize)
	read := func(page uint64, offset int64, into any) error {
		return binary.Read(io.NewSectionReader(file, int64(page)*size+offset, size), binary.NativeEndian, into)
	}
	var (
		list  uint64
		count uint16
	)
	err := cmp.Or(read(uint64(tx.ID()%2), listAt, &list), read(list, countAt, &count))
	pages := make([]uint64, count)
	if cmp.Or(err, read(list, firstAt, pages)) != nil {
		return nil, damaged("its list of free pages is unreadable")
	}
	return pages, nil
}

// checkOwnPages refuses a bucket that leads to a free page, or to one of another bucket. A checksum
// does not cover its bucket, and all buckets have the same keys, so the values there would pass.
func (b *boltFile) checkOwnPages(which bucket, pages []uint64) error {
	others, err := freePages(b.raw, b.tx)
	if err != nil {
		return err
	}
	for other := range buckets {
		if found := b.tx.Bucket([]byte(bucketTable[other].name)); found != nil && other != which {
			theirs, _ := pagesOf(b.raw, found) // if it is damaged too, reading it will say so
			others = append(others, theirs...)
		}
	}
	slices.Sort(others)
	for _, page := range pages {
		if _, shared := slices.BinarySearch(others, page); shared {
			return damaged("page %d does not belong to the bucket %s", page, bucketTable[which].name)
		}
	}
	return nil
}
