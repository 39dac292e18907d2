package search

// A split divides a group into a part and a rest that is at least as big.
type split[N number[N]] struct {
	part, rest *group[N]
	// mostProduct bounds the rest times a factor of the part. A factor is a sum, and
	// so far below the part's most: a large target rules out most splits by this.
	mostProduct N
}

// A tier is a group's splits with parts of one size, and bounds on them all.
type tier[N number[N]] struct {
	splits               []split[N]
	mostSum, mostProduct N
}

// splits lists the ways to take a part of this size, at most half, from g.
func (w *worker[N]) splits(g *group[N], size int) []split[N] { return w.tier(g, size).splits }

func (w *worker[N]) tier(g *group[N], size int) *tier[N] {
	if known := g.tiers.Load(); known != nil && size <= len(*known) {
		return &(*known)[size-1]
	}
	// If two workers do this at once, they make equal lists.
	tiers := make([]tier[N], size)
	for smaller := 1; smaller < size; smaller++ {
		tiers[smaller-1] = *w.tier(g, smaller)
	}
	w.ids = appendParts(w.ids[:0], w.kinds, g.id, 0, size, g.size)
	w.keep(48 + (24+2*g.most.bytes())*size + (16+g.most.bytes())*len(w.ids))
	t := &tiers[size-1]
	t.splits, t.mostSum, t.mostProduct = cut(&w.splitRoom, len(w.ids)), w.zero, w.zero
	for _, id := range w.ids {
		if 2*size < g.size || id <= g.id-id {
			t.splits = append(t.splits, split[N]{part: w.group(id), rest: w.group(g.id - id)})
		}
	}
	for i := range t.splits { // only now, since this reuses w.ids
		s := &t.splits[i]
		s.mostProduct = s.rest.most.mul(w.mostFactor(s.part))
		t.mostSum, t.mostProduct = larger(t.mostSum, s.rest.most.add(s.part.most)), larger(t.mostProduct, s.mostProduct)
	}
	g.tiers.Store(&tiers)
	return t
}

// mostFactor bounds the factors of g's table, without making it.
func (w *worker[N]) mostFactor(g *group[N]) N {
	most := w.zero
	for size := 1; size <= g.size/2; size++ {
		most = larger(most, w.tier(g, size).mostSum)
	}
	if g.size == 1 || !w.regroups[1] || g.most.less(most) {
		return g.most
	}
	return most
}

// tooSmall reports whether no split of a tier can land in the window by this peel.
func (s *search[N]) tooSmall(t *tier[N], p peel, in window[N]) bool {
	if p == restTimesPart {
		return t.mostProduct.less(in.low)
	}
	return (!s.fractions || !p.divides()) && t.mostSum.less(in.low)
}

// outOfReach reports the same of one split.
func (s *search[N]) outOfReach(p peel, split split[N], in window[N]) bool {
	switch p {
	case restTimesPart:
		return split.mostProduct.less(in.low)
	case restPlusPart:
		return split.rest.most.add(split.part.most).less(in.low)
	case restMinusPart:
		return split.rest.most.less(in.low)
	case partMinusRest:
		return split.part.most.less(in.low)
	case restOverPart:
		return !s.fractions && split.rest.most.less(in.low)
	default:
		return !s.fractions && split.part.most.less(in.low)
	}
}
