package game

import "strconv"

// Printing every game takes 200 million numbers, and nearly all are from 1 to 999. No processor can
// foresee how long each is. So its text is looked up, and written with no branch: its first, middle
// and last digits, which may be the same one.

// smallTexts holds the digits of each such number, and in a fourth byte the place of the last.
var smallTexts = func() (texts [1 << 10][smallRoom + 1]byte) {
	for n := range int64(1000) {
		texts[n][smallRoom] = byte(len(strconv.AppendInt(texts[n][:0], n, 10)) - 1)
	}
	return texts
}()

// smallRoom is how many bytes putSmall needs.
const smallRoom = 3

func (n Number) isSmall() bool { return uint64(n.word-1) < 999 }

// putSmall writes a small number at a place, and returns the place after it. It writes nothing past that.
func (n Number) putSmall(room []byte, at int) int {
	text := &smallTexts[n.word&(1<<10-1)]
	digits, last := (*[smallRoom]byte)(room[at:]), int(text[smallRoom])
	middle := (last + 1) >> 1
	digits[0], digits[middle], digits[last] = text[0], text[middle], text[last]
	return at + last + 1
}
