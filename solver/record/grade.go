package record

import (
	"math"
	"sort"
	"sync"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/slot"
)

// A Grade says how hard a game is for people: its ease, above its number of distinct
// solutions. So a lower grade is a harder game. The zero value is that of a game with no solution.
//
// The ease is log-odds in whole units, so that it is the same on every machine:
// (ease − 2048) ÷ 128. It runs from 1 to 4095, or is 0 where it is not known.
type Grade uint32

// Grades holds the grade of each legal target of one selection, from [game.MinTarget].
type Grades [game.MaxTarget - game.MinTarget + 1]Grade

const (
	solutionBits = 20
	evenEase     = 2048
	easePerUnit  = 128
)

// NewGrade returns the grade of a game with so many solutions, which it holds up to a million.
func NewGrade(solutions, ease int) Grade {
	return Grade(ease<<solutionBits | min(solutions, 1<<solutionBits-1))
}

// HasChance is [Covers] for grades: it reports whether g is so like the show's games that
// the model of contestants applies.
func HasChance(g game.Game, rules game.Rules) (Selection, bool) {
	s, covered := Covers(g, rules)
	return s, covered && ServesChances(rules)
}

// ServesChances is [Serves] for the model of contestants.
func ServesChances(rules game.Rules) bool {
	return Serves(rules) && (rules.MaxSteps == 0 || rules.MaxSteps >= slot.MaxMoves)
}

// CheckChances refuses a question about chance or difficulty, unless some game of a filled variant has one.
func CheckChances(v game.Variant) error {
	if ServesChances(v.Rules) && v.Size.Has(game.Size) &&
		v.Targets.Intersect(game.Variant{}.Filled().Targets).Len() > 0 {
		return nil
	}
	return game.Invalidf(
		"only a game like the show's has a difficulty: six tiles, a three-digit target and the usual rules")
}

// Solutions returns how many are distinct.
func (g Grade) Solutions() int { return int(g & (1<<solutionBits - 1)) }

// Ease returns the ease, or 0.
func (g Grade) Ease() int { return int(g >> solutionBits) }

// Effort returns the log-odds against, so that larger is harder.
func (g Grade) Effort() float64 { return float64(evenEase-g.Ease()) / easePerUnit }

// Chance returns how likely it is that at least one of two contestants finds a
// solution in 30 seconds, to four decimal places. It is 0 with no ease.
func (g Grade) Chance() float64 {
	if g.Ease() == 0 {
		return 0
	}
	const places = 1e4
	chance := 1 / (1 + math.Exp(g.Effort()))
	return min(max(math.Round(chance*places), 1), places-1) / places
}

// Difficulty returns the band of the chance, from 1 for the easiest games to 5. It is 0 with no ease.
func (g Grade) Difficulty() int { return int(difficulties()[g.Ease()]) }

// difficulties holds that of each ease, since a table of all games asks for millions.
var difficulties = sync.OnceValue(func() *[2 * evenEase]uint8 {
	table := new([2 * evenEase]uint8)
	// A game is one band harder for each of these that its chance is below.
	for _, chance := range [...]float64{math.Inf(1), 0.95, 0.85, 0.65, 0.35} {
		least := sort.Search(len(table), func(ease int) bool { return NewGrade(0, ease).Chance() >= chance })
		for ease := 1; ease < least; ease++ {
			table[ease]++
		}
	}
	return table
})
