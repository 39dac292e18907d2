package count

import (
	"cmp"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/bag"
)

// A kind of chain: + and −, or × and ÷.
type kind uint8

const (
	sum kind = iota
	product
)

// A form is a tile or a chain: a part of a solution, in no particular grouping.
type form struct {
	// A chain is the run head joined with the link tail; or, if inverse, head less
	// the run tail. A tile has neither.
	head, tail *form
	// rank orders a form among the links of a run.
	rank  uint64
	value uint32
	// passes has bit v%32 set for each target v that some grouping comes to on the
	// way. If a solution lacks its own target's bit, it cannot reach that target early.
	passes uint32
	// inner is the effort of the links, and effort adds that of the chain itself.
	inner, effort int16
	kind          kind
	inverse       bool
}

// isRunOf reports whether f stands for several links in a chain of kind k.
func (f *form) isRunOf(k kind) bool { return f.head != nil && f.kind == k }

// last returns the last link of f as a run of kind k.
func (f *form) last(k kind) *form {
	if f.isRunOf(k) {
		return f.tail
	}
	return f
}

// An entry keeps a form's value at hand, for searching.
type entry struct {
	value uint32
	*form
}

// A table lists what can be made from all the tiles of a bag.
type table struct {
	// For each kind of chain: its possible links, and its runs, lone links included.
	// They ascend, except in a table of five tiles, which is only ever read through.
	links, runs [2][]entry
	// solutions are the forms that solve a game, if all the tiles were in the bag.
	solutions []solution
}

type solution struct {
	target uint16
	effort int16
}

// An arena hands out forms without troubling the allocator for each.
type arena struct {
	blocks      [][]form
	block, used int
}

func (a *arena) next() *form {
	const blockSize = 1024
	if a.used == blockSize {
		a.block, a.used = a.block+1, 0
	}
	if a.block == len(a.blocks) {
		a.blocks = append(a.blocks, make([]form, blockSize))
	}
	a.used++
	return &a.blocks[a.block][a.used-1]
}

// fill makes t the table of tiles, with values up to limit.
func (c *counter) fill(t *table, forms *arena, tiles bag.Bag, limit uint64) {
	t.solutions = t.solutions[:0]
	for k := range t.links {
		t.links[k], t.runs[k] = t.links[k][:0], t.runs[k][:0]
	}
	c.filling, c.forms, c.rank = t, forms, uint64(tiles)<<rankBits
	if tiles.Size() == 1 {
		tile := forms.next()
		*tile = form{rank: c.rank, value: uint32(tiles)}
		c.list(tile)
		return
	}
	for part, rest := range tiles.Splits() {
		c.joinAll(c.tables[part], c.tables[rest], 1, limit)
	}
	if tiles.Size() < game.Size-1 {
		for _, list := range slices.Concat(t.links[:], t.runs[:]) {
			slices.SortFunc(list, func(a, b entry) int { return cmp.Compare(a.value, b.value) })
		}
	}
}

// A rank is a bag and, in these bits, a number within it. Only links from equal
// bags are told apart by that, and three tiles make fewer than 2^8 forms.
const rankBits = 13

// list enters a form in the table being filled.
func (c *counter) list(f *form) {
	t, e := c.filling, entry{f.value, f}
	for k := range product + 1 {
		switch {
		case f.isRunOf(k) && !f.inverse:
			t.runs[k] = append(t.runs[k], e)
		case !f.isRunOf(k) && (k == sum || f.value > 1): // ×1 and ÷1 are padding
			t.links[k], t.runs[k] = append(t.links[k], e), append(t.runs[k], e)
		}
	}
}

// from returns the tail of an ascending list that is at least value.
func from(list []entry, value uint64) []entry {
	at := 0
	for n := len(list); n > 0; n /= 2 {
		// This is arithmetic, since the processor could not predict a branch here.
		at += int((uint64(list[at+(n-1)/2].value)-value)>>63) * (n - n/2)
	}
	return list[at:]
}
