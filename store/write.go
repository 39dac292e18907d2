//go:build !js

package store

import (
	"fmt"
	"strconv"
	"sync"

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
	return create(path, (len(records)+len(grades))*len(record.Record{})*3/2, fields, func(w *writer) error {
		for _, p := range packers {
			if err := p.put(w, selections); err != nil {
				return err
			}
		}
		return nil
	})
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

func (p packer) put(w *writer, selections []record.Selection) error {
	name := bucketTable[p.bucket].name
	for i, s := range selections {
		value, err := p.pack(i)
		if err != nil {
			return err
		}
		if err := w.put(name, appendKey(nil, recordFormat, s[:]), value); err != nil {
			return err
		}
	}
	if p.bucket == gradeBucket {
		return w.put(name, []byte(keyModel), []byte(game.GradeModel))
	}
	return nil
}

// CreateRows is [Create] for any variant, in format 2 or 3. Unless the file would be too large, it calls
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
	fields := map[string]string{keyFormat: strconv.Itoa(l.format()), keyVariant: l.String()}
	return create(path, int(l.fileSize()*9/8), fields, func(w *writer) error {
		var added float64
		err := fill(func(selection []int, row *record.Row) error {
			if row.Low != l.low || row.High != l.high {
				return fmt.Errorf("a row must span %d to %d", l.low, l.high)
			}
			added++
			return w.put(bucketTable[recordBucket].name, appendKey(nil, rowFormat, selection), packRow(row))
		})
		if selections, _ := l.supply.Count(nil); err == nil && added != selections {
			return fmt.Errorf("the variant needs %.0f rows, not %.0f", selections, added)
		}
		return err
	})
}
