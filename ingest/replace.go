package ingest

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// replace has write fill a draft beside path, then syncs and renames it.
//
// The draft always has the same name, so what a killed writer leaves is
// cleared by the next one. A lock keeps two live writers off it.
func replace(ctx context.Context, path string, write func(draft string) error) error {
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		path = linked
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a regular file", path)
	}
	dir, name := filepath.Dir(path), filepath.Base(path)
	unlock, err := lock(ctx, filepath.Join(dir, "."+name+".lock"))
	if refusal, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot write %s: %w", path, refusal.Err)
	} else if err != nil {
		return err
	}
	defer unlock()

	draft := filepath.Join(dir, "."+name+".draft")
	if err := os.Remove(draft); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	defer os.Remove(draft)
	if err := write(draft); err != nil {
		return err
	}
	if err := errors.Join(flush(draft, os.O_RDWR), ctx.Err()); err != nil {
		return err
	}
	if err := os.Rename(draft, path); err != nil {
		return err
	}
	_ = flush(dir, os.O_RDONLY) // not every system can sync a folder
	return nil
}

func flush(path string, flag int) error {
	f, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return err
	}
	return errors.Join(f.Sync(), f.Close())
}

// lock waits for the lock file at path, which unlock removes.
func lock(ctx context.Context, path string) (unlock func(), err error) {
	for {
		l := flock.New(path, flock.SetPermissions(0o644))
		if _, err := l.TryLockContext(ctx, 20*time.Millisecond); err != nil {
			return nil, err
		}
		held, err := l.Stat()
		if err != nil {
			return nil, errors.Join(err, l.Close())
		}
		// The last holder may have removed the file just as this one locked it.
		if named, err := os.Stat(path); err == nil && os.SameFile(held, named) {
			return func() {
				_ = os.Remove(path) // Windows refuses, and the next writer reuses it
				_ = l.Close()
			}, nil
		}
		if err := l.Close(); err != nil {
			return nil, err
		}
	}
}
