package notation

import (
	"slices"
	"strings"
	"unicode"

	"github.com/numbers/numbers/solver/game"
)

// Almost any mark may part the numbers of a game. These checks refuse the
// punctuation that suggests they are not simply tiles and then a target.

// checkPunctuation takes a text with no arrow, whose numbers are so many tiles and perhaps a target.
func (s Syntax) checkPunctuation(text string, numbers []game.Number, tiles int) error {
	text = strings.TrimRight(text, " ")
	switch last := len(numbers) - 1; {
	case last < 1:
		return nil
	case tiles == len(numbers):
	case s.TargetFirst:
		return checkList(text, 1, tiles)
	case len(numbers) == game.Size && strings.ContainsAny(text[len(text)-1:], "\t;,|") && areStandard(numbers):
		return game.Invalidf("the last cell, for the target, is empty")
	case numbers[last].Less(numbers[0]) && firstStandsApart(text, len(numbers)):
		return game.Invalidf("%v is set apart like a target, but the target must come last, "+
			"unless --target-first or --target is given", numbers[0])
	}
	return checkList(text, 0, tiles)
}

// checkList refuses marks that may not be separators. If they all are, text has this many
// tiles after so many other numbers.
func checkList(text string, before, tiles int) error {
	for _, bracket := range [...]string{"[", "("} {
		if strings.Count(text, bracket) > 2 && len(Fields(text[strings.LastIndex(text, bracket):])) > 1 {
			return game.Invalidf("this might be a list of games, or one: " +
				"put each game on its own line, or all in one JSON array")
		}
	}
	if strings.Count(text, ")") > strings.Count(text, "(") {
		return game.Invalidf("a number before a lone bracket might be a label or a tile: drop the label")
	}
	if hasEmptyCell(text) {
		return game.Invalidf("a cell between two numbers is empty")
	}
	for _, split := range [...]struct {
		between, inside string
		// loose is set if the mark often parts numbers too. Six tiles then show that it did.
		loose bool
	}{
		{`";` + "\t", ",", false}, {`"`, " ", false},
		{"\"; \t[]", ",", true}, {";\t", " ", true},
		{"\";, \t", "\u00a0", true}, {"\";, \t", "\u202f", true},
	} {
		if split.loose && tiles == game.Size || !strings.Contains(text, split.inside) {
			continue
		}
		for _, cell := range cellsOf(text, split.between) {
			cell = strings.Trim(cell, ", ")
			decimal := split.inside == "," && isDecimalComma(cell, text)
			// If joining the cell would leave no game, it is several numbers.
			if (decimal || isGrouped(cell, split.inside)) && tiles-strings.Count(cell, split.inside) >= 2 {
				advice := "drop the space, or part it as the others are"
				if split.inside == "," {
					advice = "drop the comma, or put a space after it"
				}
				return game.Invalidf("%s may be one number or several: %s", game.Quote(cell), advice)
			}
		}
	}
	return checkCells(text, before, tiles)
}

// checkCells refuses a row of a table, in which one cell lists the tiles and another has a
// number, such as an id.
func checkCells(text string, before, tiles int) error {
	cells, shortest := cellsOf(text, cellMarks), 2
	if len(cells) == 1 {
		cells, shortest = cellsOf(text, ","), 3 // "1, 2 3, 4" only lacks a comma
	}
	var lone, list string
	place := -before
	for _, cell := range cells {
		numbers := Fields(cell)
		switch held := min(place+len(numbers), tiles) - max(place, 0); {
		case held == 1 && len(numbers) == 1:
			lone = numbers[0]
		case held >= shortest:
			list = strings.Trim(cell, ", ")
		}
		place += len(numbers)
	}
	if lone != "" && list != "" {
		return game.Invalidf("%s is set apart from the list %s, so it might not be a tile", lone, game.Quote(list))
	}
	return nil
}

// cellMarks part cells more strongly than a comma does.
const cellMarks = ";\t\"[]"

// isDecimalComma reports a cell such as "2,5" in a text that semicolons part.
func isDecimalComma(cell, text string) bool {
	return strings.Count(cell, ",") == 1 && !strings.Contains(cell, " ") && strings.Count(text, ";") > 1
}

// areStandard reports whether each number is a tile of the standard pool.
func areStandard(numbers []game.Number) bool {
	pool := game.New(slices.Concat(game.Variant{}.Piles()), 0).Tiles
	return !slices.ContainsFunc(numbers, func(n game.Number) bool { return !slices.ContainsFunc(pool, n.Equal) })
}

func hasEmptyCell(text string) bool {
	afterMark := false
	for _, r := range strings.TrimFunc(text, func(r rune) bool { return !unicode.IsDigit(r) }) {
		if isMark := r == ',' || r == ';'; isMark && afterMark {
			return true
		} else if isMark || unicode.IsDigit(r) {
			afterMark = isMark
		}
	}
	return false
}

// cellsOf returns the pieces of text between marks that hold a digit.
func cellsOf(text, marks string) []string {
	return slices.DeleteFunc(
		strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(marks, r) }),
		func(cell string) bool { return !strings.ContainsFunc(cell, unicode.IsDigit) })
}

// firstStandsApart reports whether the strongest mark in text parts it into one
// number and then several.
func firstStandsApart(text string, numbers int) bool {
	cells := cellsOf(text, cellMarks)
	if len(cells) == 1 && (numbers > 3 || strings.Contains(text, ", ")) { // not "70,50 20"
		cells = cellsOf(text, ",")
	}
	return len(cells) == 2 && len(Fields(cells[0])) == 1 && len(Fields(cells[1])) > 1
}
