package ingest

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"sync/atomic"

	"github.com/ulikunitz/xz"

	"github.com/numbers/numbers/solver/game"
)

// maxDump is the most bytes in a dump, unpacked.
const maxDump = 8 << 30

var errTooBig = game.Invalidf("the dump is past the limit of %d GiB unpacked", maxDump>>30)

// dumpText is a dump as plain text. Unpacking runs beside its reader, since it
// is most of the work.
type dumpText struct {
	*io.PipeReader
	packed atomic.Bool
}

func openDump(ctx context.Context, dump io.Reader, progress Progress) *dumpText {
	r, w := io.Pipe()
	text := &dumpText{PipeReader: r}
	// A read of standard input cannot be interrupted, so nothing waits for it.
	stop := context.AfterFunc(ctx, func() { w.CloseWithError(ctx.Err()) })
	go func() {
		defer stop()
		w.CloseWithError(text.unpack(w, dump, progress))
	}()
	return text
}

// blame returns the fault behind a bad line. Corrupt xz gives garbage for a
// while before the checksum fails.
func (t *dumpText) blame(lineErr error) error {
	const whileLonger = 16 << 20
	if t.packed.Load() {
		if _, err := io.CopyN(io.Discard, t, whileLonger); err != nil && !errors.Is(err, io.EOF) {
			return err
		}
	}
	return lineErr
}

func (t *dumpText) unpack(w io.Writer, dump io.Reader, progress Progress) error {
	file := section(dump)
	in := bufio.NewReader(dump)
	if magic, _ := in.Peek(len(xzMagic)); len(magic) == 0 || string(magic) != xzMagic[:len(magic)] {
		var size int64
		if file != nil {
			size = file.Size()
		}
		return copyText(w, in, size, progress)
	}
	t.packed.Store(true)
	if file == nil {
		spool, err := os.CreateTemp("", "numbers-dump-")
		if err != nil {
			return err
		}
		_ = os.Remove(spool.Name()) // now if the system allows, so a kill leaves nothing
		defer os.Remove(spool.Name())
		defer spool.Close()
		size, err := io.Copy(spool, io.LimitReader(in, maxDump))
		if err != nil {
			return err
		}
		file = io.NewSectionReader(spool, 0, size)
	}
	size, err := surveyXZ(file)
	if err != nil {
		return err
	}
	// The library reads a byte at a time.
	text, err := xz.NewReader(bufio.NewReaderSize(file, 1<<20))
	if err != nil {
		return corrupt(err)
	}
	return copyText(w, xzErrors{text}, size, progress)
}

// section returns the unread part of dump, if that is a regular file.
func section(dump io.Reader) *io.SectionReader {
	file, ok := dump.(*os.File)
	if !ok {
		return nil
	}
	info, statErr := file.Stat()
	at, seekErr := file.Seek(0, io.SeekCurrent)
	if statErr != nil || seekErr != nil || !info.Mode().IsRegular() {
		return nil
	}
	return io.NewSectionReader(file, at, info.Size()-at)
}

func copyText(w io.Writer, text io.Reader, size int64, progress Progress) error {
	buffer := make([]byte, 64<<10)
	for done := int64(0); max(done, size) <= maxDump; {
		n, err := text.Read(buffer)
		if _, err := w.Write(buffer[:n]); err != nil {
			return err
		}
		if err != nil {
			return err // the pipe hands on io.EOF like any other
		}
		done += int64(n)
		progress.report(done, size)
	}
	return errTooBig
}

// xzErrors says whose fault the library's errors are.
type xzErrors struct{ io.Reader }

func (r xzErrors) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = corrupt(err)
	}
	return n, err
}

func corrupt(cause error) error {
	return game.Invalidf("the xz file is corrupt or cut short: %v", cause)
}
