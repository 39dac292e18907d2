package puzzle

import (
	"errors"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/judge"
	"github.com/numbers/numbers/solver/internal/written"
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
	Steps       []game.Step // one for each operator

	Code string // a fixed word, such as "unreadable"; docs/checking.md lists them
}

// Check reads and marks an answer. One that cannot be read is just not valid, and nor is
// one that says there is no solution, true or not: only [Solve] can tell that.
func Check(g Game, rules Rules, answer string) Verdict {
	attempt, err := written.Parse(answer, rules)
	if err == nil {
		return mark(g, rules, attempt)
	}
	words, claims := written.Claim(answer)
	if !claims {
		return refuse(err)
	}
	for _, word := range words {
		n, err := notation.Syntax{}.ParseNumber(word)
		if err == nil && !n.Equal(g.Target) && !slices.ContainsFunc(g.Tiles, n.Equal) {
			return refuse(written.Foulf(written.FoulMisstated, "%v is neither the target nor a tile", n))
		}
	}
	return Verdict{Reason: "the answer says that there is no solution", Code: CodeClaim}
}

// The codes of a verdict on an answer such as "no solution", and on one that is not arithmetic.
const (
	CodeClaim      = written.FoulClaimsImpossible
	CodeUnreadable = written.FoulUnreadable
)

// IsClaim reports whether the whole of an answer says that some game has no solution.
func IsClaim(answer string) bool {
	_, claims := written.Claim(answer)
	return claims
}

// Replay reports the first way in which a found answer breaks the rules or is false in
// its arithmetic. The error matches [game.ErrInvalid].
func Replay(rules Rules, answer game.Answer) error { return judge.Replay(rules, answer) }

func mark(g Game, rules Rules, attempt written.Attempt) Verdict {
	value, steps, err := judge.Judge(rules, g, attempt)
	if err != nil {
		return refuse(err)
	}
	away := distance(value, g.Target)
	verdict := Verdict{Valid: true, Exact: away.Sign() == 0, Value: value, Away: away, Steps: steps}
	if g.Counts(value) {
		verdict.Score = rules.Score(away)
	}
	return verdict
}

func refuse(err error) Verdict {
	foul, _ := errors.AsType[written.Foul](err)
	return Verdict{Reason: err.Error(), Code: foul.Code}
}
