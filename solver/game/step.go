package game

// A Step turns two numbers in hand into one or, if its operator is unary, Left alone.
type Step struct {
	Left   Number
	Op     Op
	Right  Number
	Result Number
	// Numerals is nearly always nil. It has the text of each operand that is some tiles
	// written as one number, such as "44" or ".4", and "" for the other.
	Numerals *[2]string `json:",omitempty"`
}

// Append appends s to dst in the form of [Step.String].
func (s *Step) Append(dst []byte) []byte {
	const mostBytes = len("999×999=") + smallRoom
	sign := s.Op.String()
	if !s.Left.isSmall() || !s.Right.isSmall() || cap(dst)-len(dst) < mostBytes || s.Numerals != nil || len(sign) > 2 {
		return s.Result.Append(append(s.appendOperation(dst), '='))
	}
	// The same with fewer calls, as this is most of the time that a list takes to print.
	room := dst[:cap(dst)]
	at := s.Left.putSmall(room, len(dst))
	room[at], room[at+len(sign)-1] = sign[0], sign[len(sign)-1]
	at = s.Right.putSmall(room, at+len(sign))
	room[at] = '='
	return s.Result.Append(room[:at+1])
}

// String returns the step as in "8×3=24", "8÷(1/3)=24" or "√4=2".
func (s Step) String() string { return string(s.Append(nil)) }

// Operation returns the step without its result, as in "8×3".
func (s Step) Operation() string { return string(s.appendOperation(nil)) }

func (s *Step) appendOperation(dst []byte) []byte {
	switch row := s.Op.Row(); row.Place {
	case Prefix:
		return s.AppendOperand(append(dst, row.Sign...), 0)
	case Postfix:
		return append(s.AppendOperand(dst, 0), row.Sign...)
	default:
		return s.AppendOperand(append(s.AppendOperand(dst, 0), row.Sign...), 1)
	}
}

// AppendOperand appends the left operand, for side 0, or the right. A fraction or a negative number is in brackets.
func (s *Step) AppendOperand(dst []byte, side int) []byte {
	switch n := [...]Number{s.Left, s.Right}[side]; {
	case s.Numerals != nil && s.Numerals[side] != "":
		return append(dst, s.Numerals[side]...)
	case n.word > 0 || n.IsWhole() && n.Sign() >= 0:
		return n.Append(dst)
	default:
		return append(n.Append(append(dst, '(')), ')')
	}
}

// NumeralsOf returns what a [Step] holds for operands with these texts, either of which may be "".
func NumeralsOf(left, right string) *[2]string {
	if left == "" && right == "" {
		return nil
	}
	return &[2]string{left, right}
}
