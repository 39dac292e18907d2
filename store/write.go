package store

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"

	bolt "go.etcd.io/bbolt"

	"github.com/numbers/numbers/solver/game"
)

const sealedSize = len(game.Record{}) + crc32.Size

// Create makes a new answer file at path from the record of each selection of
// the header's pool, in order. The same input gives the same bytes.
//
// It neither syncs the file nor replaces another; package ingest does both.
func Create(path string, header Header, records []game.Record) error {
	selections := header.Pool.Selections()
	if len(records) != len(selections) || header.Origin == "" {
		return fmt.Errorf("an answer file needs an origin and %d records, not %q and %d", len(selections), header.Origin, len(records))
	}
	db, err := bolt.Open(path, 0o644, &bolt.Options{
		PageSize: pageSize,
		OpenFile: func(name string, flag int, mode fs.FileMode) (*os.File, error) {
			return os.OpenFile(name, flag|os.O_EXCL, mode)
		},
		NoSync: true, NoGrowSync: true,
		// To grow its map, bbolt would copy every record.
		InitialMmapSize: len(records)*sealedSize*9/8 + 16*pageSize,
	})
	if err != nil {
		return err
	}
	var size int64
	for _, commit := range []func(*bolt.Tx) error{
		// Two buckets in one commit would be laid out in random order.
		header.put,
		func(tx *bolt.Tx) error { return putRecords(tx, selections, records) },
		// If its newest meta page is damaged, bbolt quietly drops the last
		// commit, so that one changes nothing.
		func(*bolt.Tx) error { return nil },
	} {
		if err := db.Update(commit); err != nil {
			return errors.Join(err, db.Close())
		}
	}
	err = db.View(func(tx *bolt.Tx) error { size = tx.Size(); return nil })
	return errors.Join(err, db.Close(), os.Truncate(path, size))
}

func (h Header) put(tx *bolt.Tx) error {
	bucket, err := tx.CreateBucket([]byte(headerBucket))
	if err != nil {
		return err
	}
	for key, value := range h.fields() {
		if err := bucket.Put([]byte(key), seal([]byte(key), []byte(value))); err != nil {
			return err
		}
	}
	return nil
}

func putRecords(tx *bolt.Tx, selections []game.Selection, records []game.Record) error {
	bucket, err := tx.CreateBucket([]byte(recordBucket))
	if err != nil {
		return err
	}
	bucket.FillPercent = 1
	for i, s := range selections {
		key := recordKey(s)
		if err := bucket.Put(key, seal(key, records[i][:])); err != nil {
			return err
		}
	}
	return nil
}
