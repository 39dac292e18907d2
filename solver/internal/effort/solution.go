package effort

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/tree"
)

// A Working is a solution as a person would work it out.
type Working struct {
	Tree   *tree.Tree
	Traits []Traits // a set for each step and each chain
	Effort int32
}

// Work regroups a solution of up to six tiles that is not padded.
func (w *Weights) Work(solution *tree.Tree) Working {
	var working Working
	working.Tree = w.regroup(solution, true, &working.Traits)
	for _, traits := range working.Traits {
		working.Effort += w.Of(traits)
	}
	return working
}

func valueOf(t *tree.Tree) uint64 {
	value, _ := t.Value.Int64()
	return uint64(value)
}

func (w *Weights) regroup(t *tree.Tree, last bool, traits *[]Traits) *tree.Tree {
	if t.IsTile() {
		return t
	}
	links := t.Links()
	slices.SortStableFunc(links, func(a, b tree.Link) int { return cmp.Compare(valueOf(b.Tree), valueOf(a.Tree)) })
	operands := make([]Operand, len(links))
	for i, link := range links {
		links[i].Tree = w.regroup(link.Tree, false, traits)
		operands[i] = Operand{valueOf(link.Tree), link.IsTile(), link.Inverse}
	}
	if tree.ChainOp(t.Op) == game.Multiply {
		var g grouping
		g.easiest(w, operands)
		return g.tree(1<<len(links)-1, links, traits)
	}
	head := headOf(operands)
	*traits = append(*traits, sumTraits(operands[head], len(links), valueOf(t), last))
	for i, term := range operands {
		if i != head {
			*traits = append(*traits, termTraits(operands[head], term))
		}
	}
	sum := links[head].Tree
	return addUp(sum, slices.Delete(links, head, head+1))
}

// addUp takes the terms largest first, but puts off one that would go below 0.
func addUp(sum *tree.Tree, terms []tree.Link) *tree.Tree {
	for len(terms) > 0 {
		next := slices.IndexFunc(terms, func(term tree.Link) bool { return !term.Inverse || !sum.Value.Less(term.Value) })
		if term := terms[next]; term.Inverse {
			sum = tree.Join(sum, game.Subtract, term.Tree, sum.Value.Sub(term.Value))
		} else {
			sum = tree.Join(sum, game.Add, term.Tree, sum.Value.Add(term.Value))
		}
		terms = slices.Delete(terms, next, next+1)
	}
	return sum
}

func (g *grouping) tree(set int, links []tree.Link, traits *[]Traits) *tree.Tree {
	if set&(set-1) == 0 {
		return links[bits.TrailingZeros(uint(set))].Tree
	}
	a, b := int(g[set].part), set^int(g[set].part)
	_, own, _ := join(g[a].Operand, g[b].Operand)
	*traits = append(*traits, own)
	op := game.Multiply
	if g[a].Inverse != g[b].Inverse {
		op = game.Divide
	}
	if g[a].Inverse != g[set].Inverse {
		a, b = b, a
	}
	return tree.Join(g.tree(a, links, traits), op, g.tree(b, links, traits), game.Int(int64(g[set].Value)))
}
