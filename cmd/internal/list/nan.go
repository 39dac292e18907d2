package list

import (
	"bytes"

	"golang.org/x/text/transform"
)

// nullForNaN mends what Python writes for a missing or endless number, which is not JSON.
type nullForNaN struct{ inString, escaped bool }

var notNumbers = [][]byte{[]byte("NaN"), []byte("Infinity"), []byte("-Infinity")}

func (t *nullForNaN) Reset() { *t = nullForNaN{} }

func (t *nullForNaN) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	for read < len(src) {
		text, size := src[read:read+1], 1
		c := text[0]
		for i := 0; !t.inString && (c == 'N' || c == 'I' || c == '-') && i < len(notNumbers); i++ {
			if bytes.HasPrefix(src[read:], notNumbers[i]) {
				text, size = []byte("null"), len(notNumbers[i])
			} else if !atEOF && bytes.HasPrefix(notNumbers[i], src[read:]) {
				return written, read, transform.ErrShortSrc
			}
		}
		if t.inString && !t.escaped && c != '"' && c != '\\' { // most of a log is text, which goes in runs
			text = src[read:min(len(src), read+max(len(dst)-written, 1))]
			if end := bytes.IndexAny(text, `"\`); end >= 0 {
				text = text[:end]
			}
			size = len(text)
		}
		if len(dst)-written < len(text) {
			return written, read, transform.ErrShortDst
		}
		t.inString = t.inString != (c == '"' && !t.escaped)
		t.escaped = t.inString && !t.escaped && c == '\\'
		written, read = written+copy(dst[written:], text), read+size
	}
	return written, read, nil
}
