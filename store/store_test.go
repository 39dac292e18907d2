package store_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	bolt "go.etcd.io/bbolt"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
)

var solvedTiles = game.Selection{1, 3, 3, 6, 7, 25}

// sparse is a small pool in which one selection is solved and the rest say
// none, so that its file compresses to a few kilobytes.
var sparse = sync.OnceValues(func() (store.Header, []game.Record) {
	pool, _ := game.NewPool(25)
	var none game.Record
	none.Complete(solvedTiles)
	records := slices.Repeat([]game.Record{none}, len(pool.Selections()))
	if err := solver.SolveSelection(solvedTiles, &records[slices.Index(pool.Selections(), solvedTiles)]); err != nil {
		panic(err)
	}
	return store.Header{Pool: pool, Origin: store.OriginDump, FromDump: 900}, records
})

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writeSparse(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "answers.db")
	header, records := sparse()
	check(t, store.Create(path, header, records))
	return path
}

// testdata/v1.db.gz was written by the first release. Never replace it: every
// later release must read it whole.
func TestFormatVersion1(t *testing.T) {
	released := must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(must(os.ReadFile("testdata/v1.db.gz")))))))
	path := filepath.Join(t.TempDir(), "v1.db")
	check(t, os.WriteFile(path, released, 0o444))
	file := must(store.Open(path))
	defer file.Close()

	header, records := sparse()
	if file.Header() != header || file.Version() != 1 {
		t.Errorf("the header is %+v", file.Header())
	}
	check(t, file.Scan(t.Context(), header.Pool.Selections(), func(s game.Selection, record *game.Record) error {
		if *record != records[0] {
			return fmt.Errorf("the record for %v differs", s)
		}
		records = records[1:]
		return nil
	}))
	if got := must(file.Get([]int{25, 7, 3, 1, 3, 6}, 250)); fmt.Sprint(got.Steps) != "[7+3=10 25×10=250]" || len(records) > 0 {
		t.Errorf("got %v, with %d records unread", got, len(records))
	}
	if !bytes.Equal(must(os.ReadFile(writeSparse(t))), released) {
		t.Error("the same input now gives other bytes")
	}
}

func TestGamesOutsideTheFile(t *testing.T) {
	file := must(store.Open(writeSparse(t)))
	for target, tiles := range map[int][]int{99: {1, 2, 3, 4, 5, 6}, 100: {1, 2, 3, 4, 5, 50}, 101: {1, 1, 1, 2, 3, 4}, 102: {1, 2}} {
		if _, err := file.Get(tiles, target); !errors.Is(err, store.ErrNotCovered) {
			t.Errorf("%v → %d: got %v", tiles, target, err)
		}
	}
	check(t, file.Close())
	if _, err := file.Get([]int{1, 2, 3, 4, 5, 6}, 100); !errors.Is(err, fs.ErrClosed) {
		t.Errorf("after Close: got %v", err)
	}
}

func update(t *testing.T, path, bucket, key string, value []byte) {
	t.Helper()
	db := must(bolt.Open(path, 0o644, nil))
	check(t, db.Update(func(tx *bolt.Tx) error {
		return must(tx.CreateBucketIfNotExists([]byte(bucket))).Put([]byte(key), value)
	}))
	check(t, db.Close())
}

func TestLaterReleases(t *testing.T) {
	path := writeSparse(t)
	update(t, path, "grades", "key", []byte("value"))
	check(t, must(store.Open(path)).Close())

	update(t, path, "numbers", "format", []byte("3\xac\xfb\x60\x7b"))
	if _, err := store.Open(path); !errors.Is(err, store.ErrNewer) || !strings.Contains(err.Error(), "version 3") {
		t.Errorf("got %v", err)
	}
}

func TestForeignFiles(t *testing.T) {
	dir := t.TempDir()
	in := func(name string) string { return filepath.Join(dir, name) }
	check(t, os.WriteFile(in("empty"), nil, 0o644))
	check(t, os.WriteFile(in("short"), []byte("notes"), 0o644))
	check(t, os.WriteFile(in("long"), bytes.Repeat([]byte("notes"), 1<<16), 0o644))
	update(t, in("bolt"), "users", "key", []byte("value"))
	update(t, in("cut bolt"), "users", "key", []byte("value"))
	check(t, os.Truncate(in("cut bolt"), int64(4*os.Getpagesize())))
	for _, name := range []string{".", "empty", "short", "long", "bolt", "cut bolt"} {
		if _, err := store.Open(in(name)); !errors.Is(err, store.ErrForeign) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestCreateReplacesNothing(t *testing.T) {
	header, records := sparse()
	if err := store.Create(writeSparse(t), header, records); !errors.Is(err, fs.ErrExist) {
		t.Errorf("got %v", err)
	}
	if store.Create(filepath.Join(t.TempDir(), "short.db"), header, records[1:]) == nil {
		t.Error("an incomplete file was made")
	}
}
