package ingest

import (
	"bytes"
	"context"
	"errors"
	"io"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/solver/ordered"
	"github.com/numbers/numbers/store"
)

// Import fills an answer file at path from a dump: answer lines in any order,
// as plain text or xz.
//
// Every line is replayed, and set against the solver's answer. An exact line
// that is as short keeps its own steps; the solver supplies whatever the dump
// lacks or does worse. A bad line gives a [*notation.LineError]. If Import
// fails, whatever was at path is still there.
func Import(ctx context.Context, path string, dump io.Reader, opts Options) (Summary, error) {
	// The lease is only tried for now: the dump may come from a program that needs it.
	held, err := opts.lease(ctx, path, true)
	if err != nil {
		return Summary{}, err
	}
	held.release()
	text := openDump(ctx, dump, opts.report)
	defer text.close()
	records, err := solver.SolvePool(ctx, opts.Variant, opts.workers(), nil)
	if err != nil {
		return Summary{}, err
	}
	l := newLedger(opts, records)
	if err := l.read(ctx, notation.NewLines(text, maxLine)); err != nil {
		if _, ok := errors.AsType[*notation.LineError](err); ok {
			return Summary{}, text.blame(err)
		}
		return Summary{}, err
	}
	if l.named == 0 {
		return Summary{}, game.Invalidf("the dump has no usable line")
	}
	l.tally.Missing = len(records)*targets - l.named
	held, err = opts.lease(ctx, path, true)
	if err != nil {
		return Summary{}, err
	}
	defer held.release()
	header := store.Header{Variant: opts.Variant, Imported: true, FromDump: l.tally.Kept}
	summary, err := opts.write(ctx, held, header, records)
	l.tally.Games, l.tally.Solvable, l.tally.Size = summary.Games, summary.Solvable, summary.Size
	return l.tally, err
}

// A batch is some lines of a dump, and then what they claim.
type batch struct {
	text   []byte
	lines  []line
	claims []claim
}

type line struct {
	number, end int
	err         error
}

const (
	maxLine    = 64 << 10
	batchBytes = 256 << 10
)

// read checks lines on all cores, and enters them in their order.
func (l *ledger) read(ctx context.Context, lines *notation.Lines) error {
	p := ordered.Start(ctx, l.opts.workers(), func(_ context.Context, b *batch) error {
		l.check(b)
		return nil
	}, l.enter)
	var readErr error
	for more := true; more && readErr == nil; more = p.Send() {
		readErr = p.Job.fill(lines, l.opts.SkipBad != nil)
	}
	err := p.Wait()
	if err != nil || errors.Is(readErr, io.EOF) {
		return err
	}
	return readErr
}

func (b *batch) fill(lines *notation.Lines, skipBad bool) error {
	b.text, b.lines = b.text[:0], b.lines[:0]
	for len(b.text) < batchBytes {
		text, err := lines.Next()
		if err != nil {
			lineErr, ok := errors.AsType[*notation.LineError](err)
			if !ok || !skipBad {
				return err
			}
			b.lines = append(b.lines, line{lineErr.Line, len(b.text), lineErr.Err})
			return nil
		}
		if comment := bytes.IndexByte(text, '#'); comment >= 0 {
			text = text[:comment]
		}
		text = bytes.TrimSpace(text)
		if len(text) > 0 {
			b.text = append(b.text, text...)
			b.lines = append(b.lines, line{number: lines.Number, end: len(b.text)})
		}
	}
	return nil
}
