//go:build !windows

package ingest

import "os"

func renameOver(draft, path string) error { return os.Rename(draft, path) }
