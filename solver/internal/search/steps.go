package search

import "github.com/numbers/numbers/solver/internal/tree"

// stepsFor returns the one way to meet a goal that the rule for ties picks: the
// first peel that works, while more than maxTabled tiles are left, and then the
// first of the ways. Neither depends on which tables there are.
func (w *worker[N]) stepsFor(g goal[N]) *tree.Tree {
	if g.group.size <= maxTabled || w.negatives {
		return w.firstWay(g)
	}
	return w.expand(w.peelSteadily(g))
}

func (w *worker[N]) peelSteadily(g goal[N]) *sketch[N] {
	w.steady = true
	defer func() { w.steady = false }()
	return w.peelAny(g.group, point(g.value), noTrail)
}

func (w *worker[N]) firstWay(g goal[N]) *tree.Tree {
	if g.group.size == 1 {
		return tree.Tile(g.value.public())
	}
	for step := range w.ways(g) {
		if w.possible(step) {
			return tree.Join(w.firstWay(step.left), step.op, w.firstWay(step.right), g.value.public())
		}
	}
	panic("search: a group cannot make a value that it was found to make")
}

// expand fills in a sketch. Only its steps on more than maxTabled tiles are kept.
func (w *worker[N]) expand(s *sketch[N]) *tree.Tree {
	if s.left == nil || s.group.size <= maxTabled {
		return w.firstWay(goal[N]{s.group, s.value})
	}
	return tree.Join(w.expand(s.left), s.op, w.expand(s.right), s.value.public())
}

// findSteadily is find with the same result whether or not g has a table.
func (w *worker[N]) findSteadily(g *group[N], in window[N], from trail) *sketch[N] {
	if g.size > maxTabled {
		return w.peelAny(g, in, from)
	}
	if in.low.less(in.high) {
		// Beside a 0 any value will do, so let the table choose.
		return w.lookUp(g, w.table(g).values, in)
	}
	w.steady = false
	defer func() { w.steady = true }()
	return w.find(g, in, noTrail) // a table would know nothing of the trail
}
