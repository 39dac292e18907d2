package search

import "github.com/numbers/numbers/solver/game"

// Solvable reports whether a small game has a solution, and whether it could tell.
// A data set is dealt by asking that of a million games, and for four tiles, trying
// every step takes less time than setting up a search.
func Solvable(g game.Game, rules game.Rules) (solvable, known bool) {
	const mostValue = 1 << 11 // so that the product of the tiles and the target fits, with room to add
	served := game.Rules{Within: rules.Within, UseAll: rules.UseAll, Fractions: rules.Fractions}
	target, _ := g.Target.Int64()
	var hand smallHand
	if len(g.Tiles) < 2 || len(g.Tiles) > len(hand) || rules != served || target < 1 || target > mostValue {
		return false, false
	}
	for i, n := range g.Tiles {
		tile, _ := n.Int64()
		if tile < 1 || tile > mostValue {
			return false, false
		}
		hand[i] = quotient{tile, 1}
		solvable = solvable || tile == target && !rules.UseAll
	}
	return solvable || brute{target, rules.UseAll, rules.Fractions}.reaches(hand, len(g.Tiles)), true
}

// A quotient is not in lowest terms. It is never negative, since a working with negatives can be
// turned round into one without.
type quotient struct{ num, den int64 }

type smallHand [4]quotient

type brute struct {
	target            int64
	useAll, fractions bool
}

func (g brute) reaches(hand smallHand, size int) bool {
	if size == 2 {
		return g.joins(hand[0], hand[1])
	}
	for i := range size {
		for j := range i {
			a, b := hand[i], hand[j]
			if !g.useAll && g.joins(a, b) {
				return true
			}
			x, y, den := a.num*b.den, b.num*a.den, a.den*b.den
			results := append(make([]quotient, 0, 5),
				quotient{x + y, den}, quotient{max(x-y, y-x), den}, quotient{a.num * b.num, den})
			for _, q := range [...]quotient{{x, y}, {y, x}} {
				if q.den != 0 && (g.fractions || q.num%q.den == 0) {
					results = append(results, q)
				}
			}
			next := hand
			next[i] = hand[size-1]
			for _, next[j] = range results {
				if g.reaches(next, size-1) {
					return true
				}
			}
		}
	}
	return false
}

// joins reports whether one step on two numbers gives the target.
func (g brute) joins(a, b quotient) bool {
	x, y, scaled := a.num*b.den, b.num*a.den, g.target*a.den*b.den
	larger, smaller := max(x, y), min(x, y)
	return x+y == scaled || larger-smaller == scaled || a.num*b.num == scaled ||
		smaller > 0 && smaller*g.target == larger
}
