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
	}
	if e.Left == nil {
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
	}
	if e.Left == nil || !e.Number.IsWhole() {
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

// uses reports whether every operator of e is in the set.
func (e *Expression) uses(set Operators) bool {
	return e.Left == nil || !e.Number.IsWhole() || set.Has(e.Op) && e.Left.uses(set) && e.Right.uses(set)
}

// simplifies reports whether next is a true, partly worked form of worked, which came
// to value: each of its numbers stands for its own part of worked, and no part is left out.
func (r Rules) simplifies(next, worked *Expression, value Number) bool {
	numbers := next.numbers(nil)
	if len(numbers) > MaxTiles {
		return false
	}
	if claimed, ok := next.value(); !ok || !claimed.Equal(value) || !next.uses(r.Operators) {
		return false
	}
	if len(numbers) == 1 {
		return true
	}
	c := cover{tries: 1 << 14}
	return c.fits(numbers, c.collect(worked))
}

// A cover matches numbers to the parts of an expression.
type cover struct {
	parts         []part
	leaves, tries int
}

// A part is what some of an expression's numbers come to, with a bit for each.
type part struct {
	value  Number
	leaves uint64
}

// collect adds what each run of the operands of each chain in e comes to, and returns e's leaves.
func (c *cover) collect(e *Expression) (leaves uint64) {
	if e.Left == nil {
		c.parts = append(c.parts, part{e.Number, 1 << c.leaves})
		c.leaves++
		return c.parts[len(c.parts)-1].leaves
	}
	var runs []part // those that start at the operand in hand
	sum := e.Op <= Subtract
	for link, op := e, Op(0); link != nil; {
		operand := link
		if link == e || link.Left != nil && !link.Negated && link.Op <= Subtract == sum {
			operand, op, link = link.Right, link.Op, link.Left
		} else {
			op, link = e.Op&Multiply, nil
		}
		own := c.collect(operand)
		n, _ := operand.value()
		runs = append(runs, part{value: Int(int64(e.Op / Multiply))}) // 0 for a sum, and 1 for a product
		for i := range runs {
			runs[i].value, _ = Rules{Fractions: true}.Apply(runs[i].value, op, n)
			runs[i].leaves |= own
		}
		c.parts, leaves = append(c.parts, runs...), leaves|own
	}
	return leaves
}

// fits reports whether the numbers can share out exactly the leaves that are left.
func (c *cover) fits(numbers []Number, left uint64) bool {
	if len(numbers) == 0 {
		return left == 0
	}
	n := numbers[0]
	return slices.ContainsFunc(c.parts, func(p part) bool {
		c.tries--
		if c.tries < 0 || p.leaves&^left != 0 {
			return false
		}
		// A part may count the other way round, as in 9-2-3 = 9-5.
		stands := p.value.Equal(n) || p.value.Add(n).Sign() == 0 || p.value.Mul(n).Equal(Int(1))
		return stands && c.fits(numbers[1:], left&^p.leaves)
	})
}
