package solver

import (
	"slices"

	"github.com/numbers/numbers/solver/game"
)

// A table lists, ascending, what a group makes using every tile. No value is
// negative even with fractions: the same steps, turned round, make its opposite.
type table struct {
	values []game.Number
	// A lone tile is both a term and a factor.
	terms   []game.Number // those with a last step of × or ÷
	factors []game.Number // those with a last step of + or -
}

// tableWork is about the work of making a table, by size of group. Larger
// groups get one only if they must.
var tableWork = [...]int64{1: 0, 2: 0, 3: 0, 4: 1500, 5: 20_000, 6: 500_000}

// wantsTable reports whether g has by now cost more than its table would.
func (s *search) wantsTable(g *group) bool {
	return g.size < len(tableWork) && g.spent >= tableWork[g.size] &&
		(g.size == 1 || s.memory > s.opts.Memory/4)
}

func (s *search) table(g *group) *table {
	if g.table == nil {
		g.table = s.newTable(g)
	}
	return g.table
}

func (s *search) newTable(g *group) *table {
	if g.size == 1 {
		tile := []game.Number{s.tile(g)}
		return &table{tile, tile, tile}
	}
	var factors, terms pile
	for size := 1; size <= g.size/2; size++ {
		for _, split := range s.splits(g, size) {
			part, rest := s.table(split.part).values, s.table(split.rest).values
			for _, a := range part {
				s.spend(len(rest))
				for _, b := range rest {
					s.combine(a, b, &factors, &terms)
				}
				// Growing and then sorting a pile takes as much again.
				if int64(2*(factors.bytes+terms.bytes)) > s.memory {
					panic(halt{ErrMemory})
				}
			}
		}
	}
	t := &table{terms: s.sorted(&terms), factors: s.sorted(&factors)}
	t.values = union(t.terms, t.factors)
	bytes := 2 * numberBytes * cap(t.values)
	for _, value := range t.values {
		bytes += payloadBytes(value)
	}
	s.keep(bytes)
	return t
}

func (s *search) combine(a, b game.Number, factors, terms *pile) {
	if a.Less(b) {
		a, b = b, a
	}
	factors.add(a.Add(b))
	factors.add(a.Sub(b))
	terms.add(a.Mul(b))
	if q, legal := s.opts.Rules.Apply(a, game.Divide, b); legal {
		terms.add(q)
		if s.opts.Rules.Fractions {
			terms.add(b.Quo(a))
		}
	}
}

// A pile is unsorted numbers, with the machine words apart: they sort faster.
type pile struct {
	words  []int64
	others []game.Number
	bytes  int
}

func (p *pile) add(n game.Number) {
	if word, ok := n.Int64(); ok {
		p.words = append(p.words, word)
		p.bytes += numberBytes
	} else {
		p.others = append(p.others, n)
		p.bytes += numberBytes + payloadBytes(n)
	}
}

// sorted returns the different numbers of a pile, ascending.
func (s *search) sorted(p *pile) []game.Number {
	slices.Sort(p.words)
	words := slices.Compact(p.words)
	numbers := make([]game.Number, len(words))
	for i, word := range words {
		numbers[i] = game.Int(word)
	}
	if len(p.others) == 0 {
		return numbers
	}
	slices.SortFunc(p.others, func(a, b game.Number) int {
		s.spend(1) // a long sort must not keep a search from stopping
		return a.Cmp(b)
	})
	return union(numbers, slices.CompactFunc(p.others, game.Number.Equal))
}

// union merges two ascending lists.
func union(a, b []game.Number) []game.Number {
	both := make([]game.Number, 0, len(a)+len(b))
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0].Less(b[0]):
			both, a = append(both, a[0]), a[1:]
		case b[0].Less(a[0]):
			both, b = append(both, b[0]), b[1:]
		default:
			both, a, b = append(both, a[0]), a[1:], b[1:]
		}
	}
	return append(append(both, a...), b...)
}

const numberBytes = 16

// payloadBytes is about what n takes beyond numberBytes. It allows for several
// hundred digits, since asking a number for its length would cost more.
func payloadBytes(n game.Number) int {
	if _, ok := n.Int64(); ok {
		return 0
	}
	return 256
}

// atLeast returns the tail of an ascending list that is not below n.
func atLeast(list []game.Number, n game.Number) []game.Number {
	low, high := 0, len(list)
	for low < high {
		if mid := (low + high) / 2; list[mid].Less(n) {
			low = mid + 1
		} else {
			high = mid
		}
	}
	return list[low:]
}
