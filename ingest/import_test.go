package ingest_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ulikunitz/xz"

	"github.com/numbers/numbers/ingest"
	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/store/lookup"
)

const goodLine = "1,1,2,2,3,100;102 100+2=102\n"

func TestImportWeighsEachLine(t *testing.T) {
	t.Parallel()
	const dump = "\ufeff1,3,7,6,8,3;250 7+3=10; 8×3=24; 24+1=25; 25×10=250\r\n" + // kept, in its own order
		"\r\n" +
		"1,3,3,6,7,8;250 8×3=24; 24+1=25; 7+3=10; 25×10=250\n" + // repeated
		"1,1,2,2,3,100;105 100+1=101; 101+1=102; 102+3=105\n" + // longer
		"1,1,2,2,3,100;105 3+2=5; 100+5=105 # a note\n" + // kept: the first good one
		"1,1,2,2,3,100;106 100+3=103 (3 away)\n" + // further
		"1,1,2,2,3,3;999 3×3=9 (990 away)\n" + // further than none
		"1,1,2,2,3,100;107 none\n" + // false
		"1,1,2,2,3,3;100 none\n" + // kept
		"1,1,2,2,3,100;122 2+1=3; 3×2=6; 6+1=7; 7×3=21; 100+21=121 (1 away)\n" + // kept
		"100=100\n" +
		"nonsense"
	path, opts := newPath(t), small
	var skipped []error
	opts.SkipBad = func(err error) { skipped = append(skipped, err) }
	got := must(ingest.Import(t.Context(), path, strings.NewReader(dump), opts))
	want := ingest.Summary{Kept: 4, Longer: 1, Further: 2, FalseNone: 1, Repeated: 1, Bare: 1, Bad: 1}
	want.Missing = got.Games - 7
	if ofDump(got) != want || len(skipped) != 1 || !strings.HasPrefix(skipped[0].Error(), "line 12: ") {
		t.Errorf("got %+v, skipping %v; want %+v", got, skipped, want)
	}
	file := open(t, path)
	if h := file.Header(); !h.Imported || h.FromDump != 4 {
		t.Errorf("the header is %+v", h)
	}
	for _, line := range []string{
		"1,3,7,6,8,3;250 7+3=10; 8×3=24; 24+1=25; 25×10=250",
		"1,1,2,2,3,100;105 3+2=5; 100+5=105",
	} {
		var a game.Answer
		_ = notation.ParseLine([]byte(line), &a)
		a = must(lookup.New(file).Answer(t.Context(), a.Game, solver.Options{}))
		if got := notation.AppendLine(nil, &a); string(got) != line {
			t.Errorf("got %s, want %s", got, line)
		}
	}
	if err := ingest.Verify(t.Context(), file, ingest.Options{Deep: true}); err != nil {
		t.Error(err)
	}
}

func TestFailedImportLeavesTheFile(t *testing.T) {
	t.Parallel()
	path, before := builtFile(t)
	packed := pack(goodLine+strings.Repeat("1,1,2,2,3,3;100 none\n", 100), 0)
	flipped := bytes.Clone(packed)
	flipped[40] ^= 4
	for dump, want := range map[string]string{
		"":                                       "no usable line",
		"100=100\n":                              "no usable line",
		goodLine + "\n1 2 3\n":                   "line 3: expected",
		"1,1,2,2,3,100;103 100+2=103":            "line 1: 100+2 is 102, not 103",
		"1,1,2,2,3,100;104 100+4=104":            "line 1: 4 is not a tile",
		"1,1,2,2,3,100;200 100+100=200":          "line 1: 100 is used twice",
		"1,1,2,2,3,100;101 101=101":              "line 1: 101 is not a tile",
		"1,1,2,2,3,100;133 100÷3=33; 33+100=133": "line 1: 100÷3 is not a whole number",
		"1,1,2,2,3,50;100 50×2=100":              "line 1: 1,1,2,2,3,50;100 is not a legal game of the pool",
		"1,1,2,2,3,100;99 100-1=99":              "is not a legal game",
		strings.Repeat("1", 1<<17):               "line 1: the line is past the limit",
		string(packed[:len(packed)-12]):          "corrupt or cut short",
		string(flipped):                          "corrupt or cut short",
	} {
		_, err := ingest.Import(t.Context(), path, strings.NewReader(dump), small)
		if !errors.Is(err, game.ErrInvalid) || !strings.Contains(err.Error(), want) {
			t.Errorf("%.50q: got %v, want %s", dump, err, want)
		}
	}
	onlyFileIs(t, path, before)
}

func TestImportStopsWhileWaitingForInput(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	silent, w := io.Pipe()
	defer w.Close()
	go func() {
		_, _ = io.WriteString(w, strings.Repeat(goodLine, 50_000))
		cancel()
	}()
	if _, err := ingest.Import(ctx, newPath(t), silent, small); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func pack(text string, blockSize int64) []byte {
	var packed bytes.Buffer
	w := must(xz.WriterConfig{BlockSize: blockSize, DictCap: 4096}.NewWriter(&packed))
	must(io.WriteString(w, text))
	return must(packed.Bytes, w.Close())()
}

func TestExportThenImportGivesTheSameAnswers(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes some seconds")
	}
	t.Parallel()
	built, imported := newPath(t), newPath(t)
	must(ingest.Build(t.Context(), built, small))
	dump := filepath.Join(t.TempDir(), "dump.txt")
	if err := ingest.ExportFile(t.Context(), dump, open(t, built), ingest.Options{}); err != nil {
		t.Fatal(err)
	}
	text := must(os.Open(dump))
	defer text.Close()
	got := must(ingest.Import(t.Context(), imported, text, small))
	if ofDump(got) != (ingest.Summary{Kept: got.Games}) {
		t.Errorf("got %+v", got)
	}
	var again bytes.Buffer
	err := ingest.Export(t.Context(), &again, open(t, imported), ingest.Options{})
	if err != nil || !bytes.Equal(again.Bytes(), must(os.ReadFile(dump))) {
		t.Errorf("the second export differs: %v", err)
	}
}

// firstWrite keeps what it is first given, and then is full.
type firstWrite struct{ kept []byte }

var errFull = errors.New("full")

func (w *firstWrite) Write(p []byte) (int, error) {
	w.kept = append(w.kept, p...)
	return len(p), errFull
}

func TestExportAsXZ(t *testing.T) {
	t.Parallel()
	path, _ := builtFile(t)
	var w firstWrite
	if err := ingest.Export(t.Context(), &w, open(t, path), ingest.Options{XZ: true}); !errors.Is(err, errFull) {
		t.Fatalf("got %v", err)
	}
	got := must(ingest.Import(t.Context(), newPath(t), bytes.NewReader(w.kept), small))
	if kept := got.Kept; kept == 0 || ofDump(got) != (ingest.Summary{Kept: kept, Missing: got.Games - kept}) {
		t.Errorf("got %+v", got)
	}
}

// ofDump returns what a summary says of the dump alone.
func ofDump(s ingest.Summary) ingest.Summary {
	s.Games, s.Solvable, s.Size = 0, 0, 0
	return s
}
