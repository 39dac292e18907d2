package count

import (
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/effort"
)

// A counter is one worker's room for making chains.
type counter struct {
	tables tables
	model  *effort.Model

	// New chains go to the table being filled or, if that is nil, to the tally.
	filling *table
	forms   *arena
	rank    uint64
	tally   *tally

	chain chain
}

// joinAll makes every chain from low to high whose last step joins a form of a
// with one of b, either way round. Only b need be sorted.
func (c *counter) joinAll(b, a *table, low, high uint64) {
	c.join(a, b, low, high, true)
	if a != b {
		c.join(a, b, low, high, false)
	}
}

// join takes the head of each chain from a if aLeads, and otherwise from b.
func (c *counter) join(a, b *table, low, high uint64, aLeads bool) {
	// A run takes only a link that ranks no higher than its last, so each chain is made in one order.
	for k := range product + 1 {
		outer, inner := a.runs[k], b.links[k]
		if !aLeads {
			outer, inner = a.links[k], b.runs[k]
		}
		for _, x := range outer {
			n, fitting := uint64(x.value), inner
			if k == sum && n < low {
				fitting = from(inner, low-n)
			}
			for _, y := range fitting {
				value := n + uint64(y.value)
				if k == product {
					value = n * uint64(y.value)
				}
				head, tail := x.form, y.form
				if !aLeads {
					head, tail = tail, head
				}
				if value > high {
					break
				}
				if value >= low && tail.rank <= head.last(k).rank {
					c.add(k, head, tail, false, value)
				}
			}
		}
	}
	if aLeads {
		c.subtract(a.runs[sum], b.runs[sum], low, high)
		c.divide(a.runs[product], b.runs[product], low, high)
	} else {
		c.subtractFrom(a.runs[sum], b.runs[sum], low, high)
		c.divideInto(a.runs[product], b.runs[product], low, high)
	}
}

func (c *counter) subtract(heads, sorted []entry, low, high uint64) {
	for _, x := range heads {
		n, tails := uint64(x.value), sorted
		if n > high {
			tails = from(sorted, n-high)
		}
		for i := 0; i < len(tails) && uint64(tails[i].value)+low <= n; i++ {
			c.add(sum, x.form, tails[i].form, true, n-uint64(tails[i].value))
		}
	}
}

func (c *counter) subtractFrom(tails, sorted []entry, low, high uint64) {
	for _, y := range tails {
		n := uint64(y.value)
		heads := from(sorted, n+low)
		for i := 0; i < len(heads) && uint64(heads[i].value)-n <= high; i++ {
			c.add(sum, heads[i].form, y.form, true, uint64(heads[i].value)-n)
		}
	}
}

func (c *counter) divide(heads, sorted []entry, low, high uint64) {
	for _, x := range heads {
		for i := 0; i < len(sorted) && uint64(sorted[i].value)*low <= uint64(x.value); i++ {
			c.quotient(x, sorted[i], high)
		}
	}
}

func (c *counter) divideInto(tails, sorted []entry, low, high uint64) {
	for _, y := range tails {
		heads := from(sorted, uint64(y.value)*low)
		for i := 0; i < len(heads) && uint64(heads[i].value) <= uint64(y.value)*high; i++ {
			c.quotient(heads[i], y, high)
		}
	}
}

func (c *counter) quotient(head, tail entry, high uint64) {
	value := uint64(head.value / tail.value)
	// A chain that comes to 1 is the same either way round, so only one way is taken.
	if head.value%tail.value == 0 && value <= high && (value > 1 || tail.rank <= head.rank) {
		c.add(product, head.form, tail.form, true, value)
	}
}

func isTarget(value uint64) bool { return value-game.MinTarget <= game.MaxTarget-game.MinTarget }

// add takes a new chain, unless it is padded.
func (c *counter) add(k kind, head, tail *form, inverse bool, value uint64) {
	ch := &c.chain
	ch.read(k, head, tail, inverse)
	passes, padded := ch.survey()
	if padded {
		return
	}
	inner := innerEffort(head, k) + innerEffort(tail, k)
	f := form{head: head, tail: tail, kind: k, inverse: inverse, value: uint32(value), inner: inner}
	f.passes = passes | head.passes | tail.passes
	// A solution is also padded if it reaches its target on the way.
	solves := isTarget(value) && (f.passes&passBit(value) == 0 || !f.reaches(value))
	if c.filling == nil {
		if solves {
			c.tally.add(int(value), effort.ProminenceOf(int32(inner)+ch.effort(&c.model.Weights, value, true)))
		}
		return
	}
	if solves {
		total := inner + int16(ch.effort(&c.model.Weights, value, true))
		c.filling.solutions = append(c.filling.solutions, solution{uint16(value), total})
	}
	c.rank++
	f.rank, f.effort = c.rank, inner+int16(ch.effort(&c.model.Weights, value, false))
	kept := c.forms.next()
	*kept = f
	c.list(kept)
}

// innerEffort returns the effort of making the links that f gives a chain of kind k.
func innerEffort(f *form, k kind) int16 {
	if f.isRunOf(k) {
		return f.inner
	}
	return f.effort
}
