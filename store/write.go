//go:build !js

package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	bolt "go.etcd.io/bbolt"

	"github.com/numbers/numbers/solver/game"
)

// Create makes a new answer file at path from the record of each selection of
// the header's pool, in order. The same input gives the same bytes.
//
// It neither syncs the file nor replaces another; package ingest does both.
func Create(path string, header Header, records []game.Record) error {
	return CreateGraded(path, header, records, nil)
}

// CreateGraded is [Create] with the grades of each selection too, unless they are nil.
func CreateGraded(path string, header Header, records []game.Record, grades []game.Grades) error {
	selections, err := header.selectionsFor(records)
	if err != nil {
		return err
	}
	if grades != nil && len(grades) != len(records) {
		return fmt.Errorf("%d selections need as many grade records, not %d", len(records), len(grades))
	}
	fields := header.fields()
	// Two buckets in one commit would be laid out in random order.
	commits := []func(*bolt.Tx) error{
		func(tx *bolt.Tx) error { return put(tx, headerBucket, fields, nil, nil) },
		func(tx *bolt.Tx) error {
			return put(tx, recordBucket, nil, selections, func(i int) ([]byte, error) { return records[i][:], nil })
		},
	}
	if grades != nil {
		fields[keyGrades] = game.GradeModel
		commits = append(commits, func(tx *bolt.Tx) error {
			model := map[string]string{keyModel: game.GradeModel}
			return put(tx, gradeBucket, model, selections, func(i int) ([]byte, error) { return packGrades(&grades[i]) })
		})
	}
	// If its newest meta page is damaged, bbolt quietly drops the last commit,
	// so that one changes nothing.
	commits = append(commits, func(*bolt.Tx) error { return nil })

	db, err := bolt.Open(path, 0o644, &bolt.Options{
		PageSize: pageSize,
		OpenFile: func(name string, flag int, mode fs.FileMode) (*os.File, error) {
			return os.OpenFile(name, flag|os.O_EXCL, mode)
		},
		NoSync: true, NoGrowSync: true,
		// To grow its map, bbolt would copy every record.
		InitialMmapSize: (len(records)+len(grades))*sealedSize*9/8 + 16*pageSize,
	})
	if err != nil {
		return err
	}
	var size int64
	for _, commit := range commits {
		if err := db.Update(commit); err != nil {
			return errors.Join(err, db.Close())
		}
	}
	err = db.View(func(tx *bolt.Tx) error { size = tx.Size(); return nil })
	return errors.Join(err, db.Close(), os.Truncate(path, size))
}

// put makes a bucket of some named fields and a value for each selection.
func put(tx *bolt.Tx, name string, fields map[string]string, selections []game.Selection, value func(i int) ([]byte, error)) error {
	bucket, err := tx.CreateBucket([]byte(name))
	if err != nil {
		return err
	}
	bucket.FillPercent = 1
	for i, s := range selections {
		key := recordKey(s)
		bytes, err := value(i)
		if err != nil {
			return err
		}
		if err := bucket.Put(key, seal(key, bytes)); err != nil {
			return err
		}
	}
	for key, text := range fields {
		if err := bucket.Put([]byte(key), seal([]byte(key), []byte(text))); err != nil {
			return err
		}
	}
	return nil
}
