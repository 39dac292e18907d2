// Package tree holds a solution as the expression that it is, and turns it into
// a list of steps and back.
package tree

import (
	"slices"
	"strings"

	"github.com/numbers/numbers/solver/game"
)

// A Tree is a step on two smaller trees or, if Left is nil, a tile.
type Tree struct {
	Value       game.Number
	Peak        game.Number // the largest result of any step
	Op          game.Op
	Left, Right *Tree
}

// Tile returns the tree that is one tile.
func Tile(tile game.Number) *Tree { return &Tree{Value: tile} }

// Join makes a step, with the larger operand of + or × first.
func Join(left *Tree, op game.Op, right *Tree, value game.Number) *Tree {
	if op.Commutes() && left.Value.Less(right.Value) {
		left, right = right, left
	}
	return Step(left, op, right, value)
}

// Step makes a step with its operands in the order given.
func Step(left *Tree, op game.Op, right *Tree, value game.Number) *Tree {
	return &Tree{Value: value, Peak: PeakOf(left, right, value), Op: op, Left: left, Right: right}
}

// PeakOf returns the peak that [Join] would give.
func PeakOf(left, right *Tree, value game.Number) game.Number {
	for _, peak := range [...]game.Number{left.Peak, right.Peak} {
		if value.Less(peak) {
			value = peak
		}
	}
	return value
}

// Of returns the tree of a found answer.
func Of(a game.Answer) *Tree { return build(a, Join) }

// AsWritten is [Of] with the operands of each step in their own order.
func AsWritten(a game.Answer) *Tree {
	return build(a, func(left *Tree, op game.Op, right *Tree, value game.Number) *Tree {
		if op.Commutes() && left.IsTile() && left.Value.Equal(right.Value) {
			left, right = right, left // of two equal operands, the result goes first: 1+1+2
		}
		return Step(left, op, right, value)
	})
}

func build(a game.Answer, join func(*Tree, game.Op, *Tree, game.Number) *Tree) *Tree {
	made := make([]*Tree, 0, len(a.Steps))
	operand := func(n game.Number, maker int) *Tree {
		if maker < 0 {
			return Tile(n)
		}
		return made[maker]
	}
	for i, makers := range AppendMakers(nil, a) {
		step := a.Steps[i]
		made = append(made, join(operand(step.Left, makers[0]), step.Op, operand(step.Right, makers[1]), step.Result))
	}
	return operand(a.Value, len(made)-1)
}

// IsTile reports whether t has no steps.
func (t *Tree) IsTile() bool { return t.Left == nil }

// Steps returns how many steps t takes.
func (t *Tree) Steps() int {
	if t.IsTile() {
		return 0
	}
	return t.Left.Steps() + t.Right.Steps() + 1
}

// All yields t and every tree within it, each after its operands.
func (t *Tree) All(yield func(*Tree) bool) { t.walk(yield) }

func (t *Tree) walk(yield func(*Tree) bool) bool {
	return (t.IsTile() || t.Left.walk(yield) && t.Right.walk(yield)) && yield(t)
}

// Unpadded follows left operands down to the first number that already has t's value. The
// steps after that only use up tiles.
func (t *Tree) Unpadded() *Tree {
	first := t
	for left := t.Left; left != nil; left = left.Left {
		if left.Value.Equal(t.Value) {
			first = left
		}
	}
	return first
}

// A Link is an operand in a chain. An inverse one is subtracted or divided by.
type Link struct {
	*Tree
	Inverse bool
}

// OpIn returns the operator that takes l into a chain of + or of ×.
func (l Link) OpIn(chain game.Op) game.Op {
	if l.Inverse {
		return chain.Inverse()
	}
	return chain
}

// Links returns the operands of the chain that t ends, however it is grouped:
// 9-(4-1) has 9, an inverse 4, and 1.
func (t *Tree) Links() []Link { return t.appendLinks(nil, t.Op.Chain(), false) }

func (t *Tree) appendLinks(links []Link, chain game.Op, inverse bool) []Link {
	if t.IsTile() || t.Op.Chain() != chain {
		return append(links, Link{t, inverse})
	}
	return t.Right.appendLinks(t.Left.appendLinks(links, chain, inverse), chain, inverse != (t.Op != chain))
}

// Form returns a text that two trees share exactly when they are the same solution.
func (t *Tree) Form() string {
	if t.IsTile() {
		return t.Value.String()
	}
	var sides [2][]string
	for _, link := range t.Links() {
		side := &sides[0]
		if link.Inverse {
			side = &sides[1]
		}
		*side = append(*side, link.Form())
	}
	op := t.Op.Chain()
	slices.Sort(sides[0])
	slices.Sort(sides[1])
	direct, inverse := strings.Join(sides[0], ","), strings.Join(sides[1], ",")
	if IsNeutral(op, t.Value) && direct < inverse {
		direct, inverse = inverse, direct
	}
	return op.String() + "(" + direct + "|" + inverse + ")"
}

// IsNeutral reports whether a chain of op that comes to value is the same
// either way round: a sum that comes to 0, or a product that comes to 1.
func IsNeutral(op game.Op, value game.Number) bool {
	word, small := value.Int64()
	return small && (op == game.Add && word == 0 || op == game.Multiply && word == 1)
}
