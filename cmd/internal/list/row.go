package list

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

// row reads an entry from the cells under the header.
func (h *header) row(o *Options, cells []string, entry *Entry) (err error) {
	raw := func(i int) string {
		if 0 <= i && i < len(cells) {
			return cells[i]
		}
		return ""
	}
	cell := func(i int) string {
		text := raw(i)
		if i == len(cells)-1 {
			text, _, _ = strings.Cut(text, " #")
		}
		return trimCell(text)
	}
	for _, i := range h.kept {
		entry.Kept = append(entry.Kept, Field{Text: raw(i)})
		if i < 0 {
			entry.Kept[len(entry.Kept)-1] = Null
		}
	}
	for i := len(h.names); i < len(cells) && !o.NoHeader; i++ {
		if cell(i) != "" {
			return game.Invalidf("the row has %d cells, but the header has %d", len(cells), len(h.names))
		}
	}
	if o.Games != nil {
		return o.readSheet(entry, func(i int, entry *Entry) error {
			return o.readCell(trimCell(raw(h.questions[i])), o.Questions[i], entry)
		})
	}
	if o.GamePattern != nil {
		cell = raw // a prompt has no comment
	}
	entry.Game, err = h.gameIn(o, cell)
	if err != nil || h.answer < 0 || !o.Answers {
		return err
	}
	return o.readCell(trimCell(raw(h.answer)), h.names[h.answer], entry)
}

func (h *header) gameIn(o *Options, cell func(int) string) (g game.Game, err error) {
	if h.game >= 0 {
		return o.wholeGame(cell(h.game))
	}
	var badTiles error
	g.Tiles, badTiles = h.tilesOf(o, cell)
	switch usual := o.TargetFor(g.Tiles); {
	case o.Target != nil, h.target < 0 && usual != nil:
		g.Target = *usual
	case h.target < 0 || cell(h.target) == "":
		err = game.Invalidf("the row has no target")
	default:
		g.Target, err = o.parseCell(cell(h.target))
	}
	return g, cmp.Or(err, badTiles, o.validate(g))
}

// parseCell reads a number. A fraction may be in the brackets that keep a spreadsheet from seeing a date.
func (o *Options) parseCell(cell string) (game.Number, error) {
	if strings.Contains(cell, "/") {
		cell = strings.Trim(cell, "()")
	}
	return o.ParseNumber(cell)
}

func (h *header) tilesOf(o *Options, cell func(int) string) (tiles []game.Number, err error) {
	columns := h.tiles
	if h.list >= 0 {
		// One heading may span several columns, as merged cells do.
		columns = []int{h.list}
		for i := h.list + 1; i < len(h.names) && h.names[i] == ""; i++ {
			columns = append(columns, i)
		}
		if len(columns) == 1 || len(notation.Fields(cell(h.list))) > 1 {
			if slices.ContainsFunc(columns[1:], func(i int) bool { return isDigits(cell(i)) }) {
				return nil, game.Invalidf("a number in a column with no name, after a list of tiles, " +
					"might be a tile too: name the column")
			}
			return o.ParseTiles(cell(h.list))
		}
	}
	for n, i := range columns {
		if cell(i) == "" {
			continue // a shorter game
		}
		if len(tiles) < n && !isSized(h.names[i]) {
			gap := columns[len(tiles)]
			name := cmp.Or(h.names[gap], fmt.Sprint(gap+1))
			return nil, game.Invalidf("the tile in column %s is missing", game.Quote(name))
		}
		tile, err := o.parseCell(cell(i))
		if err != nil {
			return nil, err
		}
		tiles = append(tiles, tile)
	}
	return tiles, nil
}
