package store

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"

	"github.com/numbers/numbers/solver/game"
)

// The versions of the format. The second is written only for what the first cannot hold.
const (
	recordFormat = 1 // a pool of the standard game, with every answer's steps
	rowFormat    = 2 // any variant, with only how each game turns out
)

// The ways in which a file can fail to answer.
var (
	ErrNotCovered = errors.New("the game is not in the answer file")
	ErrDamaged    = errors.New("the answer file is damaged")
	ErrForeign    = errors.New("not an answer file")
	ErrUngraded   = errors.New("the answer file has not been graded")
	ErrNoAnswers  = errors.New("the answer file holds only how each game of its variant turns out, and no steps or grades")
	ErrNewer      = errors.New("the answer file is from a newer release")
)

// An Origin tells where a file's answers came from.
type Origin string

// The origins. Answers from a dump are nearest and shortest, but they may not
// be the gentlest.
const (
	OriginSolver Origin = "solver"
	OriginDump   Origin = "dump"
)

// A Header is what a file says about itself.
type Header struct {
	Pool     game.Pool
	Origin   Origin
	FromDump int // how many games were answered by a line of the dump
}

const (
	headerBucket = "numbers"
	recordBucket = "records"
	gradeBucket  = "game-grades"

	keyFormat   = "format"
	keyLarge    = "large-tiles"
	keyTargets  = "targets"
	keyOrigin   = "origin"
	keyFromDump = "from-dump"
	keyGrades   = "grades"
	keyVariant  = "variant"
	keyModel    = "model"

	targetRange = "100-999"

	// pageSize holds 23 records with 2% to spare; smaller pages waste more.
	pageSize = 64 << 10

	// sealedSize is the most bytes in a stored value.
	sealedSize = len(game.Record{}) + crc32.Size
)

// selectionsFor returns the selections that records must be for.
func (h Header) selectionsFor(records []game.Record) ([]game.Selection, error) {
	selections := h.Pool.Selections()
	if len(records) != len(selections) || h.Origin == "" {
		return nil, fmt.Errorf("an answer file needs an origin and %d records, not %q and %d", len(selections), h.Origin, len(records))
	}
	return selections, nil
}

func (h Header) fields() map[string]string {
	return map[string]string{
		keyFormat:   strconv.Itoa(recordFormat),
		keyLarge:    strings.Trim(fmt.Sprint(h.Pool.LargeTiles()), "[]"),
		keyTargets:  targetRange,
		keyOrigin:   string(h.Origin),
		keyFromDump: strconv.Itoa(h.FromDump),
	}
}

// parseHeader reads a header whose absent or damaged fields are "".
func (f *File) parseHeader(field func(key string) string) (err error) {
	f.version, err = strconv.Atoi(field(keyFormat))
	if err == nil && f.version > rowFormat {
		return fmt.Errorf("%w: it has format version %d, and this release reads up to %d", ErrNewer, f.version, rowFormat)
	}
	if f.version == rowFormat {
		f.header.Origin = OriginSolver
		f.rows, err = parseLayout(field(keyVariant))
		return err
	}
	var large []int
	for text := range strings.FieldsSeq(field(keyLarge)) {
		tile, _ := strconv.Atoi(text) // NewPool refuses the 0
		large = append(large, tile)
	}
	pool, poolErr := game.NewPool(large...)
	fromDump, countErr := strconv.Atoi(field(keyFromDump))
	f.header = Header{pool, Origin(field(keyOrigin)), fromDump}
	if f.version < 1 || poolErr != nil || countErr != nil || f.header.Origin == "" || field(keyTargets) != targetRange {
		return errHeader
	}
	return nil
}

var errHeader = damaged("its header is unreadable")

func damaged(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrDamaged, fmt.Sprintf(format, args...))
}

// recordKey is big-endian, so that keys sort as selections do.
func recordKey(s game.Selection) []byte {
	key := make([]byte, 0, 2*len(s))
	for _, tile := range s {
		key = binary.BigEndian.AppendUint16(key, tile)
	}
	return key
}

// checksum covers the key too, so a value is no good under any other.
func checksum(key, value []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE(key), crc32.IEEETable, value)
}

// seal returns value and its checksum: bbolt checks no data itself.
func seal(key, value []byte) []byte {
	sealed := append(make([]byte, 0, len(value)+crc32.Size), value...)
	return binary.LittleEndian.AppendUint32(sealed, checksum(key, value))
}

// unseal returns the value inside stored, or nil if it is absent or damaged.
func unseal(key, stored []byte) []byte {
	size := len(stored) - crc32.Size
	if size < 0 || size > pageSize || binary.LittleEndian.Uint32(stored[size:]) != checksum(key, stored[:size]) {
		return nil
	}
	return stored[:size]
}
