package effort

import (
	"math/bits"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/tree"
)

// Where tiles must be used, most solutions are one idea with the spare tiles put in
// different places: 3×8×1, (3×1)×8, 3×8÷1. People find the idea, and then see to those.

// withoutSpare parts a chain's links into those that it needs, and as many as can be that
// cancel out: to 0 in a sum, or to 1 in a product.
func withoutSpare(chain game.Op, links []tree.Link) (needed, spare []tree.Link) {
	best := 0
	for set := 1; set < 1<<len(links)-1; set++ {
		sides, headless := [2]game.Number{}, true
		if chain == game.Multiply {
			sides = [2]game.Number{game.Int(1), game.Int(1)}
		}
		for i, link := range links {
			side := &sides[0]
			if link.Inverse {
				side = &sides[1]
			}
			if set>>i&1 != 0 {
				*side, _ = game.Rules{}.Apply(*side, chain, link.Value)
			} else if !link.Inverse {
				headless = false
			}
		}
		cancels := sides[0].Equal(sides[1]) && (chain == game.Add || sides[0].Sign() != 0)
		if cancels && !headless && bits.OnesCount(uint(set)) > bits.OnesCount(uint(best)) {
			best = set
		}
	}
	for i, link := range links {
		if best>>i&1 != 0 {
			spare = append(spare, link)
		} else {
			needed = append(needed, link)
		}
	}
	return needed, spare
}

// useUp adds a chain's spare links after the number that they leave as it is.
func (r *regrouper) useUp(made *tree.Tree, chain game.Op, spare []tree.Link, last bool) *tree.Tree {
	if len(spare) == 0 {
		return made
	}
	steps, quiet := len(spare), regrouper{Weights: r.Weights, rules: r.rules}
	for i, link := range spare {
		steps += link.Steps()
		spare[i].Tree = quiet.regroup(link.Tree, false)
		if chain == game.Multiply && link.Inverse {
			r.extras = append(r.extras, SpareDivides)
		}
	}
	if !last {
		r.extras = append(r.extras, SpareEarly)
	}
	isNotOne := func(link tree.Link) bool { return !link.IsTile() || valueOf(link.Tree) != 1 }
	switch {
	case chain == game.Multiply && !slices.ContainsFunc(spare, isNotOne):
		r.extras = append(r.extras, SpareOne)
	case steps == 2 && len(spare) == 2:
		r.extras = append(r.extras, SpareTwins)
	default:
		r.extras = append(r.extras, slices.Repeat([]Extra{SpareMade}, steps-1)...)
	}
	if chain == game.Multiply && len(spare) == 2 && spare[0].Inverse != spare[1].Inverse {
		// ×(7÷7) is easier than ×7÷7.
		if spare[0].Inverse {
			slices.Reverse(spare)
		}
		spare = []tree.Link{{Tree: tree.Step(spare[0].Tree, game.Divide, spare[1].Tree, game.Int(1))}}
	}
	return r.leftToRight(made, chain, spare)
}

// coreOf returns a tree without what withoutSpare would take from any of its chains.
func coreOf(t *tree.Tree) *tree.Tree {
	if t.IsTile() {
		return t
	}
	if earlier := t.Unpadded(); earlier != t {
		return coreOf(earlier)
	}
	return tree.Step(coreOf(t.Left), t.Op, coreOf(t.Right), t.Value)
}
