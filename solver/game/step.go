package game

import "strings"

// An Op is one of the four operators.
type Op uint8

// The operators. Their values are part of the answer file's format.
const (
	Add Op = iota
	Subtract
	Multiply
	Divide
)

// String returns "+", "-", "×" or "÷".
func (op Op) String() string { return signs[op&3] }

var signs = [...]string{"+", "-", "×", "÷"}

// Operators is a set of operators. The zero value is all four.
type Operators uint8

const allOperators Operators = 1<<(Divide+1) - 1

// Only returns the set of these operators.
func Only(first Op, more ...Op) Operators {
	set := Operators(1) << first
	for _, op := range more {
		set |= 1 << op
	}
	if set == allOperators {
		return 0 // so that equal rules compare equal
	}
	return set
}

// Has reports whether op is in the set.
func (set Operators) Has(op Op) bool { return set == 0 || set>>op&1 != 0 }

// String returns the set as in "+ - ×".
func (set Operators) String() string {
	var allowed []string
	for op := Add; op <= Divide; op++ {
		if set.Has(op) {
			allowed = append(allowed, op.String())
		}
	}
	return strings.Join(allowed, " ")
}

// A Step turns two numbers in hand into one.
type Step struct {
	Left   Number
	Op     Op
	Right  Number
	Result Number
}

// Append appends s to dst in the form of [Step.String].
func (s *Step) Append(dst []byte) []byte {
	const mostBytes = len("999×999=") + smallRoom
	if !s.Left.isSmall() || !s.Right.isSmall() || cap(dst)-len(dst) < mostBytes {
		return s.Result.Append(append(s.appendOperation(dst), '='))
	}
	// The same with fewer calls, as this is most of the time that a list takes to print.
	room, sign := dst[:cap(dst)], s.Op.String()
	at := s.Left.putSmall(room, len(dst))
	room[at], room[at+len(sign)-1] = sign[0], sign[len(sign)-1]
	at = s.Right.putSmall(room, at+len(sign))
	room[at] = '='
	return s.Result.Append(room[:at+1])
}

// String returns the step as in "8×3=24" or "8÷(1/3)=24".
func (s Step) String() string { return string(s.Append(nil)) }

// Operation returns the step without its result, as in "8×3".
func (s Step) Operation() string { return string(s.appendOperation(nil)) }

func (s Step) appendOperation(dst []byte) []byte {
	return appendOperand(append(appendOperand(dst, s.Left), s.Op.String()...), s.Right)
}

func appendOperand(dst []byte, n Number) []byte {
	if n.word > 0 || n.IsWhole() && n.Sign() >= 0 {
		return n.Append(dst)
	}
	return append(n.Append(append(dst, '(')), ')')
}
