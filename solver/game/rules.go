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
func (r Rules) Validate(g Game) error { return r.validate(g, g.validate()) }

// validate reports a fault in the rules, or else the given fault in g, or else a clash between them.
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
	if tile, lacking := r.MustUse.Lacking(g.Tiles); lacking && slices.ContainsFunc(g.Tiles, tile.Equal) {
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
	switch {
	case !r.Operators.Has(op), op == Divide && right.Sign() == 0:
		return Number{}, false
	case op == Add:
		result, legal = left.Add(right), true
	case op == Subtract:
		result, legal = left.Sub(right), r.Fractions || !left.Less(right)
	case op == Multiply:
		result, legal = left.Mul(right), true
	case r.Fractions:
		result, legal = left.Quo(right), true
	default:
		result, legal = left.FloorQuo(right)
	}
	return result, legal && (r.MaxResult <= 0 || !Int(int64(r.MaxResult)).Less(result.Abs()))
}

// FurthestScored is how far away an answer can be and still score on the show.
const FurthestScored = 10

// Score returns the show's points for a legal answer this far from the target: 10 if exact,
// 7 up to 5 away and 5 up to 10 away. A Within that is set can only narrow that.
func (r Rules) Score(away Number) int {
	switch {
	case away.Sign() == 0:
		return 10
	case Int(FurthestScored).Less(away), r.Within != 0 && Int(int64(r.Within)).Less(away):
		return 0
	case away.Less(Int(6)):
		return 7
	}
	return 5
}
