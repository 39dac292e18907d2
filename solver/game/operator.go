package game

import (
	"iter"
	"math/big"
	"slices"
	"strings"
)

// An Op names an operator.
type Op uint8

// The operators. The values of the first four are part of the answer file's format.
const (
	Add Op = iota
	Subtract
	Multiply
	Divide
	Power
	Factorial
	Root
	opCount
)

// An Operator is a row of the rule book. The lexer, the judge, the printers and the general engine
// know an operator only by its row, so to add one is to add a row.
type Operator struct {
	// Sign is how a step writes it, and ASCII how an expression does. Marks are its other spellings.
	Sign, ASCII string
	Marks       []string
	// Place is where the sign stands, and so tells how many operands there are.
	Place Place
	// An operator of higher precedence binds first. Of equal ones the left does, unless FromRight is set.
	Precedence int
	FromRight  bool
	// Chain and Inverse are the two operators that can be regrouped together, such as + and −. An
	// operator that is in no chain has neither, and that which starts a chain commutes.
	chained        bool
	chain, inverse Op
	// Vast is set if its results soon outgrow any memory, so that rules which have it bound every number.
	Vast bool
	// Needs says what its operands must be, if there is more to that than any step needs.
	Needs string

	// Do works it out. Left takes a result and the right operand back to the left one, and Right
	// takes a result and the left operand back to the right one. They may offer an operand that
	// does not serve. If EitherSign is set, the negative of what Left gives may serve too.
	Do, Left, Right Arithmetic
	EitherSign      bool
}

// A Place is where an operator's sign stands.
type Place uint8

// The places. An operator with one operand has it on the left of a [Step].
const (
	Infix Place = iota
	Prefix
	Postfix
)

var (
	adding      = Arithmetic{sum, (*big.Rat).Add}
	subtracting = Arithmetic{difference, (*big.Rat).Sub}
	multiplying = Arithmetic{product, (*big.Rat).Mul}
	dividing    = Arithmetic{quotient, largeQuotient}
)

var operators = [opCount]Operator{
	Add: {
		Sign: "+", ASCII: "+", Marks: []string{"➕", "plus"},
		Precedence: 1, chained: true, chain: Add, inverse: Subtract,
		Do: adding, Left: subtracting, Right: subtracting,
	},
	Subtract: {
		Sign: "-", ASCII: "-", Marks: []string{"−", "–", "➖", "minus"},
		Precedence: 1, chained: true, chain: Add, inverse: Subtract,
		Do: subtracting, Left: adding, Right: subtracting.turned(),
	},
	Multiply: {
		Sign: "×", ASCII: "*",
		Marks:      []string{"x", "·", "⋅", "∗", "✕", "✖", `\times`, `\cdot`, "times", "multiplied by"},
		Precedence: 2, chained: true, chain: Multiply, inverse: Divide,
		Do: multiplying, Left: dividing, Right: dividing,
	},
	Divide: {
		Sign: "÷", ASCII: "/", Marks: []string{":", "∕", "➗", `\div`, "divided by"},
		Precedence: 2, chained: true, chain: Multiply, inverse: Divide,
		Do: dividing, Left: multiplying, Right: dividing.turned(),
	},
	Power: {
		Sign: "^", ASCII: "^", Marks: []string{"**"},
		Precedence: 3, FromRight: true, Vast: true, Needs: "a whole exponent",
		Do: Arithmetic{Small: power}, Left: Arithmetic{Small: base}, Right: Arithmetic{Small: exponent},
		EitherSign: true,
	},
	Factorial: {
		Sign: "!", ASCII: "!", Place: Postfix,
		Precedence: 4, Vast: true, Needs: "a whole number that is not negative",
		Do: Arithmetic{Small: factorial}, Left: Arithmetic{Small: unfactorial},
	},
	Root: {
		Sign: "√", ASCII: "sqrt", Marks: []string{`\sqrt`}, Place: Prefix,
		Precedence: 5, Needs: "a number whose root is exact",
		Do: Arithmetic{squareRoot, largeSquareRoot}, Left: Arithmetic{square, largeSquare},
	},
}

// Row returns op's row of the rule book, which must not be changed.
func (op Op) Row() *Operator { return &operators[op] }

// String returns its sign, such as "×".
func (op Op) String() string { return operators[op].Sign }

// IsUnary reports whether op takes one operand.
func (op Op) IsUnary() bool { return operators[op].Place != Infix }

// Chain returns + for + and −, and × for × and ÷. Any other operator is its own.
func (op Op) Chain() Op {
	if row := op.Row(); row.chained {
		return row.chain
	}
	return op
}

// Inverse returns the operator that undoes one which starts a chain: − for +, and ÷ for ×.
func (op Op) Inverse() Op { return operators[op].inverse }

// Commutes reports whether op's operands can change places.
func (op Op) Commutes() bool { return operators[op].chained && operators[op].chain == op }

// A spelling is one way to write an operator.
type spelling struct {
	text string
	op   Op
}

// spellings are listed by their first byte, in lower case.
var spellings = func() (byFirst [256][]spelling) {
	for op := range opCount {
		row := op.Row()
		for _, text := range append(slices.Compact([]string{row.Sign, row.ASCII}), row.Marks...) {
			byFirst[text[0]] = append(byFirst[text[0]], spelling{text, op})
		}
	}
	return byFirst
}()

// OpAt reads the longest spelling of an operator that text starts with, in any letter case. The size
// is 0 if there is none. A word or a command of TeX must not run on into other letters.
func OpAt(text string) (op Op, size int) {
	isLetter := func(c byte) bool { return 'a' <= c|' ' && c|' ' <= 'z' }
	if text == "" {
		return 0, 0
	}
	first := text[0]
	if isLetter(first) {
		first |= ' '
	}
	for _, s := range spellings[first] {
		n := len(s.text)
		if size < n && n <= len(text) && (n == 1 || strings.EqualFold(text[:n], s.text) &&
			(n == len(text) || !isLetter(text[n-1]) || !isLetter(text[n]))) {
			op, size = s.op, n
		}
	}
	return op, size
}

// Operators is a set of operators. The zero value is the usual four.
type Operators uint8

const (
	usualOperators Operators = 1<<Add | 1<<Subtract | 1<<Multiply | 1<<Divide
	// EveryOperator is all that the rule book has.
	EveryOperator Operators = 1<<opCount - 1
)

// Only returns the set of these operators.
func Only(first Op, more ...Op) Operators {
	set := Operators(1) << first
	for _, op := range more {
		set |= 1 << op
	}
	if set == usualOperators {
		return 0 // so that equal rules compare equal
	}
	return set
}

// Has reports whether op is in the set.
func (set Operators) Has(op Op) bool {
	if set == 0 {
		set = usualOperators
	}
	return set>>op&1 != 0
}

// All yields the operators of the set, in their order.
func (set Operators) All() iter.Seq[Op] {
	return func(yield func(Op) bool) {
		for op := range opCount {
			if set.Has(op) && !yield(op) {
				return
			}
		}
	}
}

// Usual returns those of the set that are among + − × ÷, or all four if none is.
func (set Operators) Usual() Operators {
	if set&usualOperators == usualOperators {
		return 0
	}
	return set & usualOperators
}

// Any reports whether the set has an operator whose row passes a test.
func (set Operators) Any(test func(*Operator) bool) bool {
	for op := range set.All() {
		if test(op.Row()) {
			return true
		}
	}
	return false
}

// String returns the set as in "+ - ×".
func (set Operators) String() string {
	var allowed []string
	for op := range set.All() {
		allowed = append(allowed, op.String())
	}
	return strings.Join(allowed, " ")
}
