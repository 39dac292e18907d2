package ingest

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// renameOver works even if a reader has the old file mapped. Windows will not
// replace such a file, but it will move one aside.
func renameOver(draft, path string) error {
	refusal := os.Rename(draft, path)
	if refusal == nil {
		removeAsides(draft)
		return nil
	}
	aside := draft + asideMark + rand.Text() // an earlier one may still be mapped
	if os.Rename(path, aside) != nil {
		return fmt.Errorf("%w; close any program that has the file open", refusal)
	}
	if err := os.Rename(draft, path); err != nil {
		return errors.Join(err, os.Rename(aside, path))
	}
	removeAsides(draft)
	return nil
}

const asideMark = ".old-"

// removeAsides leaves any that is still mapped for a later ingest.
func removeAsides(draft string) {
	folder, name := filepath.Split(draft)
	entries, _ := os.ReadDir(filepath.Clean(folder))
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), name+asideMark) {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}
