package game

import (
	"errors"
	"fmt"
	"slices"
)

// An Attempt is a player's answer as written: one statement, or a list of
// them in which later ones may use earlier results. It is worth its last.
type Attempt []Statement

// A Statement is an expression and, if the player gave one, its result.
type Statement struct {
	Expression *Expression
	Stated     *Number
}

// An Expression is an operator on two expressions or, if Left is nil, a Number.
//
// Text such as (1/3) is both: it recalls an earlier result of that value if one
// is in hand, and otherwise divides.
type Expression struct {
	Number      Number
	Op          Op
	Left, Right *Expression
}

// Judge returns the value of an attempt at g, or the first reason, in a
// player's terms, why the rules refuse it.
func (r Rules) Judge(g Game, attempt Attempt) (Number, error) {
	if len(attempt) == 0 {
		return Number{}, errors.New("the answer is empty")
	}
	j := judge{rules: r, hand: hand{tiles: g.Tiles, held: slices.Clone(g.Tiles)}}
	var value Number
	for _, statement := range attempt {
		var err error
		if value, err = j.evaluate(statement.Expression); err != nil {
			return Number{}, err
		}
		if stated := statement.Stated; stated != nil && !stated.Equal(value) {
			if statement.Expression.Left == nil {
				return Number{}, fmt.Errorf("%v is not %v", value, stated)
			}
			return Number{}, misstated(j.last, *stated)
		}
		j.hand.put(value)
		if statement.Expression.Left != nil {
			j.earlier = append(j.earlier, j.last)
		}
	}
	return value, r.finish(&j.hand, value, j.steps)
}

type judge struct {
	rules   Rules
	hand    hand
	earlier []Step // the last step of each statement so far
	last    Step
	steps   int
}

func (j *judge) evaluate(e *Expression) (Number, error) {
	if e == nil {
		return Number{}, errors.New("a number is missing")
	}
	if (e.Left == nil || !e.Number.IsWhole()) && j.hand.take(e.Number) {
		return e.Number, nil
	}
	if e.Left == nil {
		if e.Number.Sign() < 0 {
			return Number{}, fmt.Errorf("%v is not a tile: a minus sign needs a number before it", e.Number)
		}
		return Number{}, j.hand.missing(e.Number, j.earlier)
	}
	left, err := j.evaluate(e.Left)
	if err != nil {
		return Number{}, err
	}
	right, err := j.evaluate(e.Right)
	if err != nil {
		return Number{}, err
	}
	result, err := j.rules.step(left, e.Op, right)
	j.last = Step{left, e.Op, right, result}
	j.steps++
	return result, err
}
