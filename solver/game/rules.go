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
	MaxResult int       // no step may give more than this, or less than minus this; 0 for no limit
	MustUse   Locked    // these tiles must be used
	Operators Operators // only these may be used
	UseAll    bool      // every tile must be used
	Fractions bool      // a step may give any fraction, negative or not
	Join      bool      // tiles may be written side by side as one number
	Decimals  bool      // a tile or such a number may have a point, and its last digits may recur; it needs Fractions
	InOrder   bool      // the tiles that are used keep their order
}

// Usual returns the usual rules.
func Usual() Rules { return Rules{} }

// IsPlain reports whether r has only + − × ÷, on tiles as they are and in any order. Only then can a
// working be regrouped and turned round, and so only then are there distinct solutions and grades.
// The plain rules are listed, so that a new one is not taken for plain.
func (r Rules) IsPlain() bool {
	return r == Rules{
		Within: r.Within, MaxSteps: r.MaxSteps, UseAll: r.UseAll, Fractions: r.Fractions,
		MustUse: r.MustUse, Operators: r.Operators.Usual(), MaxResult: r.MaxResult,
	}
}

// CheckGrades returns the one refusal of anything that needs distinct solutions, unless r is plain.
func (r Rules) CheckGrades() error {
	if r.IsPlain() {
		return nil
	}
	return Invalidf("there are no distinct solutions, grades or easiest ways under ^, !, √, " +
		"joined tiles, decimals or a fixed order")
}

// SpendsTiles reports whether a step such as ×1 or 5−5 has a use: to spend a tile that must be used.
func (r Rules) SpendsTiles() bool { return r.UseAll || r.MustUse != Locked{} }

// Mirrors reports whether any working for g that has negative results can be turned round into one
// without, as a-(b-c) can into a+(c-b). That takes the usual operators, with +, in a free order, and
// no negative number in g.
func (r Rules) Mirrors(g Game) bool {
	isNegative := func(n Number) bool { return n.Sign() < 0 }
	r.Join, r.Decimals = false, false
	turns := r.IsPlain() && (r.Operators.Has(Add) || !r.Operators.Has(Subtract))
	return !r.Fractions || turns && !isNegative(g.Target) && !slices.ContainsFunc(g.Tiles, isNegative)
}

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
	case r.Decimals && !r.Fractions:
		return Invalidf("decimals need the rule that allows fractions")
	case r.Operators > EveryOperator || r.Operators == usualOperators:
		return Invalidf("%d is not a set of operators: make one with game.Only", r.Operators)
	}
	if fault == nil && r.IsBounded() && slices.ContainsFunc(g.Tiles, isPastHeightLimit) {
		return Invalidf("with ^ or !, no number may pass 10^12, and so no tile")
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

func isPastHeightLimit(n Number) bool { return Int(HeightLimit).Less(n.Height()) }

// Try returns the result of one step, or why r does not allow it. A unary operator ignores right.
func (r Rules) Try(left Number, op Op, right Number) (Number, Fault) {
	if !r.Operators.Has(op) {
		return Number{}, Forbidden
	}
	result, fault := op.Row().Do.On(left, right)
	switch {
	case fault != 0:
	case !r.Fractions && result.Sign() < 0:
		fault = Negative
	case !r.Fractions && !result.IsWhole():
		fault = NotWhole
	case r.MaxResult > 0 && Int(int64(r.MaxResult)).Less(result.Abs()), !r.Holds(result):
		fault = TooLarge
	}
	return result, fault
}

// Holds reports whether n is within the bound that r may set on every number.
func (r Rules) Holds(n Number) bool { return !r.IsBounded() || !isPastHeightLimit(n) }

// Apply returns the result of one step, and whether r allows that step.
func (r Rules) Apply(left Number, op Op, right Number) (result Number, legal bool) {
	result, fault := r.Try(left, op, right)
	return result, fault == 0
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
