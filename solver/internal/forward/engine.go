package forward

import (
	"cmp"
	"context"
	"math"
	"math/bits"
	"slices"
	"sync"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/job"
)

// plainestSize is the most tiles in a bag whose every way to a value is compared.
const plainestSize = 7

// An engine holds the tables of one set of tiles. It serves one goroutine.
type engine struct {
	job.Options
	ctx   context.Context
	tiles []game.Number // ascending, unless they keep their order
	kinds []int         // for each tile, the first that is equal to it

	// What the rules mean for the work.
	fewest, most  int // tiles in an answer
	moves         []move
	plain         bool
	negatives     bool  // they may have a use
	outgrowsWords bool  // a number too large for them is still a number
	ranksPeaks    bool  // a lower peak is a better way
	highest       int64 // of the values that are wanted, if no higher one need be brought down; or 0

	bags     []*bag    // by mask, made on demand
	numerals []numeral // the tiles, and then the other ways in which they have been written
	large    largeValues

	work int   // since it was last seen whether to stop
	kept int64 // bytes
	err  error // why it has stopped
}

// A move is an operator, and which side of it the smaller part of a split is on.
type move struct {
	op         game.Op
	partIsLeft bool
	do, undo   game.Arithmetic // undo takes a result and the part's value to what the rest must make
	eitherSign bool
	cost       cost
}

// engines keeps those of small games, whose tables would take longer to allocate than to fill.
var engines = sync.Pool{New: func() any { return new(engine) }}

func newEngine(ctx context.Context, g game.Game, opts job.Options) *engine {
	e, rules := engines.Get().(*engine), opts.Rules
	*e = engine{
		Options: opts, ctx: ctx, tiles: append(e.tiles[:0], g.Tiles...),
		kinds: e.kinds[:0], moves: e.moves[:0], bags: e.bags, numerals: e.numerals[:0],
		fewest: max(len(rules.MustUse.Tiles()), 1),
		most:   min(len(g.Tiles)-1, cmp.Or(rules.MaxSteps, game.MaxTiles)) + 1,
		plain:  rules.IsPlain(), negatives: !rules.Mirrors(g), outgrowsWords: !rules.IsBounded(),
	}
	e.ranksPeaks = !e.plain || !rules.Fractions && len(g.Tiles) <= game.Size
	if rules.UseAll {
		e.fewest = len(g.Tiles)
	}
	if !rules.InOrder {
		slices.SortFunc(e.tiles, game.Number.Cmp)
	}
	for _, tile := range e.tiles {
		e.kinds = append(e.kinds, slices.IndexFunc(e.tiles, tile.Equal))
		e.numerals = append(e.numerals, numeral{value: tile})
	}
	if lacking := 1<<len(e.tiles) - len(e.bags); lacking > 0 {
		e.bags = append(e.bags, make([]*bag, lacking)...)
	}
	e.listMoves()
	return e
}

// listMoves lists them in the order that breaks ties.
func (e *engine) listMoves() {
	for op := range e.Rules.Operators.All() {
		row, price := op.Row(), oneOperation
		if !game.Usual().Operators.Has(op) {
			price += oneUnusual
		}
		if !op.IsUnary() && (!op.Commutes() || e.Rules.InOrder) {
			e.moves = append(e.moves, move{op, true, row.Do, row.Right, false, price})
		}
		e.moves = append(e.moves, move{op, false, row.Do, row.Left, row.EitherSign && e.negatives, price})
	}
}

// release ends the use of e.
func (e *engine) release() {
	const mostKept = 8 << 20
	if len(e.tiles) > game.MaxTabulatedSize || e.kept > mostKept {
		return
	}
	for _, b := range e.bags[:1<<len(e.tiles)] {
		if b != nil {
			b.mask = 0
		}
	}
	engines.Put(e)
}

// spend counts work, and reports whether to go on.
func (e *engine) spend(work int) bool {
	const interval = 1 << 14
	e.work += work
	if e.work >= interval && e.err == nil {
		e.work, e.err = 0, e.ctx.Err()
	}
	return e.err == nil
}

// keep counts bytes. The garbage collector lets the heap grow to twice what is kept.
func (e *engine) keep(bytes int) {
	e.kept += int64(bytes)
	if e.kept > e.Memory/2 && e.err == nil {
		e.err = job.ErrMemory
	}
}

