package store

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/record"
)

// The versions of the format. Each is written only for what those before it cannot hold.
const (
	recordFormat = 1 // a pool of the standard game, with every answer's steps
	rowFormat    = 2 // any variant, with only how each game turns out
	widerFormat  = 3 // the same, with a tile of 0 or rules that are not plain
)

// The ways in which a file can fail to answer.
var (
	ErrDamaged = errors.New("the answer file is damaged")
	ErrForeign = errors.New("not an answer file")
	ErrNewer   = errors.New("the answer file is from a newer release")
)

var errNoAnswers = errors.New(
	"the answer file holds only how each game of its variant turns out, and no steps or grades")

// A Header is what a file says about itself.
type Header struct {
	Path string // that it was opened by
	// Format is 1 if the file has every answer's steps, and may have grades. It is 2 or 3 if it has only rows.
	Format  int
	Variant game.Variant
	// Imported answers are nearest and shortest, but they may not be the gentlest.
	Imported bool
	FromDump int // how many games were answered by a line of the dump
}

// HasSteps reports whether the file holds whole answers, and not just how near and how long they are.
func (h Header) HasSteps() bool { return h.Format == recordFormat }

// A bucket has a value for each selection.
type bucket int

const (
	recordBucket bucket = iota
	gradeBucket
	stepBucket
	difficultyBucket
	solutionBucket
	buckets
)

var bucketTable = [buckets]struct {
	name, holds string
	ofSets      bool
	measure     func(record.Grade) int // that it holds as sets, if any
}{
	recordBucket:     {"records", "record", false, nil},
	gradeBucket:      {"game-grades", "grade record", false, nil},
	stepBucket:       {"step-sets", "record of steps", true, nil},
	difficultyBucket: {"difficulty-sets", "record of difficulties", true, record.Grade.Difficulty},
	solutionBucket:   {"solution-sets", "record of solutions", true, record.Grade.Solutions},
}

const (
	headerBucket = "numbers"

	keyFormat   = "format"
	keyLarge    = "large-tiles"
	keyTargets  = "targets"
	keyOrigin   = "origin"
	keyFromDump = "from-dump"
	keyGrades   = "grades"
	keyVariant  = "variant"
	keyModel    = "model"

	originSolver = "solver"
	originDump   = "dump"
	targetRange  = "100-999"

	// pageSize holds 23 records with 2% to spare; smaller pages waste more.
	pageSize = 64 << 10
	// mostValueBytes is more than any value takes. The longest is the row of the widest span.
	mostValueBytes = 128 << 10
)

// fields returns those of a header of format 1.
func (h Header) fields() map[string]string {
	_, large := h.Variant.Piles()
	origin := originSolver
	if h.Imported {
		origin = originDump
	}
	return map[string]string{
		keyFormat:   strconv.Itoa(recordFormat),
		keyLarge:    joined(large, " "),
		keyTargets:  targetRange,
		keyOrigin:   origin,
		keyFromDump: strconv.Itoa(h.FromDump),
	}
}

func joined(tiles []int, separator string) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(tiles), "[]"), " ", separator)
}

// parseHeader reads a header whose absent or damaged fields are "".
func (f *File) parseHeader(field func(key string) string) error {
	format, _ := strconv.Atoi(field(keyFormat))
	switch {
	case format > widerFormat:
		return fmt.Errorf("%w: it has format version %d, and this release reads up to %d", ErrNewer, format,
			widerFormat)
	case format >= rowFormat:
		l, err := parseLayout(field(keyVariant))
		if err == nil {
			f.layout, f.supply = l, l.supply
			f.header.Format, f.header.Variant = format, l.variant
		}
		return err
	}
	large := new(game.Range)
	for text := range strings.FieldsSeq(field(keyLarge)) {
		tile, _ := strconv.Atoi(text) // Supply refuses the 0
		large = large.With(tile, tile)
	}
	fromDump, countErr := strconv.Atoi(field(keyFromDump))
	origin := field(keyOrigin)
	f.header = Header{f.header.Path, format, game.Variant{LargeTiles: large}.Filled(), origin != originSolver, fromDump}
	var poolErr error
	f.supply, poolErr = f.header.Variant.Supply()
	sound := format == recordFormat && large.Len() > 0 && origin != "" && field(keyTargets) == targetRange
	if !sound || poolErr != nil || countErr != nil {
		return errHeader
	}
	return nil
}

var errHeader = damaged("its header is unreadable")

func damaged(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrDamaged, fmt.Sprintf(format, args...))
}

// appendKey writes tiles big-endian, and from format 2 after their number, so that keys sort as selections do.
func appendKey[Tile int | uint16](dst []byte, format int, selection []Tile) []byte {
	if format != recordFormat {
		dst = append(dst, byte(len(selection)))
	}
	for _, tile := range selection {
		dst = binary.BigEndian.AppendUint16(dst, uint16(tile))
	}
	return dst
}

// appendSealed appends a key and what is to be stored under it: the value and a checksum, since bbolt
// checks no data itself. The checksum covers the key too, so a value is no good under any other.
func appendSealed(dst, key, value []byte) []byte {
	start := len(dst)
	dst = append(append(dst, key...), value...)
	return binary.LittleEndian.AppendUint32(dst, crc32.ChecksumIEEE(dst[start:]))
}

// unseal takes a key followed by what is stored under it. It returns the value, and whether
// that is there and undamaged.
func unseal(keyed []byte, keySize int) (value []byte, sound bool) {
	end := len(keyed) - crc32.Size
	if end < keySize || binary.LittleEndian.Uint32(keyed[end:]) != crc32.ChecksumIEEE(keyed[:end]) {
		return nil, false
	}
	return keyed[keySize:end], true
}
