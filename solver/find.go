package solver

import "github.com/numbers/numbers/solver/game"

// find returns a way for all of g to make some value in w, or nil. It works
// backwards: it peels off a small part, whose values it knows, and asks what
// the rest would have to make.
func (s *search) find(g *group, w window, from trail) *tree {
	s.spend(1)
	if w.low.Sign() < 0 {
		w.low = game.Number{}
	}
	if w.high.Less(w.low) || g.most.Less(w.low) {
		return nil
	}
	if g.table != nil || s.wantsTable(g) {
		return s.lookUp(g, w)
	}
	before := s.work
	t := s.peelAny(g, w, from)
	g.spent += s.work - before
	return t
}

func (s *search) lookUp(g *group, w window) *tree {
	values := atLeast(s.table(g).values, w.low)
	if len(values) == 0 || w.high.Less(values[0]) {
		return nil
	}
	// The middle one narrows a wide window fastest.
	inside := len(values) - len(atLeast(values, w.high))
	return &tree{value: values[inside/2], group: g}
}

// peelAny tries first the peels that bring the target down fastest, which
// soon finds one of many ways. Where there is none, the order does not matter.
func (s *search) peelAny(g *group, w window, from trail) *tree {
	// A scout tries only × a tile and ± a tile in turn, until few tiles are left.
	hurried := s.scouting() && g.size > scoutSize
	for size := 1; size <= g.size/2 && (size == 1 || !hurried); size++ {
		all := s.splits(g, size)
		for p := range noPeel {
			if hurried && p != restTimesPart && (from.peel.additive() || p > restMinusPart) {
				break
			}
			splits := from.allowed(p, all)
			for i, split := range splits {
				if p == restTimesPart {
					split = splits[len(splits)-1-i]
				}
				if t := s.peelPart(split, p, w); t != nil {
					return t
				}
			}
		}
	}
	return nil
}

// peelPart tries one peel with each value of the part that could serve.
func (s *search) peelPart(split split, p peel, w window) *tree {
	switch {
	case (p == partMinusRest || p == partOverRest && !s.opts.Rules.Fractions) && split.part.most.Less(w.low):
		return nil
	case p == restMinusPart && split.rest.most.Less(w.low):
		return nil
	}
	table := s.table(split.part)
	// A part that is itself a sum is peeled a term at a time, and a product likewise.
	values := table.values
	if p.additive() {
		values = table.terms
	} else if p == restTimesPart {
		values = table.factors
	}
	if len(values) > fewValues {
		serve := s.partWindow(p, w, split)
		values = atLeast(values, serve.low)
		values = values[:len(values)-len(atLeast(values, serve.high.Add(game.Int(1))))]
	}
	for _, a := range values {
		if t := s.peelValue(split, p, a, w); t != nil {
			return t
		}
	}
	return nil
}

// fewValues are quicker to try than to narrow down.
const fewValues = 4

// idle reports a step of +0, ×1 or the like, which only a player who must use
// every tile has a use for.
func (s *search) idle(p peel, a game.Number) bool {
	word, small := a.Int64()
	return small && !s.opts.Rules.UseAll && (word == 0 || word == 1 && (p == restTimesPart || p == restOverPart))
}

// peelValue asks the rest for what would land in w when the part makes a.
func (s *search) peelValue(split split, p peel, a game.Number, w window) *tree {
	need, possible := s.restWindow(p, a, w, split.rest.most)
	if !possible || split.rest.most.Less(need.low) || s.idle(p, a) {
		s.spend(1)
		return nil
	}
	rest := s.find(split.rest, need, trail{p, split.part})
	if rest == nil {
		return nil
	}
	left, right := rest, &tree{value: a, group: split.part}
	if p.partFirst() {
		left, right = right, left
	}
	value, legal := s.opts.Rules.Apply(left.value, p.op(), right.value)
	if legal {
		return join(left, p.op(), right, value)
	}
	// The division was not whole.
	floor, _ := left.value.FloorQuo(right.value)
	return eitherSide(floor, w, func(w window) *tree { return s.peelValue(split, p, a, w) })
}

// eitherSide searches w again without the fractions between floor and floor+1.
func eitherSide(floor game.Number, w window, find func(window) *tree) *tree {
	if t := find(window{w.low, floor}); t != nil {
		return t
	}
	return find(window{floor.Add(game.Int(1)), w.high})
}

// findWhole is find for a final value, which is whole under any rules.
func (s *search) findWhole(g *group, w window) *tree {
	t := s.find(g, w, noTrail)
	if t == nil || t.value.IsWhole() {
		return t
	}
	floor, _ := t.value.FloorQuo(game.Int(1))
	return eitherSide(floor, w, func(w window) *tree { return s.findWhole(g, w) })
}

func (s *search) makes(g *group, value game.Number) bool {
	return s.find(g, point(value), noTrail) != nil
}

func larger(a, b game.Number) game.Number {
	if a.Less(b) {
		return b
	}
	return a
}
