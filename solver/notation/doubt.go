package notation

import (
	"slices"
	"strings"
	"unicode"

	"github.com/numbers/numbers/solver/game"
)

// doubt refuses punctuation that suggests these numbers are not simply tiles
// and then a target.
func doubt(text string, numbers []game.Number) error {
	const selectionSize = len(game.Selection{})
	isTile := func(n game.Number) bool {
		tile, small := n.Int64()
		return small && tile <= game.MaxTile && game.Pool{}.Count(int(tile)) > 0
	}
	text = strings.TrimRight(text, " ")
	switch last := len(numbers) - 1; {
	case last < 1:
		return nil
	case strings.Count(text, ")") > strings.Count(text, "("):
		return game.Invalidf("a number before a lone bracket might be a label or a tile: drop the label")
	case hasEmptyCell(text):
		return game.Invalidf("a cell between two numbers is empty")
	case len(numbers) == selectionSize && strings.ContainsAny(text[len(text)-1:], delimiters) &&
		!slices.ContainsFunc(numbers, func(n game.Number) bool { return !isTile(n) }):
		return game.Invalidf("the last cell, for the target, is empty")
	case numbers[last].Less(numbers[0]) && (standsApart(text, ";\t\"[") || standsApart(text, ",")):
		return game.Invalidf("%v is set apart like a target, but the target must come last", numbers[0])
	case last == selectionSize:
		return nil // six tiles and a target is surely what the commas meant
	}
	return commaInsideNumber(text)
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

// standsApart reports whether marks part text into one number and then several.
func standsApart(text, marks string) bool {
	groups := slices.DeleteFunc(
		strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(marks, r) }),
		func(group string) bool { return !strings.ContainsFunc(group, unicode.IsDigit) })
	return len(groups) == 2 && len(fields(groups[0])) == 1 && len(fields(groups[1])) > 1
}

// commaInsideNumber refuses a line such as "25 50 75 1,250", where something
// else parts the numbers and so a comma may belong to one.
func commaInsideNumber(text string) error {
	cells := strings.FieldsFunc(text, func(r rune) bool { return r == ';' || r == '"' || unicode.IsSpace(r) })
	if len(cells) < 3 {
		return nil
	}
	for _, cell := range cells {
		cell = strings.Trim(cell, ",")
		if isGrouped(cell) || strings.Count(cell, ",") == 1 && strings.Count(text, ";") > 1 {
			return game.Invalidf("%s may be one number or several: drop the comma, or put a space after it", quote(cell))
		}
	}
	return nil
}
