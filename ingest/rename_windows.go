package ingest

import (
	"errors"
	"fmt"
	"os"
)

// renameOver works even if a reader has the old file mapped. Windows will not
// replace such a file, but it will move one aside.
func renameOver(draft, path string) error {
	refusal := os.Rename(draft, path)
	if refusal == nil {
		return nil
	}
	aside := draft + ".old"
	if os.Rename(path, aside) != nil {
		return fmt.Errorf("%w; close any program that has the file open", refusal)
	}
	if err := os.Rename(draft, path); err != nil {
		return errors.Join(err, os.Rename(aside, path))
	}
	_ = os.Remove(aside) // if it is still mapped, a later ingest replaces it
	return nil
}
