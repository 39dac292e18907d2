package search

import (
	"math"

	"github.com/numbers/numbers/solver/internal/tree"
)

// A game of scoutTiles or more may take too long to prove. So once the groups
// below scoutSize have failed, a scout looks briefly for any exact answer: one
// to give if the search is stopped, or at once if any will do. It goes before
// there is a second worker, so what it finds is always the same.
const (
	scoutTiles = 11
	scoutSize  = 6
	scoutWork  = 200_000
)

func (w *worker[N]) scouting() bool { return w.budget < math.MaxInt64 }

// scout tries the largest tiles, in growing numbers, for a fixed time each.
func (w *worker[N]) scout() *tree.Tree {
	id, size := 0, 0
	for i := len(w.kinds) - 1; i >= 0; i-- {
		for range w.kinds[i].countIn(w.all.id) {
			id += 1 << w.kinds[i].shift
			if size++; size < scoutSize || size > w.fitting || !w.holdsLocked(id) {
				continue
			}
			var found *sketch[N]
			w.budget = w.work + scoutWork
			attempt(func() { found = w.find(w.group(id), point(w.target), noTrail) })
			if w.budget = math.MaxInt64; found != nil {
				return w.expand(found)
			}
		}
	}
	return nil
}
