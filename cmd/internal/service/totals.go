package service

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"sync"

	"github.com/numbers/numbers/cmd/internal/list"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

// Totals count verdicts.
type Totals struct {
	Answers, Points         int
	Exact, Inexact, Correct int
	Unproven, Tagged        int            // answers, as in [Marked]
	Codes                   map[string]int // of the answers that are not valid
	BadLines                int            // which are in none of the other figures

	tallies map[tally]int    // how many games have each
	pooled  map[string]tally // by game, where its rows are its samples
}

// A tally counts the answers to one game.
type tally struct{ samples, correct, exact int32 }

// add counts some answers to a game. Those with the same key are to the same game, unless it is empty.
func (t *Totals) add(key string, answers []Marked) {
	of, seen := t.pooled[key]
	if seen {
		t.tallies[of]--
	}
	for i := range answers {
		m := &answers[i]
		t.Points += m.Score
		switch {
		case m.Exact:
			t.Exact++
			of.exact++
		case m.Valid:
			t.Inexact++
		default:
			t.Codes[m.Code]++
		}
		switch {
		case m.Correct:
			t.Correct++
			of.correct++
		case m.Unproven:
			t.Unproven++
		case m.Tagged:
			t.Tagged++
		}
	}
	t.Answers += len(answers)
	of.samples += int32(len(answers))
	t.tallies[of]++
	if key != "" {
		t.pooled[key] = of
	}
}

func (t *Totals) games(test func(tally) bool) (games int) {
	for of, n := range t.tallies {
		if test(of) {
			games += n
		}
	}
	return games
}

// Games returns how many games there are.
func (t *Totals) Games() int { return t.games(func(tally) bool { return true }) }

// Solved returns how many have an exact answer.
func (t *Totals) Solved() int { return t.games(func(of tally) bool { return of.exact > 0 }) }

// HasSamples reports whether any has more than one answer.
func (t *Totals) HasSamples() bool { return t.games(func(of tally) bool { return of.samples > 1 }) > 0 }

// A Ledger keeps the totals of a list, and of each group of its rows. It may be added to from any core.
type Ledger struct {
	All Totals
	By  string // the field whose values part the rows into groups, or ""

	pools  bool
	mu     sync.Mutex
	groups map[list.Field]*Totals
}

func noTotals() Totals {
	return Totals{Codes: map[string]int{}, tallies: map[tally]int{}, pooled: map[string]tally{}}
}

// NewLedger returns one of nothing. If it pools, the rows of one game are its samples, which takes memory.
func NewLedger(pools bool, by string) *Ledger {
	return &Ledger{All: noTotals(), By: by, pools: pools, groups: map[list.Field]*Totals{}}
}

// NeedsGrade reports whether a row with this value of its own is grouped by the grade of its game.
func (l *Ledger) NeedsGrade(own list.Field) bool { return l.By == "difficulty" && own == list.Null }

// groupOf falls back on the game's own size, difficulty or place on a sheet, if a row has no field of that name.
func (l *Ledger) groupOf(own list.Field, g game.Game, answers []Marked) list.Field {
	number := func(n int) list.Field { return list.Field{Text: strconv.Itoa(n), JSON: true} }
	switch {
	case own != list.Null:
		return own
	case l.By == "size":
		return number(len(g.Tiles))
	case l.By == "game" && len(answers) > 0 && answers[0].Question > 0:
		return number(answers[0].Question)
	case l.By == "difficulty" && len(answers) > 0 && answers[0].Rating != nil && answers[0].Rating.Difficulty > 0:
		return number(answers[0].Rating.Difficulty)
	}
	return list.Null
}

// Add counts the answers of one row to a game, given the row's own value of the field that totals are by.
func (l *Ledger) Add(own list.Field, g game.Game, answers []Marked) {
	var key []byte
	if l.pools {
		tiles := g.Tiles
		if len(answers) > 0 && !answers[0].Rules.InOrder {
			tiles = slices.SortedFunc(slices.Values(tiles), game.Number.Cmp)
		}
		key = notation.AppendNumbers(append(g.Target.Append(nil), ' '), tiles, ' ')
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.By == "" {
		l.All.add(string(key), answers)
		return
	}
	l.All.add("", answers)
	l.totalsOf(l.groupOf(own, g, answers)).add(string(key), answers)
}

// AddBadLine counts a row that could not be marked, given what could be read of its own value.
func (l *Ledger) AddBadLine(own list.Field) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.All.BadLines++
	l.totalsOf(own).BadLines++
}

func (l *Ledger) totalsOf(group list.Field) *Totals {
	if l.groups[group] == nil {
		l.groups[group] = new(noTotals())
	}
	return l.groups[group]
}

// A Group is the rows that have one value of a field.
type Group struct {
	Value list.Field
	*Totals
}

// Groups returns them in order: numbers by size, then text, and then the rows that have no value.
func (l *Ledger) Groups() (groups []Group) {
	for value, totals := range l.groups {
		groups = append(groups, Group{value, totals})
	}
	rank := func(g Group) float64 {
		if n, err := strconv.ParseFloat(g.Value.Text, 64); err == nil {
			return n
		} else if g.Value == list.Null {
			return math.Inf(1)
		}
		return math.MaxFloat64
	}
	slices.SortFunc(groups, func(a, b Group) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Value.Text, b.Value.Text), a.Answers-b.Answers)
	})
	return groups
}

// A Pass is the chance that at least one of K samples is correct, averaged over the games.
type Pass struct {
	K      int
	Chance float64
}

// Passes returns pass@k for 1, 2, 4 and so on, and for the number of samples. Where games differ in
// that, it is the least, since no estimate past it is unbiased. A game with no samples never passes.
func (t *Totals) Passes() (passes []Pass) {
	// A fixed order keeps the sums the same on any number of cores.
	tallies := slices.SortedFunc(maps.Keys(t.tallies), func(a, b tally) int {
		return int(cmp.Or(a.samples-b.samples, a.correct-b.correct, a.exact-b.exact))
	})
	tallies = slices.DeleteFunc(tallies, func(g tally) bool { return g.samples == 0 || t.tallies[g] == 0 })
	if len(tallies) == 0 {
		return nil
	}
	for k, most := 1, int(tallies[0].samples); ; k = min(2*k, most) {
		passed := 0.0
		for _, g := range tallies {
			passed += float64(t.tallies[g]) * g.passAt(k)
		}
		passes = append(passes, Pass{k, passed / float64(t.Games())})
		if k == most {
			return passes
		}
	}
}

// passAt is 1 − C(n−c, k) ÷ C(n, k), for n samples of which c are correct.
func (g tally) passAt(k int) float64 {
	allWrong := 1.0
	for i := range int32(k) {
		allWrong *= float64(max(g.samples-g.correct-i, 0)) / float64(g.samples-i)
	}
	return 1 - allWrong
}
