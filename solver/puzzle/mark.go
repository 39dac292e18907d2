package puzzle

import (
	"errors"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

// A Verdict is how an attempt fares.
type Verdict struct {
	// Valid reports whether it is legal. If not, Reason and Code say why and the rest is zero.
	Valid  bool
	Reason string

	Exact       bool
	Value, Away game.Number
	Score       int

	Code game.FoulCode
}

// Check reads and marks an answer. One that cannot be read is just not valid.
func Check(g Game, rules Rules, answer string) Verdict {
	attempt, err := notation.ParseAttempt(answer)
	if err != nil {
		return refuse(err)
	}
	return Mark(g, rules, attempt)
}

// Mark judges and scores an attempt at g.
func Mark(g game.Game, rules game.Rules, attempt game.Attempt) Verdict {
	value, err := rules.Judge(g, attempt)
	if err != nil {
		return refuse(err)
	}
	away := g.Away(value)
	verdict := Verdict{Valid: true, Exact: away.Sign() == 0, Value: value, Away: away}
	if g.Counts(value) {
		verdict.Score = rules.Score(away)
	}
	return verdict
}

func refuse(err error) Verdict {
	foul, _ := errors.AsType[game.Foul](err)
	return Verdict{Reason: err.Error(), Code: foul.Code}
}
