package store

import (
	"encoding/binary"
	"fmt"

	"github.com/numbers/numbers/solver/game"
)

// A grade takes 23 bits. With 24, a page would hold 23 grade records instead of
// 25, and the file would be 3 MB larger.
const (
	solutionBits = 11
	easeBits     = 12
	gradeBits    = solutionBits + easeBits

	// The spare byte lets the last grade be read as four bytes, like the others.
	gradesSize = (game.Targets*gradeBits+7)/8 + 1
)

func packGrades(grades *game.Grades) ([]byte, error) {
	packed := make([]byte, gradesSize)
	for i, grade := range grades {
		if grade.Solutions>>solutionBits != 0 || grade.Ease>>easeBits != 0 {
			return nil, fmt.Errorf("the grade %+v is too large to store", grade)
		}
		at := packed[i*gradeBits/8:]
		bits := uint32(grade.Solutions) | uint32(grade.Ease)<<solutionBits
		binary.LittleEndian.PutUint32(at, binary.LittleEndian.Uint32(at)|bits<<(i*gradeBits%8))
	}
	return packed, nil
}

func unpackGrades(dst *game.Grades, packed []byte) {
	grade := func(bits uint64) game.Grade {
		return game.Grade{Solutions: uint16(bits & (1<<solutionBits - 1)), Ease: game.Ease(bits >> solutionBits & (1<<easeBits - 1))}
	}
	// Eight grades take a whole number of bytes, so their shifts are constants.
	rest := dst[:]
	for ; len(rest) >= 8 && len(packed) >= 25; rest, packed = rest[8:], packed[gradeBits:] {
		const pair = 2 * gradeBits
		a, b := binary.LittleEndian.Uint64(packed), binary.LittleEndian.Uint64(packed[pair/8:])>>(pair%8)
		c, d := binary.LittleEndian.Uint64(packed[2*pair/8:])>>(2*pair%8), binary.LittleEndian.Uint64(packed[3*pair/8:])>>(3*pair%8)
		rest[0], rest[1], rest[2], rest[3] = grade(a), grade(a>>gradeBits), grade(b), grade(b>>gradeBits)
		rest[4], rest[5], rest[6], rest[7] = grade(c), grade(c>>gradeBits), grade(d), grade(d>>gradeBits)
	}
	for i := range rest {
		rest[i] = grade(uint64(binary.LittleEndian.Uint32(packed[i*gradeBits/8:]) >> (i * gradeBits % 8)))
	}
}
