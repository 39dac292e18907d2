package store

import (
	"context"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/ordered"
	"github.com/numbers/numbers/solver/record"
)

// An Entry is what a file holds for one selection. [File.Read] fills each part that is not nil.
// An entry serves one goroutine, and reads fastest when it is reused for selections in order.
type Entry struct {
	Row *record.Row
	// Only a file of format 1 has a record, and only a graded one has the rest.
	Record *record.Record
	Grades *record.Grades
	// These two are the grades again, in the form that package stats counts.
	Difficulty, Solutions *record.Measure

	file      *File
	tiles     []int
	key, room []byte
	finders   [buckets]finder
	sought    [buckets]bool
}

// Read fills dst for an ascending selection of the file's variant. Asking for another
// selection gives [game.ErrInvalid], and asking for a part that the file lacks is an error too.
func (f *File) Read(selection []int, dst *Entry) error {
	if dst.file != f {
		dst.file, dst.sought = f, [buckets]bool{}
	}
	dst.tiles, dst.key = selection, appendKey(dst.key[:0], f.header.Format, selection)
	return f.wrap(dst.read())
}

func (e *Entry) read() (err error) {
	needsGrades := e.Grades != nil || e.Difficulty != nil || e.Solutions != nil
	if e.file.layout != nil && (needsGrades || e.Record != nil) {
		return errNoAnswers
	}
	if needsGrades {
		if model, err := e.file.pages.gradeModel(); err != nil {
			return err
		} else if model != game.GradeModel {
			return game.Invalidf("the answer file has no grades by the model %s", game.GradeModel)
		}
	}
	if e.Record != nil {
		err = e.readRecord(e.Record)
	}
	if e.Row != nil && err == nil {
		err = e.readRow()
	}
	if e.Grades != nil && err == nil {
		err = e.readGrades(e.Grades)
	}
	if e.Difficulty != nil && err == nil {
		err = e.readMeasure(difficultyBucket, e.Difficulty)
	}
	if e.Solutions != nil && err == nil {
		err = e.readMeasure(solutionBucket, e.Solutions)
	}
	return err
}

// has reports whether the file has a bucket. One that holds sets only saves time, and may be absent.
func (e *Entry) has(b bucket) (has bool, err error) {
	if !e.sought[b] {
		e.finders[b], err = e.file.pages.finder(b)
		e.sought[b] = err == nil
	}
	return e.finders[b] != nil, err
}

// value returns the selection's value in a bucket, if its size is one that fits. It is checked
// after it is copied, since a mapped file can change at any moment.
func (e *Entry) value(b bucket, fits func(size int) bool) ([]byte, error) {
	has, err := e.has(b)
	e.room = append(e.room[:0], e.key...)
	if has {
		e.room, err = e.finders[b](e.room, e.key)
	}
	value, sound := unseal(e.room, len(e.key))
	switch {
	case err != nil:
		return nil, err
	case sound && fits(len(value)):
		return value, nil
	case !slices.IsSorted(e.tiles) || !e.file.supply.Has(e.tiles):
		return nil, game.Invalidf("%s is not one of the file's selections", e.name())
	}
	return nil, damaged("the %s for %s is missing or fails its checksum", bucketTable[b].holds, e.name())
}

func sized(want int) func(int) bool { return func(size int) bool { return size == want } }

func (e *Entry) name() string { return joined(e.tiles, " ") }

func (e *Entry) readRecord(dst *record.Record) error {
	value, err := e.value(recordBucket, sized(len(dst)))
	copy(dst[:], value)
	return err
}

func (e *Entry) readGrades(dst *record.Grades) error {
	value, err := e.value(gradeBucket, sized(gradesSize))
	if err == nil {
		unpackGrades(dst, value)
	}
	return err
}

func (e *Entry) readRow() error {
	if l := e.file.layout; l != nil {
		value, err := e.value(recordBucket, sized(l.rowSize()))
		e.Row.Reset(l.low, l.high)
		if err == nil && !unpackRow(e.Row, value, len(e.tiles)-1) {
			return damaged("the row for %s has more steps than its tiles allow", e.name())
		}
		return err
	}
	if stored, err := e.has(stepBucket); err != nil {
		return err
	} else if stored {
		value, err := e.value(stepBucket, sized(stepSetsSize))
		if err == nil {
			unpackStepSets(e.Row, value)
		}
		return err
	}
	value, err := e.value(recordBucket, sized(len(record.Record{})))
	if err == nil {
		(*record.Record)(value).Row(e.Row)
	}
	return err
}

func (e *Entry) readMeasure(b bucket, dst *record.Measure) error {
	if stored, err := e.has(b); err != nil {
		return err
	} else if stored {
		value, err := e.value(b, func(size int) bool { return size%setSize == 0 })
		unpackMeasure(dst, value)
		return err
	}
	var grades record.Grades
	err := e.readGrades(&grades)
	dst.Fill(game.MinTarget, grades[:], bucketTable[b].measure)
	return err
}

// Walk reads every selection of f, on all cores. It reads the row, and the record and the grades
// too if the file has them. For each run of up to so many selections, work fills a T, and then
// finish empties it, unless that is nil: one at a time, and in order. The first error ends the walk.
func Walk[T any](ctx context.Context, f *File, longestRun int,
	work func(ctx context.Context, into *T, selection []int, entry *Entry) error, finish func(*T) error,
) error {
	model, err := f.GradeModel()
	if err != nil {
		return err
	}
	type run struct {
		entry   Entry
		results T
	}
	read := func(ctx context.Context, r *run, selection []int) error {
		e := &r.entry
		if e.Row == nil {
			e.Row = new(record.Row)
			if f.layout == nil {
				e.Record = new(record.Record)
			}
			if model == game.GradeModel {
				e.Grades, e.Difficulty, e.Solutions = new(record.Grades), new(record.Measure), new(record.Measure)
			}
		}
		if err := f.Read(selection, e); err != nil {
			return err
		}
		return work(ctx, &r.results, selection, e)
	}
	return ordered.Each(ctx, 0, f.supply.Selections(nil), longestRun, read, func(r *run) error {
		if finish == nil {
			return nil
		}
		return finish(&r.results)
	})
}
