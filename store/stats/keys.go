package stats

import (
	"slices"

	"github.com/numbers/numbers/solver/game"
)

// NoValue stands for a key that a game has no value of, such as the steps of an
// unsolvable game. It sorts last.
const NoValue = game.Endless

// A definition says what a key is. It is of the selection, or a fact of the game, or else the target.
type definition struct {
	key string
	// ofSelection appends the values that all the games on a selection count under.
	ofSelection func(dst []int, p *pass, s *selection) []int
	isFact      bool
	fact        fact
	inSets      bool // the fact is held as sets, for solvable games
	// count, if set, is about how many values there are, where that may be many.
	count func(*pass) int
}

func (d *definition) isTarget() bool { return d.ofSelection == nil && !d.isFact }

var definitions = []definition{
	{key: "large", ofSelection: func(dst []int, p *pass, s *selection) []int {
		return append(dst, p.supply.Large(s.tiles))
	}},
	{key: "target", count: func(p *pass) int { return p.Variant.Targets.Len() }},
	{key: "steps", isFact: true, fact: steps, inSets: true}, // of an exact answer
	{key: "away", isFact: true, fact: away, count: func(p *pass) int {
		low, high, _ := p.supply.Span()
		return min(p.within, high-low) + 2
	}},
	{key: "solutions", isFact: true, fact: solutions, inSets: true, count: func(*pass) int { return 2000 }},
	{key: "difficulty", isFact: true, fact: difficulty, inSets: true},
	{key: "method", isFact: true, fact: method},
	{key: "trick", isFact: true, fact: trick},
	{key: "tile", count: func(p *pass) int { return len(p.supply.Tiles()) }, ofSelection: appendTilePlaces},
	{key: "size", ofSelection: func(dst []int, _ *pass, s *selection) []int { return append(dst, len(s.tiles)) }},
}

// appendTilePlaces counts a game under each different tile that it has. It goes by the tile's place
// among them all, so that a counter's lists are as short as they can be.
func appendTilePlaces(dst []int, p *pass, s *selection) []int {
	for _, tile := range s.tiles {
		place, _ := slices.BinarySearch(p.supply.Tiles(), tile)
		dst = append(dst, place)
	}
	return slices.Compact(dst)
}

// Keys returns the word for each thing that games can be counted by. The value of a method or a
// trick is its place among [puzzle.WayNames].
func Keys() (words []string) {
	for _, d := range definitions {
		words = append(words, d.key)
	}
	return words
}

// definitionOf returns nil for a word that is no key.
func definitionOf(k string) *definition {
	if at := slices.IndexFunc(definitions, func(d definition) bool { return d.key == k }); at >= 0 {
		return &definitions[at]
	}
	return nil
}

// ask has the pass work out what a table by these keys needs.
func (p *pass) ask(keys []string) error {
	if len(keys) < 1 || len(keys) > mostKeys || len(slices.Compact(slices.Sorted(slices.Values(keys)))) < len(keys) {
		return game.Invalidf("a table is by up to %d different keys", mostKeys)
	}
	const mostRows = 2_000_000
	rows := 1
	for _, key := range keys {
		d := definitionOf(key)
		if d == nil {
			return game.Invalidf("there is no key %.40q", key)
		}
		if d.count != nil {
			rows *= d.count(p)
		}
		if d.isFact {
			p.asked[d.fact] = true
		}
	}
	if rows > mostRows {
		return game.Invalidf("that table could have %d rows, which is past the limit of %d", rows, mostRows)
	}
	p.asked[away] = true // for the points
	return nil
}
