package judge

import (
	"slices"

	"github.com/numbers/numbers/solver/game"
)

// apply takes a step, or gives the reason for a refusal, in a player's terms.
func apply(r *game.Rules, left held, op game.Op, right held) (held, error) {
	result, legal := r.Apply(left.Number, op, right.Number)
	if legal {
		return held{result, left.from | right.from}, nil
	}
	operation := game.Step{Left: left.Number, Op: op, Right: right.Number}.Operation()
	result, legal = game.Rules{Fractions: r.Fractions, Operators: r.Operators}.Apply(left.Number, op, right.Number)
	switch {
	case legal:
		return held{}, foul(FoulTooLarge, "%s is %v, which is past the limit of %d", operation, result, r.MaxResult)
	case !r.Operators.Has(op):
		return held{}, foul(FoulOperator, "%v is not an allowed operator: this game has only %v", op, r.Operators)
	case op == game.Subtract:
		return held{}, foul(FoulNegative, "%s goes negative", operation)
	case right.Sign() == 0:
		return held{}, foul(FoulZeroDivision, "%s divides by zero", operation)
	}
	return held{}, foul(FoulFraction, "%s is not a whole number", operation)
}

// Replay reports, as a [Foul], the first way in which a found answer breaks
// the rules or is false in its arithmetic.
func Replay(r game.Rules, a game.Answer) error {
	var room [game.MaxTiles]held
	h := newHand(a.Game.Tiles, room[:0])
	for i, step := range a.Steps {
		var operands [2]held
		for side, n := range [...]game.Number{step.Left, step.Right} {
			var inHand bool
			operands[side], inHand = h.take(n)
			if !inHand {
				return h.missing(n, a.Steps[:i])
			}
		}
		result, err := apply(&r, operands[0], step.Op, operands[1])
		if err != nil {
			return err
		}
		if !result.Equal(step.Result) {
			stated := step.Result
			step.Result = result.Number
			return misstated(step, stated)
		}
		h.put(result)
	}
	if n := len(a.Steps); n > 0 && !a.Steps[n-1].Result.Equal(a.Value) {
		return foul(FoulMisstated, "the steps make %v, not %v", a.Steps[n-1].Result, a.Value)
	}
	return finish(r, &h, a.Game.Target, a.Value, len(a.Steps))
}

func misstated(truth game.Step, stated game.Number) error {
	return foul(FoulMisstated, "%s is %v, not %v", truth.Operation(), truth.Result, stated)
}

// finish applies the rules that speak of an answer as a whole.
func finish(r game.Rules, h *hand, target, value game.Number, steps int) error {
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
	case r.MustUse != game.Locked{}:
		if tile, lacking := r.MustUse.Lacking(h.tilesIn(answer)); lacking {
			return foul(FoulUnused, "%v must be used, but it does not count in the answer", tile)
		}
	}
	return nil
}

// Counts reports whether value can be an answer to g, however far off. A near
// miss is a whole number from 1 up, and only such a target has any.
func Counts(g game.Game, value game.Number) bool {
	isCounting := func(n game.Number) bool { return n.Sign() > 0 && n.IsWhole() }
	return value.Equal(g.Target) || isCounting(value) && isCounting(g.Target)
}

// HasNegative reports whether a tile or the target is below 0, as a position's may be.
func HasNegative(g game.Game) bool {
	return g.Target.Sign() < 0 || slices.ContainsFunc(g.Tiles, func(tile game.Number) bool { return tile.Sign() < 0 })
}
