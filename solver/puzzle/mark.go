// Package puzzle is for playing the Numbers game: [Deal] games, [Grade] them,
// [Mark] a player's answer, and give a [Hint].
package puzzle

import "github.com/numbers/numbers/solver/game"

// A Verdict is how an attempt fares.
type Verdict struct {
	// Valid reports whether it is legal. If not, Reason says why and the rest is zero.
	Valid  bool
	Reason string

	Exact       bool
	Value, Away game.Number
	Score       int
}

// Mark judges and scores an attempt at g.
func Mark(g game.Game, rules game.Rules, attempt game.Attempt) Verdict {
	value, err := rules.Judge(g, attempt)
	if err != nil {
		return Verdict{Reason: err.Error()}
	}
	away := g.Away(value)
	return Verdict{Valid: true, Exact: away.Sign() == 0, Value: value, Away: away, Score: rules.Score(away)}
}
