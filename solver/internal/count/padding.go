package count

import (
	"github.com/numbers/numbers/solver/internal/effort"
)

// A chain is padded if a step of some legal grouping gives 0 or gives back an
// operand. The groupings need not be tried. Any set of the links can be worked
// out first, if it comes out whole one way round or the other, and what is left is
// still a legal chain. So it is enough to look at what each set comes to:
//
//	in a sum       a set that comes to 0, or one that cancels twice another: 10-5
//	in a product   a set that comes to 1, or one that cancels another squared: 9÷3

// A chain is the links of a form, laid out.
type chain struct {
	kind  kind
	count int
	links [effort.MaxLinks]effort.Operand
	// sets has what each set of the links comes to, once surveyed: negative if it
	// counts the other way round, and in a product 0 if it is not whole either way.
	sets [1 << effort.MaxLinks]int64
}

func (c *chain) read(k kind, head, tail *form, inverse bool) {
	c.kind, c.count = k, 0
	c.readRun(head, false)
	c.readRun(tail, inverse)
}

func (c *chain) readRun(run *form, inverse bool) {
	for more := true; more; run = run.head {
		more = run.isRunOf(c.kind)
		link := run.last(c.kind)
		c.links[c.count] = effort.Operand{Value: uint64(link.value), Tile: link.head == nil, Inverse: inverse}
		c.count++
	}
}

func (c *chain) effort(w *effort.Weights, value uint64, last bool) int32 {
	if c.kind == sum {
		return w.Sum(c.links[:c.count], value, last)
	}
	return w.Product(c.links[:c.count])
}

// passBit returns the bit of a form's passes for a value, or 0 if it is no target.
func passBit(value uint64) uint32 {
	if isTarget(value) {
		return 1 << (value % 32)
	}
	return 0
}

// survey reports whether the chain is padded, and what it passes on the way.
func (c *chain) survey() (passes uint32, padded bool) {
	if a, b := c.links[0], c.links[1]; c.count == 2 {
		c.sets[1], c.sets[2] = int64(a.Value), int64(b.Value)
		cancelled := b.Value + b.Value
		if c.kind == product {
			cancelled = b.Value * b.Value
		}
		return passBit(a.Value) | passBit(b.Value), b.Inverse && a.Value == cancelled
	}
	if c.kind == sum {
		c.addSets()
	} else {
		c.multiplySets()
	}
	all := 1<<c.count - 1
	for set := 1; set < all; set++ {
		n := c.sets[set%len(c.sets)]
		size, cancelling := max(n, -n), -2*n
		passes |= passBit(uint64(size))
		if c.kind == product {
			if size == 1 {
				return 0, true
			}
			cancelling = -n * size
			if size == 0 || size >= 1<<30 {
				continue
			}
		} else if size == 0 {
			return 0, true
		}
		for other := all ^ set; other > 0; other = (other - 1) &^ set {
			if c.sets[other%len(c.sets)] == cancelling {
				return 0, true
			}
		}
	}
	return passes, false
}

func (c *chain) addSets() {
	for i, link := range c.links[:c.count] {
		n, with := int64(link.Value), c.sets[1<<i:2<<i]
		if link.Inverse {
			n = -n
		}
		for set := range with {
			with[set] = c.sets[set] + n
		}
	}
}

func (c *chain) multiplySets() {
	// Each run is a form, so the products fit. The direct links come first.
	var above, below [1 << effort.MaxLinks]uint32
	above[0], below[0] = 1, 1
	for i, link := range c.links[:c.count] {
		for without := range 1 << i {
			a, b, set := above[without], below[without], 1<<i|without
			if link.Inverse {
				b *= uint32(link.Value)
			} else {
				a *= uint32(link.Value)
			}
			above[set], below[set], c.sets[set] = a, b, 0
			if a >= b && a%b == 0 {
				c.sets[set] = int64(a / b)
			} else if a < b && b%a == 0 {
				c.sets[set] = -int64(b / a)
			}
		}
	}
}

// reaches reports whether some grouping of f has value as an operand.
func (f *form) reaches(value uint64) bool {
	if f.passes&passBit(value) == 0 {
		return false
	}
	var c chain
	c.read(f.kind, f.head, f.tail, f.inverse)
	c.survey()
	for _, n := range c.sets[1 : 1<<c.count-1] {
		if uint64(max(n, -n)) == value {
			return true
		}
	}
	return f.head.reaches(value) || f.tail.reaches(value)
}
