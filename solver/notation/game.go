package notation

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/lex"
)

// A Syntax says how games are written. The zero value reads tiles and then a target,
// all whole numbers.
type Syntax struct {
	// Positions allows a single tile, and a target of 0.
	Positions bool
	// Fractions allows positions, and numbers written -1, 8/3 or 1.5.
	Fractions bool
	// TargetFirst takes the first number for the target, unless an arrow marks another.
	TargetFirst bool
	// Target, if set, is the target of every game, so the text has only tiles.
	Target *game.Number
	// HandTarget, if set, is the target of a hand, as in the 24 game: HandSize numbers that do not name it.
	HandTarget *game.Number
	HandSize   int
	// Digits has each tile be one digit, so that 1158 is four tiles. Cards reads A, J, Q and K as 1, 11, 12 and 13.
	Digits, Cards bool
}

// maxText bounds the work on a text that is far too long to be a game.
const maxText = 64 << 10

// ParseTiles reads the numbers among the [Fields] of text. It refuses a mark that
// may be inside a number, as in "1,250 3 7".
func (s Syntax) ParseTiles(text string) ([]game.Number, error) {
	tiles, err := s.parseFields(text)
	if err != nil || s.Digits {
		return tiles, err
	}
	return tiles, checkList(text, 0, len(tiles))
}

func (s Syntax) parseFields(text string) ([]game.Number, error) {
	if len(text) > maxText {
		return nil, game.Invalidf("the line is past the limit of %d KiB", maxText>>10)
	}
	all := Fields(text)
	numbers := slices.Grow([]game.Number(nil), len(all))
	for _, field := range all {
		if s.Digits && lex.IsDigits(field) {
			for _, digit := range field {
				numbers = append(numbers, game.Int(int64(digit-'0')))
			}
			continue
		}
		n, err := s.ParseNumber(field)
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, n)
	}
	return numbers, nil
}

var arrows = [...]string{"->", "→", "=", ":"}

// ParseGame reads a game and validates it. ":", "=", "->" or "→" may stand before
// the target. An answer line is read as its game. With neither, a game of the show that seems to
// start with its target is refused.
func (s Syntax) ParseGame(text string) (game.Game, error) {
	if tiles, mark, target := s.cutTarget(text); mark != "" && s.Target == nil {
		return s.parseApart(tiles, mark, target)
	}
	numbers, err := s.parseFields(text)
	if err != nil {
		return game.Game{}, err
	}
	if s.Digits {
		return s.parseDigits(Fields(text), numbers)
	}
	g, err := s.GameOf(numbers)
	return g, cmp.Or(s.checkPunctuation(text, numbers, len(g.Tiles)), err)
}

// parseDigits reads a game from its fields, which as tiles would be these. The target is a field, and so a number.
func (s Syntax) parseDigits(fields []string, digits []game.Number) (game.Game, error) {
	last := len(fields) - 1
	if s.Target == nil && s.HandTarget != nil && len(digits) == s.HandSize && fields[last] != s.HandTarget.String() {
		s.Target = s.HandTarget
	}
	switch {
	case s.Target != nil:
		return s.GameOf(digits)
	case last < 1:
		return game.Game{}, game.Invalidf("a game needs its digits, and then a target")
	case s.TargetFirst:
		return s.parseApart(strings.Join(fields[1:], " "), "", fields[0])
	}
	return s.parseApart(strings.Join(fields[:last], " "), "", fields[last])
}

// cutTarget parts text at what marks its target: an arrow, or the semicolon of an answer line.
func (s Syntax) cutTarget(text string) (tiles, mark, target string) {
	if key, _, answered := CutKey(text); answered {
		tiles, target, _ = strings.Cut(key, ";")
		return tiles, ";", target
	}
	for _, arrow := range arrows {
		before, after, found := strings.Cut(text, arrow)
		switch {
		case found && s.TargetFirst && isOneField(before): // as in "437: 25 8 3"
			return after, arrow, before
		case found:
			return before, arrow, after
		}
	}
	return text, "", ""
}

func isOneField(text string) bool { return len(text) <= maxText && len(Fields(text)) == 1 }

func (s Syntax) parseApart(tiles, arrow, target string) (g game.Game, err error) {
	g.Tiles, err = s.ParseTiles(tiles)
	if err != nil {
		return g, err
	}
	if !isOneField(target) {
		return g, game.Invalidf("after %q comes only the target, not %s", arrow, game.Quote(strings.TrimSpace(target)))
	}
	g.Target, err = s.ParseNumber(Fields(target)[0])
	if err != nil {
		return g, err
	}
	return g, s.validate(g)
}

// GameOf returns the game that is written as these numbers, and validates it.
func (s Syntax) GameOf(numbers []game.Number) (g game.Game, err error) {
	numbers = slices.Clip(numbers)
	switch last := len(numbers) - 1; {
	case s.Target != nil:
		g = game.Game{Tiles: numbers, Target: *s.Target}
	case last < 0:
	case s.TargetFirst:
		g = game.Game{Tiles: numbers[1:], Target: numbers[0]}
	case startsWithTarget(numbers):
		return g, game.Invalidf("the target goes last: if it is %v, give --target-first or --target %[1]v; "+
			"if it is %v, put -> before it", numbers[0], numbers[last])
	default:
		g = game.Game{Tiles: numbers[:last:last], Target: numbers[last]}
	}
	if s.Target == nil && s.HandTarget != nil && len(numbers) == s.HandSize && !g.Target.Equal(*s.HandTarget) {
		g = game.Game{Tiles: numbers, Target: *s.HandTarget}
	}
	return g, s.validate(g)
}

// TargetFor returns the target of tiles that come with none, or nil if they need one.
func (s Syntax) TargetFor(tiles []game.Number) *game.Number {
	if s.Target == nil && len(tiles) <= s.HandSize {
		return s.HandTarget
	}
	return s.Target
}

// startsWithTarget reports a game of the show that is written as its board is read, target first.
func startsWithTarget(numbers []game.Number) bool {
	first, _ := numbers[0].Int64()
	return game.MinTarget < first && first <= game.MaxTarget && len(numbers) == 1+game.Size && areStandard(numbers[1:])
}

func (s Syntax) validate(g game.Game) error {
	if s.Positions || s.Fractions {
		return game.Rules{Fractions: s.Fractions}.ValidatePosition(g)
	}
	return game.Usual().Validate(g)
}

func isSeparator(r rune) bool { return r == ',' || r == ';' || r == '\ufeff' || unicode.IsSpace(r) }

const wrappers = `"'“”‘’[]()`

// Fields parts text at spaces, commas and semicolons, and takes quotes and brackets off the pieces.
func Fields(text string) []string {
	all := strings.FieldsFunc(text, isSeparator)
	for i, field := range all {
		if !lex.IsDigits(field) {
			all[i] = strings.Trim(field, wrappers)
		}
	}
	return slices.DeleteFunc(all, func(field string) bool { return field == "" })
}
