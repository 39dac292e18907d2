package notation

import (
	"bufio"
	"bytes"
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

	scanner  *bufio.Scanner
	limit    int
	afterCR  bool // so a LF that comes next is part of the same line end
	skipping bool // through the tail of a line that was too long
}

// NewLines returns the lines of r, each of up to limit bytes.
func NewLines(r io.Reader, limit int) *Lines {
	text := bufio.NewReader(transform.NewReader(bufio.NewReaderSize(r, 64<<10), unicode.BOMOverride(transform.Nop)))
	l := &Lines{Text: text, scanner: bufio.NewScanner(text), limit: limit}
	l.scanner.Buffer(nil, 2*limit)
	l.scanner.Split(l.split)
	return l
}

// Next returns a line that is valid until the next call, or [io.EOF], or a
// [*LineError] for a line past the limit, or the input's own error.
func (l *Lines) Next() ([]byte, error) {
	if !l.scanner.Scan() {
		if err := l.scanner.Err(); err != nil {
			return nil, err
		}
		return nil, io.EOF
	}
	l.Number++
	line := l.scanner.Bytes()
	if len(line) > l.limit {
		return nil, &LineError{Line: l.Number, Err: game.Invalidf("the line is past the limit of %d KiB", l.limit>>10)}
	}
	return line, nil
}

func (l *Lines) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
	for advance < len(data) {
		rest := data[advance:]
		if l.afterCR && rest[0] == '\n' {
			l.afterCR, advance = false, advance+1
			continue
		}
		l.afterCR = false
		end := lineEnd(rest)
		switch {
		case end >= 0 && l.skipping:
			l.afterCR, l.skipping = rest[end] == '\r', false
			advance += end + 1
		case end >= 0:
			l.afterCR = rest[end] == '\r'
			return advance + end + 1, rest[:end], nil
		case l.skipping:
			return len(data), nil, nil
		case len(rest) > l.limit:
			l.skipping = true
			return len(data), rest, nil
		case atEOF && l.scanner.Err() == nil: // a line cut short by an error is no line
			return len(data), rest, nil
		default:
			return advance, nil, nil
		}
	}
	return advance, nil, nil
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
