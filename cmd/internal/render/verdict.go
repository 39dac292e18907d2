package render

import (
	"fmt"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/solver/puzzle"
)

// AppendVerdict appends a verdict and, unless it is nil, the best answer.
func AppendVerdict(dst []byte, format string, v puzzle.Verdict, best *game.Answer) []byte {
	if format == JSON {
		return appendVerdictJSON(dst, v, best)
	}
	switch {
	case !v.Valid:
		dst = fmt.Appendf(dst, "Not allowed: %s. 0 points.\n", v.Reason)
	case v.Exact:
		dst = fmt.Appendf(dst, "%v is exact. %d points.\n", v.Value, v.Score)
	default:
		dst = fmt.Appendf(dst, "%v is %v away. %d points.\n", v.Value, v.Away, v.Score)
	}
	switch {
	case best == nil:
		return dst
	case best.Found:
		dst = appendEquation(append(dst, "Best: "...), *best)
	default:
		dst = notation.AppendOutcome(append(dst, "Best: "...), *best)
	}
	return append(dst, '\n')
}

// Best is the part of a verdict's JSON that speaks of the best answer.
type Best struct {
	Away       *game.Number `json:"best_away"`
	Expression *string      `json:"best_expression"`
	Proven     bool         `json:"best_proven"`
}

func appendVerdictJSON(dst []byte, v puzzle.Verdict, best *game.Answer) []byte {
	object := struct {
		Valid  bool         `json:"valid"`
		Exact  bool         `json:"exact"`
		Value  *game.Number `json:"value"`
		Away   *game.Number `json:"away"`
		Score  int          `json:"score"`
		Reason string       `json:"reason,omitempty"`
		*Best
	}{Valid: v.Valid, Exact: v.Exact, Score: v.Score, Reason: v.Reason}
	if v.Valid {
		object.Value, object.Away = &v.Value, &v.Away
	}
	if best != nil {
		object.Best = &Best{Proven: best.Proven}
		if best.Found {
			object.Best.Away, object.Expression = new(best.Away()), new(string(notation.AppendExpression(nil, *best)))
		}
	}
	return AppendObject(dst, object)
}
