package game

import (
	"math"
	"sort"
	"sync"
)

// GradeModel names the model of chance in this release. Grades that were stored
// under another name are stale.
const GradeModel = "effort-1"

// A Grade says how hard a legal game is for people. The zero value is that of a
// game with no solution.
type Grade struct {
	Solutions uint16 // how many are distinct
	Ease      Ease
}

// Gradable returns g's selection, if its [Grades] are those of g under r.
func (r Rules) Gradable(g Game) (Selection, bool) {
	// The rules that grades can serve are listed, so any other rules them out.
	served := Rules{Within: r.Within}
	if r.MaxSteps >= MaxMoves {
		served.MaxSteps = r.MaxSteps
	}
	if r != served {
		return Selection{}, false
	}
	return r.Recordable(g)
}

// Grades holds the grade of each legal target of one selection, from [MinTarget].
type Grades [Targets]Grade

// Ease is a game's chance as log-odds, in whole units so that it is the same on
// every machine: (ease − 2048) ÷ 128. It runs from 1 to 4095, or is 0 for a game
// that has no chance.
type Ease uint16

const (
	evenEase    = 2048
	easePerUnit = 128
)

// Chance returns how likely it is that at least one of two contestants finds a
// solution in 30 seconds, to four decimal places.
func (e Ease) Chance() float64 {
	if e == 0 {
		return 0
	}
	const places = 1e4
	chance := 1 / (1 + math.Exp(e.Effort()))
	return min(max(math.Round(chance*places), 1), places-1) / places
}

// Effort returns the log-odds against, so that larger is harder.
func (e Ease) Effort() float64 { return float64(evenEase-int(e)) / easePerUnit }

// leastChance is where each difficulty but the hardest ends.
var leastChance = [...]float64{0.95, 0.85, 0.65, 0.35}

// difficulties holds that of each ease, since a table of all games asks for millions.
var difficulties = sync.OnceValue(func() *[2 * evenEase]uint8 {
	table := new([2 * evenEase]uint8)
	for e := 1; e < len(table); e++ {
		table[e] = 1
	}
	for _, chance := range leastChance {
		least := sort.Search(len(table), func(e int) bool { return Ease(e).Chance() >= chance })
		for e := 1; e < least; e++ {
			table[e]++
		}
	}
	return table
})

// Difficulty returns the band of the chance, from 1 for the easiest games to 5,
// or 0 if there is no chance.
func (e Ease) Difficulty() int { return int(difficulties()[min(e, 2*evenEase-1)]) }
