package ingest

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"time"

	"github.com/ulikunitz/xz"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/solver/ordered"
	"github.com/numbers/numbers/solver/record"
	"github.com/numbers/numbers/store"
)

// Export writes the answer line of every game in file, in ascending order.
func Export(ctx context.Context, w io.Writer, file *store.File, opts Options) error {
	// Each run of selections is an xz stream of its own. At 7 MB of text, that
	// costs next to nothing in size.
	runSize := 8
	if opts.XZ {
		runSize = 128
	}
	variant := file.Header().Variant
	supply, _ := variant.Supply() // a file's variant is valid
	exported := opts.counter(variant)
	runs := slices.Chunk(slices.Collect(supply.Selections(nil)), runSize)
	return ordered.Each(ctx, 0, runs, 1, func(ctx context.Context, out *bytes.Buffer, run [][]int) error {
		if !opts.XZ {
			return exportRun(ctx, out, file, run, exported)
		}
		// A line repeats only its neighbours, so a small dictionary saves a third of the packing, for 7% more bytes.
		packer, err := xz.WriterConfig{DictCap: 64 << 10}.NewWriter(out)
		if err != nil {
			return err
		}
		return errors.Join(exportRun(ctx, packer, file, run, exported), packer.Close())
	}, func(out *bytes.Buffer) error {
		_, err := out.WriteTo(w)
		return err
	})
}

func exportRun(ctx context.Context, w io.Writer, file *store.File, run [][]int, exported func()) error {
	var text []byte
	entry := store.Entry{Record: new(record.Record)}
	for _, selection := range run {
		if err := cmp.Or(ctx.Err(), file.Read(selection, &entry)); err != nil {
			return err
		}
		text = text[:0]
		answer := game.Answer{Game: game.New(selection, game.MinTarget)}
		tiles, _ := record.SelectionOf(selection)
		for target := game.MinTarget; target <= game.MaxTarget; target++ {
			answer.Game.Target = game.Int(int64(target))
			if fault := entry.Record.Answer(&answer, tiles, game.Usual()); fault != nil {
				return fmt.Errorf("%s: %w: %w", file.Header().Path, store.ErrDamaged, fault)
			}
			text = append(notation.AppendLine(text, &answer), '\n')
		}
		if _, err := w.Write(text); err != nil {
			return err
		}
		exported()
	}
	return nil
}

// ExportFile is [Export] to a file that appears whole or not at all. It will
// not replace an answer file.
func ExportFile(ctx context.Context, path string, file *store.File, opts Options) error {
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
	_, err = held.replace(ctx, export)
	return err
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
