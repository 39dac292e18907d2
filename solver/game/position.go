package game

import (
	"cmp"
	"iter"
	"slices"
)

// mostSigned is the most numbers in a position that has a negative one, or a negative
// target. The search has few cuts then.
const mostSigned = 6

// ValidatePosition reports why g is not a position under r: some numbers in hand, and a
// target. Unlike a game, it may have a single number, and 0; and with fractions allowed,
// numbers that are negative or not whole.
func (r Rules) ValidatePosition(g Game) error { return r.validate(g, g.validatePosition(r.Fractions)) }

func (g Game) validatePosition(fractions bool) error {
	switch n := len(g.Tiles); {
	case n < 1:
		return Invalidf("a position needs at least one number and a target")
	case n > MaxTiles:
		return Invalidf("%d tiles is past the limit of %d", n, MaxTiles)
	}
	for i := range len(g.Tiles) + 1 {
		role, n := "target", g.Target
		if i < len(g.Tiles) {
			role, n = "tile", g.Tiles[i]
		}
		if n.word > 0 {
			continue
		}
		numerator, denominator := n.Abs().Fraction()
		switch {
		case !fractions && (n.Sign() < 0 || !n.IsWhole()):
			return Invalidf("%s %v is not a positive whole number or 0: it needs the rule that allows fractions", role, n)
		case !slices.MaxFunc([]Number{numerator, denominator}, Number.Cmp).Less(tooLong()):
			return Invalidf("a %s is past the limit of %d digits", role, MaxDigits)
		case n.Sign() < 0 && len(g.Tiles) > mostSigned:
			return Invalidf("with a negative number, %d tiles is past the limit of %d", len(g.Tiles), mostSigned)
		}
	}
	return nil
}

// A Position is a game in play: the numbers in hand, and what the rules still ask of them.
type Position struct {
	rules  Rules
	target Number
	hand   hand
	steps  int // taken so far
}

// Start returns the position before any step of g, which must be valid under r.
func (r Rules) Start(g Game) Position {
	return Position{rules: r, target: g.Target, hand: newHand(g.Tiles, nil)}
}

// Numbers returns those in hand: the tiles as they were dealt, and then the results.
func (p Position) Numbers() []Number { return p.hand.numbers() }

// after returns the position in which the numbers made from these tiles have become one.
func (p Position) after(result held) Position {
	used := func(n held) bool { return n.from&result.from != 0 }
	p.hand.held = append(slices.DeleteFunc(slices.Clone(p.hand.held), used), result)
	p.steps++
	return p
}

// Steps yields each different legal step, and the position after it. The larger operand
// of + and × comes first.
func (p Position) Steps() iter.Seq2[Step, Position] {
	return func(yield func(Step, Position) bool) {
		if p.rules.MaxSteps > 0 && p.steps >= p.rules.MaxSteps {
			return
		}
		numbers := slices.CompactFunc(slices.SortedFunc(slices.Values(p.Numbers()), func(a, b Number) int { return b.Cmp(a) }), Number.Equal)
		for i, a := range numbers {
			for j, b := range numbers {
				rest := hand{held: slices.Clone(p.hand.held)}
				left, _ := rest.take(a)
				right, inHand := rest.take(b)
				for op := Add; inHand && op <= Divide; op++ {
					result, legal := p.rules.Apply(a, op, b)
					repeats := i > j && (op == Add || op == Multiply)
					if legal && !repeats && !yield(Step{a, op, b, result}, p.after(held{result, left.from | right.from})) {
						return
					}
				}
			}
		}
	}
}

// Endings yields fresh positions, each with its rules, such that the best answer to any of
// them is the best way on from p. There is usually one. There are more where a locked tile
// could be any of several, and none where the rules can no longer be met.
func (p Position) Endings() iter.Seq2[Game, Rules] {
	return func(yield func(Game, Rules) bool) {
		rules, numbers := p.rules, p.Numbers()
		rules.MustUse = Locked{}
		if rules.MaxSteps == 0 || p.steps < rules.MaxSteps {
			rules.MaxSteps = max(rules.MaxSteps-p.steps, 0)
			for locked := range p.locks(0, held{}, nil) {
				rules.MustUse = Lock(locked...)
				if (rules.MaxSteps == 0 || len(locked) <= rules.MaxSteps+1) && !yield(Game{numbers, p.target}, rules) {
					return
				}
			}
			return
		}
		// With no step left, the answer is a number as it stands.
		for _, n := range p.hand.held {
			_, lacking := p.rules.MustUse.lacking(p.hand.tilesIn(n))
			if !lacking && (!rules.UseAll || len(numbers) == 1) && !yield(Game{[]Number{n.Number}, p.target}, rules) {
				return
			}
		}
	}
}

// locks yields the ways to add numbers in hand, from this place on, to those that are chosen,
// so that all the locked tiles have gone into them.
func (p Position) locks(from int, within held, chosen []Number) iter.Seq[[]Number] {
	return func(yield func([]Number) bool) {
		if _, lacking := p.rules.MustUse.lacking(p.hand.tilesIn(within)); !lacking {
			yield(chosen)
			return
		}
		locked := p.rules.MustUse.Tiles()
		for i := from; i < len(p.hand.held); i++ {
			n := p.hand.held[i]
			if !slices.ContainsFunc(p.hand.tilesIn(n), func(tile Number) bool { return slices.ContainsFunc(locked, tile.Equal) }) {
				continue
			}
			for lock := range p.locks(i+1, held{from: within.from | n.from}, append(slices.Clip(chosen), n.Number)) {
				if !yield(lock) {
					return
				}
			}
		}
	}
}

// A Played step is one of an attempt.
type Played struct {
	Step
	After Position
	// Makers are the earlier steps that made its operands, by index, or -1 for a tile.
	Makers [2]int
}

// Follow returns the steps of an attempt at g, up to the first that is not legal. If the
// whole attempt is legal, last is the step that makes its value, or -1 for a tile.
func (r Rules) Follow(g Game, attempt Attempt) (played []Played, last int) {
	j, _ := r.judge(g, attempt)
	makerOf := func(from uint64) int {
		return slices.IndexFunc(j.steps, func(step takenStep) bool { return step.from[0]|step.from[1] == from })
	}
	p := r.Start(g)
	for _, step := range j.steps[:min(len(j.steps), cmp.Or(r.MaxSteps, MaxTiles))] {
		result := held{step.Result, step.from[0] | step.from[1]}
		if j.negates { // to a player who turns numbers round, their signs are no loss
			result.Number = result.Abs()
		}
		p = p.after(result)
		played = append(played, Played{step.Step, p, [2]int{makerOf(step.from[0]), makerOf(step.from[1])}})
	}
	return played, makerOf(j.answer.from)
}
