package search

import (
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/judge"
)

// A policy is what the rules mean for a search. Nothing else here reads them, so
// a new rule is taught to the search in this file.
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
	// grows is whether a result can be more than the sum of the tiles.
	grows bool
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
		exactOnly: g.Target.Sign() <= 0 || !g.Target.IsWhole(),
		padding:   rules.UseAll || rules.MustUse != game.Locked{},
		negatives: judge.HasNegative(g) || rules.Fractions && has(game.Subtract) && !has(game.Add),
		grows:     has(game.Multiply) || has(game.Divide) && rules.Fractions,
		shrinks:   has(game.Subtract) || has(game.Divide),
		onlySums:  !has(game.Multiply) && !has(game.Divide),
		regroups:  [2]bool{has(game.Add) && unlimited, has(game.Multiply) && unlimited},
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

// gentleTiles is the most tiles for which an answer is also the gentlest.
const gentleTiles = 6

func (p *policy) wantsGentlest(tiles int) bool { return tiles <= gentleTiles && !p.fractions }

// wholeFirst returns rules whose exact answer, if there is one, is as good as any
// under these. Where every tile is used all answers are equally short, and one
// in whole numbers is far quicker to find.
func wholeFirst(rules game.Rules, g game.Game) (game.Rules, bool) {
	worthTrying := rules.UseAll && rules.Fractions && (game.Rules{}).ValidatePosition(g) == nil
	rules.Fractions, rules.Within = false, game.ExactOnly
	return rules, worthTrying
}
