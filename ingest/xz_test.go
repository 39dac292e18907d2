package ingest_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"slices"
	"strings"
	"testing"

	"github.com/numbers/numbers/ingest"
	"github.com/numbers/numbers/solver/game"
)

func unpack(t *testing.T, packed []byte) ([]byte, error) {
	return ingest.Unpack(t.Context(), bytes.NewReader(packed))
}

func TestXZCutOrFlippedAtAnyByte(t *testing.T) {
	t.Parallel()
	text := strings.Repeat(goodLine, 8)
	first := pack(text, 100)
	whole := slices.Concat(first, make([]byte, 8), pack("", 0), pack(text, 0))
	between := []int{len(first), len(first) + 4, len(first) + 8, len(whole) - len(pack(text, 0))}
	if got, err := unpack(t, whole); err != nil || string(got) != text+text {
		t.Fatalf("got %q, %v", got, err)
	}
	for at := 1; at < len(whole); at++ {
		if _, err := unpack(t, whole[:at]); errors.Is(err, game.ErrInvalid) == slices.Contains(between, at) {
			t.Errorf("cut at %d: got %v", at, err)
		}
		flipped := bytes.Clone(whole)
		flipped[at] ^= 1 << (at % 8)
		// Without its magic bytes it is taken for text, and fails as that.
		if got, err := unpack(t, flipped); at >= 6 && err == nil && string(got) != text+text {
			t.Errorf("flipped at %d: got %q", at, got)
		}
	}
}

func TestXZLimits(t *testing.T) {
	t.Parallel()
	// A dictionary of 256 MiB is twice what the library takes unless it is told. The others are 384 MiB and 4 GiB.
	for code, fits := range map[byte]bool{32: true, 33: false, 40: false} {
		greedy := pack(goodLine, 0)
		header := greedy[12:24]
		header[4] = code
		binary.LittleEndian.PutUint32(header[8:], crc32.ChecksumIEEE(header[:8]))
		got, err := unpack(t, greedy)
		refused := err != nil && strings.Contains(err.Error(), "limit of 256 MiB")
		if fits && string(got) != goodLine || !fits && !refused {
			t.Errorf("dictionary code %d: got %q, %v", code, got, err)
		}
	}

	// An index that claims 9 GiB in as many bytes as the true one took.
	huge := pack(goodLine, 0)
	index := huge[len(huge)-20 : len(huge)-12]
	binary.PutUvarint(index[3:], 9<<30)
	if _, err := unpack(t, huge); err == nil || !strings.Contains(err.Error(), "limit of 8 GiB") {
		t.Errorf("got %v", err)
	}
}
