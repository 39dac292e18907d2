package judge

import (
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/written"
	"github.com/numbers/numbers/solver/notation"
)

// apply takes a step, or gives the reason for a refusal, in a player's terms.
func apply(r *game.Rules, left held, op game.Op, right held) (held, error) {
	result, fault := r.Try(left.Number, op, right.Number)
	if fault == 0 {
		made := held{Number: result, from: left.from | right.from}
		if r.InOrder {
			made.writing = &writing{order: left.order()}
			if !op.IsUnary() {
				made.writing.order += right.order()
			}
		}
		return made, nil
	}
	operation, needs := stepOn(left, op, right).Operation(), op.Row().Needs
	switch {
	case fault == game.Forbidden:
		const only = "%v is not an allowed operator: this game has only %v"
		return held{}, written.Foulf(written.FoulOperator, only, op, r.Operators)
	case fault == game.TooLarge && (result.Sign() == 0 || !r.Holds(result)):
		return held{}, written.Foulf(written.FoulTooLarge, "%s is past the limit of 10^12", operation)
	case fault == game.TooLarge:
		const past = "%s is %v, which is past the limit of %d"
		return held{}, written.Foulf(written.FoulTooLarge, past, operation, result, r.MaxResult)
	case fault == game.Negative && needs != "":
		return held{}, written.Foulf(written.FoulNegative, "%s has a negative number under %v", operation, op)
	case fault == game.Negative:
		return held{}, written.Foulf(written.FoulNegative, "%s goes negative", operation)
	case fault != game.NotWhole && !op.IsUnary():
		return held{}, written.Foulf(written.FoulZeroDivision, "%s divides by zero", operation)
	case needs != "":
		return held{}, written.Foulf(written.FoulFraction, "%s is not allowed: %v takes %s", operation, op, needs)
	}
	return held{}, written.Foulf(written.FoulFraction, "%s is not a whole number", operation)
}

func stepOn(left held, op game.Op, right held) game.Step {
	return game.Step{Left: left.Number, Op: op, Right: right.Number,
		Numerals: game.NumeralsOf(left.text(), right.text())}
}

// Replay reports, as a [written.Foul], the first way in which a found answer breaks
// the rules or is false in its arithmetic.
func Replay(r game.Rules, a game.Answer) error {
	if !r.IsPlain() {
		return replayAsWritten(r, a)
	}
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
		return written.Foulf(written.FoulMisstated, "the steps make %v, not %v", a.Steps[n-1].Result, a.Value)
	}
	return finish(r, &h, a.Game.Target, a.Value, len(a.Steps))
}

// replayAsWritten is for rules under which it matters how each number is written. It takes several times as long.
func replayAsWritten(r game.Rules, a game.Answer) error {
	attempt, err := written.Parse(string(notation.AppendSteps(nil, &a, "; ")), r)
	if err != nil {
		return err
	}
	value, _, err := Judge(r, a.Game, attempt)
	if err == nil && !value.Equal(a.Value) {
		return written.Foulf(written.FoulMisstated, "the steps make %v, not %v", value, a.Value)
	}
	return err
}

func misstated(truth game.Step, stated game.Number) error {
	return written.Foulf(written.FoulMisstated, "%s is %v, not %v", truth.Operation(), truth.Result, stated)
}

// finish applies the rules that speak of an answer as a whole.
func finish(r game.Rules, h *hand, target, value game.Number, steps int) error {
	answer, inHand := h.take(value)
	switch {
	case !inHand:
		return h.missing(value, nil)
	case !value.IsWhole() && target.IsWhole():
		return written.Foulf(written.FoulFraction, "the answer comes to %v, which is not a whole number", value)
	case r.MaxSteps > 0 && steps > r.MaxSteps:
		return written.Foulf(written.FoulTooLong, "%d steps is more than the limit of %d", steps, r.MaxSteps)
	case r.UseAll && len(h.held) > 0 && slices.ContainsFunc(h.tiles, h.held[0].Equal):
		return written.Foulf(written.FoulUnused, "every tile must be used, but %v is left over", h.held[0].Number)
	case r.UseAll && len(h.held) > 0:
		return written.Foulf(written.FoulUnused, "every tile must count in the answer, but the result %v is left over",
			h.held[0].Number)
	case r.MustUse != game.Locked{}:
		if tile, lacking := r.MustUse.Lacking(h.tilesIn(answer)); lacking {
			return written.Foulf(written.FoulUnused, "%v must be used, but it does not count in the answer", tile)
		}
	}
	if r.InOrder {
		return h.checkOrder(answer)
	}
	return nil
}
