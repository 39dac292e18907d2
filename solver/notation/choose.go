package notation

import (
	"bufio"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/numbers/numbers/solver/game"
)

// chooseList reads up to the first game, and returns a reader for the format.
func chooseList(in io.Reader, opts *ListOptions) (list, error) {
	text := bufio.NewReader(decode(in))
	if opts.Format == FormatAuto || opts.Format == FormatJSON {
		if opening, err := jsonOpening(text); err != nil {
			return nil, err
		} else if opening != 0 {
			return newJSONList(text, opening, opts.MaxLine), nil
		}
	}
	lines := newLines(text, opts.MaxLine)
	switch opts.Format {
	case FormatLines, FormatJSON:
		return &lineList{lines: lines, opts: opts}, nil
	case FormatAuto, FormatCSV:
		return skipTitles(lines, opts)
	}
	return nil, game.Invalidf("there is no format %s", quote(string(opts.Format)))
}

// jsonOpening returns '[' for an array of objects and '{' for an indented
// object, neither of which can be read by lines; and otherwise 0.
func jsonOpening(text *bufio.Reader) (opening byte, err error) {
	for n := 1; n <= text.Size(); n++ {
		ahead, err := text.Peek(n)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return 0, err
		}
		switch c := ahead[n-1]; {
		case opening == '{' && (c == '\n' || c == '\r'), opening == '[' && (c == '{' || c == ']'):
			return opening, nil
		case opening == 0 && (c == '[' || c == '{'):
			opening = c
		case !unicode.IsSpace(rune(c)):
			return 0, nil
		}
	}
	return 0, nil
}

// skipTitles reads the comments and titles above the first game or the header.
func skipTitles(lines *Lines, opts *ListOptions) (list, error) {
	var titles []*LineError
	title := ""
	defer func() {
		for _, skipped := range titles {
			if opts.Skipped != nil {
				opts.Skipped(skipped)
			}
		}
	}()
	for {
		bytes, err := lines.Next()
		line, _, _ := strings.Cut(string(bytes), " #")
		bare, at := strings.TrimLeft(string(bytes), " \t\""), lines.Number()
		if _, tooLong := errors.AsType[*LineError](err); errors.Is(err, io.EOF) && title != "" {
			at, titles = titles[len(titles)-1].Line, nil
			return nil, refusal(at, "%s is not a game, and no game follows it", quote(title))
		} else if err != nil && !tooLong {
			return nil, err
		}
		// "#,a,b,target" is no comment, but a header with a column of ids.
		if isComment(bare) && strings.IndexAny(bare, delimiters) != 1 {
			if h, _ := opts.parseHeader(strings.TrimLeft(bare, "# ")); h != nil && h.target >= 0 && h.target < len(h.names)-1 {
				return nil, refusal(at, "this might be a comment or a header, which would move the target: drop the line or its #")
			}
			continue
		}
		isObject := strings.HasPrefix(bare, "{") && opts.Format == FormatAuto
		if err == nil && !isObject {
			if isBlank(string(bytes)) {
				continue
			}
			if h, err := opts.parseHeader(line); err != nil {
				return nil, refusal(at, "%v", err)
			} else if h != nil {
				return newCSVList(lines, h, opts), nil
			} else if isTitle(line) {
				title = line
				titles = append(titles[:min(len(titles), mostTitles-1)], &LineError{Line: at, Err: game.Invalidf("skipped as a title: %s", quote(line))})
				continue
			}
		}
		if !isObject && title != "" && (opts.namesFields() || opts.Format == FormatCSV || mightBeHeader(title, line)) {
			at, titles = titles[len(titles)-1].Line, nil
			return nil, refusal(at, "%s", opts.whyNoHeader(title))
		}
		if opts.Format == FormatCSV {
			return nil, refusal(at, "CSV needs a header; without one, use --input-format lines")
		}
		lines.again = true
		return &lineList{lines: lines, opts: opts}, nil
	}
}

// mostTitles keeps a file of prose from filling the screen.
const mostTitles = 20

// whyNoHeader says what a title lacks to be a header.
func (o *ListOptions) whyNoHeader(title string) string {
	const orElse = "; or if it is a title, start it with #"
	switch names := fields(strings.ToLower(title)); {
	case o.Target == nil && o.GameField == "" && !slices.Contains(names, strings.ToLower(o.targetName())):
		return "the header has no column named " + o.targetName() + ": give --target or --target-field" + orElse
	case o.GameField != "" || len(o.TilesFields) > 0:
		return "the header has no column named " + quote(o.GameField+strings.Join(o.TilesFields, ",")) + orElse
	case strings.ContainsAny(title, delimiters) || o.namesFields():
		return "the header has no column named tiles: name one with --tiles-field" + orElse
	}
	return "this might be a title or a header: start a title with #, or part the columns with commas"
}

// isBlank reports a line of empty cells, or the fence of a Markdown block.
func isBlank(line string) bool {
	bare := strings.TrimFunc(line, func(c rune) bool { return isSeparator(c) || c == '"' || c == endOfText })
	return bare == "" || strings.HasPrefix(bare, "```") || strings.HasPrefix(bare, "sep=")
}

// endOfText is the Ctrl-Z that ends input on Windows.
const endOfText = '\x1a'

// isComment tells a comment from a spreadsheet's error, such as #DIV/0!.
func isComment(text string) bool {
	rest, marked := strings.CutPrefix(text, "#")
	return marked && !slices.ContainsFunc([]string{"DIV/0!", "N/A", "NAME?", "NULL!", "NUM!", "REF!", "VALUE!"},
		func(fault string) bool { return strings.HasPrefix(rest, fault) })
}

// isTitle reports a line that is at least half words, or a mere rule. A field
// such as "5O" is a mistyped number, but a date is a word.
func isTitle(line string) bool {
	if _, _, answered := cutKey(line); answered {
		return false
	}
	all, numbers := fields(line), 0
	for _, field := range all {
		if isDigit(field[0]) && !strings.ContainsAny(field, "-/:") {
			numbers++
		}
	}
	return 2*numbers <= len(all) && hasLetter(line) || !strings.ContainsFunc(line, unicode.IsDigit)
}

// mightBeHeader reports whether a title looks like the header of the line below
// it, in which case the last number may not be the target.
func mightBeHeader(title, first string) bool {
	words, numbers := fields(strings.ToLower(title)), len(fields(first))
	split := func(line string) int {
		return len(strings.FieldsFunc(line, func(c rune) bool { return strings.ContainsRune(delimiters, c) }))
	}
	cells, list := split(title), slices.IndexFunc(words, isListName)
	if cells > 1 && cells == len(words) && (cells == numbers || list >= 0) || len(words) == numbers && len(tileColumns(words)) > 1 {
		return true
	}
	if g, err := ParseGame(first); err == nil && len(g.Tiles) == selectionSize && areStandard(g.Tiles) && !areStandard([]game.Number{g.Target}) {
		return false // it is plainly a legal game
	}
	// "Tiles, then the target" only says what any list means, and a sentence is no header.
	const mostWords = 4
	target := slices.Index(words, "target")
	return cells > 1 && cells == split(first) && cells == len(words) ||
		list >= 0 && target >= 0 && len(words) <= mostWords && (list > 0 || target < len(words)-1)
}
