package ingest_test

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/numbers/numbers/ingest"
	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
)

func ExampleBuild() {
	dir, _ := os.MkdirTemp("", "example")
	defer os.RemoveAll(dir)
	pool, err := game.NewPool(12, 37, 62, 87)
	if err != nil {
		log.Panic(err)
	}
	summary, err := ingest.Build(context.Background(), filepath.Join(dir, "answers.db"), ingest.Options{Pool: pool})
	fmt.Println(summary.Solvable, "of", summary.Games, err)
	// Output: 10938048 of 11918700 <nil>
}

// small is the smallest kind of pool, to keep tests quick.
var small = ingest.Options{Pool: must(game.NewPool(100))}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newPath(t *testing.T) string { return filepath.Join(t.TempDir(), "answers.db") }

func open(t *testing.T, path string) *store.File {
	file := must(store.Open(path))
	t.Cleanup(func() { _ = file.Close() })
	return file
}

func TestStandardFileIsTheDocumentedOne(t *testing.T) {
	for _, workers := range []int{1, 4} {
		path := newPath(t)
		summary := must(ingest.Build(t.Context(), path, ingest.Options{Workers: workers}))
		sum := fmt.Appendf(nil, "%x", sha256.Sum256(must(os.ReadFile(path))))
		if !bytes.Contains(must(os.ReadFile("../docs/answer-file.md")), sum) {
			t.Errorf("%d workers: the docs lack the file's SHA-256, %s", workers, sum)
		}
		if summary.Games != 11918700 || summary.Solvable != 10871986 || summary.Size > 40e6 {
			t.Errorf("%d workers: got %+v", workers, summary)
		}
	}
}

func TestOnlyForceReplacesAForeignFile(t *testing.T) {
	path := newPath(t)
	if err := os.WriteFile(path, []byte("my notes"), 0o644); err != nil {
		t.Fatal(err)
	}
	if _, err := ingest.Build(t.Context(), path, small); !errors.Is(err, store.ErrForeign) || string(must(os.ReadFile(path))) != "my notes" {
		t.Fatalf("got %v", err)
	}
	forced := small
	forced.Force = true
	must(ingest.Build(t.Context(), path, forced))
	// A damaged answer file is still an answer file.
	if err := os.Truncate(path, 1<<20); err != nil {
		t.Fatal(err)
	}
	must(ingest.Build(t.Context(), path, small))
}

// These faults have good checksums, as if a broken writer had made them.
func TestVerifyFindsFalseAnswers(t *testing.T) {
	tiles := game.Selection{1, 1, 2, 2, 3, 100}
	sound := must(solver.SolvePool(t.Context(), small.Pool, solver.PoolOptions{}))
	record := &sound[slices.Index(small.Pool.Selections(), tiles)]
	longer := game.MovesSlot([]game.Move{game.NewMove(0, 5, game.Add), game.NewMove(0, 1, game.Add)}) // 100+1+1
	for _, tt := range []struct {
		target        int
		slot          game.Slot
		shallow, deep string
	}{
		{102, record.Slot(102), "", ""},
		{102, record.Slot(103), "do not make it", "do not make it"},
		{102, 1, "102 is none, but should be 1 away", "102 is none, but should be 0 away"},
		{102, 0x3f, "is 22 away", "is 22 away"},
		{122, 0x2a, "has no solution", "has no solution"},
		{102, longer, "", "102 is 0 away in 2 steps, but should be 0 away in 1"},
	} {
		path, before := newPath(t), *record
		record.Set(tt.target, tt.slot)
		if err := store.Create(path, store.Header{Pool: small.Pool, Origin: store.OriginDump}, sound); err != nil {
			t.Fatal(err)
		}
		*record = before
		for deep, want := range map[bool]string{false: tt.shallow, true: tt.deep} {
			err := ingest.Verify(t.Context(), open(t, path), ingest.VerifyOptions{Deep: deep})
			if want == "" && err != nil || want != "" && (!errors.Is(err, store.ErrDamaged) || !strings.Contains(err.Error(), want)) {
				t.Errorf("slot %#x, deep %v: got %v, want %q", tt.slot, deep, err, want)
			}
		}
	}
}
