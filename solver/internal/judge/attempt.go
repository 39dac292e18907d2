// Package judge holds a player's working to the rules.
package judge

import (
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/written"
)

// Judge returns the value of an attempt at g and its steps, one for each operator; or,
// as a [written.Foul], the first reason why the rules refuse it.
func Judge(r game.Rules, g game.Game, attempt written.Attempt) (value game.Number, steps []game.Step, err error) {
	j, err := bestReading(r, g, attempt)
	if err != nil {
		return value, nil, err
	}
	steps = slices.Grow(steps, len(j.steps))
	for _, step := range j.steps {
		steps = append(steps, step.Step)
	}
	return j.answer.Number, steps, nil
}

const (
	// mostDoubts bounds the places in an attempt at which two readings are tried.
	mostDoubts = 10
	// mostOperations bounds an attempt whose steps use up no tiles, as √1 does not.
	mostOperations = 100
)

// bestReading gives an attempt the benefit of any doubt. In 3×8×1 = 24×1, the second 1 may be
// another tile or the same one; in 3-8/3, the 8/3 may be a result or a division. Every
// reading has the same value, so it takes the first that is legal, or else the one that
// gets furthest.
func bestReading(r game.Rules, g game.Game, attempt written.Attempt) (best judge, bestErr error) {
	if len(attempt) == 0 {
		return best, written.Foulf(written.FoulUnreadable, "the answer is empty")
	}
	for reading, doubts := 0, 0; reading < 1<<min(doubts, mostDoubts); reading++ {
		j := judge{rules: r, game: g, reading: reading, steps: make([]takenStep, 0, len(g.Tiles))}
		j.hand = newHand(g.Tiles, make([]held, 0, len(g.Tiles)))
		err := j.attempt(attempt)
		if err == nil {
			return j, nil
		}
		if reading == 0 || len(j.steps) > len(best.steps) {
			best, bestErr = j, err
		}
		doubts = max(doubts, j.doubts)
	}
	best.answer = held{}
	return best, bestErr
}

// A judge follows one reading of an attempt.
type judge struct {
	rules   game.Rules
	game    game.Game
	reading int // a bit for each doubt, set to take the less usual way
	doubts  int // how many have come up

	hand    hand
	steps   []takenStep // the legal ones
	earlier []game.Step // the last step of each expression so far
	answer  held
	length  int  // as in [game.Answer.StepCount]
	negates bool // a leading minus has turned some number round
}

// A takenStep also knows its operands, and what it leaves in hand.
type takenStep struct {
	game.Step
	makers [2]int // as in [Played]
	from   uint32
}

// usually settles a doubt, and reports whether this reading takes the usual way.
func (j *judge) usually() bool {
	j.doubts++
	return j.reading>>(j.doubts-1)&1 == 0
}

func (j *judge) attempt(attempt written.Attempt) error {
	for _, statement := range attempt {
		if err := j.statement(statement); err != nil {
			return err
		}
	}
	return finish(j.rules, &j.hand, j.game.Target, j.answer.Number, j.length)
}

func (j *judge) statement(s written.Statement) error {
	before := len(j.steps)
	err := j.play(s.Expression)
	for sequel := s.Then; sequel != nil && err == nil; sequel = sequel.Then {
		next := sequel.Expression
		claimed, workable := next.Value()
		restates := workable && claimed.Equal(j.answer.Number)
		runsOn := len(j.steps) > before && next != nil && next.Left != nil && next.StartsWith(j.answer.Number)
		switch {
		case next == nil:
			return errMissingNumber
		case runsOn && (!restates || j.usually()):
			err = j.play(next)
		case restates:
		case workable && len(j.steps) == before:
			return j.misstated(before, claimed)
		case workable && next.Left != nil && sequel.Then == nil && s.Stated != nil && s.Stated.Equal(j.answer.Number):
			return written.Foulf(written.FoulMisstated, "what follows = comes to %v, not %v", claimed, j.answer.Number)
		default:
			return j.misstated(before, next.First().Number)
		}
	}
	switch {
	case err != nil:
		return err
	case s.Stated != nil && !s.Stated.Equal(j.answer.Number):
		return j.misstated(before, *s.Stated)
	case s.Left != nil && game.Lock(*s.Left...) != game.Lock(j.hand.numbers()...):
		j.steps = j.steps[:max(len(j.steps)-1, before)]
		return written.Foulf(written.FoulMisstated, "what is left is %v, not %v", game.Lock(j.hand.numbers()...),
			game.Lock(*s.Left...))
	}
	return nil
}

