package game

import "encoding/binary"

// Printing every game takes 200 million numbers, and nearly all are from 1 to 999. No processor can
// foresee how long each is. So its text is looked up and written as a whole word, of which the
// next thing written covers whatever is spare.

// smallTexts holds the digits of each such number from the lowest byte up, and how many they are in the highest.
var smallTexts = func() (texts [1 << 10]uint32) {
	for n := range uint32(1000) {
		text, length := '0'+n%10, uint32(1)
		for rest := n / 10; rest > 0; rest /= 10 {
			text = text<<8 | ('0' + rest%10)
			length++
		}
		texts[n] = length<<24 | text
	}
	return texts
}()

// smallRoom is how many bytes putSmall needs.
const smallRoom = 4

func (n Number) isSmall() bool { return uint64(n.word-1) < 999 }

// putSmall writes a small number at a place, and returns the place after it.
func (n Number) putSmall(room []byte, at int) int {
	text := smallTexts[n.word&(1<<10-1)]
	binary.LittleEndian.PutUint32(room[at:], text)
	return at + int(text>>24)
}
