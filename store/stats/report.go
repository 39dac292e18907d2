package stats

import (
	"context"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
)

// A Tally counts games, and those of them that can be solved.
type Tally struct{ Games, Solvable int }

// Unsolvable returns how many games have no exact answer.
func (t Tally) Unsolvable() int { return t.Games - t.Solvable }

// Share returns the solvable part of the games, from 0 to 1.
func (t Tally) Share() float64 { return float64(t.Solvable) / float64(max(t.Games, 1)) }

// Outcomes counts games by how their best answers turn out.
type Outcomes struct {
	Tally
	Away  [game.UsualWithin + 1]int // by distance, from 0
	None  int
	Steps [game.MaxMoves + 1]int // the exact ones, by steps
}

// A TargetRow counts the games with one target.
type TargetRow struct {
	Target int
	Tally
}

// A SelectionRow counts the games on one selection.
type SelectionRow struct {
	Tiles game.Selection
	Tally
}

// A LargeRow counts the games with this many large tiles.
type LargeRow struct {
	Large int
	Outcomes
}

// A Report counts the games that a filter takes. Its rows are in ascending
// order, and there are none if the filter takes no game.
type Report struct {
	Pool     game.Pool
	Filter   Filter
	Weighted bool

	Outcomes
	// Selections is how many there are, and Perfect how many reach every target
	// in a game that the filter takes.
	Selections, Perfect int

	ByTarget    []TargetRow
	BySelection []SelectionRow
	ByLarge     []LargeRow
	// Beyond splits up those of None that are within the filter's reach, by
	// distance from 10.
	Beyond []int
}

// Summarize counts the games of file that filter takes. If weighted, each
// selection counts as often as the pool can deal it. An impossible filter
// gives [game.ErrInvalid].
func Summarize(ctx context.Context, file *store.File, filter Filter, weighted bool) (*Report, error) {
	s, err := newSieve(file, filter, nil)
	if err != nil {
		return nil, err
	}
	s.weighted = weighted
	census, err := takeCensus(ctx, s)
	if err != nil {
		return nil, err
	}
	r := &Report{Pool: file.Header().Pool, Filter: filter, Weighted: weighted}
	r.addGroups(census)
	r.BySelection = make([]SelectionRow, 0, len(census.tallies))
	low, high := filter.Targets()
	for i, tally := range census.tallies {
		if tally.Games == 0 {
			continue
		}
		r.BySelection = append(r.BySelection, SelectionRow{s.selections[i], tally})
		weight := s.weight(s.selections[i])
		r.Selections += weight
		if tally.Solvable == (high-low+1)*weight {
			r.Perfect += weight
		}
	}
	return r, nil
}

func (r *Report) addGroups(c *census) {
	var (
		byTarget [game.Targets]Tally
		byLarge  [len(c.byLarge)]Outcomes
	)
	for g := range c.groups() {
		r.add(g)
		byLarge[g.large].add(g)
		byTarget[g.targetIndex].add(g)
		if past := g.away - len(r.Away); past >= 0 {
			addAt(&r.Beyond, past, g.games)
		}
	}
	for i, tally := range byTarget {
		if tally.Games > 0 {
			r.ByTarget = append(r.ByTarget, TargetRow{game.MinTarget + i, tally})
		}
	}
	for large, outcomes := range byLarge {
		if outcomes.Games > 0 {
			r.ByLarge = append(r.ByLarge, LargeRow{large, outcomes})
		}
	}
}

func (t *Tally) add(g group) {
	t.Games += g.games
	if g.away == 0 {
		t.Solvable += g.games
	}
}

func (o *Outcomes) add(g group) {
	o.Tally.add(g)
	if g.away == 0 {
		o.Steps[g.steps] += g.games
	}
	if g.away >= 0 && g.away < len(o.Away) {
		o.Away[g.away] += g.games
	} else {
		o.None += g.games
	}
}
