package search

import (
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/job"
)

// A table lists, ascending, what a group makes using every tile.
type table[N number[N]] struct {
	values []N
	// A lone tile is both a term and a factor.
	terms   []N // those with a last step of × or ÷
	factors []N // those with a last step of + or -
}

// maxTabled is the largest group that gets a table by choice. Larger ones get
// one only to be the part of a split.
const maxTabled = 6

// tableWork is about the work of making a table, by size of group.
var tableWork = [maxTabled + 1]int64{4: 400, 5: 5000, 6: 400_000}

// wantsTable reports whether g has by now cost more than its table would.
func (w *worker[N]) wantsTable(g *group[N]) bool {
	return w.negatives || g.size <= maxTabled && g.spent.Load() >= tableWork[g.size]*w.tableCost() &&
		(g.size == 1 || w.memory.Load() > w.opts.Memory/4)
}

// tableCost allows for how many more values there are, and how much slower they
// are to sort, when they are not words.
func (w *worker[N]) tableCost() int64 {
	if w.fractions {
		return 8
	}
	return int64(w.zero.bytes()*w.zero.bytes()) / 64
}

func (w *worker[N]) table(g *group[N]) *table[N] {
	if t := g.table.Load(); t != nil {
		return t
	}
	// A table waits only for those of smaller groups, so this cannot deadlock.
	g.making.Lock()
	defer g.making.Unlock()
	if g.table.Load() == nil {
		g.table.Store(w.newTable(g))
	}
	return g.table.Load()
}

func (w *worker[N]) newTable(g *group[N]) *table[N] {
	if g.size == 1 {
		tile := append(cut(&w.numberRoom, 1), g.most)
		return &table[N]{tile, tile, tile}
	}
	// The smaller tables come first, as making one takes the same room.
	for size := 1; size <= g.size/2; size++ {
		for _, split := range w.splits(g, size) {
			w.table(split.part)
			w.table(split.rest)
		}
	}
	each := w.valueBytes(g)
	w.terms, w.factors = slices.Grow(w.terms[:0], 32), slices.Grow(w.factors[:0], 32)
	for size := 1; size <= g.size/2; size++ {
		for _, split := range w.splits(g, size) {
			rest := w.table(split.rest).values
			for _, a := range w.table(split.part).values {
				w.spend(len(rest))
				w.combine(a, rest)
				// Growing and then sorting the lists takes as much again.
				if int64((each+w.zero.bytes())*(len(w.terms)+len(w.factors))) > w.memory.Load() {
					panic(halt{job.ErrMemory})
				}
			}
		}
	}
	t := &table[N]{terms: w.sortedCopy(w.terms), factors: w.sortedCopy(w.factors)}
	t.values = appendUnion(cut(&w.numberRoom, len(t.terms)+len(t.factors)), t.terms, t.factors)
	w.keep(each*(len(t.terms)+len(t.factors)) + w.zero.bytes()*cap(t.values)) // the values share their digits
	return t
}

func (w *worker[N]) sortedCopy(list []N) []N {
	if w.maxResult > 0 {
		list = slices.DeleteFunc(list, w.tooLarge)
	}
	list = w.zero.sorted(list, &w.spare, w)
	return append(cut(&w.numberRoom, len(list)), list...)
}

// valueBytes returns about how much memory a value of g takes: as much as its ceiling or, with
// fractions, as that over something.
func (w *worker[N]) valueBytes(g *group[N]) int {
	if _, general := any(w.zero).(exact); general && w.fractions {
		return game.Int(1).Quo(g.most.public().Add(game.Int(2))).Bytes()
	}
	return g.most.bytes()
}

// combine collects every legal step between a and a value of rest.
func (w *worker[N]) combine(a N, rest []N) {
	below := rest[:a.placeIn(rest)]
	above := rest[len(below):]
	if w.operators.Has(game.Add) {
		for _, b := range rest {
			w.factors = append(w.factors, a.add(b))
		}
	}
	if w.operators.Has(game.Multiply) {
		for _, b := range rest {
			w.terms = append(w.terms, a.mul(b))
		}
	}
	if w.negatives {
		below, above = rest, rest
	}
	if w.operators.Has(game.Subtract) {
		for _, b := range below {
			w.factors = append(w.factors, a.sub(b))
		}
		for _, b := range above {
			w.factors = append(w.factors, b.sub(a))
		}
	}
	if w.fractions || a.sign() == 0 {
		below, above = rest, rest
	} else if len(rest) > 0 && rest[0].sign() == 0 {
		w.divide(rest[0], a)
	}
	if w.operators.Has(game.Divide) {
		for _, b := range below {
			w.divide(a, b)
		}
		for _, b := range above {
			w.divide(b, a)
		}
	}
}

func (w *worker[N]) divide(a, b N) {
	if q, legal := w.apply(a, game.Divide, b); legal {
		w.terms = append(w.terms, q)
	}
}

// apply is [game.Rules.Apply] in the search's own numbers, with no limit on the result.
func (s *search[N]) apply(left N, op game.Op, right N) (result N, legal bool) {
	switch {
	case !s.operators.Has(op):
		return s.zero, false
	case op == game.Add:
		return left.add(right), true
	case op == game.Subtract:
		return left.sub(right), s.negatives || !left.less(right)
	case op == game.Multiply:
		return left.mul(right), true
	case right.sign() == 0:
		return s.zero, false
	}
	result = left.quoDown(right, !s.fractions)
	return result, s.fractions || !result.mul(right).less(left)
}

// appendUnion merges two ascending lists.
func appendUnion[N number[N]](both, a, b []N) []N {
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0].less(b[0]):
			both, a = append(both, a[0]), a[1:]
		case b[0].less(a[0]):
			both, b = append(both, b[0]), b[1:]
		default:
			both, a, b = append(both, a[0]), a[1:], b[1:]
		}
	}
	return append(append(both, a...), b...)
}
