//go:build !js

package store

import (
	"bytes"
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

// A boltFile is the pages of a file on disk.
//
// It begins one transaction and keeps it for good. Beginning one reads the mapped
// file under a lock, and if the file has been cut short meanwhile, the fault
// leaves that lock held and everything after it waiting.
type boltFile struct {
	raw  *os.File
	size int64
	db   *bolt.DB

	mapped  sync.RWMutex // keeps close from unmapping what is being read
	mu      sync.Mutex   // a transaction serves one goroutine at a time
	tx      *bolt.Tx
	checked [buckets]*bolt.Bucket

	// variant is the text in the header of a file of format 2.
	variant string

	model func() (string, error) // read on first use, which most lookups never come to
}

// Open opens the answer file at path for reading. Its error matches
// [fs.ErrNotExist], [ErrForeign], [ErrNewer] or [ErrDamaged] where one applies.
func Open(path string) (*File, error) {
	b := new(boltFile)
	b.model = sync.OnceValues(b.readModel)
	f := &File{header: Header{Path: path}, pages: b}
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
	b.raw, err = openShared(f.header.Path)
	if err != nil {
		return err
	}
	b.size, err = b.raw.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	db, err := bolt.Open(f.header.Path, 0, &bolt.Options{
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
	if records, err := b.bucket(recordBucket); records != nil || err != nil {
		return err
	}
	return damaged("it has no records")
}

var errOtherDatabase = fmt.Errorf("%w: it is some other bbolt database", ErrForeign)

func (b *boltFile) readHeader(f *File) error {
	if _, err := pagesOf(b.raw, b.tx.Cursor().Bucket()); err != nil {
		return err
	}
	bucket := b.tx.Bucket([]byte(headerBucket))
	if bucket == nil {
		return errOtherDatabase
	}
	b.variant = field(bucket, keyVariant)
	return f.parseHeader(func(key string) string { return field(bucket, key) })
}

// appendStored copies a value out of the file. Damage may give one any length.
func appendStored(dst, stored []byte) []byte {
	return append(dst, stored[:min(len(stored), mostValueBytes)]...)
}

// field returns "" if the value is absent or damaged.
func field(bucket *bolt.Bucket, key string) string {
	value, _ := unseal(appendStored([]byte(key), bucket.Get([]byte(key))), len(key))
	return string(value)
}

func (b *boltFile) gradeModel() (string, error) { return b.model() }

// readModel finds the name in two places, so that losing one is seen as damage
// and not as a file with no grades.
func (b *boltFile) readModel() (model string, err error) {
	err = b.inTransaction(func() error {
		model = field(b.tx.Bucket([]byte(headerBucket)), keyGrades)
		grades, err := b.bucket(gradeBucket)
		if err != nil || grades == nil && model == "" {
			return err
		}
		if grades == nil {
			return damaged("its grades are missing")
		}
		if model == "" || field(grades, keyModel) != model {
			return damaged("the name of its grades' model is unreadable")
		}
		return nil
	})
	return model, err
}

// bucket returns one that is safe to search, or nil if the file has none such.
func (b *boltFile) bucket(which bucket) (*bolt.Bucket, error) {
	if b.checked[which] != nil {
		return b.checked[which], nil
	}
	found := b.tx.Bucket([]byte(bucketTable[which].name))
	if found == nil {
		return nil, nil
	}
	pages, err := pagesOf(b.raw, found)
	if err == nil && bucketTable[which].ofSets { // any other value is known by its size
		err = b.checkOwnPages(which, pages)
	}
	if err != nil {
		return nil, err
	}
	b.checked[which] = found
	return found, nil
}

func (b *boltFile) finder(which bucket) (find finder, err error) {
	err = b.inTransaction(func() error {
		found, err := b.bucket(which)
		if found != nil {
			find = (&cursor{file: b, Cursor: found.Cursor()}).find
		}
		return err
	})
	return find, err
}

// A cursor keeps its place in a bucket.
type cursor struct {
	*bolt.Cursor
	file   *boltFile
	placed bool
}

func (c *cursor) find(dst, key []byte) ([]byte, error) {
	err := c.file.view(func() error {
		dst = appendStored(dst, c.locate(key))
		return c.file.checkVariant()
	})
	return dst, err
}

func (c *cursor) locate(key []byte) []byte {
	c.file.mu.Lock()
	defer c.file.mu.Unlock()
	if c.placed { // the next key takes far less finding than any other
		if next, value := c.Next(); bytes.Equal(next, key) {
			return value
		}
	}
	found, value := c.Seek(key)
	c.placed = bytes.Equal(found, key)
	if !c.placed {
		return nil
	}
	return value
}

// checkVariant follows the copying of a row. A row's checksum does not cover the rules that it
// is for, so one from a file that has been copied over this one would pass for ours.
func (b *boltFile) checkVariant() error {
	if b.variant == "" {
		return nil
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	header := b.tx.Bucket([]byte(headerBucket))
	if header == nil || !bytes.HasPrefix(header.Get([]byte(keyVariant)), []byte(b.variant)) {
		return damaged("another file has been written over it")
	}
	return nil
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
