package ingest

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"runtime"

	"github.com/ulikunitz/xz"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/store"
)

// ExportOptions adjust [Export] and [ExportFile].
type ExportOptions struct {
	XZ       bool // compress, on all cores
	Progress Progress
}

// Export writes the answer line of every game in file, in ascending order.
func Export(ctx context.Context, w io.Writer, file *store.File, opts ExportOptions) error {
	// Each run of selections is an xz stream of its own. At 7 MB of text, that
	// costs next to nothing in size.
	runSize := 8
	if opts.XZ {
		runSize = 128
	}
	selections := file.Header().Pool.Selections()
	written := opts.Progress.counter((len(selections) + runSize - 1) / runSize)
	type run struct {
		selections []game.Selection
		out        bytes.Buffer
	}
	return inOrder(ctx, runtime.GOMAXPROCS(0), func(r *run) bool {
		n := min(runSize, len(selections))
		r.selections, selections = selections[:n], selections[n:]
		return len(selections) > 0
	}, func(ctx context.Context, r *run) error {
		r.out.Reset()
		return exportRun(ctx, &r.out, file, r.selections, opts.XZ)
	}, func(r *run) error {
		defer written()
		_, err := r.out.WriteTo(w)
		return err
	})
}

func exportRun(ctx context.Context, w io.Writer, file *store.File, run []game.Selection, compress bool) error {
	if compress {
		packer, err := xz.NewWriter(w)
		if err != nil {
			return err
		}
		return errors.Join(exportRun(ctx, packer, file, run, false), packer.Close())
	}
	var text []byte
	return file.Scan(ctx, run, func(tiles game.Selection, record *game.Record) error {
		text = text[:0]
		answer := game.Answer{Game: tiles.Game(0)}
		for target := game.MinTarget; target <= game.MaxTarget; target++ {
			answer.Game.Target = game.Int(int64(target))
			if err := record.Answer(&answer, tiles, game.Usual()); err != nil {
				return file.Damaged(err)
			}
			text = append(notation.AppendLine(text, answer), '\n')
		}
		_, err := w.Write(text)
		return err
	})
}

// ExportFile is [Export] to a file that appears whole or not at all. It will
// not replace an answer file.
func ExportFile(ctx context.Context, path string, file *store.File, opts ExportOptions) error {
	export := func(path string) error {
		out, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o644)
		if err != nil {
			return err
		}
		return errors.Join(Export(ctx, out, file, opts), out.Close())
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return export(path) // a pipe or a device must be written to, not replaced
	}
	if answers, _ := isAnswerFile(path); answers {
		return game.Invalidf("%s is an answer file, which a dump must not replace", path)
	}
	return replace(ctx, path, export)
}
