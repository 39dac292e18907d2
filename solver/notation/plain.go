package notation

import (
	"bytes"
	"strings"

	"github.com/numbers/numbers/solver/game"
)

// A lineList has a game or a JSON object on each line.
type lineList struct {
	lines *Lines
	opts  *ListOptions
	spare []game.Number // tiles are cut from this, to spare the allocator
}

func (l *lineList) next(item *Item) error {
	for {
		line, err := l.lines.Next()
		if err != nil {
			return err
		}
		entry, format := &item.entry, l.opts.Format
		entry.Line = l.lines.Number()
		bare := bytes.TrimLeft(line, " \t\ufeff")
		if format != FormatLines && len(bare) > 0 && bare[0] == '{' {
			item.object = bytes.Clone(bare)
			return nil
		}
		numbers := l.digitsAndSpaces(line)
		if numbers == nil && (isBlank(string(line)) || isComment(strings.TrimLeft(string(bare), `"`))) {
			continue
		}
		switch {
		case format == FormatJSON:
			item.err = game.Invalidf("%s is not a JSON object", quote(string(bare)))
		case l.opts.namesFields():
			return refusal(entry.Line, "this list has no fields to name: it is not JSON, and has no header with those columns")
		case numbers != nil && l.opts.Target == nil:
			entry.Game, item.err = gameOf(numbers)
		default:
			item.err = l.parse(string(bare), entry)
		}
		return nil
	}
}

func (l *lineList) parse(line string, entry *Entry) (err error) {
	if at := strings.IndexByte(line, '#'); at >= 0 && isComment(line[at:]) {
		line = line[:at]
	}
	if key, answer, answered := cutKey(line); answered && l.opts.Target == nil {
		line, entry.Answer = key, &answer
	} else if answered {
		line, _, _ = strings.Cut(key, ";")
	}
	entry.Game, err = l.opts.game(line)
	return err
}

// digitsAndSpaces is the fast path for the commonest line. It returns nil for
// any other.
func (l *lineList) digitsAndSpaces(line []byte) []game.Number {
	if cap(l.spare) <= game.MaxTiles {
		l.spare = make([]game.Number, 0, 1024)
	}
	numbers := l.spare
	for i := 0; i < len(line); i++ {
		n, start := int64(0), i
		for ; i < len(line) && isDigit(line[i]); i++ {
			n = n*10 + int64(line[i]-'0')
		}
		if i == start || i-start > wordDigits || i < len(line) && line[i] != ' ' || len(numbers) > game.MaxTiles {
			return nil
		}
		numbers = append(numbers, game.Int(n))
	}
	if len(numbers) == 0 {
		return nil
	}
	l.spare = numbers[len(numbers):]
	return numbers
}
