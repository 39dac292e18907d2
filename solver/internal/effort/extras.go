package effort

import (
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/tree"
)

// An Extra is a trait that counts only in games unlike the show's, on top of the show's
// own. Those were learnt from large numbers, and say little of small ones or of spare tiles.
type Extra uint8

// The extras.
const (
	// Of the numbers in a chain that cancel out, such as ×1 or +5-5. They have no other trait.
	SpareOne     Extra = iota // they are tiles of 1, in a product
	SpareTwins                // they are two equal tiles
	SpareMade                 // otherwise, for each step after the first
	SpareDivides              // for each that is divided by
	SpareEarly                // the chain is not the last
	// Of each other step.
	SmallDivision // it divides a number up to 30
	DividesMade   // it divides a result
	PastTarget    // it gives more than the target
	MakesOne
	Carries     // it adds units that come to over 10
	MakesFactor // it gives a factor of the target, and is not the last
	// Of the last chain.
	TileFactor         // it multiplies by a tile
	LargerFactorIsTile // that is the larger factor
	ThreeDeep          // it has a chain within a chain within it
	EndsSubtracting    // it is a sum with a product in it, and subtracts
	NearProduct        // it is such a sum, whose largest term is within a quarter of the target
	// Of the game.
	FewerTiles // for each different tile that it has fewer than six
	EachOne    // for each tile of 1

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
	if core.Op.Chain() == game.Add && slices.ContainsFunc(links, isMade) {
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
