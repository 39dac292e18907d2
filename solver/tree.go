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

func (t *tree) steps() int {
	if t.left == nil {
		return 0
	}
	return t.left.steps() + t.right.steps() + 1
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
		a.Found, a.Value, a.Steps = true, t.value, t.appendSteps(make([]game.Step, 0, t.steps()))
	}
	return a
}

// expand replaces each leaf of t that stands for a group with a way to make it.
func (s *search) expand(t *tree) *tree {
	switch {
	case t.left != nil:
		return join(s.expand(t.left), t.op, s.expand(t.right), t.value)
	case t.group.size == 1:
		return &tree{value: t.value}
	}
	for w := range s.ways(goal{t.group, t.value}) {
		if s.possible(w) {
			left, right := &tree{value: w.left.value, group: w.left.group}, &tree{value: w.right.value, group: w.right.group}
			return s.expand(join(left, w.op, right, t.value))
		}
	}
	panic("solver: a table holds a value that its group cannot make")
}
