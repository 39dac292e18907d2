package game

import (
	"math/big"
	"sync"
)

// Limits on any game, anarchy included.
const (
	MaxTiles  = 20
	MaxDigits = 100
)

// The show's game has Size tiles and a target from MinTarget to MaxTarget. A tile over MaxSmall is large.
const (
	Size      = 6
	MinTarget = 100
	MaxTarget = 999
	MaxSmall  = 10
)

// GradeModel names the model of chance in this release. Grades that were stored
// under another name are stale.
const GradeModel = "effort-1"

// A Game is some tiles, in any order, and a target to make from them.
type Game struct {
	Tiles  []Number
	Target Number
}

// New returns the game with these tiles and this target.
func New(tiles []int, target int) Game {
	g := Game{Tiles: make([]Number, len(tiles)), Target: Int(int64(target))}
	for i, tile := range tiles {
		g.Tiles[i] = Int(int64(tile))
	}
	return g
}

// validate reports why g is not a game even under anarchy, which takes 2 to
// [MaxTiles] whole tiles from 0 up and a positive whole target, of up to [MaxDigits] digits.
func (g Game) validate() error {
	switch n := len(g.Tiles); {
	case n < 2:
		return Invalidf("a game needs at least 2 tiles and a target")
	case n > MaxTiles:
		return Invalidf("%d tiles is past the limit of %d", n, MaxTiles)
	}
	for _, tile := range g.Tiles {
		if err := validateNumber("tile", tile); err != nil && tile.Sign() != 0 {
			return err
		}
	}
	return validateNumber("target", g.Target)
}

var tooLong = sync.OnceValue(func() Number {
	return adopt(new(big.Rat).SetInt(new(big.Int).Exp(big.NewInt(10), big.NewInt(MaxDigits), nil)))
})

func validateNumber(role string, n Number) error {
	switch {
	case n.word > 0:
		return nil
	case n.Sign() <= 0 || !n.IsWhole():
		return Invalidf("%s %v is not a positive whole number", role, n)
	case !n.Less(tooLong()):
		return Invalidf("a %s is past the limit of %d digits", role, MaxDigits)
	}
	return nil
}

// HasNearMisses reports whether an answer to g may be other than exact: if its target is a whole number from 1 up.
func (g Game) HasNearMisses() bool { return g.Target.Sign() > 0 && g.Target.IsWhole() }

// Counts reports whether value can be an answer to g, however far off. A near miss is a whole number from 1 up.
func (g Game) Counts(value Number) bool {
	return value.Equal(g.Target) || g.HasNearMisses() && value.Sign() > 0 && value.IsWhole()
}

// String returns the game as in "50 3 7 → 144".
func (g Game) String() string { return spaced(g.Tiles) + " → " + g.Target.String() }

func spaced(numbers []Number) string {
	var text []byte
	for i, n := range numbers {
		if i > 0 {
			text = append(text, ' ')
		}
		text = n.Append(text)
	}
	return string(text)
}
