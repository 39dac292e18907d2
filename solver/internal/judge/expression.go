package judge

import "github.com/numbers/numbers/solver/game"

// An Expression is an operator on two expressions or, if Left is nil, a Number.
//
// Text such as 1/3 is both: it may name a number in hand, or divide.
type Expression struct {
	Number      game.Number
	Op          game.Op
	Left, Right *Expression
	Negated     bool // by a leading minus
}

func (e *Expression) signed(n game.Number) game.Number {
	if e.Negated {
		return game.Number{}.Sub(n)
	}
	return n
}

// value works e out with no rules and no hand.
func (e *Expression) value() (game.Number, bool) {
	if e == nil {
		return game.Number{}, false
	}
	if e.Left == nil {
		return e.signed(e.Number), true
	}
	left, leftOK := e.Left.value()
	right, rightOK := e.Right.value()
	result, legal := game.Rules{Fractions: true}.Apply(left, e.Op, right)
	return e.signed(result), leftOK && rightOK && legal
}

func (e *Expression) first() *Expression {
	for e.Left != nil {
		e = e.Left
	}
	return e
}

// startsWith reports whether the first number of e, which may be written as a fraction, is n.
func (e *Expression) startsWith(n game.Number) bool {
	for ; e != nil; e = e.Left {
		if (e.Left == nil || !e.Number.IsWhole()) && e.signed(e.Number).Equal(n) {
			return true
		}
	}
	return false
}

// endingInAFraction returns a×8/3 as a×(8/3), or nil for an expression of any other shape.
func (e *Expression) endingInAFraction() *Expression {
	isPlain := func(e *Expression) bool { return e != nil && e.Left == nil && !e.Negated && e.Number.Sign() != 0 }
	product := e.Left
	isProduct := product.Op == game.Multiply && !product.Negated
	if e.Op != game.Divide || !isProduct || !isPlain(product.Right) || !isPlain(e.Right) {
		return nil
	}
	fraction := product.Right.Number.Quo(e.Right.Number)
	if fraction.IsWhole() {
		return nil
	}
	return &Expression{Op: game.Multiply, Left: product.Left, Right: &Expression{Number: fraction}}
}

// dividesNumbers reports whether e is one number over another.
func (e *Expression) dividesNumbers() bool {
	return e.Left != nil && e.Op == game.Divide && e.Left.Left == nil && e.Right.Left == nil
}
