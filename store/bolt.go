//go:build !js

package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"sync"
	"syscall"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// A boltFile is a source on disk.
//
// It begins one transaction and keeps it for good. Beginning one reads the mapped
// file under a lock, and if the file has been cut short meanwhile, the fault
// leaves that lock held and everything after it waiting.
type boltFile struct {
	raw  *os.File
	size int64
	db   *bolt.DB

	mapped sync.RWMutex // keeps close from unmapping what is being read
	mu     sync.Mutex   // a transaction serves one goroutine at a time
	tx     *bolt.Tx

	model func() (string, error) // read on first use, which most lookups never come to
}

// Open opens the answer file at path for reading. Its error matches
// [fs.ErrNotExist], [ErrForeign], [ErrNewer] or [ErrDamaged] where one applies.
func Open(path string) (*File, error) {
	b := new(boltFile)
	b.model = sync.OnceValues(b.readModel)
	f := &File{path: path, source: b}
	// bbolt would hang on a pipe, and try to write to an empty file.
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, f.wrap(fmt.Errorf("%w: it is not a regular file", ErrForeign))
	case info.Size() == 0:
		return nil, f.wrap(fmt.Errorf("%w: it is empty", ErrForeign))
	}
	if err := guarded(func() error { return b.open(f) }); err != nil {
		_ = guarded(b.close) // err says more
		return nil, f.wrap(err)
	}
	return f, nil
}

func (b *boltFile) open(f *File) (err error) {
	b.raw, err = openShared(f.path)
	if err != nil {
		return err
	}
	b.size, err = b.raw.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	db, err := bolt.Open(f.path, 0, &bolt.Options{
		ReadOnly: true, Timeout: time.Second, NoStatistics: true,
		OpenFile: func(string, int, fs.FileMode) (*os.File, error) { return b.raw, nil },
	})
	if _, system := errors.AsType[syscall.Errno](err); system {
		return fmt.Errorf("cannot lock it or map it into memory: %w", err)
	}
	if errors.Is(err, bolterrors.ErrTimeout) {
		return errors.New("another program has the file locked")
	}
	if err != nil {
		return fmt.Errorf("%w (%w)", ErrForeign, err)
	}
	b.tx, err = db.Begin(false)
	if err != nil {
		return errors.Join(err, db.Close())
	}
	b.db = db // only now is it safe to close
	err = guarded(func() error { return b.readHeader(f) })
	if errors.Is(err, ErrDamaged) && db.Info().PageSize != pageSize {
		return errOtherDatabase
	}
	if err != nil {
		return err
	}
	if b.tx.Size() > b.size {
		return damaged("it is cut short, at %d of %d bytes", b.size, b.tx.Size())
	}
	records := b.tx.Bucket([]byte(recordBucket))
	if records == nil {
		return damaged("it has no records")
	}
	return checkBranches(b.raw, records)
}

var errOtherDatabase = fmt.Errorf("%w: it is some other bbolt database", ErrForeign)

func (b *boltFile) readHeader(f *File) error {
	if err := checkBranches(b.raw, b.tx.Cursor().Bucket()); err != nil {
		return err
	}
	bucket := b.tx.Bucket([]byte(headerBucket))
	if bucket == nil {
		return errOtherDatabase
	}
	return f.parseHeader(func(key string) string { return field(bucket, key) })
}

// field returns "" if the value is absent or damaged.
func field(bucket *bolt.Bucket, key string) string {
	return string(unseal([]byte(key), bucket.Get([]byte(key))))
}

func (b *boltFile) gradeModel() (string, error) { return b.model() }

// readModel finds the name in two places, so that losing one is seen as damage
// and not as a file with no grades.
func (b *boltFile) readModel() (model string, err error) {
	err = b.inTransaction(func() error {
		model = field(b.tx.Bucket([]byte(headerBucket)), keyGrades)
		grades := b.tx.Bucket([]byte(gradeBucket))
		if grades == nil && model == "" {
			return nil
		}
		if grades == nil {
			return damaged("its grades are missing")
		}
		if err := checkBranches(b.raw, grades); err != nil {
			return err
		}
		if model == "" || field(grades, keyModel) != model {
			return damaged("the name of its grades' model is unreadable")
		}
		return nil
	})
	return model, err
}

func (b *boltFile) locate(bucket string, key []byte) (stored []byte, err error) {
	err = b.inTransaction(func() error {
		stored = b.tx.Bucket([]byte(bucket)).Get(key)
		return nil
	})
	return stored, err
}

func (b *boltFile) inTransaction(read func() error) error {
	return b.view(func() error {
		b.mu.Lock()
		defer b.mu.Unlock()
		return read()
	})
}

func (b *boltFile) view(read func() error) error {
	b.mapped.RLock()
	defer b.mapped.RUnlock()
	if b.tx == nil {
		return fs.ErrClosed
	}
	return guarded(read)
}

func (b *boltFile) contents() *io.SectionReader { return io.NewSectionReader(b.raw, 0, b.size) }

func (b *boltFile) close() error {
	if b.db == nil {
		return b.raw.Close()
	}
	b.mapped.Lock()
	if b.tx != nil {
		_ = b.tx.Rollback() // it wrote nothing
	}
	b.tx = nil
	b.mapped.Unlock()
	return b.db.Close()
}
