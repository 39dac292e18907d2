package solver

import "github.com/numbers/numbers/solver/game"

// A tree is a way to make a value: a step on two smaller trees, or a leaf.
type tree struct {
	value       game.Number
	peak        game.Number // the largest result of any step
	op          game.Op
	left, right *tree
	// group is set on a leaf whose value was only seen in that group's table.
	// Other leaves are tiles.
	group *group
}

// join makes a step, with the larger operand of + or × first.
func join(left *tree, op game.Op, right *tree, value game.Number) *tree {
	if (op == game.Add || op == game.Multiply) && left.value.Less(right.value) {
		left, right = right, left
	}
	return &tree{value: value, peak: larger(value, larger(left.peak, right.peak)), op: op, left: left, right: right}
}

func (t *tree) appendSteps(steps []game.Step) []game.Step {
	if t.left == nil {
		return steps
	}
	steps = t.right.appendSteps(t.left.appendSteps(steps))
	return append(steps, game.Step{Left: t.left.value, Op: t.op, Right: t.right.value, Result: t.value})
}

// answer writes out a tree whose leaves are tiles. A nil tree is none.
func (s *search) answer(t *tree, proven bool) game.Answer {
	a := game.Answer{Game: s.game, Proven: proven}
	if t != nil {
		a.Found, a.Value, a.Steps = true, t.value, t.appendSteps(nil)
	}
	return a
}
