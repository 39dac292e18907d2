package game

import "slices"

// An Attempt is a player's answer as written: one statement, or a list of
// them in which later ones may use earlier results. It is worth its last.
type Attempt []Statement

// A Statement is an expression and, if the player gave one, its result.
type Statement struct {
	Expression *Expression
	Stated     *Number
	Then       *Sequel
}

// A Sequel is what follows a further equals sign, before the result. It either
// simplifies what is before it, as in (7+3)×75 = 10×75, or runs on from its
// value, as in 7+3 = 10×75.
type Sequel struct {
	Expression *Expression
	Then       *Sequel
}

// Judge returns the value of an attempt at g or, as a [Foul], the first reason
// why the rules refuse it.
func (r Rules) Judge(g Game, attempt Attempt) (Number, error) {
	value, _, err := r.Working(g, attempt)
	return value, err
}

// Working is [Rules.Judge] with the attempt's steps too, one for each operator.
func (r Rules) Working(g Game, attempt Attempt) (value Number, steps []Step, err error) {
	if len(attempt) == 0 {
		return Number{}, nil, foul(FoulUnreadable, "the answer is empty")
	}
	// In 3×8×1 = 24×1, the second 1 may be another tile or the same one.
	value, steps, err = r.work(g, attempt, true)
	if err != nil && slices.ContainsFunc(attempt, func(s Statement) bool { return s.Then != nil }) {
		if value, steps, otherwise := r.work(g, attempt, false); otherwise == nil {
			return value, steps, nil
		}
	}
	return value, steps, err
}

func (r Rules) work(g Game, attempt Attempt, runsOn bool) (value Number, steps []Step, err error) {
	j := judge{rules: r, runsOn: runsOn, hand: newHand(g.Tiles, make([]held, 0, len(g.Tiles))), steps: make([]Step, 0, len(g.Tiles))}
	for _, statement := range attempt {
		value, err = j.statement(statement)
		if err != nil {
			return Number{}, nil, err
		}
	}
	return value, j.steps, r.finish(&j.hand, g.Target, value, len(j.steps))
}

type judge struct {
	rules   Rules
	runsOn  bool // where what follows = could as well simplify
	hand    hand
	earlier []Step // the last step of each expression so far
	last    Step
	steps   []Step
}

func (j *judge) statement(s Statement) (Number, error) {
	worked := s.Expression
	value, err := j.play(worked)
	for sequel := s.Then; sequel != nil; sequel = sequel.Then {
		switch next := sequel.Expression; {
		case err != nil:
		case next == nil:
			err = errMissingNumber
		case j.rules.Fractions && next.spells(value):
		case (!j.runsOn || next.Left == nil || !next.startsWith(value)) && j.rules.simplifies(next, worked, value):
		case worked.Left != nil && next.startsWith(value):
			worked = next
			value, err = j.play(worked)
		default:
			err = j.falseEquals(worked, value, next)
		}
	}
	if err == nil && s.Stated != nil && !s.Stated.Equal(value) {
		err = j.misstated(worked, value, *s.Stated)
	}
	return value, err
}

var errMissingNumber = foul(FoulUnreadable, "a number is missing")

func (j *judge) misstated(worked *Expression, value, stated Number) error {
	if worked.Left == nil || !j.last.Result.Equal(value) {
		return foul(FoulMisstated, "%v is not %v", value, stated)
	}
	return misstated(j.last, stated)
}

// falseEquals says why next may not follow an expression of this value.
func (j *judge) falseEquals(worked *Expression, value Number, next *Expression) error {
	if claimed, ok := next.value(); ok && worked.Left == nil {
		return j.misstated(worked, value, claimed)
	} else if ok && claimed.Equal(value) {
		return foul(FoulMisstated, "what follows = comes to %v too, but does not simplify what is before it", value)
	}
	return j.misstated(worked, value, next.first().Number)
}

// play works out an expression from the hand, and puts its value there.
func (j *judge) play(e *Expression) (Number, error) {
	result, err := j.evaluate(e)
	if err != nil {
		return Number{}, err
	}
	j.hand.put(result)
	if e.Left != nil {
		j.earlier = append(j.earlier, j.last)
	}
	return result.Number, nil
}

func (j *judge) evaluate(e *Expression) (held, error) {
	if e == nil {
		return held{}, errMissingNumber
	}
	if e.Left == nil || !e.Number.IsWhole() {
		if n, inHand := j.hand.take(e.signed(e.Number)); inHand {
			return n, nil
		}
	}
	switch {
	case e.Negated:
		return j.negate(*e)
	case e.Left == nil && !e.Number.IsWhole() && !j.rules.Fractions:
		return held{}, foul(FoulFraction, "numbers must be whole, with no separators")
	case e.Left == nil:
		return held{}, j.hand.missing(e.Number, j.earlier)
	}
	left, err := j.evaluate(e.Left)
	if err != nil {
		return held{}, err
	}
	right, err := j.evaluate(e.Right)
	if err != nil {
		return held{}, err
	}
	result, err := j.rules.step(left, e.Op, right)
	j.last = Step{left.Number, e.Op, right.Number, result.Number}
	j.steps = append(j.steps, j.last)
	return result, err
}

// negate allows a leading minus only where it gains nothing: with fractions, +
// and −, any such answer can be turned round into one without it.
func (j *judge) negate(e Expression) (held, error) {
	const reason = "a minus sign needs a number before it"
	if !j.rules.Fractions {
		return held{}, foul(FoulNegative, reason)
	}
	if !j.rules.Operators.Has(Add) || !j.rules.Operators.Has(Subtract) {
		return held{}, foul(FoulOperator, reason)
	}
	e.Negated = false
	n, err := j.evaluate(&e)
	return held{Number{}.Sub(n.Number), n.from}, err
}
