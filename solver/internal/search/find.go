package search

import "github.com/numbers/numbers/solver/game"

// A sketch is a way to make a value from a group: a step on two smaller
// sketches, or, if left is nil, a value that was only seen in the group's table.
type sketch[N number[N]] struct {
	group       *group[N]
	value       N
	op          game.Op
	left, right *sketch[N]
}

// find returns a way for all of g to make some value in the window, or nil.
func (w *worker[N]) find(g *group[N], in window[N], from trail) *sketch[N] {
	w.spend(1)
	if w.rulesOut(g, in) {
		return nil
	}
	if w.steady {
		return w.findSteadily(g, in, from)
	}
	if t := g.table.Load(); t != nil {
		return w.lookUp(g, t.values, in)
	}
	if w.negatives && g.size > smallTable && in.high.sub(in.low).less(w.zero.from(game.Int(narrowWindow))) {
		return w.tryEach(g, in)
	}
	if w.wantsTable(g) {
		return w.lookUp(g, w.table(g).values, in)
	}
	if g.size > maxTabled {
		return w.peelAny(g, in, from)
	}
	before := w.work
	found := w.peelAny(g, in, from)
	g.spent.Add(w.work - before)
	return found
}

func (w *worker[N]) lookUp(g *group[N], values []N, in window[N]) *sketch[N] {
	values = values[in.low.placeIn(values):]
	if len(values) == 0 || in.high.less(values[0]) {
		return nil
	}
	// The middle one narrows a wide window fastest.
	return &sketch[N]{group: g, value: values[in.high.placeIn(values)/2]}
}

// With negatives, a group of more than smallTable tiles has so many values that it is
// quicker to ask about each whole number of a narrow window than to make its table.
const smallTable, narrowWindow = 4, 32

func (w *worker[N]) tryEach(g *group[N], in window[N]) *sketch[N] {
	for value := in.low; !in.high.less(value); value = value.add(w.one) {
		for step := range w.ways(goal[N]{g, value}) {
			if !w.tooLarge(value) && w.possible(step) {
				return &sketch[N]{group: g, value: value}
			}
		}
	}
	return nil
}

// clip narrows a window to what g might make, where no value is negative.
func (s *search[N]) clip(g *group[N], in window[N]) window[N] {
	if in.low.sign() < 0 {
		in.low = s.zero
	}
	if g.most.less(in.high) {
		in.high = g.most
	}
	return in
}

func (w *worker[N]) peelAny(g *group[N], in window[N], from trail) *sketch[N] {
	in = w.clip(g, in)
	if in.high.less(in.low) {
		return nil
	}
	// A scout tries only × a tile and ± a tile in turn, until few tiles are left.
	hurried := w.scouting && g.size > scoutSize
	for size := 1; size <= g.size/2 && (size == 1 || !hurried); size++ {
		tier := w.tier(g, size)
		for _, p := range w.peels {
			if hurried && p != restTimesPart && (from.peel.additive() || p > restMinusPart) {
				break
			}
			splits := w.inOrder(from, p, tier.splits)
			if len(splits) == 0 || w.tooSmall(tier, p, in) {
				continue
			}
			for i := range splits {
				if found := w.peelPart(nthSplit(splits, p, i), p, in); found != nil {
					found.group = g
					return found
				}
			}
		}
	}
	return nil
}

// peelPart tries one peel with each value of the part that could serve.
func (w *worker[N]) peelPart(split split[N], p peel, in window[N]) *sketch[N] {
	if w.outOfReach(p, split, in) {
		return nil
	}
	table := w.table(split.part)
	// A part that is itself a sum is peeled a term at a time, and a product likewise.
	values := table.values
	if p.additive() && w.regroups[0] {
		values = table.terms
	} else if p == restTimesPart && w.regroups[1] {
		values = table.factors
	}
	if len(values) > fewValues {
		values = w.serving(values, p, in, split.rest.most)
	}
	w.spend(1 + len(values)/4)
	for ; len(values) > 0; values = values[1:] {
		if p == restTimesPart {
			values = in.low.skipFactors(values, in.high)
			if len(values) == 0 {
				break
			}
		}
		a := values[0]
		if need, possible := w.undo(p, a, in, split.rest.most); possible && !w.idle(p, a) {
			if found := w.peelValue(split, p, a, in, need); found != nil {
				return found
			}
		}
	}
	return nil
}

// fewValues are quicker to try than to narrow down.
const fewValues = 4

// idle reports a step of +0, ×1 or the like, where the rules give it no use.
func (s *search[N]) idle(p peel, a N) bool {
	scales := p == restTimesPart || p == restOverPart
	return !s.padding && !s.one.less(a) && (a.sign() == 0 || scales && !a.less(s.one))
}

// peelValue asks the rest for what it needs, when the part makes a.
func (w *worker[N]) peelValue(split split[N], p peel, a N, in, need window[N]) *sketch[N] {
	rest := w.find(split.rest, need, trail{p, split.part.size, split.part.id})
	if rest == nil {
		return nil
	}
	left, right := rest, &sketch[N]{group: split.part, value: a}
	if p.partFirst() {
		left, right = right, left
	}
	if value, legal := w.apply(left.value, p.op(), right.value); legal {
		return &sketch[N]{value: value, op: p.op(), left: left, right: right}
	}
	if right.value.sign() == 0 {
		return w.zeroOverRest(split, left, need)
	}
	// The division was not whole.
	return w.eitherSide(left.value.quoDown(right.value, true), in, func(in window[N]) *sketch[N] {
		if need, possible := w.undo(p, a, in, split.rest.most); possible && !in.high.less(in.low) {
			return w.peelValue(split, p, a, in, need)
		}
		return nil
	})
}

// zeroOverRest finds 0÷b for some b above 0. No value of the rest lies between 0
// and 1 over its height.
func (w *worker[N]) zeroOverRest(split split[N], zero *sketch[N], need window[N]) *sketch[N] {
	if split.rest.most.sign() == 0 {
		return nil
	}
	need.low = w.one
	if w.fractions {
		need.low = w.one.quoUp(w.zero.from(game.MostHeight(w.appendTiles(nil, split.rest.id))), false)
	}
	if rest := w.find(split.rest, need, noTrail); rest != nil {
		return &sketch[N]{value: w.zero, op: game.Divide, left: zero, right: rest}
	}
	return nil
}

// eitherSide searches a window again without the fractions between floor and floor+1.
func (w *worker[N]) eitherSide(floor N, in window[N], find func(window[N]) *sketch[N]) *sketch[N] {
	if found := find(window[N]{in.low, floor}); found != nil {
		return found
	}
	return find(window[N]{floor.add(w.one), in.high})
}

// findWhole narrows find to whole values, as a near miss is under any rules.
func (w *worker[N]) findWhole(in window[N], find func(window[N]) *sketch[N]) *sketch[N] {
	if in.high.less(in.low) {
		return nil
	}
	found := find(in)
	if found == nil || w.exactOnly {
		return found
	}
	floor := found.value.quoDown(w.one, true)
	if !floor.less(found.value) {
		found.value = floor // the same, but in lowest terms
		return found
	}
	return w.eitherSide(floor, in, func(in window[N]) *sketch[N] { return w.findWhole(in, find) })
}

func (w *worker[N]) makes(g goal[N]) bool { return w.find(g.group, point(g.value), noTrail) != nil }
