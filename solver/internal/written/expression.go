// Package written reads what a player writes, in any of its spellings. Package judge holds it to the rules.
package written

import "github.com/numbers/numbers/solver/game"

// An Attempt is a player's answer as written: one statement, or a list of
// them in which later ones may use earlier results. It is worth its last.
type Attempt []Statement

// A Statement is an expression and, if the player gave one, its result.
type Statement struct {
	Expression *Expression
	Stated     *game.Number
	Then       *Sequel
	// Left, if the player said, is the numbers that are then in hand.
	Left *[]game.Number
}

// A Sequel is what follows a further equals sign, before the result. It either
// runs on from the value before it, as in 7+3 = 10×75, or is only another way to
// write that value, as in (100+3)×7 = 700+21.
type Sequel struct {
	Expression *Expression
	Then       *Sequel
}

// An Expression is an operator on two expressions, or on Left alone; or, if Left is nil, a Number.
//
// Text such as 1/3 is both: it may name a number in hand, or divide.
type Expression struct {
	Number      game.Number
	Numeral     *game.Numeral // how the number is written, under rules where that matters
	Left, Right *Expression
	Op          game.Op
	Negated     bool // by a leading minus
}

// Signed returns n, with its sign turned if e has a leading minus.
func (e *Expression) Signed(n game.Number) game.Number {
	if e.Negated {
		return game.Number{}.Sub(n)
	}
	return n
}

// Value works e out with no rules and no hand.
func (e *Expression) Value() (game.Number, bool) {
	if e == nil {
		return game.Number{}, false
	}
	if e.Left == nil {
		return e.Signed(e.Number), true
	}
	left, leftOK := e.Left.Value()
	right, rightOK := e.Right.Value()
	result, fault := e.Op.Row().Do.On(left, right)
	return e.Signed(result), leftOK && (rightOK || e.Op.IsUnary()) && fault == 0
}

// First returns the first number of e.
func (e *Expression) First() *Expression {
	for e.Left != nil {
		e = e.Left
	}
	return e
}

// StartsWith reports whether the first number of e, which may be written as a fraction, is n.
func (e *Expression) StartsWith(n game.Number) bool {
	for ; e != nil; e = e.Left {
		if (e.Left == nil || !e.Number.IsWhole()) && e.Signed(e.Number).Equal(n) {
			return true
		}
	}
	return false
}

// EndingInAFraction returns a×8/3 as a×(8/3), or nil for an expression of any other shape.
func (e *Expression) EndingInAFraction() *Expression {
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
