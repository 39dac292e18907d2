package list

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

// chooseReader reads up to the first game, and returns a reader for the format.
// Only this file decides what a list is.
func chooseReader(lines *lines, opts *Options) (itemReader, error) {
	if opts.RowsField != "" {
		return newJSONList(lines.Text, true, opts.RowsField), nil
	}
	if opts.Format == FormatAuto && !opts.NoHeader || opts.Format == FormatJSON {
		opening, err := jsonOpening(lines.Text)
		if err != nil {
			return nil, err
		}
		if opening != 0 {
			return newJSONList(lines.Text, opening == '[', ""), nil
		}
	}
	switch opts.Format {
	case FormatLines, FormatJSON:
		return &lineList{lines: lines, opts: opts}, nil
	case FormatAuto, FormatCSV:
		p := preamble{lines: lines, opts: opts}
		defer p.reportTitles()
		return p.read()
	}
	return nil, game.Invalidf("there is no format %s", game.Quote(string(opts.Format)))
}

// jsonOpening returns '[' for an array of games and '{' for an indented object,
// neither of which can be read by lines; and otherwise 0.
func jsonOpening(text *bufio.Reader) (opening byte, err error) {
	var marks []byte // the punctuation so far, with one 0 for each run of numbers
	for n := 1; n <= text.Size(); n++ {
		ahead, err := text.Peek(n)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return 0, err
		}
		switch c := ahead[n-1]; {
		case string(marks) == "{" && (c == '\n' || c == '\r'):
			return '{', nil
		case unicode.IsSpace(rune(c)), c == ',' && len(marks) > 1:
		case !isDigit(c) && !strings.ContainsRune(`"-./`, rune(c)):
			marks = append(marks, c)
		case !bytes.HasSuffix(marks, []byte("0")):
			marks = append(marks, '0')
		}
		// [[25,50,75],952] is one game, so an array of arrays is known only by what follows the first.
		arrays := []string{"[{", "[]", "[[[", "[[0][", "[[0]]"}
		if slices.Contains(arrays, string(marks)) {
			return '[', nil
		}
		opens := func(array string) bool { return strings.HasPrefix(array, string(marks)) }
		if string(marks) != "{" && !slices.ContainsFunc(arrays, opens) {
			break
		}
	}
	return 0, nil
}

// A preamble is the comments and titles above a list's first game or its header.
type preamble struct {
	lines  *lines
	opts   *Options
	titles []*notation.LineError
	title  string // the last of them
}

// read passes over the preamble, and returns a reader for what follows.
func (p *preamble) read() (itemReader, error) {
	for {
		text, err := p.lines.Next()
		if errors.Is(err, io.EOF) && p.title != "" {
			advice := tableAdvice(p.title)
			if p.opts.Games != nil {
				return p.games("")
			}
			if advice == "" && strings.ContainsAny(p.title, delimiters) {
				advice = "; a table needs a column of tiles"
			}
			return nil, p.refuseTitle(game.Quote(p.title) + " is not a game, and no game follows it" + advice)
		}
		if err != nil {
			p.titles = nil
			return nil, err
		}
		if found, err := p.consider(string(text)); found != nil || err != nil {
			return found, err
		}
	}
}

