package notation

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/numbers/numbers/solver/game"
)

const delimiters = "\t;,|"

// A table is the layout of a CSV file, from its header.
type table struct {
	delimiter rune
	names     []string
	target    int
	list      int   // the column that holds all the tiles, or -1
	tiles     []int // or else a column for each
	answer    int   // or -1
}

func isListName(name string) bool { return name == "tiles" || name == "nums" || name == "numbers" }

// parseHeader returns nil if line is no header.
func parseHeader(line string) (*table, error) {
	for _, delimiter := range delimiters + " " {
		names, err := splitRow(strings.ToLower(line), delimiter, true)
		if err != nil || len(names) < 2 || !slices.Contains(names, "target") {
			continue
		}
		t := &table{delimiter: delimiter, names: names, target: slices.Index(names, "target"),
			list: slices.IndexFunc(names, isListName), answer: slices.Index(names, "answer")}
		if delimiter == ' ' && t.isProse() {
			break
		}
		if delimiter == ' ' && t.list >= 0 {
			return nil, errors.New("this might be a title or a header: start a title with #, or part the columns with commas")
		}
		return t, t.validate()
	}
	return nil, nil
}

// isProse reports whether words that mere spaces part are a title, or a header
// that only says what any list means: tiles, and then the target.
func (t *table) isProse() bool {
	if t.list < 0 {
		return len(t.tileColumns()) < 2
	}
	return t.list == 0 && len(t.names) == 2 || slices.ContainsFunc(t.names, func(word string) bool {
		return slices.Contains([]string{"and", "for", "from", "of", "the", "then", "to", "with"}, word)
	})
}

// stem returns what a tile's column shares with the others: "" for a single
// letter, or what comes before its number.
func stem(name string) (string, bool) {
	if runes := []rune(name); len(runes) == 1 && unicode.IsLetter(runes[0]) {
		return "", true
	}
	stem := strings.TrimRight(name, "0123456789")
	return stem + "#", stem != name
}

// tileColumns returns the largest family of columns that are named like tiles.
func (t *table) tileColumns() (most []int) {
	families := map[string][]int{}
	for i, name := range t.names {
		if stem, ok := stem(name); ok {
			if families[stem] = append(families[stem], i); len(families[stem]) > len(most) {
				most = families[stem]
			}
		}
	}
	return most
}

func (t *table) validate() error {
	if t.list < 0 {
		t.tiles = t.tileColumns()
	}
	for i, name := range t.names {
		switch {
		case name == "target" && i != t.target, t.list < 0 && name != "" && slices.Index(t.names, name) != i:
			return fmt.Errorf("two columns are named %s", quote(name))
		case isListName(name) && i != t.list:
			return fmt.Errorf("both %s and %s might hold the tiles; keep one", quote(t.names[t.list]), quote(name))
		case t.list < 0 && i != t.target && name != "" && !slices.Contains(t.tiles, i):
			return unclearColumn(quote(name))
		}
	}
	return nil
}

func unclearColumn(name string) error {
	return fmt.Errorf(`column %s might be an id or a tile; remove it, or put all the tiles in one column named "tiles"`, name)
}

// splitRow returns the trimmed cells of one record.
func splitRow(row string, delimiter rune, lazyQuotes bool) (cells []string, err error) {
	switch {
	case strings.Contains(row, `"`):
		r := csv.NewReader(strings.NewReader(row))
		r.Comma, r.LazyQuotes, r.TrimLeadingSpace = delimiter, lazyQuotes, delimiter != '\t'
		cells, err = r.Read()
	case delimiter == ' ':
		cells = strings.Fields(row)
	default:
		cells = strings.Split(row, string(delimiter))
	}
	for i, cell := range cells {
		cells[i] = strings.TrimFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`"'“”‘’`, r) })
	}
	return cells, err
}

// cells splits a row, and reads on while a quoted cell spans lines.
func (t *table) cells(row string, lines *Lines) ([]string, error) {
	if strings.Count(row, `"`)%2 == 0 {
		return splitRow(row, t.delimiter, true)
	}
	if _, err := splitRow(row, t.delimiter, false); !errors.Is(err, csv.ErrQuote) {
		return splitRow(row, t.delimiter, true)
	}
	start, text := lines.Number(), []byte(row)
	for open := true; open; {
		line, err := lines.Next()
		if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, game.ErrInvalid) {
			return nil, err
		} else if err != nil || len(text)+len(line) > MaxLine {
			return nil, refusal{start, fmt.Sprintf("a quote is not closed within the file or the limit of %d KiB", MaxLine>>10)}
		}
		text = append(append(text, '\n'), line...)
		open = strings.Count(string(line), `"`)%2 == 0
	}
	cells, err := splitRow(string(text), t.delimiter, false)
	if err != nil {
		return nil, refusal{start, "a quote is not closed"}
	}
	return cells, nil
}

func (t *table) row(row string, lines *Lines, entry *Entry) error {
	// An answer may start with a Markdown heading, and an id with a # too.
	if text := strings.TrimLeft(row, " \t\""); isComment(text) && (t.answer != 0 || !strings.ContainsRune(text, t.delimiter)) {
		if t.list > 0 && t.target > 0 && len(text) > 1 && isDigit(text[1]) {
			return game.Invalidf("the row might be a comment or start with an id: put a space after the #, or drop it")
		}
		return errNoGame
	}
	cells, err := t.cells(row, lines)
	if err != nil {
		return err
	}
	if slices.EqualFunc(cells, t.names, strings.EqualFold) {
		return errNoGame // files joined end to end repeat their header
	}
	if last := &cells[len(cells)-1]; t.answer < 0 {
		*last, _, _ = strings.Cut(*last, " #")
		*last = strings.TrimSpace(*last)
	}
	for i, cell := range cells {
		switch {
		case cell == "":
		case i >= len(t.names):
			return game.Invalidf("the row has %d cells, but the header has %d", len(cells), len(t.names))
		case t.list < 0 && t.names[i] == "":
			return refusal{entry.Line, unclearColumn(fmt.Sprintf("%d, which has no name,", i+1)).Error()}
		}
	}
	cells = append(cells, make([]string, max(0, len(t.names)-len(cells)))...)
	if t.answer >= 0 {
		entry.Answer = &cells[t.answer]
	}
	entry.Game, err = t.game(cells)
	return err
}

func (t *table) game(cells []string) (g game.Game, err error) {
	if cells[t.target] == "" {
		return g, game.Invalidf("the row has no target")
	}
	if t.list >= 0 {
		if g.Tiles, err = ParseNumbers(cells[t.list]); err != nil {
			return g, err
		}
	}
	for n, i := range t.tiles {
		if cells[i] == "" {
			continue // a shorter game
		} else if len(g.Tiles) < n {
			return g, game.Invalidf("the tile in column %s is missing", quote(t.names[t.tiles[len(g.Tiles)]]))
		}
		tile, err := ParseNumber(cells[i])
		if err != nil {
			return g, err
		}
		g.Tiles = append(g.Tiles, tile)
	}
	if g.Target, err = ParseNumber(cells[t.target]); err != nil {
		return g, err
	}
	return g, g.Validate()
}
