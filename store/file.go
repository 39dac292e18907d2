package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/numbers/numbers/solver/game"
)

// A File is an open answer file. It is safe for concurrent use, and goes on
// working if another file is put in its place.
type File struct {
	header Header
	supply *game.Supply
	layout *layout // nil in format 1
	pages  pages
}

// pages are a file's buckets. bbolt is kept behind this, since a browser cannot run it.
type pages interface {
	// finder returns a finder for a bucket, or nil if the file has no such bucket.
	finder(b bucket) (finder, error)
	gradeModel() (string, error)
	contents() *io.SectionReader
	close() error
}

// A finder appends to dst a copy of the value of a key, with its checksum, or nothing if there
// is none. It serves one goroutine, and is quickest when keys come in order.
type finder func(dst, key []byte) ([]byte, error)

// DefaultPath returns where the command line keeps the answer file, unless it is told otherwise.
func DefaultPath() (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	return filepath.Join(cache, "numbers", "answers.db"), nil
}

func (f *File) wrap(err error) error {
	if err == nil {
		return nil
	}
	if _, named := errors.AsType[*fs.PathError](err); named {
		return err
	}
	return fmt.Errorf("%s: %w", f.header.Path, err)
}

// Close waits for reads in progress and releases the file. Later reads give [fs.ErrClosed].
func (f *File) Close() error { return f.pages.close() }

// Header returns what the file says about itself.
func (f *File) Header() Header { return f.header }

// Contents returns the file's bytes, to size, hash or copy before Close.
func (f *File) Contents() *io.SectionReader { return f.pages.contents() }

// GradeModel returns the name of the model that the file was graded by, or "" if
// it has no grades. Only those of [game.GradeModel] can be read.
func (f *File) GradeModel() (string, error) {
	model, err := f.pages.gradeModel()
	return model, f.wrap(err)
}
