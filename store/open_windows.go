package store

import (
	"io/fs"
	"os"
	"syscall"
)

// openShared lets the file be renamed while it is open, as os.Open does not, so
// that an ingest can put a new one in its place.
func openShared(path string) (*os.File, error) {
	name, err := syscall.UTF16PtrFromString(path)
	var handle syscall.Handle
	if err == nil {
		const share = syscall.FILE_SHARE_READ | syscall.FILE_SHARE_WRITE | syscall.FILE_SHARE_DELETE
		handle, err = syscall.CreateFile(name, syscall.GENERIC_READ, share, nil,
			syscall.OPEN_EXISTING, syscall.FILE_ATTRIBUTE_NORMAL, 0)
	}
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: path, Err: err}
	}
	return os.NewFile(uintptr(handle), path), nil
}
