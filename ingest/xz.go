package ingest

import (
	"bufio"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"

	"github.com/numbers/numbers/solver/game"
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

// surveyXZ returns the unpacked size of all the streams in file.
func surveyXZ(file *io.SectionReader) (unpacked int64, err error) {
	footer := make([]byte, xzEdgeSize)
	for end := file.Size(); end > 0; {
		if _, err := file.ReadAt(footer, end-xzEdgeSize); err != nil {
			return 0, corrupt(errors.New("it is too short"))
		}
		if string(footer[xzEdgeSize-4:]) == "\x00\x00\x00\x00" {
			end -= 4 // padding between streams
			continue
		}
		if string(footer[xzEdgeSize-2:]) != xzFooterMagic {
			return 0, corrupt(errors.New("a stream has no footer"))
		}
		indexSize := 4 * (int64(binary.LittleEndian.Uint32(footer[4:])) + 1)
		start, size, err := surveyStream(file, end-xzEdgeSize-indexSize)
		if err != nil {
			return 0, err
		}
		end, unpacked = start, unpacked+size
		if unpacked > maxDump {
			return 0, errTooBig
		}
	}
	return unpacked, nil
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
