package effort

import (
	"math"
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

	// In a game unlike the show's, Core is the solution without the steps that only use
	// up tiles, and Extras are its further traits, once for each time that it has them.
	Core   *tree.Tree
	Extras []Extra
}

// Work regroups a solution of a game like the show's.
func (w *Weights) Work(solution *tree.Tree) Working {
	r := regrouper{Weights: w}
	worked := r.regroup(solution, true)
	return Working{Tree: worked, Core: worked, Traits: r.traits, Effort: w.ofAll(r.traits)}
}

func (w *Weights) ofAll(sets []Traits) (effort int32) {
	for _, traits := range sets {
		effort += w.Of(traits)
	}
	return effort
}

// A regrouper puts a solution's steps in a person's order, and collects their traits.
type regrouper struct {
	*Weights
	rules  game.Rules
	padded bool // steps such as ×1 may turn up

	traits []Traits
	extras []Extra
}

// valueOf returns the value of a tree that is positive and whole, or else 0.
func valueOf(t *tree.Tree) uint64 {
	value, _ := t.Value.Int64()
	return uint64(max(value, 0))
}

func (r *regrouper) regroup(t *tree.Tree, last bool) *tree.Tree {
	if t.IsTile() {
		return t
	}
	chain, links := t.Op.Chain(), t.Links()
	var spare []tree.Link
	if r.padded {
		links, spare = withoutSpare(chain, links)
	}
	slices.SortStableFunc(links, func(a, b tree.Link) int { return b.Value.Cmp(a.Value) })
	if len(links) == 1 {
		return r.useUp(r.regroup(links[0].Tree, last), chain, spare, last)
	}
	operands, plain := make([]Operand, len(links)), valueOf(t) > 0
	room := uint64(math.MaxInt64) // for a product of the links
	for i, link := range links {
		links[i].Tree = r.regroup(link.Tree, false)
		operands[i] = Operand{valueOf(link.Tree), link.IsTile(), link.Inverse}
		room /= max(operands[i].Value, 1)
		plain = plain && operands[i].Value > 0 && room > 0
	}
	var made *tree.Tree
	switch {
	case !plain:
		made = r.inTurn(chain, links)
	case chain == game.Multiply:
		var g grouping
		g.easiest(r.Weights, operands)
		made = g.tree(1<<len(links)-1, links, &r.traits)
	default:
		head := headOf(operands)
		r.traits = append(r.traits, sumTraits(operands[head], len(links), valueOf(t), last))
		for i, term := range operands {
			if i != head {
				r.traits = append(r.traits, termTraits(operands[head], term))
			}
		}
		links[0], links[head] = links[head], links[0]
		slices.SortStableFunc(links[1:], func(a, b tree.Link) int { return b.Value.Cmp(a.Value) })
		made = r.leftToRight(links[0].Tree, chain, links[1:])
	}
	return r.useUp(made, chain, spare, last)
}

// inTurn works out a chain that the show's traits know nothing of, such as one with a
// fraction in it. Each step has just its operator's trait.
func (r *regrouper) inTurn(chain game.Op, links []tree.Link) *tree.Tree {
	head := slices.IndexFunc(links, func(link tree.Link) bool { return !link.Inverse })
	rest := slices.Concat(links[:head], links[head+1:])
	for _, link := range rest {
		r.traits = append(r.traits, 1<<[...]Trait{Adding, Subtracting, Multiplying, Dividing}[link.OpIn(chain)])
	}
	return r.leftToRight(links[head].Tree, chain, rest)
}

// leftToRight takes links in their order, but adds before it subtracts, so that nothing
// goes below 0. It puts off a step that the rules forbid, for as long as there is another.
func (r *regrouper) leftToRight(made *tree.Tree, chain game.Op, links []tree.Link) *tree.Tree {
	links = slices.Clone(links)
	for len(links) > 0 {
		legal := func(link tree.Link) bool {
			_, legal := r.rules.Apply(made.Value, link.OpIn(chain), link.Value)
			return legal
		}
		next := slices.IndexFunc(links, func(link tree.Link) bool { return !link.Inverse && legal(link) })
		if next < 0 {
			next = max(slices.IndexFunc(links, legal), 0)
		}
		op := links[next].OpIn(chain)
		result, _ := game.Rules{Fractions: true}.Apply(made.Value, op, links[next].Value)
		made = tree.Step(made, op, links[next].Tree, result)
		links = slices.Delete(links, next, next+1)
	}
	return made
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
