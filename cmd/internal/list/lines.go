package list

import (
	"errors"

	"github.com/numbers/numbers/solver/notation"
)

// lines are those of a list. One can be given twice, so that the line which settles the format is not lost.
type lines struct {
	*notation.Lines
	again  bool
	last   []byte
	cut    error // why the last is only the start of a line
	taken  int   // bytes, for the item in hand
	isText bool  // as is known once a game or a header has been read
}

func (l *lines) Next() (line []byte, err error) {
	if l.again {
		l.again = false
		return l.last, nil
	}
	l.last, err = l.Lines.Next()
	l.taken += len(l.last)
	l.cut = nil
	if err == nil && l.isText {
		return l.last, nil
	}
	if tooLong, ok := errors.AsType[*notation.LineError](err); ok {
		l.cut, err = tooLong.Err, nil
	}
	if err == nil && !l.isText {
		err = refuseBinary(l.last[:min(len(l.last), MaxLine)])
	}
	return l.last, err
}
