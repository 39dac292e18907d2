//go:build !js

package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"sync"

	bolt "go.etcd.io/bbolt"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/record"
)

// Create makes a new answer file of format 1 at path. It takes the record of each selection of
// [record.Pool], in order, and their grades too unless those are nil. The same input gives the same bytes.
//
// It neither syncs the file nor replaces another; package ingest does both.
func Create(path string, header Header, records []record.Record, grades []record.Grades) error {
	selections := record.Pool(header.Variant)
	if n := len(selections); n == 0 || len(records) != n || grades != nil && len(grades) != n {
		return game.Invalidf("an answer file needs a record for each of its %d selections", n)
	}
	stepSets := sync.OnceValue(func() [][]byte { return stepSetsOf(records) })
	go stepSets() // on a core that writing leaves idle
	fields := header.fields()
	packers := []packer{
		{recordBucket, func(i int) ([]byte, error) { return records[i][:], nil }},
		{stepBucket, func(i int) ([]byte, error) { return stepSets()[i], nil }},
	}
	if grades != nil {
		fields[keyGrades] = game.GradeModel
		packers = append(packers, packer{gradeBucket, func(i int) ([]byte, error) { return packGrades(&grades[i]) }})
		for _, b := range [...]bucket{difficultyBucket, solutionBucket} {
			pack := func(i int) ([]byte, error) { return packMeasure(&grades[i], bucketTable[b].measure) }
			packers = append(packers, packer{b, pack})
		}
	}
	// To grow its map, bbolt would copy every record.
	db, err := create(path, (len(records)+len(grades))*len(record.Record{})*3/2)
	if err != nil {
		return err
	}
	// Two buckets in one commit would be laid out in random order.
	err = db.Update(func(tx *bolt.Tx) error { return putFields(tx, headerBucket, fields) })
	for i := 0; i < len(packers) && err == nil; i++ {
		err = db.Update(func(tx *bolt.Tx) error { return packers[i].put(tx, selections) })
	}
	return finish(db, err)
}

func stepSetsOf(records []record.Record) (packed [][]byte) {
	var row record.Row
	for i := range records {
		records[i].Row(&row)
		packed = append(packed, packStepSets(&row))
	}
	return packed
}

// A packer makes the value of each selection, by its place, for one bucket.
type packer struct {
	bucket bucket
	pack   func(i int) ([]byte, error)
}

func (p packer) put(tx *bolt.Tx, selections []record.Selection) error {
	name := bucketTable[p.bucket].name
	for i, s := range selections {
		value, err := p.pack(i)
		if err != nil {
			return err
		}
		if err := put(tx, name, appendKey(nil, recordFormat, s[:]), value); err != nil {
			return err
		}
	}
	if p.bucket == gradeBucket {
		return putFields(tx, name, map[string]string{keyModel: game.GradeModel})
	}
	return nil
}

func putFields(tx *bolt.Tx, bucket string, fields map[string]string) (err error) {
	for key, text := range fields {
		err = cmp.Or(err, put(tx, bucket, []byte(key), []byte(text)))
	}
	return err
}

// put seals a value, and stores it in a bucket that it makes if need be.
func put(tx *bolt.Tx, name string, key, value []byte) error {
	bucket, err := tx.CreateBucketIfNotExists([]byte(name))
	if err != nil {
		return err
	}
	bucket.FillPercent = 1
	return bucket.Put(key, seal(key, value))
}

// CreateRows is [Create] for any variant, in format 2. Unless the file would be too large, it calls
// fill, which must add the row of each of the variant's selections in order.
func CreateRows(path string, v game.Variant, fill func(add func([]int, *record.Row) error) error) error {
	l, err := newLayout(v)
	if err != nil {
		return err
	}
	if l.fileSize() > mostBytes {
		const past = "the file would be %.0f MB, which is past the limit of %.0f MB"
		return game.Invalidf(past, l.fileSize()/1e6, mostBytes/1e6)
	}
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
	commit := func(tx *bolt.Tx) (err error) {
		for i := 0; i < len(keys) && err == nil; i++ {
			err = put(tx, bucketTable[recordBucket].name, keys[i], rows[i])
		}
		added += float64(len(keys))
		keys, rows = keys[:0], rows[:0]
		return err
	}
	fields := map[string]string{keyFormat: strconv.Itoa(rowFormat), keyVariant: l.String()}
	if err := db.Update(func(tx *bolt.Tx) error { return putFields(tx, headerBucket, fields) }); err != nil {
		return finish(db, err)
	}
	err = fill(func(selection []int, row *record.Row) error {
		if row.Low != l.low || row.High != l.high {
			return fmt.Errorf("a row must span %d to %d", l.low, l.high)
		}
		keys, rows = append(keys, appendKey(nil, rowFormat, selection)), append(rows, packRow(row))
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
