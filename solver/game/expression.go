package game

import "slices"

// An Expression is an operator on two expressions or, if Left is nil, a Number.
//
// Text such as (1/3) is both: it recalls an earlier result of that value if one
// is in hand, and otherwise divides.
type Expression struct {
	Number      Number
	Op          Op
	Left, Right *Expression
	Negated     bool // by a leading minus
}

func (e *Expression) signed(n Number) Number {
	if e.Negated {
		return Number{}.Sub(n)
	}
	return n
}

// value works e out with no rules and no hand.
func (e *Expression) value() (Number, bool) {
	if e == nil {
		return Number{}, false
	} else if e.Left == nil {
		return e.signed(e.Number), true
	}
	left, leftOK := e.Left.value()
	right, rightOK := e.Right.value()
	result, legal := Rules{Fractions: true}.Apply(left, e.Op, right)
	return e.signed(result), leftOK && rightOK && legal
}

// numbers appends the numbers that e is written with.
func (e *Expression) numbers(dst []Number) []Number {
	if e == nil {
		return dst
	} else if e.Left == nil || !e.Number.IsWhole() {
		return append(dst, e.Number)
	}
	return e.Right.numbers(e.Left.numbers(dst))
}

func (e *Expression) first() *Expression {
	for e.Left != nil && e.Number.IsWhole() {
		e = e.Left
	}
	return e
}

func (e *Expression) startsWith(n Number) bool {
	first := e.first()
	return first.signed(first.Number).Equal(n)
}

// spells reports whether e is just the fraction n, such as 5/6.
func (e *Expression) spells(n Number) bool {
	value, _ := e.value()
	return !n.IsWhole() && e.Op == Divide && len(e.numbers(nil)) == 2 && value.Equal(n)
}

// simplifies reports whether next is a true, partly worked form of worked, which
// came to value. So it brings in no number, and uses no tile.
func simplifies(next, before, worked *Expression, value Number) bool {
	numbers := next.numbers(nil)
	if len(numbers) > MaxTiles {
		return false
	} else if claimed, ok := next.value(); !ok || !claimed.Equal(value) {
		return false
	} else if len(numbers) == 1 {
		return true
	} else if next.startsWith(value) && len(numbers) >= len(before.numbers(nil)) {
		return false // it runs on, with a step such as ×1
	}
	partial := worked.partialResults(nil)
	return !slices.ContainsFunc(numbers, func(n Number) bool {
		return !slices.ContainsFunc(partial, func(p Number) bool {
			return p.Equal(n) || p.Add(n).Sign() == 0 || p.Mul(n).Equal(Int(1)) // as in 9-2-3 = 9-5
		})
	})
}

// partialResults appends what any run of the operands of any chain in e comes to.
func (e *Expression) partialResults(dst []Number) []Number {
	if e.Left == nil {
		return append(dst, e.Number)
	}
	var runs []Number // those that start at the operand in hand
	sum := e.Op <= Subtract
	for link, op := e, Op(0); link != nil; {
		operand := link
		if link == e || link.Left != nil && !link.Negated && link.Op <= Subtract == sum {
			operand, op, link = link.Right, link.Op, link.Left
		} else {
			op, link = e.Op&Multiply, nil
		}
		dst = operand.partialResults(dst)
		n, _ := operand.value()
		runs = append(runs, Int(int64(e.Op/Multiply))) // 0 for a sum, and 1 for a product
		for i := range runs {
			runs[i], _ = Rules{Fractions: true}.Apply(runs[i], op, n)
		}
		dst = append(dst, runs...)
	}
	return dst
}
