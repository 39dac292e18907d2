// Package list reads lists of games as people save them.
package list

import (
	"cmp"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/numbers/numbers/cmd/internal/pattern"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

const (
	// MaxLine is the most bytes in a game, or in an answer with no prose round it.
	MaxLine = 64 << 10
	// maxItem is the most bytes that are held of a line, row or object, which in a log has much else.
	maxItem = 16 << 20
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

// Options say what a list is. With the zero value, a [Reader] works that out.
type Options struct {
	notation.Syntax
	Format Format
	// RowsField is where the array of games is, in a list that is one JSON object.
	RowsField string
	// NoHeader names a table's columns by number, from 1.
	NoHeader bool
	// The columns or fields to read, in place of the usual ones. "meta.numbers" and "tries.0.text"
	// are paths, and tiles may be in several. GameField holds the tiles and then the target.
	TilesFields                         []string
	TargetField, AnswerField, GameField string
	// GamePattern, unless it is nil, finds the game in the text of GameField.
	GamePattern *pattern.Pattern
	// Games makes the list a sheet: each row has no game of its own, but an answer to
	// each of these, in the fields that Questions names.
	Games     []game.Game
	Questions []string
	// Keep names fields to copy to each entry. A table need not have the one that is Optional.
	Keep     []string
	Optional string
	// Answers asks for each game's answer. With Samples, it is an array of separate ones.
	// With Prose, each is a whole reply, and so never an array of steps.
	Answers, Samples, Prose bool
	// TilesSuffice says that the caller wants only the tiles, which changes the advice on a missing target.
	TilesSuffice bool
	// Skipped, if set, is told of each line that is passed over as a title, or
	// as a comment though it could be a row.
	Skipped func(*notation.LineError)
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
	// Sheet has an entry for each of [Options.Games].
	Sheet []Entry
}

// Each yields the entries of a row: those of its sheet, numbered from 1, or else itself as 0.
func (e *Entry) Each(yield func(int, *Entry) bool) {
	if e.Sheet == nil {
		yield(0, e)
	}
	for i := 0; i < len(e.Sheet) && yield(i+1, &e.Sheet[i]); {
		i++
	}
}

func (e *Entry) isGarbled() bool {
	for i := range e.Sheet {
		if e.Sheet[i].isGarbled() {
			return true
		}
	}
	return e.Answer != nil && !utf8.ValidString(*e.Answer)
}

// A Field is a value of a list, as it was written.
type Field struct {
	Text string
	// JSON is set if Text is JSON, and not the content of a string or a cell.
	JSON bool
}

// Null is a field that a row does not have.
var Null = Field{Text: "null", JSON: true}

// A Reader reads a list of games as people save them: a game to a line, CSV with
// a header, or JSON. It never waits for input past the game that it returns.
type Reader struct {
	opts  Options
	lines *lines
	items itemReader
}

// An itemReader reads one format.
type itemReader interface {
	// next fills in an item, or gives an error that ends the list.
	next(item *Item) error
}

// NewReader returns a reader of the list in r.
func NewReader(r io.Reader, opts Options) *Reader {
	opts.Format = cmp.Or(opts.Format, FormatAuto)
	return &Reader{opts: opts, lines: &lines{Lines: notation.NewLines(r, maxItem)}}
}

// Next reads the next item, and reuses the room of the game that item held. It leaves
// the decoding of JSON, which is most of the work and need not be done in order, to
// [Item.Entry]. Any error, [io.EOF] included, ends the list.
func (r *Reader) Next(item *Item) (err error) {
	if r.items == nil {
		r.items, err = chooseReader(r.lines, &r.opts)
		if err != nil {
			return err
		}
	}
	*item = Item{opts: &r.opts, room: item.room}
	err = r.items.next(item)
	item.cut = r.lines.cut
	item.size = max(len(item.object), r.lines.taken)
	r.lines.taken = 0
	r.lines.isText = r.lines.isText || item.err == nil
	return err
}

// An Item is a line, row or object of a list.
type Item struct {
	entry   Entry
	err     error
	room    []game.Number
	object  []byte // still to be decoded
	cut     error  // why only its start was read
	size    int
	inArray bool
	opts    *Options
}

// Entry returns the item's game, or why it has none.
func (i *Item) Entry() (*Entry, error) {
	switch {
	case i.cut != nil:
		i.err = i.readStart()
		i.object, i.cut = nil, nil
	case i.object != nil:
		i.err, i.object = i.readObject(), nil
	}
	if i.err == nil && i.entry.isGarbled() {
		// In another encoding × cannot be read, so a right answer would be marked wrong.
		i.err = game.Invalidf("the answer is not in UTF-8: save the file so, which a spreadsheet calls CSV UTF-8")
	}
	return &i.entry, i.err
}

func (i *Item) readObject() error {
	err := i.opts.readObject(i.object, &i.entry)
	if err == nil && i.opts.Answers && i.entry.Answer == nil && i.entry.Sheet == nil {
		return game.Invalidf("the line has no %.80q: name the answer's field with --answer-field%s",
			i.opts.answerName(), answerWish.advice(parseValue(string(i.object)), ""))
	}
	return err
}

// readStart makes what it can of an item that is too long. If its game is whole, it counts,
// with a wrong answer: to leave it out would flatter whoever gave that.
func (i *Item) readStart() error {
	if i.object != nil {
		i.err = i.opts.readStart(i.object, &i.entry)
	}
	if i.err != nil {
		return game.Invalidf("%v%s", i.cut, rowsWish.advice(parseValue(string(i.object)), ""))
	}
	i.entry.Answer, i.entry.Parts = new(overlong()), nil
	if i.opts.Samples {
		i.entry.Parts = []string{overlong()}
	}
	return nil
}

// Size returns how many bytes of the list the item took.
func (i *Item) Size() int { return i.size }

// Blame returns err as a fault of this item.
func (i *Item) Blame(err error) *notation.LineError {
	return &notation.LineError{Line: i.entry.Line, Err: err, InArray: i.inArray}
}

// refusal ends a list that would all be in doubt.
func refusal(line int, format string, args ...any) error {
	return game.Invalidf("line %d: %v", line, game.Invalidf(format, args...))
}

var listNames = []string{"tiles", "nums", "numbers"}

func (o *Options) targetName() string { return cmp.Or(o.TargetField, "target") }
func (o *Options) answerName() string { return cmp.Or(o.AnswerField, "answer") }

// withoutTargets says what to do about a list that has none.
func (o *Options) withoutTargets() string {
	if o.TilesSuffice {
		return "to do without, name the tiles with --tiles-field"
	}
	return "give --target or --target-field"
}

// knowsTarget reports whether a list can do without a field for the target.
func (o *Options) knowsTarget() bool { return o.TargetFor(nil) != nil }

// fields returns those that are named, and that a table must have.
func (o *Options) fields() []string {
	names := slices.Concat(o.TilesFields, o.Keep, o.Questions, []string{o.TargetField, o.AnswerField, o.GameField})
	return slices.DeleteFunc(names, func(name string) bool { return name == "" || name == o.Optional })
}

func (o *Options) namesFields() bool {
	return len(o.TilesFields)+len(o.Questions) > 0 || o.TargetField != "" || o.AnswerField != "" || o.GameField != "" ||
		len(o.Keep) > 0 && o.Keep[0] != o.Optional
}

// readSheet fills in a row's answer to each game.
func (o *Options) readSheet(row *Entry, read func(question int, entry *Entry) error) error {
	row.Game, row.Sheet = o.Games[0], make([]Entry, len(o.Games))
	for i, g := range o.Games {
		row.Sheet[i].Game = g
		if err := read(i, &row.Sheet[i]); err != nil {
			return err
		}
	}
	return nil
}

// wholeGame reads the text of GameField.
func (o *Options) wholeGame(text string) (g game.Game, err error) {
	if o.GamePattern == nil {
		return o.ParseGame(text)
	}
	groups := o.GamePattern.Last(o.promptIn(text))
	if groups == nil {
		return g, game.Invalidf("--game-pattern finds no game in %s", game.Quote(text))
	}
	g.Tiles, err = o.ParseTiles(strings.ReplaceAll(groups[o.GamePattern.Group("tiles")], " and ", " "))
	switch target, usual := o.GamePattern.Group("target"), o.TargetFor(g.Tiles); {
	case err != nil:
	case target >= 0 && o.Target == nil:
		g.Target, err = o.ParseNumber(strings.TrimSpace(groups[target]))
	case usual != nil:
		g.Target = *usual
	default:
		err = game.Invalidf("the game has no target: give --target, or --game-pattern a group named target")
	}
	return g, cmp.Or(err, o.validate(g))
}

// validate reports why g is not among the games that the list may hold.
func (o *Options) validate(g game.Game) error {
	syntax := o.Syntax
	syntax.Target = &g.Target
	_, err := syntax.GameOf(g.Tiles)
	return err
}

func (o *Options) skip(line *notation.LineError) {
	if o.Skipped != nil {
		o.Skipped(line)
	}
}
