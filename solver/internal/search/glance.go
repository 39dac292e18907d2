package search

import (
	"math/bits"
	"sync"

	"github.com/numbers/numbers/solver/game"
)

// Glance reports whether a small game has a solution, and whether it could tell. A data set is dealt by
// asking that of a million games. This peels as the search does, but has no windows, tables or
// steps, and never reduces a fraction. That takes a third to a tenth of the time that the
// general engine does.
func Glance(g game.Game, rules game.Rules) (solvable, known bool) {
	served := game.Rules{Within: rules.Within, UseAll: rules.UseAll, Fractions: rules.Fractions}
	const mostWhole = 4 // past which the search's cuts gain more
	if rules != served || len(g.Tiles) > game.Size || len(g.Tiles) > mostWhole && !rules.Fractions {
		return false, false
	}
	numbers := append(append(make([]game.Number, 0, game.Size+1), g.Tiles...), g.Target)
	look := glances.Get().(*glance)
	defer glances.Put(look)
	look.useAll, look.fractions = rules.UseAll, rules.Fractions
	for i, n := range numbers {
		word, _ := n.Int64()
		if word < 1 {
			return false, false
		}
		look.numbers[i] = quotient{word, 1}
	}
	if _, fits := game.MostHeight(numbers).Int64(); !fits {
		return false, false
	}
	return look.makes(1<<len(g.Tiles)-1, look.numbers[len(g.Tiles)], 0, 0), true
}

// A quotient is not in lowest terms. It is never negative, since a working with negatives can be
// turned round into one without.
type quotient struct{ num, den int64 }

type glance struct {
	numbers           [8]quotient // the tiles, and then the target
	useAll, fractions bool
	room              [8][]quotient // by the number of tiles: for the links of their parts, or if under 3, their own
}

var glances = sync.Pool{New: func() any {
	const mostLinks = 3 * 5 * 5
	g := new(glance)
	for size := range g.room {
		g.room[size] = make([]quotient, mostLinks)
	}
	return g
}}

func (g *glance) first(tiles uint8) quotient { return g.numbers[bits.TrailingZeros8(tiles)&7] }

// makes reports whether some tiles make a value. A chain is peeled in one order, so it is told the
// place in that order of the last term that was peeled, or of the last factor.
func (g *glance) makes(tiles uint8, v quotient, lastTerm, lastFactor int) bool {
	size := bits.OnesCount8(tiles)
	for left := tiles; left != 0 && (size == 1 || !g.useAll); left &= left - 1 {
		if g.first(left).num*v.den == v.num {
			return true
		}
	}
	if size == 2 {
		a, b := g.first(tiles).num, g.first(tiles&(tiles-1)).num
		return (a+b)*v.den == v.num || max(a-b, b-a)*v.den == v.num || a*b*v.den == v.num ||
			a*v.den == b*v.num || b*v.den == a*v.num
	}
	room := g.room[size&7][:0]
	for part := tiles & -tiles; part != tiles; part = (part - tiles) & tiles {
		rest, place := tiles^part, bits.OnesCount8(part)<<8|int(part)
		if place > bits.OnesCount8(rest)<<8|int(rest) {
			continue
		}
		if place > lastTerm && g.peelsTerm(rest, v, g.appendLinks(room, part, false, true), place) {
			return true
		}
		// In whole numbers a product cannot be regrouped.
		if place > lastFactor && g.peelsFactor(rest, v, g.appendLinks(room, part, true, !g.fractions), place) {
			return true
		}
	}
	return false
}

func (g *glance) peelsTerm(rest uint8, v quotient, terms []quotient, place int) bool {
	for _, a := range terms {
		x, y, den := v.num*a.den, a.num*v.den, v.den*a.den
		if g.makes(rest, quotient{max(x-y, y-x), den}, place, 0) || g.makes(rest, quotient{x + y, den}, place, 0) {
			return true
		}
	}
	return false
}

func (g *glance) peelsFactor(rest uint8, v quotient, factors []quotient, place int) bool {
	if !g.fractions {
		place = 0
	}
	for _, a := range factors {
		if a.num == 0 && v.num == 0 { // whatever the rest makes
			return true
		}
		x, y := v.num*a.den, a.num*v.den
		for _, need := range [...]quotient{{x, y}, {v.num * a.num, v.den * a.den}, {y, x}} {
			if a.num != 0 && g.allows(need) && g.makes(rest, need, 0, place) {
				return true
			}
		}
	}
	return false
}

func (g *glance) allows(q quotient) bool { return q.den != 0 && (g.fractions || q.num%q.den == 0) }

// appendLinks appends what up to three tiles make: a tile, or else their sums, their products or both.
func (g *glance) appendLinks(links []quotient, tiles uint8, sums, products bool) []quotient {
	size := bits.OnesCount8(tiles)
	if size == 1 {
		return append(links, g.first(tiles))
	}
	for left := tiles; left != 0 && (left == tiles || size > 2); left &= left - 1 {
		a := g.first(left).num
		for _, b := range g.appendLinks(g.room[size-1][:0], tiles^left&-left, true, true) {
			x := a * b.den
			if sums {
				links = append(links, quotient{x + b.num, b.den}, quotient{max(x-b.num, b.num-x), b.den})
			}
			for _, q := range [...]quotient{{a * b.num, b.den}, {x, b.num}, {b.num, x}} {
				if products && g.allows(q) {
					links = append(links, q)
				}
			}
		}
	}
	return links
}
