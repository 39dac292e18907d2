package ingest

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"slices"

	"github.com/ulikunitz/xz"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/ordered"
)

// The xz library takes a file cut between blocks for a whole one, and gives a
// block whatever dictionary it asks for. This survey, from the end of the file
// backwards, catches both before any decoding. The library checks the rest.

const (
	xzMagic       = "\xfd7zXZ\x00"
	xzFooterMagic = "YZ"
	xzEdgeSize    = 12 // of a stream's header, and of its footer

	maxDictionary     = 256 << 20
	maxDictionaryCode = 32
)

// A stream is a part of an xz file that can be unpacked by itself.
type stream struct {
	packed *io.SectionReader
	size   int64 // unpacked
}

// surveyXZ returns the streams of file in order, and the unpacked size of them all.
func surveyXZ(file *io.SectionReader) (streams []stream, unpacked int64, err error) {
	footer := make([]byte, xzEdgeSize)
	for end := file.Size(); end > 0; {
		if _, err := file.ReadAt(footer, end-xzEdgeSize); err != nil {
			return nil, 0, corrupt(errors.New("it is too short"))
		}
		if string(footer[xzEdgeSize-4:]) == "\x00\x00\x00\x00" {
			end -= 4 // padding between streams
			continue
		}
		if string(footer[xzEdgeSize-2:]) != xzFooterMagic {
			return nil, 0, corrupt(errors.New("a stream has no footer"))
		}
		indexSize := 4 * (int64(binary.LittleEndian.Uint32(footer[4:])) + 1)
		start, size, err := surveyStream(file, end-xzEdgeSize-indexSize)
		if err != nil {
			return nil, 0, err
		}
		streams = append(streams, stream{io.NewSectionReader(file, start, end-start), size})
		end, unpacked = start, unpacked+size
		if unpacked > maxDump {
			return nil, 0, errTooBig
		}
	}
	slices.Reverse(streams)
	return streams, unpacked, nil
}

// mostHeld is the largest stream that is unpacked whole. Those of an export are about 7 MB.
const mostHeld = 16 << 20

// unpackXZ writes the text of some streams. If none is large, it unpacks them on all cores.
func unpackXZ(ctx context.Context, w io.Writer, streams []stream) error {
	if !slices.ContainsFunc(streams, func(s stream) bool { return s.size > mostHeld }) {
		unpack := func(_ context.Context, text *bytes.Buffer, s stream) error {
			text.Grow(int(s.size) + bytes.MinRead)
			return s.unpack(text)
		}
		return ordered.Each(ctx, 0, slices.Values(streams), 1, unpack, func(text *bytes.Buffer) error {
			_, err := text.WriteTo(w)
			return err
		})
	}
	for _, s := range streams {
		if err := s.unpack(w); err != nil {
			return err
		}
	}
	return nil
}

func (s stream) unpack(w io.Writer) error {
	text, err := xz.NewReader(bufio.NewReaderSize(s.packed, 64<<10)) // the library reads a byte at a time
	if err != nil {
		return corrupt(err)
	}
	size, err := io.Copy(w, io.LimitReader(xzErrors{text}, s.size+1))
	if err == nil && size != s.size {
		return corrupt(errors.New("a stream does not match its index"))
	}
	return err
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

// surveyStream returns where the stream with this index starts, and its
// unpacked size.
func surveyStream(file *io.SectionReader, indexAt int64) (start, unpacked int64, err error) {
	index := newVarints(file, indexAt)
	var blocks []int64
	start = indexAt
	indicator, count := index.next(), index.next()
	for ; count > 0 && !index.failed && start > 0; count-- {
		size := (index.next() + 3) &^ 3
		index.failed = index.failed || size == 0
		blocks = append(blocks, size)
		start -= size
		unpacked = min(unpacked+index.next(), maxDump+1)
	}
	magic := make([]byte, len(xzMagic))
	_, err = file.ReadAt(magic, start-xzEdgeSize)
	if err != nil || string(magic) != xzMagic || indicator != 0 || index.failed {
		return 0, 0, corrupt(errors.New("a stream does not match its index"))
	}
	at := start
	for _, size := range blocks {
		if err := surveyBlock(file, at); err != nil {
			return 0, 0, err
		}
		at += size
	}
	return start - xzEdgeSize, unpacked, nil
}

// surveyBlock refuses a block that asks for more than the library can give. It
// leaves a faulty header for the library to report.
func surveyBlock(file *io.SectionReader, at int64) error {
	header := make([]byte, 1024)
	_, _ = file.ReadAt(header, at)
	size := 4 * int(header[0])
	if crc32.ChecksumIEEE(header[:size]) != binary.LittleEndian.Uint32(header[size:]) {
		return nil
	}
	flags, fields := header[1], newVarints(file, at+2)
	if filters := 1 + flags&3; filters > 1 {
		return game.Invalidf(
			"the xz file has a filter such as --x86 or --delta, which cannot be read here: pipe it through xz -dc")
	}
	for _, hasSize := range []byte{0x40, 0x80} {
		if flags&hasSize != 0 {
			fields.next()
		}
	}
	const lzma2 = 0x21
	filter, propertiesSize := fields.next(), fields.next()
	if filter == lzma2 && propertiesSize == 1 && fields.next() > maxDictionaryCode {
		return game.Invalidf("the xz dictionary is past the limit of %d MiB", maxDictionary>>20)
	}
	return nil
}

// varints reads xz's integers, and remembers a failure.
type varints struct {
	in     *bufio.Reader
	failed bool
}

func newVarints(file *io.SectionReader, at int64) *varints {
	rest := io.NewSectionReader(file, max(at, 0), file.Size())
	return &varints{in: bufio.NewReaderSize(rest, 64), failed: at < 0}
}

func (v *varints) next() int64 {
	n, err := binary.ReadUvarint(v.in)
	v.failed = v.failed || err != nil
	return int64(min(n, 1<<48)) // far past any limit, and safe to add up
}
