package notation

import (
	"slices"
	"strings"
	"unicode"

	"github.com/numbers/numbers/solver/game"
)

// A Scope is which numbers and games a text may hold. [ParseGame] and the other plain
// functions of this package read in the narrowest, [Games].
type Scope uint8

// The scopes. Each takes in those before it.
const (
	Games     Scope = iota // as [game.Game.Validate] has them
	Positions              // one number or more, of which any may be 0
	Fractions              // positions whose numbers may also be written -1, 8/3 or 1.5
)

// ScopeOf returns the scope that holds every position which some rules allow.
func ScopeOf(rules game.Rules) Scope {
	if rules.Fractions {
		return Fractions
	}
	return Positions
}

// Validate reports why g is outside the scope.
func (s Scope) Validate(g game.Game) error {
	if s == Games {
		return g.Validate()
	}
	return game.Rules{Fractions: s == Fractions}.ValidatePosition(g)
}

// ParseNumbers reads numbers with spaces, tabs, commas or semicolons between
// them, and perhaps quotes or brackets around them.
func ParseNumbers(text string) ([]game.Number, error) { return Games.ParseNumbers(text) }

// ParseNumbers is the function of that name, in this scope.
func (s Scope) ParseNumbers(text string) ([]game.Number, error) {
	all := fields(text)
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

// ParseTiles is [ParseNumbers], but refuses a mark that may be inside a number,
// as in "1,250 3 7".
func ParseTiles(text string) ([]game.Number, error) { return Games.ParseTiles(text) }

// ParseTiles is the function of that name, in this scope.
func (s Scope) ParseTiles(text string) ([]game.Number, error) {
	tiles, err := s.ParseNumbers(text)
	if err == nil {
		err = checkList(text, len(tiles))
	}
	return tiles, err
}

// ParseGame reads tiles and then a target, as [ParseNumbers] does, and validates
// the game. ":", "=", "->" or "→" may stand before the target. An answer line is
// read as its game.
func ParseGame(text string) (game.Game, error) { return Games.ParseGame(text) }

var arrows = [...]string{"->", "→", "=", ":"}

// ParseGame is the function of that name, in this scope.
func (s Scope) ParseGame(text string) (game.Game, error) {
	if key, _, answered := cutKey(text); answered {
		text = key
	}
	for _, arrow := range arrows {
		if tiles, target, found := strings.Cut(text, arrow); found {
			return s.parseApart(tiles, arrow, target)
		}
	}
	numbers, err := s.ParseNumbers(text)
	if err != nil {
		return game.Game{}, err
	}
	if err := checkPunctuation(text, numbers); err != nil {
		return game.Game{}, err
	}
	return s.gameOf(numbers)
}

func (s Scope) parseApart(tiles, arrow, target string) (g game.Game, err error) {
	g.Tiles, err = s.ParseTiles(tiles)
	if err != nil {
		return g, err
	}
	if len(fields(target)) != 1 {
		return g, game.Invalidf("after %q comes only the target, not %s", arrow, quote(strings.TrimSpace(target)))
	}
	g.Target, err = s.ParseNumber(fields(target)[0])
	if err != nil {
		return g, err
	}
	return g, s.Validate(g)
}

// cutKey parts an answer line, such as "50,3,7;150 50×3=150", after its game.
func cutKey(line string) (key, answer string, found bool) {
	line = strings.TrimLeftFunc(line, unicode.IsSpace)
	answer = strings.TrimLeft(line, "0123456789,;")
	key = line[:len(line)-len(answer)]
	tiles, target, _ := strings.Cut(key, ";")
	word := strings.TrimLeftFunc(answer, unicode.IsSpace)
	found = isDigits(target) && strings.Contains(tiles, ",") && word != answer &&
		isAnswer(word)
	return key, word, found
}

// isAnswer tells what follows a game on its line from more numbers and a target.
func isAnswer(text string) bool {
	left, right, equates := strings.Cut(text, "=")
	left, right = strings.TrimSpace(left), strings.TrimSpace(right)
	isTile := isDigits(left) && left == right[:len(right)-len(strings.TrimLeft(right, "0123456789"))]
	return strings.HasPrefix(text, "none") || strings.HasPrefix(text, "unknown") || strings.ContainsAny(text, "+*×/÷") ||
		equates && (isTile || strings.Contains(left, "-"))
}

func (s Scope) gameOf(numbers []game.Number) (game.Game, error) {
	var g game.Game
	if n := len(numbers) - 1; n >= 0 {
		g = game.Game{Tiles: numbers[:n:n], Target: numbers[n]}
	}
	return g, s.Validate(g)
}

func isSeparator(r rune) bool { return r == ',' || r == ';' || r == '\ufeff' || unicode.IsSpace(r) }

const wrappers = `"'“”‘’[]()`

func fields(text string) []string {
	all := strings.FieldsFunc(text, isSeparator)
	for i, field := range all {
		if !isDigits(field) {
			all[i] = strings.Trim(field, wrappers)
		}
	}
	return slices.DeleteFunc(all, func(field string) bool { return field == "" })
}

// AppendNumbers appends numbers with a separator between them.
func AppendNumbers(dst []byte, numbers []game.Number, separator byte) []byte {
	for i, n := range numbers {
		if i > 0 {
			dst = append(dst, separator)
		}
		dst = n.Append(dst)
	}
	return dst
}

// AppendGame appends g as a list of games has it: "1 3 7 6 8 3 250".
func AppendGame(dst []byte, g game.Game) []byte {
	return g.Target.Append(append(AppendNumbers(dst, g.Tiles, ' '), ' '))
}
