package store_test

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/numbers/numbers/ingest"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/record"
	"github.com/numbers/numbers/store"
	"github.com/numbers/numbers/store/internal/sets"
	"github.com/numbers/numbers/store/lookup"
)

// twentyFour is the variant of testdata/v2.db.gz.
var twentyFour = game.Variant{
	Size: game.Of(4), Values: game.Between(1, 13), Targets: game.Of(24),
	Rules: game.Rules{UseAll: true, Fractions: true},
}

func readRow(file *store.File, tiles []int) (row record.Row, err error) {
	err = file.Read(tiles, &store.Entry{Row: &row})
	return row, err
}

func buildRows(t *testing.T, workers int) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "24.db")
	must(ingest.Build(t.Context(), path, ingest.Options{Variant: twentyFour, Workers: workers}))
	return path
}

func TestFormatVersion2(t *testing.T) {
	t.Parallel()
	path, released := unpack(t, "v2.db.gz")
	for _, workers := range []int{1, 3} {
		if !bytes.Equal(must(os.ReadFile(buildRows(t, workers))), released) {
			t.Errorf("%d workers do not write the released bytes", workers)
		}
	}
	file := must(store.Open(path))
	defer file.Close()
	check(t, ingest.Verify(t.Context(), file, ingest.Options{Deep: true}))
	row, h := must(readRow(file, []int{3, 3, 8, 8})), file.Header()
	if h.Format != 2 || h.Variant.String() != twentyFour.String() || sets.Outcomes(&row, 0)[24-row.Low].Steps != 3 {
		t.Errorf("got %+v and %v", h, row)
	}
	if got := must(best(t, file, solved, 100)); got.Source != lookup.SourceLive {
		t.Errorf("a standard game comes from %s", got.Source)
	}
	if err := ingest.Export(t.Context(), io.Discard, file, ingest.Options{}); err == nil {
		t.Errorf("a dump gives %v", err)
	}
}

func TestDamagedRowsAreNeverWrong(t *testing.T) {
	t.Parallel()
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
			if got, err := readRow(file, tiles); errors.Is(err, store.ErrDamaged) {
				noticed++
			} else if err != nil || !reflect.DeepEqual(got, must(readRow(truth, tiles))) {
				t.Fatalf("with byte %d damaged, %v has %v, %v", at, tiles, got, err)
			}
		}
		check(t, file.Close())
	}
	if noticed == 0 {
		t.Error("no damage fell on a row")
	}
}
