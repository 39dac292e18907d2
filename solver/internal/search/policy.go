package search

import (
	"slices"

	"github.com/numbers/numbers/solver/game"
)

// Serves reports whether the search can work under these rules: every plain one.
func Serves(rules game.Rules) bool { return rules.IsPlain() }

// A policy is what the rules mean for a search. Nothing else here reads them.
type policy struct {
	within       int           // how far off an answer may be
	fewest, most int           // how many tiles it may use
	fitting      int           // how many of those the arithmetic in use can hold
	locked       []game.Number // which it must use, unless that is all of them
	operators    game.Operators
	fractions    bool
	maxResult    int64 // or 0
	// exactOnly is whether the target is no positive whole number, and so has no near misses.
	exactOnly bool

	// padding is whether steps such as ×1 and 5-5 have a use: to spend a tile.
	padding bool
	// negatives is whether values below 0 have a use. Usually a-(b-c) can be turned
	// round into a+(c-b), but not without +, nor where the game has negatives. Windows cannot be undone
	// through a negative factor, so such a search does not peel.
	negatives bool
	// keepsFactors is whether every value has the tiles' common factor, as it does without ÷.
	keepsFactors bool
	// shrinks is whether a result can be less than an operand, and onlySums whether
	// every step adds or subtracts.
	shrinks, onlySums bool
	// regroups is, for + and for ×, whether a chain stays legal in any order. With
	// - alone, a-(b-c) cannot be put as a-b+c; and likewise with ÷ alone. Under
	// a limit on results, a-c+b may be legal where a+b-c is not.
	regroups [2]bool
	// scoutsAll is whether the game is large and must use every tile.
	scoutsAll bool

	peels []peel // those whose operator is allowed
}

func newPolicy(rules game.Rules, g game.Game) policy {
	has, tiles, unlimited := rules.Operators.Has, len(g.Tiles), rules.MaxResult == 0
	p := policy{
		within: rules.MaxAway(), locked: rules.MustUse.Tiles(), most: tiles,
		operators: rules.Operators, fractions: rules.Fractions, maxResult: int64(rules.MaxResult),
		exactOnly: !g.HasNearMisses(), padding: rules.SpendsTiles(), negatives: !rules.Mirrors(g),
		keepsFactors: !has(game.Divide) && rules.Mirrors(g) && !slices.ContainsFunc(g.Tiles, isFraction),
		shrinks:      has(game.Subtract) || has(game.Divide),
		onlySums:     !has(game.Multiply) && !has(game.Divide),
		regroups:     [2]bool{has(game.Add) && unlimited, has(game.Multiply) && unlimited},
	}
	if p.exactOnly {
		p.within = 0
	}
	p.fewest = max(len(p.locked), 1)
	if rules.UseAll {
		p.fewest, p.locked = tiles, nil
	}
	if rules.MaxSteps > 0 {
		p.most = min(tiles-1, rules.MaxSteps) + 1
	}
	p.fitting = p.most
	p.scoutsAll = tiles >= scoutTiles && p.fewest == tiles && p.most == tiles && !p.negatives
	p.peels = make([]peel, 0, noPeel)
	for peel := range noPeel {
		if has(peel.op()) {
			p.peels = append(p.peels, peel)
		}
	}
	return p
}

func isFraction(n game.Number) bool { return !n.IsWhole() }

func (p *policy) wantsGentlest(tiles int) bool { return tiles <= game.Size && !p.fractions }

// regroupsChainOf reports whether a chain that has this peel stays legal in any order.
func (p *policy) regroupsChainOf(peel peel) bool {
	if peel.additive() {
		return p.regroups[0]
	}
	return p.regroups[1]
}
