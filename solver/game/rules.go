package game

import (
	"cmp"
	"slices"
)

// UsualWithin is how far a near miss may be under the usual rules.
const UsualWithin = 9

// ExactOnly is the value of [Rules.Within] that allows no near miss.
const ExactOnly = -1

// Rules are the terms on which a game is played. The zero value is the usual
// rules, and rules can be compared with ==.
type Rules struct {
	Within    int       // how far a near miss may be, or 0 for [UsualWithin], or [ExactOnly]
	MaxSteps  int       // the most steps in an answer, or 0 for any number
	UseAll    bool      // every tile must be used
	Fractions bool      // a step may give any fraction, negative or not
	MustUse   Locked    // these tiles must be used
	Operators Operators // only these may be used
	MaxResult int       // no step may give more than this, or less than minus this; 0 for no limit
}

// Usual returns the usual rules.
func Usual() Rules { return Rules{} }

// MaxAway returns how far from the target an answer may be.
func (r Rules) MaxAway() int { return max(cmp.Or(r.Within, UsualWithin), 0) }

// Validate reports why g cannot be played under r.
func (r Rules) Validate(g Game) error { return r.validate(g, g.Validate()) }

// validate takes what is wrong with g in itself, if anything is.
func (r Rules) validate(g Game, fault error) error {
	switch need := len(g.Tiles) - 1; {
	case r.Within < ExactOnly:
		return Invalidf("a near miss cannot be within %d", r.Within)
	case r.MaxSteps < 0:
		return Invalidf("an answer cannot have at most %d steps", r.MaxSteps)
	case r.MaxResult < 0:
		return Invalidf("the largest result cannot be %d", r.MaxResult)
	case r.UseAll && r.MaxSteps > 0 && r.MaxSteps < need:
		return Invalidf("using all %d tiles takes %d steps, more than the limit of %d", len(g.Tiles), need, r.MaxSteps)
	case r.Operators >= allOperators:
		return Invalidf("%d is not a set of operators: make one with game.Only", r.Operators)
	}
	if fault != nil || r.MustUse == (Locked{}) {
		return fault
	}
	if tile, lacking := r.MustUse.lacking(g.Tiles); lacking && slices.ContainsFunc(g.Tiles, tile.Equal) {
		return Invalidf("%v must be used more often than it is among the tiles", tile)
	} else if lacking {
		return Invalidf("%v must be used, but it is not among the tiles", tile)
	}
	if locked := len(r.MustUse.Tiles()); r.MaxSteps > 0 && r.MaxSteps < locked-1 {
		return Invalidf("using %d tiles takes %d steps, more than the limit of %d", locked, locked-1, r.MaxSteps)
	}
	return nil
}

// Apply returns the result of one step, and whether r allows that step.
func (r Rules) Apply(left Number, op Op, right Number) (result Number, legal bool) {
	result, legal = r.calculate(left, op, right)
	return result, legal && !r.tooLarge(result)
}

func (r Rules) tooLarge(result Number) bool {
	return r.MaxResult > 0 && (Int(int64(r.MaxResult)).Less(result) || result.Less(Int(-int64(r.MaxResult))))
}

// calculate is Apply with no limit on the result.
func (r Rules) calculate(left Number, op Op, right Number) (result Number, legal bool) {
	switch {
	case !r.Operators.Has(op):
		return Number{}, false
	case op == Add:
		return left.Add(right), true
	case op == Subtract:
		return left.Sub(right), r.Fractions || !left.Less(right)
	case op == Multiply:
		return left.Mul(right), true
	case right.Sign() == 0:
		return Number{}, false
	case r.Fractions:
		return left.Quo(right), true
	}
	return left.FloorQuo(right)
}

// step is Apply with the reason for a refusal, in a player's terms.
func (r Rules) step(left held, op Op, right held) (held, error) {
	result, legal := r.calculate(left.Number, op, right.Number)
	if legal && !r.tooLarge(result) {
		return held{result, left.from | right.from}, nil
	}
	operation := Step{Left: left.Number, Op: op, Right: right.Number}.appendOperation(nil)
	switch {
	case legal:
		return held{}, foul(FoulTooLarge, "%s is %v, which is past the limit of %d", operation, result, r.MaxResult)
	case !r.Operators.Has(op):
		return held{}, foul(FoulOperator, "%v is not an allowed operator: this game has only %v", op, r.Operators)
	case op == Subtract:
		return held{}, foul(FoulNegative, "%s goes negative", operation)
	case right.Sign() == 0:
		return held{}, foul(FoulZeroDivision, "%s divides by zero", operation)
	}
	return held{}, foul(FoulFraction, "%s is not a whole number", operation)
}

// Replay reports, as a [Foul], the first way in which a found answer breaks
// the rules or is false in its arithmetic.
func (r Rules) Replay(a Answer) error {
	var room [MaxTiles]held
	h := newHand(a.Game.Tiles, room[:0])
	for i, step := range a.Steps {
		var operands [2]held
		for side, n := range [...]Number{step.Left, step.Right} {
			var inHand bool
			operands[side], inHand = h.take(n)
			if !inHand {
				return h.missing(n, a.Steps[:i])
			}
		}
		result, err := r.step(operands[0], step.Op, operands[1])
		if err != nil {
			return err
		}
		if !result.Equal(step.Result) {
			return misstated(Step{step.Left, step.Op, step.Right, result.Number}, step.Result)
		}
		h.put(result)
	}
	if n := len(a.Steps); n > 0 && !a.Steps[n-1].Result.Equal(a.Value) {
		return foul(FoulMisstated, "the steps make %v, not %v", a.Steps[n-1].Result, a.Value)
	}
	return r.finish(&h, a.Game.Target, a.Value, len(a.Steps))
}

func misstated(truth Step, stated Number) error {
	return foul(FoulMisstated, "%s is %v, not %v", truth.appendOperation(nil), truth.Result, stated)
}

// finish applies the rules that speak of an answer as a whole.
func (r Rules) finish(h *hand, target, value Number, steps int) error {
	answer, inHand := h.take(value)
	switch {
	case !inHand:
		return h.missing(value, nil)
	case !value.IsWhole() && target.IsWhole():
		return foul(FoulFraction, "the answer comes to %v, which is not a whole number", value)
	case r.MaxSteps > 0 && steps > r.MaxSteps:
		return foul(FoulTooLong, "%d steps is more than the limit of %d", steps, r.MaxSteps)
	case r.UseAll && len(h.held) > 0 && slices.ContainsFunc(h.tiles, h.held[0].Equal):
		return foul(FoulUnused, "every tile must be used, but %v is left over", h.held[0].Number)
	case r.UseAll && len(h.held) > 0:
		return foul(FoulUnused, "every tile must count in the answer, but the result %v is left over", h.held[0].Number)
	case r.MustUse != Locked{}:
		if tile, lacking := r.MustUse.lacking(h.tilesIn(answer)); lacking {
			return foul(FoulUnused, "%v must be used, but it does not count in the answer", tile)
		}
	}
	return nil
}

// Score returns the points for a legal answer this far from the target: 10 if
// exact, 7 up to 5 away and 5 beyond that, but none past [Rules.MaxAway].
func (r Rules) Score(away Number) int {
	switch {
	case Int(int64(r.MaxAway())).Less(away):
		return 0
	case away.Sign() == 0:
		return 10
	case away.Less(Int(6)):
		return 7
	}
	return 5
}
