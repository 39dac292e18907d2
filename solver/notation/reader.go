package notation

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/numbers/numbers/solver/game"
)

// A Reader reads a list of games as people save them: a game to a line, JSON
// Lines, or CSV with a header. docs/input.md describes the forms.
type Reader struct {
	lines *Lines
	spare []game.Number // tiles are cut from this, to spare the allocator

	table   *table // set once a header is seen
	title   string // the last line of words above the first game
	titleAt int
	started bool // past the title
}

// An Entry is one game of a list.
type Entry struct {
	Line int
	Game game.Game
	// Answer is the entry's "answer" field, or nil if it has none.
	Answer *string
}

// NewReader returns a reader of the list in r. It never waits for input past
// the game that it returns.
func NewReader(r io.Reader) *Reader { return &Reader{lines: NewLines(r)} }

// Read returns the next valid game. After a [*LineError] the caller may read
// on; any other error, [io.EOF] included, ends the list.
func (r *Reader) Read() (Entry, error) {
	for {
		line, err := r.lines.Next()
		if errors.Is(err, io.EOF) && !r.started && r.title != "" {
			return Entry{}, game.Invalidf("line %d: %s is not a game, and no game follows it", r.titleAt, quote(r.title))
		} else if err != nil {
			return Entry{}, err
		}
		entry := Entry{Line: r.lines.Number()}
		if numbers := r.digitsAndSpaces(line); numbers != nil {
			entry.Game, err = gameOf(numbers)
		} else if err = r.parse(string(line), &entry); errors.Is(err, errNoGame) {
			continue
		}
		if refusal, ok := errors.AsType[refusal](err); ok {
			return Entry{}, game.Invalidf("line %d: %s", refusal.line, refusal.cause)
		}
		r.started = true
		if errors.Is(err, game.ErrInvalid) {
			err = &LineError{entry.Line, err}
		}
		return entry, err
	}
}

// errNoGame marks a line that is neither a game nor a fault.
var errNoGame = errors.New("no game on this line")

// A refusal is a doubt about the whole file.
type refusal struct {
	line  int
	cause string
}

func (r refusal) Error() string { return r.cause }

// digitsAndSpaces is the fast path for the commonest line. It returns nil for
// any other.
func (r *Reader) digitsAndSpaces(line []byte) []game.Number {
	if r.table != nil || !r.started {
		return nil
	}
	if cap(r.spare) <= game.MaxTiles {
		r.spare = make([]game.Number, 0, 1024)
	}
	numbers := r.spare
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
	r.spare = numbers[len(numbers):]
	return numbers
}

func (r *Reader) parse(line string, entry *Entry) error {
	bare := strings.TrimFunc(line, func(c rune) bool { return isSeparator(c) || c == '"' })
	switch {
	case bare == "" || strings.HasPrefix(bare, "```"):
		return errNoGame
	case r.table != nil:
		return r.table.row(line, r.lines, entry)
	case !r.started && opensJSONDocument(bare):
		return refusal{entry.Line, "this is one JSON document, but a list needs one object on each line"}
	case bare[0] == '{':
		return parseObject(line, entry)
	case isComment(bare) && r.started:
		return errNoGame
	case !r.started:
		if err := r.preamble(line, entry.Line); err != nil {
			return err
		}
	}
	return parsePlain(line, entry)
}

func opensJSONDocument(line string) bool {
	rest, isArray := strings.CutPrefix(line, "[")
	rest = strings.TrimSpace(rest)
	return line == "{" || isArray && (rest == "" || rest[0] == '{')
}

// isComment tells a comment from a spreadsheet's error, such as #DIV/0!.
func isComment(text string) bool {
	rest, marked := strings.CutPrefix(text, "#")
	return marked && !slices.ContainsFunc([]string{"DIV/0!", "N/A", "NAME?", "NULL!", "NUM!", "REF!", "VALUE!"},
		func(fault string) bool { return strings.HasPrefix(rest, fault) })
}

func parsePlain(line string, entry *Entry) (err error) {
	if at := strings.IndexByte(line, '#'); at >= 0 && isComment(line[at:]) {
		line = line[:at]
	}
	entry.Game, err = ParseGame(line)
	return err
}
