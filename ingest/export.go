package ingest

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"iter"
	"os"
	"time"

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
	return store.Walk(ctx, file, selections, store.WalkOptions{Run: runSize}, func(out *bytes.Buffer, run iter.Seq[*store.Games]) error {
		out.Reset()
		if !opts.XZ {
			return exportRun(out, run)
		}
		packer, err := xz.NewWriter(out)
		if err != nil {
			return err
		}
		return errors.Join(exportRun(packer, run), packer.Close())
	}, func(out *bytes.Buffer) error {
		defer written()
		_, err := out.WriteTo(w)
		return err
	})
}

func exportRun(w io.Writer, run iter.Seq[*store.Games]) error {
	var text []byte
	for games := range run {
		text = text[:0]
		answer := game.Answer{Game: games.Tiles.Game(0)}
		for target := game.MinTarget; target <= game.MaxTarget; target++ {
			answer.Game.Target = game.Int(int64(target))
			if err := games.Answer(&answer, game.Usual()); err != nil {
				return err
			}
			text = append(notation.AppendLine(text, answer), '\n')
		}
		if _, err := w.Write(text); err != nil {
			return err
		}
	}
	return nil
}

// ExportFile is [Export] to a file that appears whole or not at all. It will
// not replace an answer file.
func ExportFile(ctx context.Context, path string, file *store.File, opts ExportOptions) error {
	export := func(path string) error {
		out, err := openToWrite(ctx, path)
		if err != nil {
			return err
		}
		// A pipe whose reader has stalled would hold a write for ever.
		defer context.AfterFunc(ctx, func() { _ = out.SetWriteDeadline(time.Now()) })()
		err = errors.Join(Export(ctx, out, file, opts), out.Close())
		return cmp.Or(ctx.Err(), err)
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() && !info.IsDir() {
		return export(path) // a pipe or a device must be written to, not replaced
	}
	if answers, _ := isAnswerFile(path); answers {
		return game.Invalidf("%s is an answer file, which a dump must not replace", path)
	}
	held, err := leaseFile(ctx, path, nil)
	if err != nil {
		return err
	}
	defer held.release()
	return held.replace(ctx, export)
}

// openToWrite gives up when ctx ends, as opening a pipe waits for a reader.
func openToWrite(ctx context.Context, path string) (*os.File, error) {
	type result struct {
		file *os.File
		err  error
	}
	opened := make(chan result)
	go func() {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o644)
		select {
		case opened <- result{file, err}:
		case <-ctx.Done():
			_ = file.Close() // nothing was written
		}
	}()
	select {
	case r := <-opened:
		return r.file, r.err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
