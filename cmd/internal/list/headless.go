package list

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/numbers/numbers/solver/game"
)

// numberColumns makes a header for a table that has none, given its first row.
func (o *Options) numberColumns(row string) (*header, error) {
	const mostColumns = 10_000
	width := 0
	for _, name := range o.fields() {
		column, _ := strconv.Atoi(name)
		if column < 1 || column > mostColumns || name != strconv.Itoa(column) {
			const refusal = "with --no-header, a field is the number of its column, from 1, not %s"
			return nil, fmt.Errorf(refusal, game.Quote(name))
		}
		width = max(width, column)
	}
	h := &header{}
	for column := range width {
		h.names = append(h.names, strconv.Itoa(column+1))
	}
	h.find(o)
	switch {
	case o.Games != nil:
	case o.TilesFields == nil && h.game < 0:
		return nil, fmt.Errorf("name the tiles' column or columns with --tiles-field%s", tableAdvice(row))
	case h.target < 0 && h.game < 0 && !o.knowsTarget():
		return nil, errors.New("the table has no target: give --target or --target-field")
	case h.answer < 0 && o.Answers:
		return nil, errors.New("name the answer's column with --answer-field")
	}
	h.delimiter = h.delimiterOf(o, row)
	if h.delimiter == 0 {
		return nil, fmt.Errorf("the table has no column %d", width)
	}
	return h, nil
}

// delimiterOf returns the mark that parts a row, or 0 if none gives enough cells. Any mark may
// also be inside a cell, so it is the first that gives a game.
func (h *header) delimiterOf(o *Options, row string) (likeliest rune) {
	goesOn := strings.Count(row, `"`)%2 == 1 // on the next line
	for _, delimiter := range delimiters + " " + string(noDelimiter) {
		cells := cellsOf(row, delimiter)
		if len(cells) < len(h.names) && !goesOn || len(cells) == 1 && (goesOn || delimiter != noDelimiter) {
			continue
		}
		var entry Entry
		if h.row(o, cells, &entry) == nil && len(entry.Game.Tiles) > 1 {
			return delimiter
		}
		likeliest = cmp.Or(likeliest, delimiter)
	}
	if goesOn {
		return cmp.Or(likeliest, ',')
	}
	return likeliest
}
