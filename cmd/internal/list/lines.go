package list

import (
	"bytes"
	"errors"

	"github.com/numbers/numbers/solver/game"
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

// binaries are the files that people most often take for lists, by their first bytes.
var binaries = []struct{ start, kind, advice string }{
	{"PAR1", "a Parquet file", `turn it into JSON Lines, as with duckdb -c "COPY (FROM 'in.parquet') TO 'out.jsonl'"`},
	{"PK\x03\x04", "a workbook or a zip file", "save the sheet as CSV, or unzip the file"},
	{"\xd0\xcf\x11\xe0", "a workbook", "save the sheet as CSV"},
	{"\x1f\x8b", "a gzip file", "pipe in its JSON Lines or CSV with gzip -dc"},
	{"\xfd7zXZ", "an xz file", "pipe in its JSON Lines or CSV with xz -dc"},
	{"\x28\xb5\x2f\xfd", "a zstd file", "pipe in its JSON Lines or CSV with zstd -dc"},
	{"BZh9", "a bzip2 file", "pipe in its JSON Lines or CSV with bzip2 -dc"},
	{"%PDF-", "a PDF file", "save its games as JSON Lines or CSV"},
}

// refuseBinary returns an error if a line near the start of a file shows that it is not text.
func refuseBinary(line []byte) error {
	for _, binary := range binaries {
		if bytes.HasPrefix(line, []byte(binary.start)) {
			return game.Invalidf("this is %s, not text: %s", binary.kind, binary.advice)
		}
	}
	isControl := func(r rune) bool { return r < '\t' || '\r' < r && r < '\x1a' }
	if bytes.ContainsFunc(line, isControl) {
		return game.Invalidf("this is not text: save its games as JSON Lines or CSV, in UTF-8")
	}
	return nil
}
