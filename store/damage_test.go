// The race detector cannot recover when it is the one to follow a wild pointer.
//go:build !race

package store_test

import (
	"encoding/binary"
	"errors"
	"math/rand/v2"
	"os"
	"testing"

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
