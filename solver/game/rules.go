package game

import (
	"cmp"
	"fmt"
	"slices"
)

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
func (op Op) String() string { return [...]string{"+", "-", "×", "÷"}[op&3] }

// A Step turns two numbers in hand into one.
type Step struct {
	Left   Number
	Op     Op
	Right  Number
	Result Number
}

// Append appends s to dst in the form of [Step.String].
func (s Step) Append(dst []byte) []byte {
	return s.Result.Append(append(s.appendOperation(dst), '='))
}

// String returns the step as in "8×3=24" or "8÷(1/3)=24".
func (s Step) String() string { return string(s.Append(nil)) }

func (s Step) appendOperation(dst []byte) []byte {
	return appendOperand(append(appendOperand(dst, s.Left), s.Op.String()...), s.Right)
}

func appendOperand(dst []byte, n Number) []byte {
	if n.word > 0 || n.IsWhole() && n.Sign() >= 0 {
		return n.Append(dst)
	}
	return append(n.Append(append(dst, '(')), ')')
}

// UsualWithin is how far a near miss may be under the usual rules.
const UsualWithin = 9

// ExactOnly is the value of [Rules.Within] that allows no near miss.
const ExactOnly = -1

// Rules are the terms on which a game is played. The zero value is the usual rules.
type Rules struct {
	Within    int  // how far a near miss may be, or 0 for [UsualWithin], or [ExactOnly]
	MaxSteps  int  // the most steps in an answer, or 0 for any number
	UseAll    bool // every tile must be used
	Fractions bool // a step may give any fraction, negative or not
}

// Usual returns the usual rules.
func Usual() Rules { return Rules{} }

// MaxAway returns how far from the target an answer may be.
func (r Rules) MaxAway() int { return max(cmp.Or(r.Within, UsualWithin), 0) }

// Validate reports why g cannot be played under r.
func (r Rules) Validate(g Game) error {
	switch need := len(g.Tiles) - 1; {
	case r.Within < ExactOnly:
		return Invalidf("a near miss cannot be within %d", r.Within)
	case r.MaxSteps < 0:
		return Invalidf("an answer cannot have at most %d steps", r.MaxSteps)
	case r.UseAll && r.MaxSteps > 0 && r.MaxSteps < need:
		return Invalidf("using all %d tiles takes %d steps, more than the limit of %d", len(g.Tiles), need, r.MaxSteps)
	}
	return g.Validate()
}

// Apply returns the result of one step, and whether r allows that step.
func (r Rules) Apply(left Number, op Op, right Number) (result Number, legal bool) {
	switch {
	case op == Add:
		return left.Add(right), true
	case op == Subtract:
		return left.Sub(right), r.Fractions || !left.Less(right)
	case op == Multiply:
		return left.Mul(right), true
	case right.Sign() == 0:
		return Number{}, false
	case r.Fractions:
		return left.Quo(right), true
	}
	return left.FloorQuo(right)
}

// step is Apply with the reason for a refusal, in a player's terms.
func (r Rules) step(left Number, op Op, right Number) (Number, error) {
	result, legal := r.Apply(left, op, right)
	if legal {
		return result, nil
	}
	operation := Step{Left: left, Op: op, Right: right}.appendOperation(nil)
	switch {
	case op == Subtract:
		return Number{}, fmt.Errorf("%s goes negative", operation)
	case right.Sign() == 0:
		return Number{}, fmt.Errorf("%s divides by zero", operation)
	}
	return Number{}, fmt.Errorf("%s is not a whole number", operation)
}

// Replay reports the first way in which a found answer breaks the rules or is
// false in its arithmetic.
func (r Rules) Replay(a Answer) error {
	var room [MaxTiles]Number
	h := hand{tiles: a.Game.Tiles, held: append(room[:0], a.Game.Tiles...)}
	for i, step := range a.Steps {
		for _, operand := range [...]Number{step.Left, step.Right} {
			if !h.take(operand) {
				return h.missing(operand, a.Steps[:i])
			}
		}
		result, err := r.step(step.Left, step.Op, step.Right)
		if err != nil {
			return err
		}
		if !result.Equal(step.Result) {
			return misstated(Step{step.Left, step.Op, step.Right, result}, step.Result)
		}
		h.put(result)
	}
	if n := len(a.Steps); n == 0 && !h.holds(a.Value) {
		return h.missing(a.Value, nil)
	} else if n > 0 && !a.Steps[n-1].Result.Equal(a.Value) {
		return fmt.Errorf("the steps make %v, not %v", a.Steps[n-1].Result, a.Value)
	}
	return r.finish(&h, a.Value, len(a.Steps))
}

func misstated(truth Step, stated Number) error {
	return fmt.Errorf("%s is %v, not %v", truth.appendOperation(nil), truth.Result, stated)
}

// finish applies the rules that speak of an answer as a whole.
func (r Rules) finish(h *hand, value Number, steps int) error {
	switch {
	case !value.IsWhole():
		return fmt.Errorf("the answer comes to %v, which is not a whole number", value)
	case r.MaxSteps > 0 && steps > r.MaxSteps:
		return fmt.Errorf("%d steps is more than the limit of %d", steps, r.MaxSteps)
	case r.UseAll && len(h.held) > 1:
		h.take(value)
		if spare := h.held[0]; !slices.ContainsFunc(h.tiles, spare.Equal) {
			return fmt.Errorf("every tile must count in the answer, but the result %v is left over", spare)
		}
		return fmt.Errorf("every tile must be used, but %v is left over", h.held[0])
	}
	return nil
}

// Score returns the points for a legal answer this far from the target: 10 if
// exact, 7 up to 5 away and 5 beyond that, but none past [Rules.MaxAway].
func (r Rules) Score(away Number) int {
	switch {
	case Int(int64(r.MaxAway())).Less(away):
		return 0
	case away.Sign() == 0:
		return 10
	case away.Less(Int(6)):
		return 7
	}
	return 5
}
