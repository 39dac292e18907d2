package tree

import (
	"slices"

	"github.com/numbers/numbers/solver/game"
)

// A list of steps does not say where each operand came from, and a reader takes
// it for the latest unused result of that value. So, of 7 3 10 2,
//
//	7+3=10; 10-2=8; 10×8=80
//
// reads as 10×(7+3-2), though it may have been meant for (7+3)×(10-2). Making
// the 8 first leaves no doubt.

// Plain returns t as an answer to g, with each left operand made before the
// right one. Where that order reads as another tree, so be it: that one has the
// same steps, and is as good an answer.
func (t *Tree) Plain(g game.Game) game.Answer { return t.answer(g, t.leftFirst(nil)) }

// Answer returns t as an answer to g that reads back as t and no other.
func (t *Tree) Answer(g game.Game) game.Answer {
	steps := t.leftFirst(nil)
	tries := maxTries
	if order := arrange(make([]*Tree, 0, len(steps)), steps, nil, &tries); order != nil {
		return t.answer(g, order)
	}
	a := t.answer(g, steps)
	for i, step := range steps {
		for side, operand := range [...]*Tree{step.Left, step.Right} {
			if operand.IsTile() {
				a.AsTile |= 1 << (2*i + side)
			}
		}
	}
	return a
}

// maxTries is enough to try every order of up to nine steps.
const maxTries = 1 << 14

func (t *Tree) leftFirst(steps []*Tree) []*Tree {
	if t.IsTile() {
		return steps
	}
	return append(t.Right.leftFirst(t.Left.leftFirst(steps)), t)
}

func (t *Tree) answer(g game.Game, order []*Tree) game.Answer {
	a := game.Answer{Game: g, Found: true, Value: t.Value, Steps: make([]game.Step, len(order)), Proven: true}
	for i, step := range order {
		a.Steps[i] = game.Step{Left: step.Left.Value, Op: step.Op, Right: step.Right.Value, Result: step.Value}
	}
	return a
}

// arrange puts the steps that are left after those done, so that each reads
// rightly with the results then in hand. It returns nil if it cannot.
func arrange(done, left, inHand []*Tree, tries *int) []*Tree {
	if len(left) == 0 {
		return done
	}
	for i, step := range left {
		*tries--
		if *tries < 0 {
			break
		}
		rest, right := read(slices.Clone(inHand), step.Right.Value)
		rest, first := read(rest, step.Left.Value)
		interchangeable := step.Op.Commutes() && step.Left.Value.Equal(step.Right.Value)
		swapped := interchangeable && is(first, step.Right) && is(right, step.Left)
		if is(first, step.Left) && is(right, step.Right) || swapped {
			others := slices.Concat(left[:i], left[i+1:])
			if order := arrange(append(done, step), others, append(rest, step), tries); order != nil {
				return order
			}
		}
	}
	return nil
}

// read takes the result that a reader would take for n, or nil for a tile.
func read(inHand []*Tree, n game.Number) (rest []*Tree, taken *Tree) {
	for i, result := range slices.Backward(inHand) {
		if result.Value.Equal(n) {
			return slices.Delete(inHand, i, i+1), result
		}
	}
	return inHand, nil
}

func is(taken, operand *Tree) bool { return taken == operand || taken == nil && operand.IsTile() }

// AppendMakers appends, for each step, the indexes of the steps that made its
// left and right operands, or -1 for a tile. An operand is the latest unused
// result of its value, if there is one and AsTile does not say otherwise.
func AppendMakers(dst [][2]int, a game.Answer) [][2]int {
	used := uint64(0)
	maker := func(n game.Number, step, side int) int {
		for i := step - 1; i >= 0 && a.AsTile>>(2*step+side)&1 == 0; i-- {
			if used&(1<<i) == 0 && a.Steps[i].Result.Equal(n) {
				used |= 1 << i
				return i
			}
		}
		return -1
	}
	for i := range a.Steps {
		right := -1
		if !a.Steps[i].Op.IsUnary() {
			right = maker(a.Steps[i].Right, i, 1)
		}
		dst = append(dst, [2]int{maker(a.Steps[i].Left, i, 0), right})
	}
	return dst
}
