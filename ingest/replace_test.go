package ingest_test

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/numbers/numbers/ingest"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
)

func onlyFileIs(t *testing.T, path string, want []byte) {
	t.Helper()
	if entries := must(os.ReadDir(filepath.Dir(path))); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
	if !bytes.Equal(must(os.ReadFile(path)), want) {
		t.Error("the file has changed")
	}
}

// builtFile returns the path and the bytes of a small answer file.
func builtFile(t *testing.T) (string, []byte) {
	path := newPath(t)
	must(ingest.Build(t.Context(), path, small))
	return path, must(os.ReadFile(path))
}

func TestWritersAndReadersAtOnce(t *testing.T) {
	t.Parallel()
	path, want := builtFile(t)
	// What a killed writer leaves.
	for _, name := range []string{".answers.db.draft", ".answers.db.lock"} {
		if err := os.WriteFile(filepath.Join(filepath.Dir(path), name), []byte("junk"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	shared := must(store.Open(path))
	read := func(file *store.File) error {
		ignore := func(context.Context, *struct{}, []int, *store.Entry) error { return nil }
		return store.Walk(t.Context(), file, 64, ignore, nil)
	}
	writing, written := context.WithCancel(t.Context())
	var writers, readers sync.WaitGroup
	for range 2 {
		writers.Go(func() {
			if _, err := ingest.Build(t.Context(), path, small); err != nil {
				t.Error(err)
			}
		})
		readers.Go(func() {
			for writing.Err() == nil {
				fresh, err := store.Open(path)
				if runtime.GOOS == "windows" && errors.Is(err, fs.ErrNotExist) {
					continue // there, a file that is in use is replaced in two moves
				} else if err != nil {
					t.Error(err)
					return
				}
				if err := errors.Join(read(shared), read(fresh), fresh.Close()); err != nil {
					t.Error(err)
				}
			}
		})
	}
	writers.Wait()
	written()
	readers.Wait()
	if err := shared.Close(); err != nil {
		t.Fatal(err)
	}
	if runtime.GOOS == "windows" { // which could not remove the old file while it was in use
		must(ingest.Build(t.Context(), path, small))
	}
	onlyFileIs(t, path, want)
}

func TestInterruptedBuildLeavesTheFile(t *testing.T) {
	t.Parallel()
	path, want := builtFile(t)
	ctx, cancel := context.WithCancel(t.Context())
	other := ingest.Options{Variant: pool(25), Progress: func(int64, int64) { cancel() }}
	if _, err := ingest.Build(ctx, path, other); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	onlyFileIs(t, path, want)
}

func TestFailedExportLeavesNothing(t *testing.T) {
	t.Parallel()
	path, want := builtFile(t)
	file := open(t, path)
	ctx, cancel := context.WithCancel(t.Context())
	opts := ingest.Options{Progress: func(int64, int64) { cancel() }}
	if err := ingest.ExportFile(ctx, path+".txt", file, opts); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if err := ingest.ExportFile(t.Context(), path, file, opts); !errors.Is(err, game.ErrInvalid) {
		t.Errorf("over the answer file: got %v", err)
	}
	onlyFileIs(t, path, want)
}

func TestGradingDoesNotUndoALaterBuild(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes some seconds")
	}
	t.Parallel()
	path, _ := builtFile(t)
	other, waiting := pool(25), make(chan struct{})
	var builder sync.WaitGroup
	buildMeanwhile := sync.OnceFunc(func() {
		builder.Go(func() {
			must(ingest.Build(t.Context(), path, ingest.Options{Variant: other, Waiting: func() { close(waiting) }}))
		})
		<-waiting
	})
	must(ingest.AddGrades(t.Context(), path, ingest.Options{Progress: func(int64, int64) { buildMeanwhile() }}))
	builder.Wait()
	if got := open(t, path).Header().Variant; !got.SameTiles(other) {
		t.Errorf("the file has the pool %v", got)
	}
}

func TestEnsuringAtOnceBuildsOnce(t *testing.T) {
	t.Parallel()
	path, opts := newPath(t), small
	var (
		builds  atomic.Int32
		callers sync.WaitGroup
	)
	opts.Progress = func(done, total int64) {
		if done == total {
			builds.Add(1)
		}
	}
	for range 3 {
		callers.Go(func() {
			if _, err := ingest.Ensure(t.Context(), path, opts); err != nil {
				t.Error(err)
			}
		})
	}
	callers.Wait()
	if builds.Load() != 1 {
		t.Errorf("it was built %d times", builds.Load())
	}
}

func TestUnwritableFolderFailsBeforeTheWork(t *testing.T) {
	t.Parallel()
	path, _ := builtFile(t)
	// A folder in the lock's place stops even a user whom permissions do not.
	if err := os.Mkdir(filepath.Join(filepath.Dir(path), ".answers.db.lock"), 0o755); err != nil {
		t.Fatal(err)
	}
	opts := ingest.Options{Grades: true, Progress: func(int64, int64) { t.Error("the work began") }}
	if _, err := ingest.Ensure(t.Context(), path, opts); err == nil || !strings.Contains(err.Error(), "cannot write") {
		t.Errorf("got %v", err)
	}
}

// A file that its owner cannot write stands in for another user's.
func TestStaleLockThatCannotBeWritten(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "answers.db")
	if err := os.WriteFile(filepath.Join(filepath.Dir(path), ".answers.db.lock"), nil, 0o444); err != nil {
		t.Fatal(err)
	}
	tiny := game.Variant{Size: game.Of(2), Targets: game.Of(10)}
	if _, err := ingest.Build(t.Context(), path, ingest.Options{Variant: tiny}); err != nil {
		t.Fatal(err)
	}
	if left, _ := os.ReadDir(filepath.Dir(path)); len(left) != 1 {
		t.Errorf("it left %v", left)
	}
}
