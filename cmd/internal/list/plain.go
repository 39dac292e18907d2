package list

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

// A lineList has a game or a JSON object on each line.
type lineList struct {
	lines *lines
	opts  *Options
}

func (l *lineList) next(item *Item) error {
	for {
		line, err := l.lines.Next()
		if err != nil {
			return err
		}
		entry, format := &item.entry, l.opts.Format
		entry.Line = l.lines.Number
		numbers, bare := item.digitsAndSpaces(line), line
		if numbers == nil {
			bare = bytes.TrimLeft(line, " \t\ufeff")
		}
		if format != FormatLines && len(bare) > 0 && bare[0] == '{' {
			item.object = bytes.Clone(bare)
			return nil
		}
		if numbers == nil && (isBlank(string(line)) || isSavedComment(string(bare))) {
			continue
		}
		switch {
		case format == FormatJSON:
			item.err = game.Invalidf("%s is not a JSON object", game.Quote(string(bare)))
		case l.opts.namesFields():
			return refusal(entry.Line,
				"this list has no fields to name: it is not JSON, and has no header with those columns%s",
				cmp.Or(tableAdvice(string(bare)), "; to name them by number, give --no-header"))
		case numbers != nil:
			entry.Game, item.err = l.opts.GameOf(numbers)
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
	if key, answer, answered := notation.CutKey(line); answered && l.opts.Target == nil {
		entry.Answer = &answer
	} else if answered {
		line, _, _ = strings.Cut(key, ";")
	}
	entry.Game, err = l.opts.ParseGame(line)
	if err != nil && entry.Answer == nil {
		return fmt.Errorf("%w%s", err, tableAdvice(line))
	}
	return err
}

// wordDigits is how many digits always fit in a machine word.
const wordDigits = 18

// digitsAndSpaces is the fast path for the commonest line. It returns nil for
// any other.
func (i *Item) digitsAndSpaces(line []byte) []game.Number {
	if len(line) == 0 || !isDigit(line[0]) || i.opts.Digits {
		return nil
	}
	i.room = slices.Grow(i.room[:0], game.Size+1)
	numbers := i.room
	for at := 0; at < len(line); at++ {
		n, start := int64(0), at
		for ; at < len(line) && isDigit(line[at]); at++ {
			n = n*10 + int64(line[at]-'0')
		}
		if at == start || at-start > wordDigits || at < len(line) && line[at] != ' ' || len(numbers) > game.MaxTiles {
			return nil
		}
		numbers = append(numbers, game.Int(n))
	}
	i.room = numbers
	return numbers
}
