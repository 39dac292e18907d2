package notation

import (
	"slices"
	"strings"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/lex"
)

// A Syntax says how games are written. The zero value reads tiles and then a target,
// all positive whole numbers.
type Syntax struct {
	// Positions allows a single tile, and 0.
	Positions bool
	// Fractions allows positions, and numbers written -1, 8/3 or 1.5.
	Fractions bool
	// TargetFirst takes the first number for the target, unless an arrow marks another.
	TargetFirst bool
	// Target, if set, is the target of every game, so the text has only tiles.
	Target *game.Number
}

// ParseTiles reads the numbers among the [Fields] of text. It refuses a mark that
// may be inside a number, as in "1,250 3 7".
func (s Syntax) ParseTiles(text string) ([]game.Number, error) {
	tiles, err := s.parseFields(text)
	if err == nil {
		err = checkList(text, len(tiles))
	}
	return tiles, err
}

func (s Syntax) parseFields(text string) ([]game.Number, error) {
	all := Fields(text)
	numbers := slices.Grow([]game.Number(nil), len(all))
	for _, field := range all {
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
// the target. An answer line is read as its game.
func (s Syntax) ParseGame(text string) (game.Game, error) {
	if s.TargetFirst {
		text = withoutFirstArrow(text)
	}
	if s.Target == nil && !s.TargetFirst || s.TargetFirst && marksTarget(text) {
		return s.parseTargetLast(text)
	}
	numbers, err := s.ParseTiles(text)
	if err != nil {
		return game.Game{}, err
	}
	return s.GameOf(numbers)
}

// withoutFirstArrow drops an arrow that follows the first number, as in "437: 25 8 3".
func withoutFirstArrow(text string) string {
	for _, arrow := range arrows {
		if target, tiles, found := strings.Cut(text, arrow); found && len(Fields(target)) == 1 {
			return target + " " + tiles
		}
	}
	return text
}

// marksTarget reports whether text has an arrow or is an answer line.
func marksTarget(text string) bool {
	_, _, answered := CutKey(text)
	return answered || slices.ContainsFunc(arrows[:], func(arrow string) bool { return strings.Contains(text, arrow) })
}

func (s Syntax) parseTargetLast(text string) (game.Game, error) {
	if key, _, answered := CutKey(text); answered {
		text = key
	}
	for _, arrow := range arrows {
		if tiles, target, found := strings.Cut(text, arrow); found {
			return s.parseApart(tiles, arrow, target)
		}
	}
	numbers, err := s.parseFields(text)
	if err != nil {
		return game.Game{}, err
	}
	if err := checkPunctuation(text, numbers); err != nil {
		return game.Game{}, err
	}
	g := targetLast(numbers)
	return g, s.validate(g)
}

func (s Syntax) parseApart(tiles, arrow, target string) (g game.Game, err error) {
	g.Tiles, err = s.ParseTiles(tiles)
	if err != nil {
		return g, err
	}
	if len(Fields(target)) != 1 {
		return g, game.Invalidf("after %q comes only the target, not %s", arrow, lex.Quote(strings.TrimSpace(target)))
	}
	g.Target, err = s.ParseNumber(Fields(target)[0])
	if err != nil {
		return g, err
	}
	return g, s.validate(g)
}

// GameOf returns the game that is written as these numbers, and validates it.
func (s Syntax) GameOf(numbers []game.Number) (g game.Game, err error) {
	switch {
	case s.Target != nil:
		g = game.Game{Tiles: slices.Clip(numbers), Target: *s.Target}
	case s.TargetFirst && len(numbers) > 0:
		g = game.Game{Tiles: slices.Clip(numbers[1:]), Target: numbers[0]}
	default:
		g = targetLast(numbers)
	}
	return g, s.validate(g)
}

func targetLast(numbers []game.Number) game.Game {
	last := len(numbers) - 1
	if last < 0 {
		return game.Game{}
	}
	return game.Game{Tiles: numbers[:last:last], Target: numbers[last]}
}

func (s Syntax) validate(g game.Game) error {
	if s.Positions || s.Fractions {
		return game.Rules{Fractions: s.Fractions}.ValidatePosition(g)
	}
	return game.Usual().Validate(g)
}