// A bag is some of the tiles, and what is known of the values that take them all.
type bag struct {
	table
	mask, size int
	most       int64 // no numerator or denominator is larger, or of any use
	splits     []split

	listed, written bool    // the table is complete; it has the bag's numerals
	asked           float64 // how often, for want of that
	// guess is about how many values it has, and worth how many questions take as long as to list them.
	guess, worth float64
}

// A split divides a bag into a part and a rest that is at least as large.
type split struct {
	part, rest int
	partIsLeft bool // where tiles keep their order
}

// allows reports whether a split may be joined by a move.
func (e *engine) allows(s *split, m *move) bool {
	return !m.op.IsUnary() && (!e.Rules.InOrder || m.partIsLeft == s.partIsLeft)
}

// first returns the mask that has the same tiles in the same order, each as early as it can be. So
// equal tiles are not told apart, and masks ascend as the rule for ties does.
func (e *engine) first(mask int) (first int) {
	for at := 0; mask != 0; mask, at = mask&(mask-1), at+1 {
		for e.kinds[at] != e.kinds[bits.TrailingZeros(uint(mask))] {
			at++
		}
		first |= 1 << at
	}
	return first
}

func sizeOf(mask int) int { return bits.OnesCount(uint(mask)) }

func (e *engine) appendTiles(tiles []game.Number, mask int) []game.Number {
	for ; mask != 0; mask &= mask - 1 {
		tiles = append(tiles, e.tiles[bits.TrailingZeros(uint(mask))])
	}
	return tiles
}

// bag takes a mask that is its own first.
func (e *engine) bag(mask int) *bag {
	b := e.bags[mask]
	if b == nil {
		b = new(bag)
		e.bags[mask] = b
	}
	if b.mask == 0 {
		const bagBytes = 256
		*b = bag{table: b.emptied(), mask: mask, size: sizeOf(mask), most: e.mostOf(mask), splits: b.splits[:0]}
		e.keep(bagBytes)
	}
	return b
}

func (e *engine) mostOf(mask int) int64 {
	var room [game.MaxTiles]game.Number
	most := e.mostHeight(e.appendTiles(room[:0], mask))
	if e.highest > 0 && sizeOf(mask) > 1 {
		others := e.appendTiles(room[:0], 1<<len(e.tiles)-1-mask)
		if reach := e.Rules.Reach(others, game.Int(e.highest)); reach.Less(most) {
			most = reach
		}
	}
	if word, fits := most.Int64(); fits {
		return word
	}
	return math.MaxInt64
}

func (e *engine) mostHeight(tiles []game.Number) game.Number {
	if e.plain && e.Rules.Fractions {
		return game.MostHeight(tiles)
	}
	return e.Rules.Most(tiles)
}

// splitsOf lists a bag's splits in the order that breaks ties: by the part's size, and then its tiles.
func (e *engine) splitsOf(b *bag) []split {
	if len(b.splits) > 0 {
		return b.splits
	}
	head, tail := 0, 0
	for size := 1; 2*size <= b.size; size++ {
		if e.Rules.InOrder {
			head |= 1 << bits.TrailingZeros(uint(b.mask^head))
			tail |= 1 << (bits.Len(uint(b.mask^tail)) - 1)
			b.splits = append(b.splits, split{e.first(head), e.first(b.mask ^ head), true})
			if 2*size < b.size {
				b.splits = append(b.splits, split{e.first(tail), e.first(b.mask ^ tail), false})
			}
			continue
		}
		for part := b.mask & -b.mask; part != 0; part = (part - b.mask) & b.mask { // each part, ascending
			if sizeOf(part) != size || e.first(part) != part {
				continue
			}
			if rest := e.first(b.mask ^ part); 2*size < b.size || part <= rest {
				b.splits = append(b.splits, split{part: part, rest: rest})
			}
		}
	}
	const splitBytes = 24
	e.keep(splitBytes * len(b.splits))
	e.spend(len(b.splits))
	return b.splits
}

// candidates lists the bags of this size that an answer may use, in the order that breaks ties.
func (e *engine) candidates(size int) (bags []*bag) {
	var room [game.MaxTiles]game.Number
	for mask := 1<<size - 1; mask < 1<<len(e.tiles) && e.spend(1); mask++ {
		if sizeOf(mask) != size || e.first(mask) != mask {
			continue
		}
		if _, lacking := e.Rules.MustUse.Lacking(e.appendTiles(room[:0], mask)); !lacking {
			bags = append(bags, e.bag(mask))
		}
	}
	return bags
}
