package ingest

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"sync/atomic"

	"github.com/numbers/numbers/solver/game"
)

// maxDump is the most bytes in a dump, unpacked.
const maxDump = 8 << 30

var errTooBig = game.Invalidf("the dump is past the limit of %d GiB unpacked", maxDump>>30)

// dumpText is a dump as plain text. Unpacking is most of an import's work, so
// it runs well ahead of the reader and never waits for it to be scheduled.
type dumpText struct {
	ctx    context.Context
	close  context.CancelFunc
	packed atomic.Bool

	chunks chan []byte
	err    error  // why chunks was closed
	unread []byte // of the last chunk
}

const (
	chunkBytes  = 256 << 10
	chunksAhead = 128
)

func openDump(ctx context.Context, dump io.Reader, progress func(done, total int64)) *dumpText {
	t := &dumpText{chunks: make(chan []byte, chunksAhead)}
	t.ctx, t.close = context.WithCancel(ctx)
	// A read of standard input cannot be interrupted, so nothing waits for this.
	go func() {
		t.err = t.unpack(dump, progress)
		close(t.chunks)
	}()
	return t
}

func (t *dumpText) Read(p []byte) (int, error) {
	for len(t.unread) == 0 {
		var open bool
		select {
		case t.unread, open = <-t.chunks:
			if !open {
				return 0, t.err
			}
		case <-t.ctx.Done():
			return 0, t.ctx.Err()
		}
	}
	n := copy(p, t.unread)
	t.unread = t.unread[n:]
	return n, nil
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

// otherArchives are named in an error, by their first bytes.
var otherArchives = map[string]string{
	"\x1f\x8b": "gzip", "BZh": "bzip2", "\x28\xb5\x2f\xfd": "zstd", "PK\x03\x04": "zip",
	"7z\xbc\xaf": "7-Zip", "\x04\x22\x4d\x18": "lz4", "\x5d\x00\x00": "lzma",
}

func (t *dumpText) unpack(dump io.Reader, progress func(done, total int64)) error {
	file := section(dump)
	in := bufio.NewReader(dump)
	magic, _ := in.Peek(len(xzMagic))
	for start, kind := range otherArchives {
		if strings.HasPrefix(string(magic), start) {
			const unread = "the dump is packed with %s, but only xz and plain text can be read: unpack it first"
			return game.Invalidf(unread, kind)
		}
	}
	if len(magic) == 0 || string(magic) != xzMagic[:len(magic)] {
		var size int64
		if file != nil {
			size = file.Size()
		}
		return t.send(in, size, progress)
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
	streams, size, err := surveyXZ(file)
	if err != nil {
		return err
	}
	text, unpacked := io.Pipe()
	defer text.Close()
	go func() { unpacked.CloseWithError(unpackXZ(t.ctx, unpacked, streams)) }()
	return t.send(text, size, progress)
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

// send passes text on in chunks. It always ends with an error, at best io.EOF.
func (t *dumpText) send(text io.Reader, size int64, progress func(done, total int64)) error {
	// Beyond those in the channel, one is being read and one filled.
	var ring [chunksAhead + 2][]byte
	for i, done := 0, int64(0); max(done, size) <= maxDump; i = (i + 1) % len(ring) {
		if ring[i] == nil {
			ring[i] = make([]byte, chunkBytes)
		}
		n, err := text.Read(ring[i])
		select {
		case t.chunks <- ring[i][:n]:
		case <-t.ctx.Done():
			return t.ctx.Err()
		}
		if err != nil {
			return err
		}
		done += int64(n)
		progress(done, size)
	}
	return errTooBig
}
