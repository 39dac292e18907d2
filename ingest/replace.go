package ingest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/gofrs/flock"

	"github.com/numbers/numbers/store"
)

// A lease is the sole right to replace a file. A job that reads the file to make its
// successor holds the lease throughout, or it might undo another's work.
type lease struct {
	path    string // with no links in it
	release func()
}

// leaseFile waits for any other writer of path, and calls waiting, if that is set,
// when there is one. It fails at once where nothing can be written.
func leaseFile(ctx context.Context, path string, waiting func()) (*lease, error) {
	path, err := destination(path)
	if err != nil {
		return nil, err
	}
	dir, name := filepath.Split(path)
	unlock, err := lock(ctx, dir+"."+name+".lock", waiting)
	if refusal, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("cannot write %s: %w", path, refusal.Err)
	}
	return &lease{path, unlock}, err
}

// replace has write fill a draft beside the file, then syncs and renames it. The draft
// always has the same name, so what a killed writer leaves is cleared by the next one.
func (l *lease) replace(ctx context.Context, write func(draft string) error) (size int64, err error) {
	path := l.path
	dir, name := filepath.Split(path)
	draft := dir + "." + name + ".draft"
	err = os.Remove(draft)
	if errors.Is(err, fs.ErrPermission) { // another user left it, in a shared folder
		draft += strconv.Itoa(os.Getuid())
		err = os.Remove(draft)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return 0, err
	}
	defer os.Remove(draft)
	if err := write(draft); err != nil {
		return 0, err
	}
	if err := errors.Join(flush(draft, os.O_RDWR), ctx.Err()); err != nil {
		return 0, err
	}
	if old, err := os.Stat(path); err == nil {
		_ = os.Chmod(draft, old.Mode().Perm()) // not every file system has modes
	}
	info, err := os.Stat(draft)
	if err != nil {
		return 0, err
	}
	if err := renameOver(draft, path); err != nil {
		return 0, err
	}
	_ = flush(dir+".", os.O_RDONLY) // not every system can sync a folder
	return info.Size(), nil
}

// destination returns the file that path leads to, through any links. It need
// not exist yet, but it must be able to be a regular file.
func destination(path string) (string, error) {
	info, err := os.Stat(path)
	switch {
	case err == nil && info.IsDir(), path == "" || os.IsPathSeparator(path[len(path)-1]):
		example := filepath.Join(path, "answers.db")
		return "", fmt.Errorf("%s is a folder: name a file in it, such as %s", path, example)
	case err == nil && !info.Mode().IsRegular():
		return "", fmt.Errorf("%s is not a regular file: name another place", path)
	case err == nil:
		return filepath.EvalSymlinks(path)
	case !errors.Is(err, fs.ErrNotExist):
		return "", err // a ring of links, for one
	}
	if link, err := os.Readlink(path); err == nil && filepath.IsAbs(link) {
		return destination(link)
	} else if err == nil {
		dir, _ := filepath.Split(path)
		return destination(dir + link) // Join would undo a ".." without regard to links
	}
	return path, nil
}

func flush(path string, flag int) error {
	f, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return err
	}
	return errors.Join(f.Sync(), f.Close())
}

// lock waits for the lock file at path, which unlock removes.
func lock(ctx context.Context, path string, waiting func()) (unlock func(), err error) {
	for {
		l, locked, err := tryLock(path)
		if err == nil && !locked {
			if waiting != nil {
				waiting()
			}
			waiting = nil
			_, err = l.TryLockContext(ctx, 20*time.Millisecond)
		}
		if err != nil {
			return nil, err
		}
		held, err := l.Stat()
		if err != nil {
			return nil, errors.Join(err, l.Close())
		}
		// The last holder may have removed the file just as this one locked it.
		if named, err := os.Stat(path); err == nil && os.SameFile(held, named) {
			if info, err := os.Lstat(path); err == nil && info.Mode().IsRegular() {
				_ = os.Chmod(path, 0o644) // whatever the umask, so that another user can read it if it is left
			}
			return func() {
				if os.Remove(path) != nil {
					defer os.Remove(path) // Windows allows it only once nobody has the file open
				}
				_ = l.Close()
			}, nil
		}
		if err := l.Close(); err != nil {
			return nil, err
		}
	}
}

// tryLock opens the lock file for writing if it may, since NFS locks nothing else. Another user's
// file can only be read, which is enough anywhere else.
func tryLock(path string) (l *flock.Flock, locked bool, err error) {
	l = flock.New(path, flock.SetPermissions(0o644), flock.SetFlag(os.O_CREATE|os.O_RDWR))
	locked, err = l.TryLock()
	if _, absent := os.Stat(path); errors.Is(err, fs.ErrPermission) && absent == nil {
		l = flock.New(path, flock.SetFlag(os.O_RDONLY))
		locked, err = l.TryLock()
	}
	return l, locked, err
}

// lease takes the lease on the file at path, if the options are valid and it may be replaced.
func (o Options) lease(ctx context.Context, path string, fromDump bool) (*lease, error) {
	_, unfit := destination(path)
	if err := cmp.Or(o.validate(fromDump), unfit); err != nil {
		return nil, err
	}
	if !o.Force {
		answers, err := isAnswerFile(path)
		if !answers && !errors.Is(err, fs.ErrNotExist) || errors.Is(err, store.ErrNewer) {
			return nil, err
		}
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return nil, err
	}
	return leaseFile(ctx, path, o.Waiting)
}

// isAnswerFile reports whether path is one, even if the error says that it
// cannot be read.
func isAnswerFile(path string) (bool, error) {
	file, err := store.Open(path)
	if err != nil {
		return errors.Is(err, store.ErrDamaged) || errors.Is(err, store.ErrNewer), err
	}
	return true, file.Close()
}
