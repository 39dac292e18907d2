package judge

import (
	"iter"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/written"
)

// A Position is a game in play: the numbers in hand, and what the rules still ask of them.
type Position struct {
	rules  game.Rules
	target game.Number
	hand   hand
	steps  int // taken so far
}

// Start returns the position before any step of g, which must be valid under r.
func Start(r game.Rules, g game.Game) Position {
	return Position{rules: r, target: g.Target, hand: newHand(g.Tiles, nil)}
}

// Numbers returns those in hand: the tiles as they were dealt, and then the results.
func (p Position) Numbers() []game.Number { return p.hand.numbers() }

// after returns the position in which the numbers made from these tiles have become one.
func (p Position) after(op game.Op, result held) Position {
	used := func(n held) bool { return n.from&result.from != 0 }
	p.hand.held = append(slices.DeleteFunc(slices.Clone(p.hand.held), used), result)
	if !op.IsUnary() {
		p.steps++
	}
	return p
}

// Steps yields each different legal step, and the position after it. The larger operand
// of + and × comes first.
func (p Position) Steps() iter.Seq2[game.Step, Position] {
	return func(yield func(game.Step, Position) bool) {
		numbers := p.Numbers()
		slices.SortFunc(numbers, func(a, b game.Number) int { return b.Cmp(a) })
		numbers = slices.CompactFunc(numbers, game.Number.Equal)
		for i, a := range numbers {
			for j, b := range numbers {
				rest := hand{held: slices.Clone(p.hand.held)}
				left, _ := rest.take(a)
				right, inHand := rest.take(b)
				for op := range p.rules.Operators.All() {
					step, from := game.Step{Left: a, Op: op, Right: b}, left.from|right.from
					isNew := inHand && !p.isSpent() && (i <= j || !op.Commutes())
					if op.IsUnary() {
						step.Right, from, isNew = game.Number{}, left.from, i == j
					}
					result, legal := p.rules.Apply(a, op, b)
					step.Result = result
					isIdle := op.IsUnary() && result.Equal(a)
					if isNew && legal && !isIdle && !yield(step, p.after(op, held{Number: result, from: from})) {
						return
					}
				}
			}
		}
	}
}

// isSpent reports whether no more numbers may be joined.
func (p Position) isSpent() bool { return p.rules.MaxSteps > 0 && p.steps >= p.rules.MaxSteps }

// Endings yields fresh positions, each with its rules, such that the best answer to any of
// them is the best way on from p. There is usually one. There are more where a locked tile
// could be any of several, and none where the rules can no longer be met.
func (p Position) Endings() iter.Seq2[game.Game, game.Rules] {
	return func(yield func(game.Game, game.Rules) bool) {
		rules, numbers := p.rules, p.Numbers()
		rules.MustUse = game.Locked{}
		if !p.isSpent() {
			rules.MaxSteps = max(rules.MaxSteps-p.steps, 0)
			for locked := range p.locks(0, held{}, nil) {
				rules.MustUse = game.Lock(locked...)
				possible := rules.MaxSteps == 0 || len(locked) <= rules.MaxSteps+1
				if possible && !yield(game.Game{Tiles: numbers, Target: p.target}, rules) {
					return
				}
			}
			return
		}
		// With no step left, the answer is a number as it stands.
		for _, n := range p.hand.held {
			_, lacking := p.rules.MustUse.Lacking(p.hand.tilesIn(n))
			alone := game.Game{Tiles: []game.Number{n.Number}, Target: p.target}
			if !lacking && (!rules.UseAll || len(numbers) == 1) && !yield(alone, rules) {
				return
			}
		}
	}
}

// locks yields the ways to add numbers in hand, from this place on, to those that are chosen,
// so that all the locked tiles have gone into them.
func (p Position) locks(from int, within held, chosen []game.Number) iter.Seq[[]game.Number] {
	return func(yield func([]game.Number) bool) {
		if _, lacking := p.rules.MustUse.Lacking(p.hand.tilesIn(within)); !lacking {
			yield(chosen)
			return
		}
		locked := p.rules.MustUse.Tiles()
		isLocked := func(tile game.Number) bool { return slices.ContainsFunc(locked, tile.Equal) }
		for i := from; i < len(p.hand.held); i++ {
			n := p.hand.held[i]
			if !slices.ContainsFunc(p.hand.tilesIn(n), isLocked) {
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
	game.Step
	After Position
	// Makers are the earlier steps that made its operands, by index, or -1 for a tile.
	Makers [2]int
}

// Follow returns the steps of an attempt at g, up to the first that is not legal. If the
// whole attempt is legal, last is the step that makes its value, or -1 for a tile.
func Follow(r game.Rules, g game.Game, attempt written.Attempt) (played []Played, last int) {
	j, _ := bestReading(r, g, attempt)
	p := Start(r, g)
	for _, step := range j.steps {
		if p.isSpent() && !step.Op.IsUnary() {
			break
		}
		result := held{Number: step.Result, from: step.from}
		if j.negates { // a player who uses a leading minus can drop any sign
			result.Number = result.Abs()
		}
		p = p.after(step.Op, result)
		played = append(played, Played{step.Step, p, step.makers})
	}
	return played, int(j.answer.maker) - 1
}
