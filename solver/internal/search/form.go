package search

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/tree"
)

// A form is a solution without the order and grouping of its chains. Each is
// made once, so two solutions are the same exactly when their forms share an id.
type form struct {
	// A chain that is the same either way round, such as 25÷(75-50), has one id but
	// two forms, since a longer chain may take in its links either way.
	id      int
	valueAt int     // among the collector's, so that this code is not compiled for each type of number
	op      game.Op // Add or Multiply, for a chain
	links   []link  // by code; none for a tile
	padded  bool
}

// A link is an operand in a chain. An inverse one is subtracted or divided by.
type link struct {
	*form
	inverse bool
}

func (l link) code() int {
	if l.inverse {
		return 2*l.id + 1
	}
	return 2 * l.id
}

func (c *collector[N]) newForm(id int, value N) *form {
	c.values = append(c.values, value)
	return &form{id: id, valueAt: len(c.values) - 1}
}

// chain returns the form of a step on two forms.
func (c *collector[N]) chain(left *form, op game.Op, right *form, value N) *form {
	chain := op.Chain()
	c.links = appendLinks(appendLinks(c.links[:0], left, chain, false), right, chain, op != chain)
	if f := c.forms[string(c.nameLinks(chain))]; f != nil {
		return f
	}
	c.keep(formBytes + 16*len(c.links))
	// A tile's id is its group's, so chains are numbered from past those.
	f := c.newForm(len(c.groups)+len(c.forms), value)
	f.op, f.links = chain, slices.Clone(c.links)
	f.padded = c.hidesPadding(f)
	c.forms[string(c.name)] = f
	if !c.one.less(value) && tree.IsNeutral(chain, value.public()) {
		for i := range c.links {
			c.links[i].inverse = !c.links[i].inverse
		}
		if turned := c.forms[string(c.nameLinks(chain))]; turned != nil {
			f.id = turned.id
		}
	}
	return f
}

// nameLinks sorts the links in hand, and returns a name for their chain.
func (c *collector[N]) nameLinks(op game.Op) []byte {
	slices.SortFunc(c.links, func(a, b link) int { return cmp.Compare(a.code(), b.code()) })
	c.name = append(c.name[:0], byte(op))
	for _, l := range c.links {
		c.name = binary.AppendUvarint(c.name, uint64(l.code()))
	}
	return c.name
}

// appendLinks adds f to a chain of op: link by link, if it is such a chain too.
func appendLinks(links []link, f *form, op game.Op, inverse bool) []link {
	if f.links == nil || f.op != op {
		return append(links, link{f, inverse})
	}
	for _, l := range f.links {
		links = append(links, link{l.form, l.inverse != inverse})
	}
	return links
}