// consider returns no list and no error for a line that is still part of the preamble.
func (p *preamble) consider(text string) (itemReader, error) {
	line, _, _ := strings.Cut(text, " #")
	bare, at := strings.TrimLeft(text, " \t"), p.lines.Number
	if strings.HasPrefix(bare, `"#`) || p.opts.Games != nil {
		line = text // quoted text is data, and so is "Game #1"
	}
	switch {
	case isComment(bare) && strings.IndexAny(bare, delimiters) != 1: // "#,a,b,target" has a column of ids
		h, _ := p.opts.parseHeader(strings.TrimLeft(bare, "# "))
		if h != nil && h.target >= 0 && h.target < len(h.names)-1 {
			return nil, refusal(at, "this might be a comment or a header, which would move the target: "+
				"drop the line or its #")
		}
		return nil, nil
	case p.opts.NoHeader && !isBlank(text):
		return p.rows(text)
	case strings.HasPrefix(bare, "{") && p.opts.Format == FormatAuto, len(text) > MaxLine:
		return p.plain(), nil
	case isBlank(text):
		return nil, nil
	case p.opts.Cards && p.opts.isGame(line): // "A J Q K" would pass for a header or a title
		return p.games(line)
	}
	h, err := p.opts.parseHeader(line)
	isHeader := h != nil && err == nil
	switch {
	case isSavedComment(bare) && !isHeader:
		return nil, nil
	case err != nil:
		return nil, refusal(at, "%v", err)
	case isHeader:
		return newCSVList(p.lines, h, p.opts), nil
	case isTitle(line):
		p.title = line
		title := &notation.LineError{Line: at, Err: game.Invalidf("skipped as a title: %s", game.Quote(line))}
		p.titles = append(p.titles[:min(len(p.titles), mostTitles-1)], title)
		return nil, nil
	}
	return p.games(line)
}

func (o *Options) isGame(line string) bool {
	_, err := o.ParseGame(line)
	return err == nil
}

// games returns a reader of lines from this first one on, unless a header was due.
func (p *preamble) games(first string) (itemReader, error) {
	if p.opts.Games != nil {
		p.titles = nil
		return nil, game.Invalidf("the sheet has no header with a column named %s", game.Quote(p.opts.Questions[0]))
	}
	if p.title != "" && (p.opts.namesFields() || p.opts.Format == FormatCSV || p.mightBeHeader(first)) {
		return nil, p.refuseTitle(p.opts.whyNoHeader(p.title, first))
	}
	if p.opts.Format == FormatCSV {
		return nil, refusal(p.lines.Number, "CSV needs a header; without one, give --no-header")
	}
	return p.plain(), nil
}

// plain returns a reader of lines, from the one in hand.
func (p *preamble) plain() itemReader {
	p.lines.again = true
	return &lineList{p.lines, p.opts}
}

func (p *preamble) mightBeHeader(first string) bool {
	return mightBeHeader(p.title, first) || !p.opts.knowsTarget() && mightHeadTiles(p.title, first)
}

// rows returns a reader of a table that has no header, from this first row on.
func (p *preamble) rows(first string) (itemReader, error) {
	if !p.opts.namesFields() {
		return p.plain(), nil
	}
	p.lines.again = true
	h, err := p.opts.numberColumns(first)
	if err != nil {
		return nil, refusal(p.lines.Number, "%v", err)
	}
	return newCSVList(p.lines, h, p.opts), nil
}

func (p *preamble) refuseTitle(why string) error {
	at := p.titles[len(p.titles)-1].Line
	p.titles = nil
	return refusal(at, "%s", why)
}

func (p *preamble) reportTitles() {
	for _, title := range p.titles {
		p.opts.skip(title)
	}
}

// mostTitles keeps a file of prose from filling the screen.
const mostTitles = 20

// whyNoHeader says what a title lacks to be a header.
func (o *Options) whyNoHeader(title, first string) string {
	const orElse = "; or if it is a title, start it with #"
	var tiles string
	if column, delimiter := listCell(first); column >= 0 && column < len(cellsOf(title, delimiter)) {
		if name := trimCell(cellsOf(title, delimiter)[column]); !isListName(strings.ToLower(name)) {
			tiles = "; try --tiles-field " + spell([]string{name}, "")
		}
	}
	switch names := notation.Fields(strings.ToLower(title)); {
	case !o.knowsTarget() && o.GameField == "" && !slices.Contains(names, strings.ToLower(o.targetName())):
		return "the header has no column named " + o.targetName() + ": " + o.withoutTargets() + tiles + orElse
	case o.GameField != "" || len(o.TilesFields) > 0:
		name := o.GameField + strings.Join(o.TilesFields, ",")
		return "the header has no column named " + game.Quote(name) + tiles + orElse
	case strings.ContainsAny(title, delimiters) || o.namesFields():
		return "the header has no column named tiles" + cmp.Or(tiles, ": name one with --tiles-field") + orElse
	}
	return "this might be a title or a header: start a title with #, or part the columns with commas"
}
