// The race detector cannot recover when it is the one to follow a wild pointer.
//go:build !race

package store_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/numbers/numbers/solver/record"
	"github.com/numbers/numbers/store"
)

const pageSize = 64 << 10

// readsRightly reads every record. It returns whether any damage was noticed,
// and an error if that was not done cleanly or a record came back wrong.
func readsRightly(path string) (noticed bool, err error) {
	file, err := store.Open(path)
	if errors.Is(err, store.ErrDamaged) || errors.Is(err, store.ErrForeign) {
		return true, nil
	}
	if err != nil {
		return false, err
	}
	defer file.Close()
	return readSparse(file)
}

func TestDamageIsNeverAWrongAnswer(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes some seconds")
	}
	t.Parallel()
	path := writeSparse(t)
	sound := must(os.ReadFile(path))
	file := must(os.OpenFile(path, os.O_RDWR, 0))
	defer file.Close()
	random, pages := rand.New(rand.NewPCG(7, 7)), len(sound)/pageSize
	// Most of a file is records, so damage is steered at its structure too.
	places := []func() int{
		func() int { return random.IntN(len(sound)) },
		func() int { return random.IntN(2)*pageSize + random.IntN(80) },
		func() int { return random.IntN(pages)*pageSize + random.IntN(48) },
		func() int { return (pages-1-random.IntN(4))*pageSize + random.IntN(400) },
		func() int { return branchPage(sound)*pageSize + random.IntN(3000) },
	}
	caught := 0
	for i := range 600 {
		at, damage := places[i%len(places)](), []byte{0}
		switch {
		case i%31 == 0:
			damage = sound[at:]
			check(t, file.Truncate(int64(at)))
		case i%7 == 0:
			damage = make([]byte, min(1+random.IntN(4096), len(sound)-at))
			must(file.WriteAt(damage, int64(at)))
		default:
			must(file.WriteAt([]byte{sound[at] ^ 1<<random.IntN(8)}, int64(at)))
		}
		noticed, err := readsRightly(path)
		if err != nil {
			t.Fatalf("damage %d, at byte %d: %v", i, at, err)
		} else if noticed {
			caught++
		}
		must(file.WriteAt(sound[at:at+len(damage)], int64(at)))
	}
	if caught < 250 {
		t.Errorf("only %d damages mattered, so the test has lost its aim", caught)
	}
}

func branchPage(file []byte) int {
	page := 0
	for binary.NativeEndian.Uint16(file[page*pageSize+8:]) != 1 {
		page++
	}
	return page
}

func TestPageThatPointsAtItself(t *testing.T) {
	t.Parallel()
	path := writeSparse(t)
	bytes := must(os.ReadFile(path))
	page := branchPage(bytes)
	binary.NativeEndian.PutUint64(bytes[page*pageSize+16+5*16+8:], uint64(page))
	check(t, os.WriteFile(path, bytes, 0o644))
	if _, err := store.Open(path); !errors.Is(err, store.ErrDamaged) {
		t.Errorf("got %v", err)
	}
}

func TestFileCutWhileOpen(t *testing.T) {
	t.Parallel()
	path := writeSparse(t)
	file := must(store.Open(path))
	defer file.Close()
	if err := os.Truncate(path, pageSize); err != nil {
		t.Skip("this system protects a mapped file:", err)
	}
	if _, err := best(t, file, solved, 100); !errors.Is(err, store.ErrDamaged) {
		t.Errorf("got %v", err)
	}
}

// Each bucket's root has each of its bits flipped, and is then pointed at every page of the file.
func TestBucketThatLeadsElsewhere(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes some seconds")
	}
	t.Parallel()
	grades := make([]record.Grades, len(selections))
	for i := range grades {
		grades[i][0] = record.NewGrade(5+i%3, 1000+i%2000) // so that each kind of set has one size
	}
	path := filepath.Join(t.TempDir(), "graded.db")
	check(t, store.Create(path, header, sparse(), grades))
	sound, file := must(os.ReadFile(path)), must(os.OpenFile(path, os.O_RDWR, 0))
	defer file.Close()
	want := must(readSample(path))
	names := []string{"numbers", "records", "game-grades", "step-sets", "difficulty-sets", "solution-sets"}
	for _, name := range names {
		at := rootOf(sound, name)
		root, caught := binary.NativeEndian.Uint64(sound[at:]), 0
		var wrong []uint64
		for bit := range 64 {
			wrong = append(wrong, root^1<<bit)
		}
		for page := range len(sound) / pageSize {
			wrong = append(wrong, uint64(page))
		}
		for _, page := range wrong {
			must(file.WriteAt(binary.NativeEndian.AppendUint64(nil, page), int64(at)))
			got, err := readSample(path)
			if err != nil && !errors.Is(err, store.ErrDamaged) {
				t.Fatalf("%s at page %d: %v", name, page, err)
			}
			for key, value := range got {
				if !reflect.DeepEqual(value, want[key]) {
					t.Fatalf("%s at page %d: %v is wrong", name, page, key)
				}
			}
			if len(got) < len(want) {
				caught++
			}
		}
		if caught < 64 {
			t.Errorf("only %d wrong roots of %s were noticed", caught, name)
		}
		must(file.WriteAt(sound[at:at+8], int64(at)))
	}
}

// rootOf returns where the number of a bucket's root page is, as docs/format.md has it.
func rootOf(file []byte, name string) int {
	meta := file[:pageSize]
	if binary.NativeEndian.Uint64(file[pageSize+64:]) > binary.NativeEndian.Uint64(meta[64:]) {
		meta = file[pageSize:]
	}
	start := pageSize * int(binary.NativeEndian.Uint64(meta[32:]))
	return start + bytes.Index(file[start:], []byte(name)) + len(name)
}

// readSample reads each part of some selections by itself, and leaves out those that are damaged.
func readSample(path string) (map[[2]int][]any, error) {
	file, err := store.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	parts := map[[2]int][]any{}
	for i := len(selections) - 1; i >= 0; i -= 100 {
		for kind, e := range []store.Entry{
			{Record: new(record.Record)}, {Row: new(record.Row)}, {Grades: new(record.Grades)},
			{Difficulty: new(record.Measure)}, {Solutions: new(record.Measure)},
		} {
			if err := file.Read(selections[i], &e); err == nil {
				parts[[2]int{i, kind}] = []any{e.Record, e.Row, e.Grades, e.Difficulty, e.Solutions}
			} else if !errors.Is(err, store.ErrDamaged) {
				return nil, err
			}
		}
	}
	return parts, nil
}
