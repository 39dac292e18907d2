package search

import (
	"math"

	"github.com/numbers/numbers/solver/internal/tree"
)

// A game of scoutTiles or more may take too long to prove. So once the groups
// below scoutSize have failed, a scout looks briefly for any exact answer: one
// to give if the search is stopped, or at once if any will do. With Quick, it
// goes before there is a second worker, so what it finds is always the same.
const (
	scoutTiles = 11
	scoutSize  = 6
	scoutWork  = 200_000
)

// briefly returns what find does, or nil if that takes more than so much work.
func (w *worker[N]) briefly(work int64, find func() *sketch[N]) (found *sketch[N]) {
	w.budget = w.work + work
	attempt(func() { found = find() })
	w.budget = math.MaxInt64
	return found
}

// scout tries the largest tiles, in growing numbers, for a fixed time each.
func (w *worker[N]) scout() *tree.Tree {
	w.scouting = true
	defer func() { w.scouting = false }()
	id, size := 0, 0
	for i := len(w.kinds) - 1; i >= 0; i-- {
		for range w.kinds[i].countIn(w.all.id) {
			id += 1 << w.kinds[i].shift
			size++
			if size < scoutSize || size > w.fitting || !w.holdsLocked(id) {
				continue
			}
			look := func() *sketch[N] { return w.find(w.group(id), point(w.target), noTrail) }
			if found := w.briefly(scoutWork, look); found != nil {
				return w.expand(found)
			}
		}
	}
	return nil
}

// scoutAll is the scout for a game that must use every tile. There is no group to
// choose, so it looks straight for steps as stepsFor does, and they are final.
func (w *worker[N]) scoutAll() *tree.Tree {
	if !w.scoutsAll {
		return nil
	}
	look := func() *sketch[N] { return w.peelSteadily(goal[N]{w.all, w.target}) }
	if found := w.briefly(5*scoutWork, look); found != nil {
		return w.expand(found)
	}
	return nil
}
