package ingest

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"slices"

	"github.com/ulikunitz/xz"
	"github.com/ulikunitz/xz/lzma"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/ordered"
)

// The xz library takes a file cut between blocks for a whole one. This survey, from the end of the
// file backwards, catches that before any decoding. The library checks the rest.

const (
	xzMagic       = "\xfd7zXZ\x00"
	xzFooterMagic = "YZ"
	xzEdgeSize    = 12 // of a stream's header, and of its footer

	maxDictionary = 256 << 20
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
	packed := bufio.NewReaderSize(s.packed, 64<<10) // the library reads a byte at a time
	text, err := xz.ReaderConfig{DictCap: maxDictionary}.NewReader(packed)
	if err != nil {
		return corrupt(err)
	}
	size, err := io.Copy(w, io.LimitReader(xzErrors{text}, s.size+1))
	if err == nil && size != s.size {
		return corrupt(errors.New("a stream does not match its index"))
	}
	return err
}

// xzErrors says whose fault the library's errors are, and tells a sound file that it cannot read from a corrupt one.
type xzErrors struct{ io.Reader }

func (r xzErrors) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	switch _, isGreedy := errors.AsType[*lzma.ErrDictSize](err); {
	case err == nil, errors.Is(err, io.EOF):
		return n, err
	case isGreedy:
		return n, game.Invalidf("the xz dictionary is past the limit of %d MiB", maxDictionary>>20)
	case err.Error() == "xz: unsupported filter count":
		return n, game.Invalidf(
			"the xz file has a filter such as --x86 or --delta, which cannot be read here: pipe it through xz -dc")
	}
	return n, corrupt(err)
}

func corrupt(cause error) error {
	return game.Invalidf("the xz file is corrupt or cut short: %v", cause)
}

// surveyStream returns where the stream with this index starts, and its
// unpacked size.
func surveyStream(file *io.SectionReader, indexAt int64) (start, unpacked int64, err error) {
	index := newVarints(file, indexAt)
	start = indexAt
	indicator, count := index.next(), index.next()
	for ; count > 0 && !index.failed && start > 0; count-- {
		size := (index.next() + 3) &^ 3
		index.failed = index.failed || size == 0
		start -= size
		unpacked = min(unpacked+index.next(), maxDump+1)
	}
	magic := make([]byte, len(xzMagic))
	_, err = file.ReadAt(magic, start-xzEdgeSize)
	if err != nil || string(magic) != xzMagic || indicator != 0 || index.failed {
		return 0, 0, corrupt(errors.New("a stream does not match its index"))
	}
	return start - xzEdgeSize, unpacked, nil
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
