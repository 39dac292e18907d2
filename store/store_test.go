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

	"github.com/numbers/numbers/ingest"
	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/record"
	"github.com/numbers/numbers/store"
	"github.com/numbers/numbers/store/lookup"
)

var (
	solvedTiles = record.Selection{1, 3, 3, 6, 7, 25}
	solved      = []int{1, 3, 3, 6, 7, 25}
	pool        = game.Variant{LargeTiles: game.Of(25)}
	solvedPlace = slices.Index(record.Pool(pool), solvedTiles)
	header      = store.Header{Format: 1, Variant: pool.Filled(), Imported: true, FromDump: 900}
)

// sparse has the records of a small pool in which one selection is solved and the rest say
// none, so that its file compresses to a few kilobytes.
var sparse = sync.OnceValue(func() []record.Record {
	var none record.Record
	none.Complete(solvedTiles)
	records := slices.Repeat([]record.Record{none}, len(record.Pool(pool)))
	solver.SolveSelection(solvedTiles, &records[solvedPlace])
	return records
})

var selections = slices.Collect(must(pool.Supply()).Selections(nil))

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
	check(t, store.Create(path, header, sparse(), nil))
	return path
}

// unpack returns the path and the bytes of a file from testdata.
func unpack(t *testing.T, name string) (string, []byte) {
	released := must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(must(os.ReadFile("testdata/" + name)))))))
	path := filepath.Join(t.TempDir(), "released.db")
	check(t, os.WriteFile(path, released, 0o444))
	return path, released
}

func best(t *testing.T, file *store.File, tiles []int, target int) (lookup.Result, error) {
	return lookup.New(file).Best(t.Context(), game.New(tiles, target), solver.Options{})
}

// readSparse reads every record, and reports whether any is damaged. A wrong one is an error.
func readSparse(file *store.File) (noticed bool, err error) {
	want := header
	want.Path = file.Header().Path
	if fmt.Sprint(file.Header()) != fmt.Sprint(want) {
		return false, fmt.Errorf("the header reads %+v", file.Header())
	}
	// An entry that is reused steps from record to record, and a new one seeks.
	reused := store.Entry{Record: new(record.Record), Row: new(record.Row)}
	for i, tiles := range selections {
		for _, entry := range []*store.Entry{&reused, {Record: reused.Record}} {
			if err := file.Read(tiles, entry); errors.Is(err, store.ErrDamaged) {
				noticed = true
			} else if err != nil || *entry.Record != sparse()[i] || !rowFits(entry) {
				return false, errors.Join(fmt.Errorf("the record for %v is wrong", tiles), err)
			}
		}
	}
	return noticed, nil
}

func rowFits(entry *store.Entry) bool {
	if entry.Row == nil {
		return true
	}
	var want record.Row
	entry.Record.Row(&want)
	return slices.Equal(entry.Row.Made, want.Made) && slices.EqualFunc(entry.Row.Steps[:], want.Steps[:], slices.Equal)
}

// testdata/v1.db.gz was written by the first release. Never replace it: every
// later release must read it whole.
func TestFormatVersion1(t *testing.T) {
	t.Parallel()
	path, _ := unpack(t, "v1.db.gz")
	file := must(store.Open(path))
	defer file.Close()
	if damaged, err := readSparse(file); damaged || err != nil {
		t.Errorf("damaged: %v, %v", damaged, err)
	}
	got := must(best(t, file, []int{25, 7, 3, 1, 3, 6}, 250))
	if fmt.Sprint(got.Steps) != "[7+3=10 25×10=250]" || got.Source != lookup.SourceFile {
		t.Errorf("got %v from %s", got, got.Source)
	}
	if err := ingest.Verify(t.Context(), file, ingest.Options{}); err != nil {
		t.Error(err)
	}
}

func TestTheSameInputGivesTheSameBytes(t *testing.T) {
	t.Parallel()
	if !bytes.Equal(must(os.ReadFile(writeSparse(t))), must(os.ReadFile(writeSparse(t)))) {
		t.Error("two files differ")
	}
}

func TestSelectionsOutsideTheFile(t *testing.T) {
	t.Parallel()
	file := must(store.Open(writeSparse(t)))
	entry := &store.Entry{Record: new(record.Record)}
	for _, tiles := range [][]int{{1, 2, 3, 4, 5, 50}, {1, 1, 1, 2, 3, 4}, {1, 2}, {2, 1, 3, 4, 5, 6}} {
		if err := file.Read(tiles, entry); !errors.Is(err, game.ErrInvalid) {
			t.Errorf("%v: got %v", tiles, err)
		}
	}
	check(t, file.Close())
	if err := file.Read(solved, entry); !errors.Is(err, fs.ErrClosed) {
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
	t.Parallel()
	path := writeSparse(t)
	update(t, path, "grades", "key", []byte("value"))
	check(t, must(store.Open(path)).Close())

	update(t, path, "numbers", "format", []byte("4\x0f\x6e\x04\xe5"))
	if _, err := store.Open(path); !errors.Is(err, store.ErrNewer) || !strings.Contains(err.Error(), "version 4") {
		t.Errorf("got %v", err)
	}
}

func TestForeignFiles(t *testing.T) {
	t.Parallel()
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
	t.Parallel()
	if err := store.Create(writeSparse(t), header, sparse(), nil); !errors.Is(err, fs.ErrExist) {
		t.Errorf("got %v", err)
	}
	if store.Create(filepath.Join(t.TempDir(), "short.db"), header, sparse()[1:], nil) == nil {
		t.Error("an incomplete file was made")
	}
}
