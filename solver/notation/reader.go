package notation

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/numbers/numbers/solver/game"
)

// A Format is a kind of list.
type Format string

// The formats. docs/input.md describes them.
const (
	FormatAuto  Format = "auto"  // whichever of the others the text looks like
	FormatLines Format = "lines" // a game to a line
	FormatCSV   Format = "csv"   // with a header
	FormatJSON  Format = "json"  // JSON Lines, or one array
)

// ListOptions say what a list is. With the zero value, a [Reader] works that out.
type ListOptions struct {
	Format Format
	Scope  Scope
	// TargetFirst says that where one text holds a whole game, its first number is the target.
	TargetFirst bool
	// Target, if set, is the target of every game.
	Target *game.Number
	// The columns or fields to read, in place of the usual ones. "meta.numbers"
	// reaches inside an object, and tiles may be in several. GameField holds the
	// tiles and then the target.
	TilesFields                         []string
	TargetField, AnswerField, GameField string
	// Keep names fields to copy to each entry.
	Keep []string
	// MaxLine replaces the limit [MaxLine], unless it is 0.
	MaxLine int
	// Skipped, if set, is told of each line that is passed over as a title, or
	// as a comment though it could be a row.
	Skipped func(*LineError)
}

// An Entry is one game of a list.
type Entry struct {
	Line int
	Game game.Game
	// Answer is the entry's "answer" field, or nil if it has none.
	Answer *string
	// Parts are the items of that field, if it is an array. Answer has them as the steps of one.
	Parts []string
	// Kept has the fields that were asked for, even if the game is bad.
	Kept []Field
}

// A Field is a value of a list, as it was written.
type Field struct {
	Text string
	// JSON is set if Text is JSON, and not the content of a string or a cell.
	JSON bool
}

// A Reader reads a list of games as people save them: a game to a line, CSV with
// a header, or JSON. It never waits for input past the game that it returns.
type Reader struct {
	opts ListOptions
	in   io.Reader
	list list
}

// A list is a reader of one format.
type list interface {
	// next fills in an item, or gives an error that ends the list.
	next(item *Item) error
}

// NewReader returns a reader that works out the format of the list in r.
func NewReader(r io.Reader) *Reader { return NewListReader(r, ListOptions{}) }

// NewListReader returns a reader of the list in r.
func NewListReader(r io.Reader, opts ListOptions) *Reader {
	opts.Format, opts.MaxLine = cmp.Or(opts.Format, FormatAuto), cmp.Or(opts.MaxLine, MaxLine)
	return &Reader{opts: opts, in: r}
}

// Read returns the next valid game. After a [*LineError] the caller may read
// on; any other error, [io.EOF] included, ends the list.
func (r *Reader) Read() (Entry, error) {
	var item Item
	if err := r.Next(&item); err != nil {
		return Entry{}, err
	}
	entry, err := item.Entry()
	if err != nil {
		return *entry, item.Blame(err)
	}
	return *entry, nil
}

// Next is the part of [Reader.Read] that must be done in order. It leaves the
// decoding of JSON, which is most of the work, to [Item.Entry]. It reuses the room
// of the game that item held. Any error ends the list.
func (r *Reader) Next(item *Item) (err error) {
	if r.list == nil {
		r.list, err = chooseList(r.in, &r.opts)
		if err != nil {
			return err
		}
	}
	*item = Item{opts: &r.opts, room: item.room}
	err = r.list.next(item)
	if tooLong, ok := errors.AsType[*LineError](err); ok {
		item.entry.Line, item.err, err = tooLong.Line, tooLong.Err, nil
	}
	return err
}

// An Item is a line, row or object of a list.
type Item struct {
	entry   Entry
	err     error
	room    []game.Number
	object  []byte // still to be decoded
	inArray bool
	opts    *ListOptions
}

// Entry returns the item's game, or why it has none.
func (i *Item) Entry() (*Entry, error) {
	if i.object != nil {
		i.err, i.object = i.opts.readObject(i.object, &i.entry), nil
	}
	return &i.entry, i.err
}

// Size returns how many bytes are still to be decoded.
func (i *Item) Size() int { return len(i.object) }

// Blame returns err as a fault of this item.
func (i *Item) Blame(err error) *LineError {
	return &LineError{Line: i.entry.Line, Err: err, InArray: i.inArray}
}

// refusal ends a list that would all be in doubt.
func refusal(line int, format string, args ...any) error {
	return game.Invalidf("line %d: %v", line, game.Invalidf(format, args...))
}

var listNames = []string{"tiles", "nums", "numbers"}

func (o *ListOptions) namesFields() bool {
	return len(o.TilesFields) > 0 || o.TargetField != "" || o.AnswerField != "" || o.GameField != "" || len(o.Keep) > 0
}

// ParseGame reads a game from one text, such as a line, as the options say.
func (o *ListOptions) ParseGame(text string) (game.Game, error) {
	if o.Target == nil && !o.TargetFirst {
		return o.Scope.ParseGame(text)
	}
	if o.TargetFirst {
		text = withoutFirstArrow(text)
	}
	// An arrow that is left, or an answer line, says for itself where the target is.
	_, _, answered := cutKey(text)
	marked := answered || slices.ContainsFunc(arrows[:], func(arrow string) bool { return strings.Contains(text, arrow) })
	if o.TargetFirst && marked {
		return o.Scope.ParseGame(text)
	}
	numbers, err := o.Scope.ParseTiles(text)
	if err != nil {
		return game.Game{}, err
	}
	return o.gameOf(numbers)
}

// withoutFirstArrow drops an arrow that follows the first number, as in "437: 25 8 3".
func withoutFirstArrow(text string) string {
	for _, arrow := range arrows {
		if target, tiles, found := strings.Cut(text, arrow); found && len(fields(target)) == 1 {
			return target + " " + tiles
		}
	}
	return text
}

// gameOf finds the target among the numbers of a game, unless the options give it.
func (o *ListOptions) gameOf(numbers []game.Number) (game.Game, error) {
	switch {
	case o.Target != nil:
		numbers = append(numbers, *o.Target)
	case o.TargetFirst && len(numbers) > 0:
		numbers = append(numbers[1:], numbers[0])
	}
	return o.Scope.gameOf(numbers)
}

func (o *ListOptions) skip(line *LineError) {
	if o.Skipped != nil {
		o.Skipped(line)
	}
}
