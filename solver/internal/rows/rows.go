// Package rows is the tabulator for any variant. It works forwards as package tabulate
// does, but keeps no moves: it finds only which values a selection makes, and in how
// few steps. Without moves it needs no rule for ties, and can cut far more.
//
// The table of a bag of tiles lists the values that take all of them, and comes from
// joining the tables of every two parts. A bag's lengths are the fewest steps to each
// wanted value: the least of those of the bag without each tile in turn, and otherwise
// what its own table has.
//
//	value      4   7   10  21  25  28  31
//	3 7        1   0   1   1
//	3 25                       0   1
//	3 7 25     1   0   1   1   0   1   -     and 2 for what only all three make, such as 35
//
// # The cuts
//
// Each is explained where it is made, with the rules that it is sound for.
//
//   - Selections share the tables and lengths of their parts (library.go).
//   - A whole selection gets no table. Its joins look only between the first and the
//     last value that its parts miss, and are skipped if they miss none (rows.go).
//   - A chain such as a+b-c is made in one order, not six (rows.go).
//   - A value that the other tiles could not bring down is left out (whole.go).
//   - Adding a number to a whole table is one shift of its bits (whole.go).
//   - The last tile is joined backwards, from the values still missed (whole.go).
//   - Lengths are compared 64 at a time (lengths.go).
//   - Fractions are not reduced, and are told to be whole by one division (fraction.go).
//   - A fraction that no last tile could make whole is left out (fraction.go).
//   - Fractions are asked only about the values that whole numbers miss, and where those are
//     few, backwards (fraction_join.go).
package rows

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/record"
)

// A Maker makes the rows of one variant. It is safe for concurrent use.
type Maker struct {
	plan
	rules     game.Rules
	servesAll bool
	// wholeFirst, if set, makes the same rows in whole numbers. That takes a twentieth of the time,
	// and leaves fractions only the values that it misses.
	wholeFirst *Maker
	library    *library
	workers    sync.Pool
}

// A plan is what the rules and the wanted values mean for the work.
type plan struct {
	low, high int
	size      int // of the largest selection

	add, subtract, multiply, divide bool
	useAll                          bool
	maxSteps                        int
	maxResult                       uint64 // or 0

	// A chain can be regrouped so that its last step takes its smallest part: R+(a-b)
	// is (R+a)-b, and R×(a÷b) is (R×a)÷b. So a part that is itself a sum is never added
	// or subtracted, nor is a product multiplied or divided by. That needs + for sums and
	// × for products, and no limit on results, which R+a might pass.
	regroupsSums, regroupsProducts bool
}

// An arithmetic joins tables, in whole numbers or in fractions. It serves one goroutine.
type arithmetic interface {
	// tile returns the table of one tile.
	tile(tile int) table
	// table joins the splits of a bag of this size.
	table(splits []split, size int) table
	// mark notes that the table's values take so many steps.
	mark(t *table, l lengths, steps int)
	// join does so for the values from low to high that the splits make. It may mark others that they make.
	join(splits []split, low, high int, l lengths, steps int)
}

// A table has what one of the arithmetics needs.
type table struct {
	whole     lists[uint32]
	bits      []uint64 // of the lowest whole values, if there are many
	onlyBits  bool     // the values that have bits are not in the list
	fractions lists[fraction]
	wholes    []fraction // those of the fractions that are whole and worth adding, if that is known
	withTile  []uint64   // if it is joined ahead: for each tile, the wanted values that it makes with that
	quotients quotients  // of the fractions, if they may be looked up
}

// lists are a table's values, and those of them that regrouping leaves a part.
type lists[V any] struct {
	values  []V
	terms   []V // to add or subtract
	factors []V // to multiply or divide by
}

func (l *lists[V]) count() int {
	return len(l.values) + min(len(l.terms)+len(l.factors), len(l.values))
}

// A split is the tables of a part of a bag, and of the rest, which is at least as large.
type split struct {
	part, rest *table
	even       bool // they are of one size, so each is the other's part
}

// NewMaker returns a maker for the values from low to high, which keeps about so many
// bytes. A selection is made of some of the ascending tiles, and has no more or larger ones than largest,
// which descend.
func NewMaker(rules game.Rules, tiles, largest []int, low, high int, memory int64) *Maker {
	has := rules.Operators.Has
	m := &Maker{rules: rules, plan: plan{
		low: low, high: high, size: len(largest),
		add: has(game.Add), subtract: has(game.Subtract), multiply: has(game.Multiply), divide: has(game.Divide),
		useAll: rules.UseAll, maxSteps: rules.MaxSteps, maxResult: uint64(rules.MaxResult),
		regroupsSums:     has(game.Add) && rules.MaxResult == 0,
		regroupsProducts: has(game.Multiply) && rules.MaxResult == 0,
	}}
	m.workers.New = func() any {
		if rules.Fractions {
			return &worker{Maker: m, arithmetic: newFractions(&m.plan, largest, tiles)}
		}
		limits, _ := m.limitsFor(largest)
		return &worker{Maker: m, arithmetic: &whole{plan: &m.plan, limits: limits}}
	}
	m.servesAll = m.fits(largest)
	if rules.Fractions && m.size > lookedUpFromSize {
		whole := rules
		whole.Fractions = false
		m.wholeFirst = NewMaker(whole, tiles, largest, low, high, memory/4)
		memory -= memory / 4
	}
	m.library = newLibrary(memory)
	return m
}

