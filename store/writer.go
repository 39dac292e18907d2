//go:build !js

package store

import (
	"cmp"
	"errors"
	"io/fs"
	"os"

	bolt "go.etcd.io/bbolt"
)

// A writer fills a new database, one bucket after another and each in the order of its keys.
type writer struct {
	db     *bolt.DB
	name   string       // of the bucket in hand
	bucket *bolt.Bucket // or nil between commits
	sealed []byte       // bbolt points into this until the commit, so it is reused only after
}

// commitBytes is how much is put in one commit. bbolt holds a whole commit in memory, and to reuse
// that is quicker than to take more from the system.
const commitBytes = 2 << 20

// create makes a database of about so many bytes, with these fields in its header and whatever fill puts.
func create(path string, size int, fields map[string]string, fill func(*writer) error) error {
	db, err := bolt.Open(path, 0o644, &bolt.Options{
		PageSize: pageSize,
		OpenFile: func(name string, flag int, mode fs.FileMode) (*os.File, error) {
			return os.OpenFile(name, flag|os.O_EXCL, mode)
		},
		NoSync: true, NoGrowSync: true,
		InitialMmapSize: size + 16*pageSize, // to grow its map, bbolt would copy every value in hand
	})
	if err != nil {
		return err
	}
	w := &writer{db: db}
	for key, text := range fields {
		err = cmp.Or(err, w.put(headerBucket, []byte(key), []byte(text)))
	}
	if err == nil {
		err = fill(w)
	}
	if err := errors.Join(err, w.commit()); err != nil {
		return errors.Join(err, db.Close())
	}
	return w.finish()
}

// put seals a value, and stores it in a bucket that it makes if need be.
func (w *writer) put(bucket string, key, value []byte) error {
	// Two buckets in one commit would be laid out in random order.
	if w.bucket == nil || bucket != w.name || len(w.sealed) >= commitBytes {
		if err := w.begin(bucket); err != nil {
			return err
		}
	}
	start := len(w.sealed) + len(key)
	w.sealed = appendSealed(w.sealed, key, value)
	return w.bucket.Put(key, w.sealed[start:])
}

func (w *writer) begin(name string) error {
	if err := w.commit(); err != nil {
		return err
	}
	tx, err := w.db.Begin(true)
	if err != nil {
		return err
	}
	bucket, err := tx.CreateBucketIfNotExists([]byte(name))
	if err != nil {
		return errors.Join(err, tx.Rollback())
	}
	bucket.FillPercent = 1
	w.name, w.bucket = name, bucket
	return nil
}

func (w *writer) commit() (err error) {
	if w.bucket != nil {
		err = w.bucket.Tx().Commit()
	}
	w.bucket, w.sealed = nil, w.sealed[:0]
	return err
}

// finish closes the database, and trims the file to fit.
func (w *writer) finish() error {
	// If its newest meta page is damaged, bbolt quietly drops the last commit,
	// so that one changes nothing.
	err := w.db.Update(func(*bolt.Tx) error { return nil })
	path, size := w.db.Path(), int64(0)
	viewErr := w.db.View(func(tx *bolt.Tx) error {
		size = tx.Size()
		return nil
	})
	return errors.Join(err, viewErr, w.db.Close(), os.Truncate(path, size))
}
