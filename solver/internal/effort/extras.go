package effort

import (
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/tree"
)

// An Extra is a trait that counts only in games unlike the show's, on top of the show's
// own. Those were learnt from large numbers, and say little of small ones or of spare tiles.
type Extra uint8

// The extras. docs/chance.md says when each applies.
const (
	// Of the tiles that a chain only uses up.
	SpareOne Extra = iota
	SpareTwins
	SpareMade
	SpareDivides
	SpareEarly
	// Of each other step.
	SmallDivision
	DividesMade
	PastTarget
	MakesOne
	Carries
	MakesFactor
	// Of the last chain.
	TileFactor
	LargerFactorIsTile
	ThreeDeep
	EndsSubtracting
	NearProduct
	// Of the game.
	FewerTiles
	EachOne

	extraCount
)

var extraNames = [extraCount]string{
	"SpareOne", "SpareTwins", "SpareMade", "SpareDivides", "SpareEarly",
	"SmallDivision", "DividesMade", "PastTarget", "MakesOne", "Carries", "MakesFactor",
	"TileFactor", "LargerFactorIsTile", "ThreeDeep", "EndsSubtracting", "NearProduct",
	"FewerTiles", "EachOne",
}

func (e Extra) String() string { return extraNames[e] }

// ExtraWeights are the effort of each extra.
type ExtraWeights [extraCount]int32

type extraList []Extra

func (l *extraList) add(extra Extra, has bool) {
	if has {
		*l = append(*l, extra)
	}
}

func isMade(link tree.Link) bool { return !link.IsTile() }

// solutionExtras returns those of a solution with no spare tiles.
func solutionExtras(core *tree.Tree) (l extraList) {
	if core.IsTile() {
		return nil
	}
	target := valueOf(core)
	for t := range core.All {
		if t.IsTile() {
			continue
		}
		left, right, result := valueOf(t.Left), valueOf(t.Right), valueOf(t)
		l.add(SmallDivision, t.Op == game.Divide && left <= 30)
		l.add(DividesMade, t.Op == game.Divide && !t.Left.IsTile())
		l.add(PastTarget, result > target)
		l.add(MakesOne, result == 1)
		l.add(Carries, t.Op == game.Add && left%10+right%10 > 10)
		l.add(MakesFactor, t != core && result > 0 && target%result == 0)
	}
	links := core.Links()
	l.add(TileFactor, core.Op == game.Multiply && (core.Left.IsTile() || core.Right.IsTile()))
	l.add(LargerFactorIsTile, core.Op == game.Multiply && core.Left.IsTile())
	isNested := func(link tree.Link) bool { return isMade(link) && slices.ContainsFunc(link.Links(), isMade) }
	l.add(ThreeDeep, slices.ContainsFunc(links, isNested))
	if tree.ChainOp(core.Op) == game.Add && slices.ContainsFunc(links, isMade) {
		largest := valueOf(slices.MaxFunc(links, func(a, b tree.Link) int { return a.Value.Cmp(b.Value) }).Tree)
		l.add(EndsSubtracting, slices.ContainsFunc(links, func(link tree.Link) bool { return link.Inverse }))
		l.add(NearProduct, max(largest, target)-min(largest, target) <= target/4)
	}
	return l
}

// GameExtras returns those of a game itself, whatever the solution.
func GameExtras(g game.Game) []Extra {
	different := slices.CompactFunc(slices.SortedFunc(slices.Values(g.Tiles), game.Number.Cmp), game.Number.Equal)
	l := extraList(slices.Repeat([]Extra{FewerTiles}, MaxLinks-len(different)))
	for _, tile := range g.Tiles {
		l.add(EachOne, tile.Equal(game.Int(1)))
	}
	return l
}
