package store_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/numbers/numbers/ingest"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
)

// twentyFour is the variant of testdata/v2.db.gz.
var twentyFour = game.Variant{Size: game.Of(4), Values: game.Between(1, 13), Targets: game.Of(24), Rules: game.Rules{UseAll: true, Fractions: true}}

func buildRows(t *testing.T, workers int) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "24.db")
	must(ingest.Build(t.Context(), path, ingest.Options{Variant: twentyFour, Workers: workers}))
	return path
}

func TestFormatVersion2(t *testing.T) {
	released := must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(must(os.ReadFile("testdata/v2.db.gz")))))))
	for _, workers := range []int{1, 3} {
		if !bytes.Equal(must(os.ReadFile(buildRows(t, workers))), released) {
			t.Errorf("%d workers do not write the released bytes", workers)
		}
	}
	path := filepath.Join(t.TempDir(), "released.db")
	check(t, os.WriteFile(path, released, 0o644))
	file := must(store.Open(path))
	defer file.Close()
	check(t, ingest.Verify(t.Context(), file, ingest.VerifyOptions{Deep: true}))
	var row game.Row
	check(t, file.Row([]int{3, 3, 8, 8}, &row))
	if file.Version() != 2 || file.Variant().String() != twentyFour.String() || row.Steps[24-row.Low] != 3 {
		t.Errorf("got version %d, %v and %v", file.Version(), file.Variant(), row)
	}
	if _, err := file.Get([]int{1, 2, 3, 4, 5, 6}, 100); !errors.Is(err, store.ErrNotCovered) {
		t.Errorf("a standard game gives %v", err)
	}
	if err := ingest.Export(t.Context(), io.Discard, file, ingest.ExportOptions{}); !errors.Is(err, store.ErrNoAnswers) {
		t.Errorf("a dump gives %v", err)
	}
}

func TestDamagedRowsAreNeverWrong(t *testing.T) {
	path := buildRows(t, 0)
	sound, supply := must(os.ReadFile(path)), must(twentyFour.Supply())
	truth := must(store.Open(buildRows(t, 0)))
	defer truth.Close()
	noticed := 0
	for at := 0; at < len(sound); at += 1777 {
		damaged := slices.Clone(sound)
		damaged[at] ^= 0x11
		check(t, os.WriteFile(path, damaged, 0o644))
		file, err := store.Open(path)
		if err != nil {
			continue
		}
		for tiles := range supply.Selections(nil) {
			var got, want game.Row
			check(t, truth.Row(tiles, &want))
			if err := file.Row(tiles, &got); errors.Is(err, store.ErrDamaged) {
				noticed++
			} else if err != nil || !slices.Equal(got.Steps, want.Steps) {
				t.Fatalf("with byte %d damaged, %v has %v, %v", at, tiles, got, err)
			}
		}
		check(t, file.Close())
	}
	if noticed == 0 {
		t.Error("no damage fell on a row")
	}
}