var errMissingNumber = written.Foulf(written.FoulUnreadable, "a number is missing")

// misstated refuses a statement's result, and takes back the step that made it. The
// statement began after this many steps.
func (j *judge) misstated(before int, stated game.Number) error {
	last := len(j.steps) - 1
	if last < before || !j.steps[last].Result.Equal(j.answer.Number) {
		return written.Foulf(written.FoulMisstated, "%v is not %v", j.answer.Number, stated)
	}
	step := j.steps[last].Step
	j.steps = j.steps[:last]
	return misstated(step, stated)
}

// play works out an expression from the hand, and puts its value there.
func (j *judge) play(e *written.Expression) (err error) {
	before := len(j.steps)
	j.answer, err = j.evaluate(e, true)
	if err != nil {
		return err
	}
	j.hand.put(j.answer)
	if len(j.steps) > before {
		j.earlier = append(j.earlier, j.steps[len(j.steps)-1].Step)
	}
	return nil
}

// evaluate works out e. A lone 8/3 is first read as a division, and any other as a
// number in hand, if there is one.
func (j *judge) evaluate(e *written.Expression, alone bool) (held, error) {
	if e == nil {
		return held{}, errMissingNumber
	}
	if j.rules.Join && e.Numeral != nil && e.Numeral.HasLeadingZero() { // it must not pass for its other digits
		return held{}, written.Foulf(written.FoulNotATile, "%v has a leading zero", *e.Numeral)
	}
	if named := e.Signed(e.Number); e.Left == nil || !named.IsWhole() && j.hand.has(named) && j.usually() != alone {
		if n, inHand := j.take(e, named); inHand {
			return n, nil
		}
	}
	switch {
	case e.Negated:
		return j.negate(*e)
	case e.Left == nil && !e.Number.IsWhole() && !j.rules.Fractions:
		return held{}, written.Foulf(written.FoulFraction, "numbers must be whole, with no separators")
	case e.Left == nil && e.Numeral != nil && j.isWritable(e):
		return held{}, written.Foulf(written.FoulReused, "%v needs a tile that is already used", *e.Numeral)
	case e.Left == nil && e.Numeral != nil && e.Numeral.HasPoint():
		return held{}, written.Foulf(written.FoulNotATile, "%v cannot be written with these tiles", *e.Numeral)
	case e.Left == nil:
		return held{}, j.hand.missing(e.Number, j.earlier)
	}
	if regrouped := e.EndingInAFraction(); regrouped != nil && j.hand.has(regrouped.Right.Number) && j.usually() {
		e = regrouped
	}
	left, err := j.evaluate(e.Left, false)
	if err != nil {
		return held{}, err
	}
	var right held
	if !e.Op.IsUnary() {
		j.length++
		right, err = j.evaluate(e.Right, false)
	}
	if err != nil {
		return held{}, err
	}
	if len(j.steps) == mostOperations {
		const reason = "the answer is past the limit of %d operations"
		return held{}, written.Foulf(written.FoulTooLong, reason, mostOperations)
	}
	result, err := apply(&j.rules, left, e.Op, right)
	if err == nil {
		step := stepOn(left, e.Op, right)
		step.Result, result.maker = result.Number, int32(len(j.steps)+1)
		j.steps = append(j.steps, takenStep{step, [2]int{int(left.maker) - 1, int(right.maker) - 1}, result.from})
	}
	return result, err
}

// negate allows a leading minus only where it gains nothing, as any such answer can be turned
// round into one without it.
func (j *judge) negate(e written.Expression) (held, error) {
	const reason = "a minus sign needs a number before it"
	if !j.rules.Fractions || !(game.Rules{Fractions: true}).Mirrors(j.game) {
		return held{}, written.Foulf(written.FoulNegative, reason)
	}
	if !j.rules.Operators.Has(game.Add) || !j.rules.Operators.Has(game.Subtract) {
		return held{}, written.Foulf(written.FoulOperator, reason)
	}
	if !j.rules.Mirrors(j.game) {
		return held{}, written.Foulf(written.FoulNegative, reason)
	}
	e.Negated, j.negates = false, true
	n, err := j.evaluate(&e, false)
	n.Number, n.writing = game.Number{}.Sub(n.Number), nil
	return n, err
}
