package stats

import (
	"slices"

	"github.com/numbers/numbers/solver/game"
)

// A Key is something that games can be counted by.
type Key string

// The keys.
const (
	KeyLarge      Key = "large"
	KeyTarget     Key = "target"
	KeySteps      Key = "steps" // of an exact answer
	KeyAway       Key = "away"
	KeySolutions  Key = "solutions"
	KeyDifficulty Key = "difficulty"
	KeyTile       Key = "tile" // a game counts under each different tile that it has
	KeySize       Key = "size" // how many tiles
)

// NoValue stands for a key that a game has no value of, such as the steps of an
// unsolvable game. It sorts last.
const NoValue = game.Endless

// A definition says what a key is. It has either ofSelection or ofGame.
type definition struct {
	// ofSelection appends the values that all the games on a selection count under.
	ofSelection func(dst []int, p *pass, s *selection) []int
	// ofGame returns a small number, or none.
	ofGame func(*entry) int32
	// label, if set, turns that number into the key's value.
	label func(p *pass, n int) int
	// count, if set, is about how many values there are, where that may be many.
	count       func(*pass) int
	needsGrades bool
}

var definitions = map[Key]definition{
	KeyLarge: {ofSelection: func(dst []int, p *pass, s *selection) []int { return append(dst, p.supply.Large(s.tiles)) }},
	KeySize:  {ofSelection: func(dst []int, _ *pass, s *selection) []int { return append(dst, len(s.tiles)) }},
	KeyTile: {
		ofSelection: func(dst []int, _ *pass, s *selection) []int { return slices.Compact(append(dst, s.tiles...)) },
		count:       func(p *pass) int { return p.supply.Different() },
	},
	KeyTarget: {
		ofGame: func(g *entry) int32 { return g.target },
		label:  func(p *pass, n int) int { return p.targets[n] },
		count:  func(p *pass) int { return len(p.targets) },
	},
	KeySteps: {ofGame: func(g *entry) int32 { return g.steps }},
	KeyAway: {
		ofGame: func(g *entry) int32 { return g.away },
		count:  func(p *pass) int { return min(p.Variant.Rules.MaxAway(), p.high-p.low) + 2 },
	},
	KeySolutions: {ofGame: func(g *entry) int32 { return g.solutions }, count: func(*pass) int { return 2000 }, needsGrades: true},
	KeyDifficulty: {needsGrades: true, ofGame: func(g *entry) int32 {
		if g.ease == 0 {
			return none
		}
		return int32(g.ease.Difficulty())
	}},
}

// NeedsGrades reports whether counting by k needs each game's grade.
func (k Key) NeedsGrades() bool { return definitions[k].needsGrades }

// OfOutcome reports whether k tells how a game turns out, and not what it is.
func (k Key) OfOutcome() bool { return definitions[k].ofGame != nil && k != KeyTarget }

func (p *pass) validateKeys(keys []Key) error {
	if len(keys) < 1 || len(keys) > len(Row{}.Keys) || len(keys) == 2 && keys[0] == keys[1] {
		return game.Invalidf("a table is by one key, or by two different ones")
	}
	const mostRows = 2_000_000
	rows := 1
	for _, key := range keys {
		d, known := definitions[key]
		if !known {
			return game.Invalidf("there is no key %.40q", key)
		}
		if d.count != nil {
			rows *= d.count(p)
		}
	}
	if rows > mostRows {
		return game.Invalidf("that table could have %d rows, which is past the limit of %d", rows, mostRows)
	}
	return nil
}
