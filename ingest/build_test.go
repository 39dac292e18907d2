package ingest_test

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/numbers/numbers/ingest"
	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/solver/record"
	"github.com/numbers/numbers/store"
)

func ExampleBuild() {
	dir, _ := os.MkdirTemp("", "example")
	defer os.RemoveAll(dir)
	opts := ingest.Options{Variant: game.Variant{LargeTiles: game.Of(12, 37, 62, 87)}}
	summary, err := ingest.Build(context.Background(), filepath.Join(dir, "answers.db"), opts)
	fmt.Println(summary.Solvable, "of", summary.Games, err)
	// Output: 10938048 of 11918700 <nil>
}

// small is the smallest kind of pool, to keep tests quick.
var small = ingest.Options{Variant: pool(100)}

func pool(large int) game.Variant { return game.Variant{LargeTiles: game.Of(large)} }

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
	t.Parallel()
	for _, workers := range []int{1, 4} {
		path := newPath(t)
		summary := must(ingest.Build(t.Context(), path, ingest.Options{Workers: workers}))
		sum := fmt.Appendf(nil, "%x", sha256.Sum256(must(os.ReadFile(path))))
		if !bytes.Contains(must(os.ReadFile("../docs/answer-file.md")), sum) {
			t.Errorf("%d workers: the docs lack the file's SHA-256, %s", workers, sum)
		}
		if summary.Games != 11918700 || summary.Solvable != 10871986 || summary.Size > 44e6 {
			t.Errorf("%d workers: got %+v", workers, summary)
		}
	}
}

func TestOnlyForceReplacesAForeignFile(t *testing.T) {
	t.Parallel()
	path := newPath(t)
	if err := os.WriteFile(path, []byte("my notes"), 0o644); err != nil {
		t.Fatal(err)
	}
	_, err := ingest.Build(t.Context(), path, small)
	if !errors.Is(err, store.ErrForeign) || string(must(os.ReadFile(path))) != "my notes" {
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
	if testing.Short() {
		t.Skip("it takes some seconds")
	}
	t.Parallel()
	tiles := record.Selection{1, 1, 2, 2, 3, 100}
	records := must(solver.SolvePool(t.Context(), small.Variant, 0, nil))
	r := &records[slices.Index(record.Pool(small.Variant), tiles)]
	slot := func(value int) uint32 { return binary.LittleEndian.Uint32(r[3*(value-record.MinValue):]) }
	var longer game.Answer
	_ = notation.ParseLine([]byte("1,1,2,2,3,100;102 100+1=101; 101+1=102"), &longer)
	longerSlot, _ := record.Pack(tiles, &longer)
	header := store.Header{Variant: small.Variant, Imported: true}
	for _, tt := range []struct {
		target        int
		slot          uint32
		shallow, deep string
	}{
		{102, slot(102), "", ""},
		{102, slot(103), "do not make it", "do not make it"},
		{102, 1, "102 is none, but should be 1 away", "102 is none, but should be 0 away"},
		{102, 0x3f, "is 22 away", "is 22 away"},
		{122, 0x2a, "has no solution", "has no solution"},
		{102, longerSlot, "", "102 is 0 away in 2 steps, but should be 0 away in 1"},
	} {
		path, before := newPath(t), *r
		r.Adopt(tt.target, tt.slot)
		if err := store.Create(path, header, records, nil); err != nil {
			t.Fatal(err)
		}
		*r = before
		for deep, want := range map[bool]string{false: tt.shallow, true: tt.deep} {
			err := ingest.Verify(t.Context(), open(t, path), ingest.Options{Deep: deep})
			named := errors.Is(err, store.ErrDamaged) && strings.Contains(err.Error(), want)
			if want == "" && err != nil || want != "" && !named {
				t.Errorf("slot %#x, deep %v: got %v, want %q", tt.slot, deep, err, want)
			}
		}
	}
}
