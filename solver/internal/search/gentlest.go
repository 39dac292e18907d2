package search

import "github.com/numbers/numbers/solver/internal/tree"

// gentlestAt returns the gentlest answer of this distance and size, and of
// those the one with the lower value.
func (w *worker[N]) gentlestAt(away N, size int) (best *tree.Tree) {
	known := map[goalKey]*tree.Tree{}
	for _, value := range []N{w.target.sub(away), w.target.add(away)} {
		w.eachGroup(size, func(g *group[N]) {
			if (value.sign() > 0 || w.exactOnly) && w.makes(goal[N]{g, value}) {
				if t := w.gentlest(goal[N]{g, value}, known); best == nil || t.Peak.Less(best.Peak) {
					best = t
				}
			}
		})
		if away.sign() == 0 {
			break
		}
	}
	return best
}

// gentlest returns the first tree of least peak for a goal that can be met.
func (w *worker[N]) gentlest(g goal[N], known map[goalKey]*tree.Tree) *tree.Tree {
	if g.group.size == 1 {
		return tree.Tile(g.value.public())
	}
	best, ok := known[g.key()]
	if ok {
		return best
	}
	for step := range w.ways(g) {
		if best != nil && step.reaches(best) || !w.possible(step) {
			continue
		}
		t := tree.Join(w.gentlest(step.left, known), step.op, w.gentlest(step.right, known), g.value.public())
		if best == nil || t.Peak.Less(best.Peak) {
			best = t
		}
		if best.Peak.Equal(best.Value) {
			break
		}
	}
	known[g.key()] = best
	return best
}

// reaches reports whether an operand that has to be made is already as large as
// the peak of a rival, so that this way cannot be gentler.
func (step way[N]) reaches(rival *tree.Tree) bool {
	large := func(operand goal[N]) bool { return operand.group.size > 1 && !operand.value.public().Less(rival.Peak) }
	return large(step.left) || large(step.right)
}
