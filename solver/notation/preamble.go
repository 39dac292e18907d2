package notation

import (
	"slices"
	"strings"
	"unicode"
)

// preamble reads a line above the first game: a comment, a title or a header.
// It returns nil if the line is that game.
func (r *Reader) preamble(line string, number int) error {
	// "#,a,b,target" is no comment, but a header with a column of ids.
	if bare := strings.TrimLeft(line, " \t\""); isComment(bare) && strings.IndexAny(bare, delimiters) != 1 {
		if t, err := parseHeader(strings.TrimLeft(bare, "# ")); t != nil && err == nil && t.target < len(t.names)-1 {
			return refusal{number, "this might be a comment or a header, which would move the target: drop the line or its #"}
		}
		return errNoGame
	}
	line, _, _ = strings.Cut(line, " #")
	t, err := parseHeader(line)
	switch {
	case err != nil:
		return refusal{number, err.Error()}
	case t != nil:
		r.table, r.started = t, true
		return errNoGame
	case isTitle(line):
		r.title, r.titleAt = line, number
		return errNoGame
	case namesColumns(r.title, len(fields(line))):
		return refusal{r.titleAt, "the header has no column named target"}
	}
	return nil
}

// isTitle reports a line that is at least half words, or a mere rule. A field
// such as "5O" is a mistyped number, but a date is a word.
func isTitle(line string) bool {
	all, numbers := fields(line), 0
	for _, field := range all {
		if isDigit(field[0]) && !strings.ContainsAny(field, "-/:") {
			numbers++
		}
	}
	return 2*numbers <= len(all) && strings.ContainsFunc(line, unicode.IsLetter) || !strings.ContainsFunc(line, unicode.IsDigit)
}

// namesColumns reports whether a title looks like the header of a game with
// this many numbers.
func namesColumns(title string, numbers int) bool {
	t := table{names: fields(strings.ToLower(title))}
	cells := strings.FieldsFunc(title, func(c rune) bool { return strings.ContainsRune(delimiters, c) })
	if len(cells) > 1 && len(cells) == len(t.names) {
		return len(cells) == numbers || slices.ContainsFunc(t.names, isListName)
	}
	return len(t.names) == numbers && len(t.tileColumns()) > 1
}
