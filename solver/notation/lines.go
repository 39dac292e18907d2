package notation

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/numbers/numbers/solver/game"
)

// A LineError is a fault in one line. The lines after it can still be read.
type LineError struct {
	Line int
	Err  error
	// InArray is set if Line counts the items of a JSON array instead.
	InArray bool
}

func (e *LineError) Error() string {
	if e.InArray {
		return fmt.Sprintf("item %d: %v", e.Line, e.Err)
	}
	return fmt.Sprintf("line %d: %v", e.Line, e.Err)
}

// Unwrap returns the cause.
func (e *LineError) Unwrap() error { return e.Err }

// Lines splits text into lines, whichever way it marks their ends and with or
// without a byte order mark. It never waits for input past the line it returns.
type Lines struct {
	// Text is the input as UTF-8. Before the first line is read, it may be peeked at.
	Text *bufio.Reader
	// Number is that of the last line read, counting from 1.
	Number int

	ahead    []byte // taken from Text, and still in its buffer
	line     []byte // put together from pieces
	limit    int
	afterCR  bool // so a LF that comes next is part of the same line end
	skipping bool // through the tail of a line that was too long
}

// NewLines returns the lines of r, each of up to limit bytes.
func NewLines(r io.Reader, limit int) *Lines {
	text := bufio.NewReader(transform.NewReader(bufio.NewReaderSize(r, 64<<10), unicode.BOMOverride(transform.Nop)))
	return &Lines{Text: text, limit: limit}
}

// Next returns a line that is valid until the next call, or [io.EOF], or the input's own
// error. Of a line past the limit it returns the start, with a [*LineError].
func (l *Lines) Next() ([]byte, error) {
	l.line = l.line[:0]
	for ended := false; !ended && len(l.line) <= l.limit; {
		piece, atEnd, err := l.piece()
		switch {
		case err != nil && len(l.line) > 0 && errors.Is(err, io.EOF):
			ended = true
		case err != nil:
			return nil, err
		case l.skipping:
			l.skipping = !atEnd
		case atEnd && len(l.line) == 0 && len(piece) <= l.limit:
			l.Number++
			return piece, nil
		default:
			l.line, ended = append(l.line, piece...), atEnd
			l.skipping = !ended && len(l.line) > l.limit
		}
	}
	l.Number++
	if len(l.line) > l.limit {
		tooLong := game.Invalidf("the line is past the limit of %d KiB", l.limit>>10)
		return l.line[:l.limit], &LineError{Line: l.Number, Err: tooLong}
	}
	return l.line, nil
}

// piece takes as much of a line as has come.
func (l *Lines) piece() (piece []byte, atEnd bool, err error) {
	if len(l.ahead) == 0 {
		if _, err := l.Text.Peek(1); err != nil {
			return nil, false, err
		}
		l.ahead, _ = l.Text.Peek(l.Text.Buffered())
		_, _ = l.Text.Discard(len(l.ahead))
	}
	piece = l.ahead
	end := lineEnd(piece)
	if end < 0 {
		l.ahead, l.afterCR = nil, false
		return piece, false, nil
	}
	atEnd = end > 0 || !l.afterCR || piece[0] == '\r'
	l.ahead, l.afterCR = piece[end+1:], piece[end] == '\r'
	return piece[:end], atEnd, nil
}

func lineEnd(data []byte) int {
	end := bytes.IndexByte(data, '\n')
	if end >= 0 {
		data = data[:end]
	}
	if cr := bytes.IndexByte(data, '\r'); cr >= 0 {
		return cr
	}
	return end
}
