package search

import "github.com/numbers/numbers/solver/game"

// Solvable reports whether a small game has a solution, and whether it could tell.
// A data set is dealt by asking that of a million games, and for four tiles, trying
// every step takes less time than setting up a search.
func Solvable(g game.Game, rules game.Rules) (solvable, known bool) {
	const mostTiles, mostTile = 4, 1 << 15 // so that a product of them all fits
	var hand [mostTiles]int64
	target, known := g.Target.Int64()
	if len(g.Tiles) > mostTiles || !known || rules != (game.Rules{Within: rules.Within, UseAll: rules.UseAll}) {
		return false, false
	}
	for i, tile := range g.Tiles {
		hand[i], known = tile.Int64()
		if !known || hand[i] > mostTile {
			return false, false
		}
		if hand[i] == target && !rules.UseAll {
			solvable = true
		}
	}
	return solvable || reaches(hand, len(g.Tiles), target, rules.UseAll), true
}

func reaches(hand [4]int64, size int, target int64, useAll bool) bool {
	for i := range size {
		for j := range i {
			a, b := max(hand[i], hand[j]), min(hand[i], hand[j])
			if size == 2 {
				return a+b == target || a-b == target || a*b == target || b > 0 && target <= a && b*target == a
			}
			results := append(make([]int64, 0, 4), a+b, a-b, a*b)
			if b != 0 && a%b == 0 {
				results = append(results, a/b)
			}
			next := hand
			next[i] = hand[size-1]
			for _, next[j] = range results {
				if next[j] == target && !useAll || reaches(next, size-1, target, useAll) {
					return true
				}
			}
		}
	}
	return false
}
