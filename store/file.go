package store

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"

	"github.com/numbers/numbers/solver/game"
)

// A File is an open answer file. It is safe for concurrent use, and goes on
// working if another file is put in its place.
type File struct {
	path    string
	header  Header
	version int
	rows    *layout // nil in format 1
	source  source
}

// A source holds the values of a file's buckets.
type source interface {
	// locate returns the sealed value of a key, or nil. It may be touched only within view.
	locate(bucket string, key []byte) ([]byte, error)
	// view runs read, and makes an error of any fault in it.
	view(read func() error) error
	gradeModel() (string, error)
	contents() *io.SectionReader
	close() error
}

func (f *File) wrap(err error) error {
	if _, named := errors.AsType[*fs.PathError](err); named || err == nil {
		return err
	}
	return fmt.Errorf("%s: %w", f.path, err)
}

// Close waits for reads in progress and releases the file. Later reads give
// [fs.ErrClosed].
func (f *File) Close() error { return f.source.close() }

// Header returns what the file says about itself. Its pool means nothing unless
// the file [File.HasAnswers].
func (f *File) Header() Header { return f.header }

// Version returns the version of the file's format.
func (f *File) Version() int { return f.version }

// Path returns the path that the file was opened by.
func (f *File) Path() string { return f.path }

// Contents returns the file's bytes, to size, hash or copy before Close.
func (f *File) Contents() *io.SectionReader { return f.source.contents() }

// GradeModel returns the name of the model that the file was graded by, or "" if
// it has no grades. Only those of [game.GradeModel] can be read.
func (f *File) GradeModel() (string, error) {
	model, err := f.source.gradeModel()
	return model, f.wrap(err)
}

// Get returns the answer, under the usual rules, for tiles in any order. A game
// outside the file's pool or the legal targets gives [ErrNotCovered].
func (f *File) Get(tiles []int, target int) (game.Answer, error) {
	answer := game.Answer{Game: game.New(tiles, target)}
	selection, ok := game.Usual().Recordable(answer.Game)
	if !ok {
		return answer, ErrNotCovered
	}
	var games Games
	if err := f.Read(selection, &games); err != nil {
		return answer, err
	}
	if err := games.Answer(&answer, game.Usual()); err != nil {
		return game.Answer{Game: answer.Game}, err
	}
	return answer, nil
}

// Record copies the record of s into dst, or gives [ErrNotCovered].
func (f *File) Record(s game.Selection, dst *game.Record) error {
	return f.readOne(recordBucket, s, dst[:])
}

// Read fills dst with the games on s, or gives [ErrNotCovered].
func (f *File) Read(s game.Selection, dst *Games) error {
	dst.Tiles, dst.file = s, f
	return f.Record(s, &dst.record)
}

// Grades copies the grades of s into dst, or gives [ErrNotCovered] or [ErrUngraded].
func (f *File) Grades(s game.Selection, dst *game.Grades) error {
	if err := f.needGrades(); err != nil {
		return err
	}
	var packed [gradesSize]byte
	err := f.readOne(gradeBucket, s, packed[:])
	unpackGrades(dst, packed[:])
	return err
}

func (f *File) needGrades() error {
	switch model, err := f.GradeModel(); {
	case !f.HasAnswers():
		return f.wrap(ErrNoAnswers)
	case err != nil || model == game.GradeModel:
		return err
	case model != "":
		return f.wrap(fmt.Errorf("%w by this release's model, %s, but by %.40q", ErrUngraded, game.GradeModel, model))
	}
	return f.wrap(ErrUngraded)
}

func (f *File) readOne(bucket string, s game.Selection, dst []byte) error {
	if !f.HasAnswers() || f.header.Pool.Deals(s) == 0 {
		return ErrNotCovered
	}
	sound, err := f.read(bucket, recordKey(s), dst)
	if err != nil || sound {
		return err
	}
	if bucket == gradeBucket {
		return f.lost("grade record", s)
	}
	return f.lost("record", s)
}

// read copies a stored value to dst, and checks it there: a mapped file can change at
// any moment. Every file is complete, so an absent key is not sound either.
func (f *File) read(bucket string, key, dst []byte) (sound bool, err error) {
	stored, err := f.source.locate(bucket, key)
	if err != nil {
		return false, f.wrap(err)
	}
	err = f.source.view(func() error {
		sound = len(stored) == copy(dst, stored)+crc32.Size && binary.LittleEndian.Uint32(stored[len(dst):]) == checksum(key, dst)
		return nil
	})
	return sound, f.wrap(err)
}

func (f *File) lost(what string, tiles fmt.Stringer) error {
	return f.wrap(damaged("the %s for %v is missing or fails its checksum", what, tiles))
}

// Damaged returns an [ErrDamaged] that names the file, for a fault that a
// caller has found in one of its records.
//
// Deprecated: [Games] reports damage itself.
func (f *File) Damaged(fault error) error { return f.wrap(damaged("%v", fault)) }

// Scan calls visit with the record of each of these selections, until one call
// fails. The record is valid only during the call.
//
// Deprecated: [Walk] uses every core, and hides the record's bytes.
func (f *File) Scan(ctx context.Context, selections []game.Selection, visit func(game.Selection, *game.Record) error) error {
	r := &batch{file: f, selections: selections}
	for games := range r.all(ctx) {
		if err := visit(games.Tiles, &games.record); err != nil {
			return err
		}
	}
	return r.err
}