// Serves reports whether the maker can make the row of a selection. One with very large
// tiles may have useful values that its arithmetic does not hold.
func (m *Maker) Serves(selection []int) bool {
	if selection[0] == 0 { // which a name cannot tell from no tile
		return false
	}
	if m.servesAll {
		return true
	}
	descending := slices.Clone(selection)
	slices.Reverse(descending)
	return m.fits(descending)
}

// Serves reports whether a maker can work under these rules. They are listed, so any other is left
// to the general engine.
func Serves(rules game.Rules) bool {
	return rules == game.Rules{
		Within: rules.Within, MaxSteps: rules.MaxSteps, UseAll: rules.UseAll,
		Fractions: rules.Fractions, Operators: rules.Operators.Usual(), MaxResult: rules.MaxResult,
	}
}

func (m *Maker) fits(descending []int) bool {
	if m.rules.Fractions {
		return Serves(m.rules) && m.fitsFractions(descending)
	}
	_, fit := m.limitsFor(descending)
	return Serves(m.rules) && fit
}

// A worker is one goroutine's room.
type worker struct {
	*Maker
	arithmetic
	lengths lengths
	splits  [game.MaxTabulatedSize + 1][]split // by the size of the bag

	// A mask chooses some tiles of the selection in hand, by position.
	repeats uint // the tiles that equal the one before
	names   [1 << game.MaxTabulatedSize]name
	bags    [1 << game.MaxTabulatedSize]*bag // those looked up so far
}

// Row fills row for a selection that the maker serves.
func (m *Maker) Row(selection []int, row *record.Row) {
	w := m.work(selection)
	defer m.workers.Put(w)
	row.Reset(m.low, m.high)
	w.lengths.fill(row)
}

// work returns a worker from the pool that has the lengths of a selection.
func (m *Maker) work(selection []int) *worker {
	w := m.workers.Get().(*worker)
	w.lengths = append(w.lengths[:0], make(lengths, m.runs())...)
	if m.wholeFirst != nil && m.wholeFirst.Serves(selection) {
		whole := m.wholeFirst.work(selection)
		copy(w.lengths, whole.lengths)
		m.wholeFirst.workers.Put(whole)
	}
	w.fillLengths(w.take(selection), w.lengths, true)
	return w
}

func (p *plan) runs() int { return (p.high-p.low)/64 + 1 }

// take names each part of a selection, and returns the mask of it all.
func (w *worker) take(selection []int) (all uint) {
	w.repeats = 0
	for i, tile := range selection {
		if i > 0 && tile == selection[i-1] {
			w.repeats |= 1 << i
		}
		for mask := range 1 << i {
			w.names[mask|1<<i] = w.names[mask].with(tile)
		}
	}
	return 1<<len(selection) - 1
}

func (w *worker) bag(mask uint) *bag {
	// The last selection had most of the same parts.
	if w.bags[mask] == nil || w.bags[mask].name != w.names[mask] {
		w.bags[mask] = w.library.bag(w.names[mask])
	}
	return w.bags[mask]
}

// fillLengths fills in those of a bag, which start empty.
func (w *worker) fillLengths(mask uint, l lengths, isSelection bool) {
	steps := bits.OnesCount(mask) - 1
	for left := mask; left != 0 && steps > 0 && !w.useAll; left &= left - 1 {
		l.merge(w.lengthsOf(mask &^ (left & -left)))
	}
	switch first, last := l.missed(w.high - w.low + 1); {
	case first > last, w.maxSteps > 0 && steps > w.maxSteps:
	case isSelection:
		w.join(w.splitsOf(mask), w.low+first, w.low+last, l, steps)
	default:
		w.mark(w.tableOf(mask), l, steps)
	}
}

// If two workers make the same lengths or table at once, they make equal ones.

func (w *worker) lengthsOf(mask uint) lengths {
	b := w.bag(mask)
	if b.lengths.Load() == nil {
		l := make(lengths, w.runs())
		w.fillLengths(mask, l, false)
		b.lengths.Store(&l)
		w.library.grow(b, 32*len(l))
	}
	return *b.lengths.Load()
}

func (w *worker) tableOf(mask uint) *table {
	b := w.bag(mask)
	if b.table.Load() == nil {
		var t table
		if size := bits.OnesCount(mask); size == 1 {
			t = w.tile(int(b.name.low))
		} else {
			t = w.table(w.splitsOf(mask), size)
		}
		b.table.Store(&t)
		w.library.grow(b, 4*t.whole.count()+8*(len(t.bits)+len(t.withTile))+16*t.fractions.count()+8*len(t.quotients))
	}
	return b.table.Load()
}

// splitsOf lists each different way to divide a bag in two.
func (w *worker) splitsOf(mask uint) []split {
	size := bits.OnesCount(mask)
	splits := w.splits[size][:0]
	for part := (mask - 1) & mask; part > 0; part = (part - 1) & mask {
		rest, partSize := mask&^part, bits.OnesCount(part)
		// Of equal tiles, a part takes the first.
		skipsAnEqual := part&w.repeats&(rest<<1) != 0
		if skipsAnEqual || 2*partSize > size || 2*partSize == size && w.names[part].low > w.names[rest].low {
			continue
		}
		splits = append(splits, split{w.tableOf(part), w.tableOf(rest), 2*partSize == size})
	}
	w.splits[size] = splits
	return splits
}
