package effort

import (
	"math"
	"math/bits"

	"github.com/numbers/numbers/solver/game"
)

// MaxLinks is the most operands in a chain.
const MaxLinks = game.Size

// headOf returns which link a person starts a sum from: the largest that is added.
func headOf(links []Operand) (head int) {
	head = -1
	for i, link := range links {
		if link.Inverse {
			continue
		}
		if head < 0 || link.Value > links[head].Value || link.Value == links[head].Value && !link.Tile {
			head = i
		}
	}
	return head
}

// Sum returns the effort of a chain of + and − that comes to value, not counting
// that of making its links. The last chain of a solution is the one that reaches
// the target.
func (w *Weights) Sum(links []Operand, value uint64, last bool) int32 {
	head := headOf(links)
	effort := w.Of(sumTraits(links[head], len(links), value, last))
	for i, link := range links {
		if i != head {
			effort += w.Of(termTraits(links[head], link))
		}
	}
	return effort
}

// Product is [Weights.Sum] for a chain of × and ÷, in its easiest grouping.
func (w *Weights) Product(links []Operand) int32 {
	if len(links) == 2 {
		_, traits, _ := join(links[0], links[1])
		return w.Of(traits)
	}
	var g grouping
	return g.easiest(w, links)
}

// join works out two parts of a product together, if that comes out whole.
func join(a, b Operand) (result Operand, traits Traits, whole bool) {
	if a.Inverse == b.Inverse {
		return Operand{Value: a.Value * b.Value, Inverse: a.Inverse}, timesTraits(a, b), true
	}
	if a.Value < b.Value || a.Value == b.Value && a.Inverse {
		a, b = b, a
	}
	return Operand{Value: a.Value / b.Value, Inverse: a.Inverse}, divideTraits(a, b), a.Value%b.Value == 0
}

// A grouping holds the easiest way to work out each set of a product's links.
type grouping [1 << MaxLinks]struct {
	Operand       // of value 0 if the set does not come out whole
	effort  int32 // of all its steps
	part    uint8 // one of the two sets that its last step joins
}

func (g *grouping) easiest(w *Weights, links []Operand) int32 {
	all := 1<<len(links) - 1
	for set := 1; set <= all; set++ {
		best, first := &g[set], set&-set
		if set == first {
			best.Operand = links[bits.TrailingZeros(uint(set))]
			continue
		}
		best.effort = math.MaxInt32
		for part := set ^ first; part > 0; part = (part - 1) & (set ^ first) {
			a, b := &g[part], &g[set^part]
			if a.Value == 0 || b.Value == 0 {
				continue
			}
			if result, traits, whole := join(a.Operand, b.Operand); whole {
				if effort := a.effort + b.effort + w.Of(traits); effort < best.effort {
					best.Operand, best.effort, best.part = result, effort, uint8(part)
				}
			}
		}
	}
	return g[all].effort
}
