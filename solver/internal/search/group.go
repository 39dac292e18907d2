package search

import (
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/numbers/numbers/solver/game"
)

// A kind is one of the different tiles of a game.
type kind struct {
	tile   game.Number
	shift  int // where a group's id counts this kind
	mask   int
	locked int // how many an answer must use
}

func (k *kind) countIn(id int) int { return id >> (k.shift & 63) & k.mask }

// A group is some of a game's tiles. Its id holds a count of each kind, with the
// largest tile in the top bits: of 2 2 7, the group 2 7 is 1 01. So the rest of a
// group is one subtraction away, and ids ascend as the rule for ties does.
type group[N number[N]] struct {
	id, size    int
	least, most N // no value of the group is outside these
	factor      N // of every value, if the policy keeps factors

	tiers  atomic.Pointer[[]tier[N]] // by the size of the part, made on demand
	table  atomic.Pointer[table[N]]  // nil until it pays for itself
	spent  atomic.Int64              // work done for want of a table
	making sync.Mutex                // held while the table is made
}

func (s *search[N]) sortTiles() {
	tiles := slices.Clone(s.game.Tiles)
	slices.SortFunc(tiles, game.Number.Cmp)
	s.kinds = make([]kind, 0, len(tiles))
	id, shift := 0, 0
	for len(tiles) > 0 {
		count := countOf(tiles, tiles[0])
		width := bits.Len(uint(count))
		s.kinds = append(s.kinds, kind{tiles[0], shift, 1<<width - 1, countOf(s.locked, tiles[0])})
		id |= count << shift
		tiles, shift = tiles[count:], shift+width
	}
	s.groups = make([]atomic.Pointer[group[N]], id+1)
	s.all = s.newGroup(id)
}

func countOf(tiles []game.Number, tile game.Number) (count int) {
	for _, other := range tiles {
		if other.Equal(tile) {
			count++
		}
	}
	return count
}

func (w *worker[N]) group(id int) *group[N] {
	if g := w.groups[id].Load(); g != nil {
		return g
	}
	g := w.newGroup(id)
	w.spend(g.size)
	w.keep(groupBytes + 2*g.most.bytes())
	return g
}

const groupBytes = 80

func (s *search[N]) newGroup(id int) *group[N] {
	var room [game.MaxTiles]game.Number
	tiles := s.appendTiles(room[:0], id)
	g := &group[N]{id: id, size: len(tiles)}
	g.least = s.zero.from(floor(&s.policy, tiles))
	g.most = s.zero.from(ceiling(&s.policy, tiles))
	if s.keepsFactors {
		g.factor = s.zero.from(commonFactor(tiles))
	}
	if g.size > 1 && s.tooLarge(g.most) {
		g.most = s.largest
	}
	s.groups[id].CompareAndSwap(nil, g)
	return s.groups[id].Load()
}

func (s *search[N]) appendTiles(tiles []game.Number, id int) []game.Number {
	for _, k := range s.kinds {
		for range k.countIn(id) {
			tiles = append(tiles, k.tile)
		}
	}
	return tiles
}

// ceiling returns a value that these tiles cannot pass.
func ceiling(p *policy, tiles []game.Number) game.Number {
	if len(tiles) == 1 {
		return tiles[0] // with its sign
	}
	return game.Rules{Operators: p.operators, Fractions: p.fractions}.Most(tiles)
}

// commonFactor returns the greatest of some whole tiles, or 0 if they are all 0.
func commonFactor(tiles []game.Number) (factor game.Number) {
	for _, tile := range tiles {
		for tile.Sign() != 0 {
			times, _ := factor.FloorQuo(tile)
			factor, tile = tile, factor.Sub(times.Mul(tile))
		}
	}
	return factor
}

// tooLarge reports whether a result is past the limit on results.
func (s *search[N]) tooLarge(result N) bool {
	return s.maxResult > 0 && (s.largest.less(result) || result.sign() < 0 && result.add(s.largest).sign() < 0)
}

// floor returns a value that these tiles cannot go below, unless values may be negative.
func floor(p *policy, tiles []game.Number) game.Number {
	if p.shrinks || slices.ContainsFunc(tiles, func(tile game.Number) bool { return tile.Less(game.Int(1)) }) {
		return game.Int(0)
	}
	adds, multiplies := p.operators.Has(game.Add), p.operators.Has(game.Multiply)
	sum, product := game.Int(0), game.Int(1)
	for _, tile := range tiles {
		if !multiplies || !tile.Less(game.Int(2)) { // from 2 up, multiplying gives no less than adding
			sum = sum.Add(tile)
		}
		if !adds {
			product = product.Mul(tile)
		}
	}
	if adds {
		return sum
	}
	return product
}

// rulesOut reports whether it is plain, with no search, that g makes nothing in the window.
func (s *search[N]) rulesOut(g *group[N], in window[N]) bool {
	if g.most.less(in.low) {
		return true
	}
	if s.keepsFactors && s.one.less(g.factor) && in.high.quoDown(g.factor, true).mul(g.factor).less(in.low) &&
		in.low.sign() > 0 {
		return true
	}
	if s.negatives || s.shrinks && !s.onlySums {
		return false
	}
	if s.onlySums && !s.fractions && s.maxResult == 0 && !in.low.less(in.high) {
		// Taking a tile away in place of adding it changes the sum by an even number.
		gap, two := g.most.sub(in.low), s.one.add(s.one)
		if gap.quoDown(two, true).mul(two).less(gap) {
			return true
		}
	}
	return in.high.less(g.least)
}

// appendParts adds to id, in every way, need of the have tiles of these kinds in whole.
// The parts ascend.
func appendParts(ids []int, kinds []kind, whole, id, need, have int) []int {
	if need == 0 {
		return append(ids, id)
	}
	for kinds[len(kinds)-1].countIn(whole) == 0 {
		kinds = kinds[:len(kinds)-1]
	}
	k, smaller := &kinds[len(kinds)-1], kinds[:len(kinds)-1]
	count := k.countIn(whole)
	for n := max(0, need-(have-count)); n <= min(count, need); n++ {
		ids = appendParts(ids, smaller, whole, id|n<<k.shift, need-n, have-count)
	}
	return ids
}

// candidates lists the ids of the groups of this size that an answer may use.
func (s *search[N]) candidates(size int) []int {
	ids := appendParts(nil, s.kinds, s.all.id, 0, size, s.all.size)
	if len(s.locked) == 0 {
		return ids
	}
	return slices.DeleteFunc(ids, func(id int) bool { return !s.holdsLocked(id) })
}

func (s *search[N]) holdsLocked(id int) bool {
	return !slices.ContainsFunc(s.kinds, func(k kind) bool { return k.countIn(id) < k.locked })
}

// eachGroup visits the candidates of this size in order.
func (w *worker[N]) eachGroup(size int, visit func(*group[N])) {
	ids := w.candidates(size)
	for i, id := range ids {
		w.progress.steps, w.progress.done, w.progress.total = size-1, i, len(ids)
		visit(w.group(id))
	}
}
