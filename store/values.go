package store

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/record"
	"github.com/numbers/numbers/store/internal/sets"
)

// How each kind of value is packed into bytes.

// A grade takes 23 bits. With 24, a page would hold 23 grade records instead of
// 25, and the file would be 3 MB larger.
const (
	solutionBits = 11
	easeBits     = 12
	gradeBits    = solutionBits + easeBits

	// The spare byte lets the last grade be written as four bytes, like the others.
	gradesSize = (len(record.Grades{})*gradeBits+7)/8 + 1
)

func packGrades(grades *record.Grades) ([]byte, error) {
	packed := make([]byte, gradesSize)
	for i, grade := range grades {
		if grade.Solutions()>>solutionBits != 0 {
			return nil, fmt.Errorf("%d solutions is too many to store", grade.Solutions())
		}
		at := packed[i*gradeBits/8:]
		both := uint32(grade.Solutions() | grade.Ease()<<solutionBits)
		binary.LittleEndian.PutUint32(at, binary.LittleEndian.Uint32(at)|both<<(i*gradeBits%8))
	}
	return packed, nil
}

func unpackGrades(dst *record.Grades, packed []byte) {
	// Two grades fit in a word, wherever in its first byte they start.
	var padded [gradesSize + 8]byte
	copy(padded[:], packed)
	for i := uint(0); i < uint(len(dst))-1; i += 2 {
		two := int(binary.LittleEndian.Uint64(padded[i*gradeBits/8:]) >> (i * gradeBits % 8))
		dst[i], dst[i+1] = gradeIn(two), gradeIn(two>>gradeBits)
	}
}

func gradeIn(word int) record.Grade {
	return record.NewGrade(word&(1<<solutionBits-1), word>>solutionBits&(1<<easeBits-1))
}

// A stored set has a bit for each value of a record, or for each legal target.
const (
	setWords     = (record.MaxValue-record.MinValue)/64 + 1
	setSize      = 8 * setWords
	stepSetsSize = len(record.Row{}.Steps) * setSize
)

// packStepSets writes a value that is not made as seven steps, which saves a set.
func packStepSets(row *record.Row) []byte {
	packed := make([]byte, 0, stepSetsSize)
	for _, set := range row.Steps {
		for i, word := range set {
			packed = binary.LittleEndian.AppendUint64(packed, word|^row.Made[i])
		}
	}
	return packed
}

func unpackStepSets(dst *record.Row, packed []byte) {
	dst.Reset(record.MinValue, record.MaxValue)
	for i := range setWords {
		ones := binary.LittleEndian.Uint64(packed[8*i:])
		twos := binary.LittleEndian.Uint64(packed[8*i+setSize:])
		fours := binary.LittleEndian.Uint64(packed[8*i+2*setSize:])
		made := ^(ones & twos & fours)
		dst.Made[i] = made
		dst.Steps[0][i], dst.Steps[1][i], dst.Steps[2][i] = ones&made, twos&made, fours&made
	}
}

func packMeasure(grades *record.Grades, measure func(record.Grade) int) ([]byte, error) {
	var numbers record.Measure
	numbers.Fill(game.MinTarget, grades[:], measure)
	return binary.Append(nil, binary.LittleEndian, numbers.Words)
}

func unpackMeasure(dst *record.Measure, packed []byte) {
	words := slices.Grow(dst.Words[:0], len(packed)/8)[:len(packed)/8]
	for i := range words {
		words[i] = binary.LittleEndian.Uint64(packed[8*i:])
	}
	*dst = record.Measure{First: game.MinTarget, Width: len(packed) / setSize, Words: words}
}

// packRow gives each value four bits: 0 if it is not made, and otherwise 1 more than its steps.
func packRow(row *record.Row) []byte {
	packed := make([]byte, (row.High-row.Low+2)/2)
	for i, made := range row.Made {
		ones, twos, fours := row.Steps[0][i], row.Steps[1][i], row.Steps[2][i]
		for ; made != 0; made &= made - 1 {
			bit := bits.TrailingZeros64(made)
			steps := ones>>bit&1 | twos>>bit&1<<1 | fours>>bit&1<<2
			packed[32*i+bit/2] |= byte(steps+1) << (bit % 2 * 4)
		}
	}
	return packed
}

// unpackRow fills an empty row, and reports whether no value takes more than so many steps.
func unpackRow(dst *record.Row, packed []byte, mostSteps int) (sound bool) {
	var tooLong uint64
	for i := range dst.Made {
		var sixtyFour [32]byte
		copy(sixtyFour[:], packed[32*i:])
		var digits [4]uint64
		for quarter := range 4 {
			sixteen := binary.LittleEndian.Uint64(sixtyFour[8*quarter:])
			for d := range digits {
				digits[d] |= everyFourth(sixteen>>d) << (16 * quarter)
			}
		}
		tooLong |= sets.Above(digits[:], mostSteps+1)
		dst.Made[i] = sets.Above(digits[:], 0)
		borrow := dst.Made[i] // to take 1 from each
		for d, set := range dst.Steps {
			set[i] = digits[d] ^ borrow
			borrow &^= digits[d]
		}
	}
	return tooLong == 0
}

// everyFourth gathers bits 0, 4, 8 and so on into the lowest sixteen.
func everyFourth(word uint64) uint64 {
	word &= 0x1111111111111111
	word = (word | word>>3) & 0x0303030303030303
	word = (word | word>>6) & 0x000f000f000f000f
	word = (word | word>>12) & 0x000000ff000000ff
	return (word | word>>24) & 0xffff
}
