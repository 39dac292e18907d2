package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"sync"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"github.com/numbers/numbers/solver/game"
)

// A File is an open answer file. It is safe for concurrent use, and goes on
// working if another file is put in its place.
type File struct {
	path    string
	size    int64
	header  Header
	version int
	raw     *os.File
	db      *bolt.DB

	mapped sync.RWMutex // keeps Close from unmapping what is being read

	// The file never changes, so for reads at random one transaction serves for
	// good, and a record need only be searched for once.
	mu      sync.Mutex
	tx      *bolt.Tx
	records *bolt.Bucket
	located map[game.Selection][]byte
}

// Open opens the answer file at path for reading. Its error matches
// [fs.ErrNotExist], [ErrForeign], [ErrNewer] or [ErrDamaged] where one applies.
func Open(path string) (*File, error) {
	f := &File{path: path, located: map[game.Selection][]byte{}}
	// bbolt would hang on a pipe, and try to write to an empty file.
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, f.wrap(fmt.Errorf("%w: it is not a regular file", ErrForeign))
	case info.Size() == 0:
		return nil, f.wrap(fmt.Errorf("%w: it is empty", ErrForeign))
	}
	if err := guarded(f.open); err != nil {
		_ = guarded(f.Close) // err says more
		return nil, f.wrap(err)
	}
	return f, nil
}

func (f *File) wrap(err error) error {
	if _, named := errors.AsType[*fs.PathError](err); named {
		return err
	}
	return fmt.Errorf("%s: %w", f.path, err)
}

func (f *File) open() (err error) {
	if f.raw, err = os.Open(f.path); err != nil {
		return err
	}
	if f.size, err = f.raw.Seek(0, io.SeekEnd); err != nil {
		return err
	}
	f.db, err = bolt.Open(f.path, 0, &bolt.Options{
		ReadOnly: true, Timeout: time.Second, NoStatistics: true,
		OpenFile: func(string, int, fs.FileMode) (*os.File, error) { return f.raw, nil },
	})
	if errors.Is(err, bolterrors.ErrTimeout) {
		return errors.New("another program has the file locked")
	} else if err != nil {
		return fmt.Errorf("%w (%w)", ErrForeign, err)
	}
	if f.tx, err = f.db.Begin(false); err != nil {
		return err
	}
	err = guarded(f.readHeader)
	if errors.Is(err, ErrDamaged) && f.db.Info().PageSize != pageSize {
		return errOtherDatabase
	} else if err != nil {
		return err
	}
	if f.tx.Size() > f.size {
		return damaged("it is cut short, at %d of %d bytes", f.size, f.tx.Size())
	}
	if f.records = f.tx.Bucket([]byte(recordBucket)); f.records == nil {
		return damaged("it has no records")
	}
	return checkBranches(f.raw, f.records)
}

var errOtherDatabase = fmt.Errorf("%w: it is some other bbolt database", ErrForeign)

func (f *File) readHeader() (err error) {
	if err := checkBranches(f.raw, f.tx.Cursor().Bucket()); err != nil {
		return err
	}
	bucket := f.tx.Bucket([]byte(headerBucket))
	if bucket == nil {
		return errOtherDatabase
	}
	f.header, f.version, err = parseHeader(func(key string) string {
		return string(unseal([]byte(key), bucket.Get([]byte(key))))
	})
	return err
}

// Close waits for reads in progress and releases the file. Later reads give
// [fs.ErrClosed].
func (f *File) Close() error {
	if f.db == nil {
		return f.raw.Close()
	}
	f.mapped.Lock()
	if f.tx != nil {
		_ = f.tx.Rollback() // it wrote nothing
	}
	f.tx, f.records, f.located = nil, nil, nil
	f.mapped.Unlock()
	return f.db.Close()
}

// Header returns what the file says about itself.
func (f *File) Header() Header { return f.header }

// Version returns the version of the file's format.
func (f *File) Version() int { return f.version }

// Path returns the path that the file was opened by.
func (f *File) Path() string { return f.path }

// Contents returns the file's bytes, to size, hash or copy before Close.
func (f *File) Contents() *io.SectionReader { return io.NewSectionReader(f.raw, 0, f.size) }
