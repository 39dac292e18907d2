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
	for i := range uint(len(dst)) {
		bits := binary.LittleEndian.Uint32(packed[i*gradeBits/8:]) >> (i * gradeBits % 8)
		dst[i] = game.Grade{Solutions: uint16(bits & (1<<solutionBits - 1)), Ease: game.Ease(bits >> solutionBits & (1<<easeBits - 1))}
	}
}
