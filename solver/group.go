package solver

import (
	"math/bits"
	"slices"

	"github.com/numbers/numbers/solver/game"
)

// A kind is one of the different tiles of a game.
type kind struct {
	tile  game.Number
	shift int // where a group's id counts this kind
	mask  int
}

func (k kind) countIn(id int) int { return id >> k.shift & k.mask }

// A group is some of a game's tiles. Equal tiles are not told apart, so no
// work is done twice for them.
type group struct {
	id     int // a count of each kind, with the largest tile in the top bits
	size   int
	most   game.Number // no value of the group is larger
	splits [][]split   // by the size of the part, made on demand
	table  *table      // nil until it pays for itself
	spent  int64       // work done for want of a table
}

// A split divides a group into a part and a rest that is at least as big.
type split struct{ part, rest *group }

func (s *search) sortTiles() {
	tiles := slices.SortedFunc(slices.Values(s.game.Tiles), game.Number.Cmp)
	id, shift := 0, 0
	for len(tiles) > 0 {
		count := 1
		for count < len(tiles) && tiles[count].Equal(tiles[0]) {
			count++
		}
		width := bits.Len(uint(count))
		s.kinds = append(s.kinds, kind{tiles[0], shift, 1<<width - 1})
		id |= count << shift
		tiles, shift = tiles[count:], shift+width
	}
	s.groups = make([]*group, id+1)
	s.all = s.newGroup(id)
}

func (s *search) group(id int) *group {
	if g := s.groups[id]; g != nil {
		return g
	}
	g := s.newGroup(id)
	s.spend(g.size)
	s.keep(groupBytes + payloadBytes(g.most))
	return g
}

const groupBytes = 96

func (s *search) newGroup(id int) *group {
	g := &group{id: id, most: game.Int(1)}
	ones := 0
	for _, k := range s.kinds {
		for range k.countIn(id) {
			g.size++
			g.most = g.most.Mul(k.tile)
			if k.tile.Equal(game.Int(1)) {
				ones++
			}
		}
	}
	if s.opts.Rules.Fractions {
		// A step at most doubles the product of its operands' numerators or denominators.
		g.most = g.most.Mul(game.Int(1 << (g.size - 1)))
	} else {
		// Multiplying beats adding, except that adding a 1 can gain half again.
		for range ones {
			half, _ := g.most.Add(game.Int(1)).FloorQuo(game.Int(2))
			g.most = g.most.Add(half)
		}
	}
	s.groups[id] = g
	return g
}

// tile returns the one tile of a group of size 1.
func (s *search) tile(g *group) game.Number {
	return s.kinds[slices.IndexFunc(s.kinds, func(k kind) bool { return k.countIn(g.id) > 0 })].tile
}

// partIDs lists the different parts of g that have this size, ascending.
func (s *search) partIDs(g *group, size int) []int {
	var (
		ids    []int
		choose func(kinds []kind, id, need, have int)
	)
	choose = func(kinds []kind, id, need, have int) {
		if need == 0 {
			ids = append(ids, id)
			return
		}
		k, smaller := kinds[len(kinds)-1], kinds[:len(kinds)-1]
		count := k.countIn(g.id)
		for n := max(0, need-(have-count)); n <= min(count, need); n++ {
			choose(smaller, id|n<<k.shift, need-n, have-count)
		}
	}
	choose(s.kinds, 0, size, g.size)
	return ids
}

// splits lists the ways to take a part of this size, at most half, from g.
func (s *search) splits(g *group, size int) []split {
	if size <= len(g.splits) {
		return g.splits[size-1]
	}
	if size > 1 {
		s.splits(g, size-1)
	}
	ids := s.partIDs(g, size)
	s.keep(48 + 16*len(ids))
	splits := make([]split, 0, len(ids))
	for _, id := range ids {
		if 2*size < g.size || id <= g.id-id {
			splits = append(splits, split{s.group(id), s.group(g.id - id)})
		}
	}
	g.splits = append(g.splits, splits)
	return splits
}
