package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/urfave/cli/v2"

	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/ingest"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
	"github.com/numbers/numbers/store/lookup"
)

func dbFlag() cli.Flag {
	return option("db", "the answer file's `PATH` (default: $NUMBERS_DB, or numbers/answers.db in your cache folder)")
}

var errNoCache = errors.New("there is no cache folder for the answer file: name a place with --db or $NUMBERS_DB")

// dbPath returns where the answer file is, and whether the user named it.
func dbPath(c *cli.Context) (path string, named bool, err error) {
	if c.IsSet("db") && c.String("db") == "" {
		return "", true, game.Invalidf("--db needs a path")
	}
	if path := cmp.Or(c.String("db"), os.Getenv("NUMBERS_DB")); path != "" {
		return path, true, nil
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", false, errNoCache
	}
	return filepath.Join(cache, "numbers", "answers.db"), false, nil
}

// withTablebase runs use with the answer file if there is one, and live if not.
func withTablebase(c *cli.Context, use func(*lookup.Tablebase) error) error {
	path, named, err := dbPath(c)
	if errors.Is(err, errNoCache) || err == nil && !named && absent(path) {
		return use(lookup.New(nil))
	} else if err != nil {
		return err
	}
	return withOpen(path, named, func(file *store.File) error { return use(lookup.New(file)) })
}

// withFile runs use with the answer file, which it builds if need be.
func withFile(c *cli.Context, use func(*store.File) error) error {
	path, named, err := dbPath(c)
	if err != nil {
		return err
	}
	if !named && absent(path) {
		fmt.Fprintf(os.Stderr, "numbers: no answer file yet; building %s\n", path)
		if _, err := build(c.Context, path, ingest.Options{}); err != nil {
			return err
		}
	}
	return withOpen(path, named, use)
}

func absent(path string) bool {
	_, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// withOpen follows an error about the file with what to do about it.
func withOpen(path string, named bool, use func(*store.File) error) error {
	rebuild := "numbers ingest"
	if named {
		rebuild += fmt.Sprintf(" --db %q", path)
	}
	file, err := store.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no answer file at %s; build it with: %s", path, rebuild)
	} else if err == nil {
		defer file.Close()
		if pool := file.Header().Pool; pool != (game.Pool{}) {
			rebuild += fmt.Sprintf(" --large-tiles %q", render.Tiles(pool.LargeTiles()))
		}
		err = use(file)
	}
	switch {
	case errors.Is(err, store.ErrDamaged) && (file == nil || file.Header().Origin != store.OriginSolver):
		return fmt.Errorf("%w; rebuild it with: %s (and any other flags that it was built with)", err, rebuild)
	case errors.Is(err, store.ErrDamaged):
		return fmt.Errorf("%w; rebuild it with: %s", err, rebuild)
	case errors.Is(err, store.ErrForeign):
		return fmt.Errorf("%w; to rebuild one in its place: %s --force", err, rebuild)
	case errors.Is(err, store.ErrNewer):
		return fmt.Errorf("%w; upgrade numbers, or rebuild it with: %s --force", err, rebuild)
	}
	return err
}
