//go:build !js

package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"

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
	// To grow its map, bbolt would copy every record.
	db, err := create(path, (len(records)+len(grades))*sealedSize*9/8)
	if err != nil {
		return err
	}
	for i := 0; i < len(commits) && err == nil; i++ {
		err = db.Update(commits[i])
	}
	return finish(db, err)
}

// CheckSize refuses a variant that is invalid, or too large to store.
func CheckSize(v game.Variant) error {
	l, err := newLayout(v)
	if err == nil && l.fileSize() > mostBytes {
		return game.Invalidf("the file would be %.0f MB, which is past the limit of %d MB", l.fileSize()/1e6, mostBytes/1_000_000)
	}
	return err
}

// CreateRows is [Create] for any variant, in format 2. It calls fill, which must add the
// row of each of the variant's selections in order.
func CreateRows(path string, v game.Variant, fill func(add func(selection []int, row *game.Row) error) error) error {
	if err := CheckSize(v); err != nil {
		return err
	}
	l, _ := newLayout(v)
	db, err := create(path, int(l.fileSize()*9/8))
	if err != nil {
		return err
	}
	// bbolt holds a whole commit in memory, so a large file takes many.
	const commitBytes = 16 << 20
	var (
		keys, rows [][]byte
		added      float64
	)
	commit := func(tx *bolt.Tx) error {
		bucket, err := tx.CreateBucketIfNotExists([]byte(recordBucket))
		for i := 0; i < len(keys) && err == nil; i++ {
			bucket.FillPercent = 1
			err = bucket.Put(keys[i], seal(keys[i], rows[i]))
		}
		added, keys, rows = added+float64(len(keys)), keys[:0], rows[:0]
		return err
	}
	fields := map[string]string{keyFormat: strconv.Itoa(rowFormat), keyVariant: l.String()}
	if err := db.Update(func(tx *bolt.Tx) error { return put(tx, headerBucket, fields, nil, nil) }); err != nil {
		return finish(db, err)
	}
	err = fill(func(selection []int, row *game.Row) error {
		if row.Low != l.low || row.High() != l.high {
			return fmt.Errorf("a row must span %d to %d", l.low, l.high)
		}
		keys, rows = append(keys, rowKey(selection)), append(rows, packRow(row))
		if len(rows)*(l.rowSize()+128) < commitBytes {
			return nil
		}
		return db.Update(commit)
	})
	if err == nil {
		err = db.Update(commit)
	}
	if selections, _ := l.supply.Count(nil); err == nil && added != selections {
		err = fmt.Errorf("the variant needs %.0f rows, not %.0f", selections, added)
	}
	return finish(db, err)
}

// create opens a new database with room for about so many bytes.
func create(path string, size int) (*bolt.DB, error) {
	return bolt.Open(path, 0o644, &bolt.Options{
		PageSize: pageSize,
		OpenFile: func(name string, flag int, mode fs.FileMode) (*os.File, error) {
			return os.OpenFile(name, flag|os.O_EXCL, mode)
		},
		NoSync: true, NoGrowSync: true, InitialMmapSize: size + 16*pageSize,
	})
}

// finish closes a new database, and unless filling it failed, trims the file to fit.
func finish(db *bolt.DB, failure error) error {
	if failure != nil {
		return errors.Join(failure, db.Close())
	}
	// If its newest meta page is damaged, bbolt quietly drops the last commit,
	// so that one changes nothing.
	err := db.Update(func(*bolt.Tx) error { return nil })
	path, size := db.Path(), int64(0)
	viewErr := db.View(func(tx *bolt.Tx) error {
		size = tx.Size()
		return nil
	})
	return errors.Join(err, viewErr, db.Close(), os.Truncate(path, size))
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
