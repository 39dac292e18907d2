package ingest

import (
	"bytes"
	"context"
	"errors"
	"io"

	"github.com/sourcegraph/conc/stream"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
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
	if err := opts.checkDestination(path); err != nil {
		return Summary{}, err
	}
	text := openDump(ctx, dump, opts.Progress)
	defer text.close()
	records, err := solver.SolvePool(ctx, opts.Pool, solver.PoolOptions{Workers: opts.workers()})
	if err != nil {
		return Summary{}, err
	}
	l := newLedger(opts, records)
	if err := l.read(ctx, notation.NewLines(text)); err != nil {
		if _, ok := errors.AsType[*notation.LineError](err); ok {
			return Summary{}, text.blame(err)
		}
		return Summary{}, err
	}
	t := &l.tally
	if t.Kept+t.Longer+t.Further+t.FalseNone == 0 {
		return Summary{}, game.Invalidf("the dump has no usable line")
	}
	t.Missing = len(records)*game.Targets - l.named
	summary, err := write(ctx, path, store.Header{Pool: opts.Pool, Origin: store.OriginDump, FromDump: t.Kept}, records)
	summary.Dump = *t
	return summary, err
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

const batchBytes = 256 << 10

// read checks lines on all cores, and enters them in their order.
func (l *ledger) read(ctx context.Context, lines *notation.Lines) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	workers := l.opts.workers()
	checks, free := stream.New().WithMaxGoroutines(workers), make(chan *batch, workers+2)
	for range cap(free) {
		free <- new(batch)
	}
	var readErr error
	for readErr == nil && ctx.Err() == nil {
		b := <-free
		readErr = b.fill(lines, l.opts.SkipBad != nil)
		checks.Go(func() stream.Callback {
			l.check(b)
			return func() {
				if ctx.Err() == nil {
					if err := l.enter(b); err != nil {
						stop(err)
					}
				}
				free <- b
			}
		})
	}
	checks.Wait()
	if ctx.Err() != nil || errors.Is(readErr, io.EOF) {
		return context.Cause(ctx)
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
		if text = bytes.TrimSpace(text); len(text) > 0 {
			b.text = append(b.text, text...)
			b.lines = append(b.lines, line{number: lines.Number(), end: len(b.text)})
		}
	}
	return nil
}
