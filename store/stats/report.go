package stats

import (
	"context"
	"slices"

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
	tables, err := tabulate(ctx, s, weighted, []Key{KeyTarget}, []Key{keySelection}, []Key{KeyLarge, KeyAway}, []Key{KeyLarge, KeySteps})
	if err != nil {
		return nil, err
	}
	r := &Report{Pool: file.Header().Pool, Filter: filter, Weighted: weighted}
	for _, row := range tables[0] {
		r.ByTarget = append(r.ByTarget, TargetRow{row.Keys[0], row.Tally})
	}
	r.BySelection = make([]SelectionRow, 0, len(tables[1]))
	for _, row := range tables[1] {
		r.addSelection(s.selections[row.Keys[0]], row.Tally)
	}
	for _, row := range tables[2] {
		r.addAway(row)
		r.large(row.Keys[0]).addAway(row)
		if past := row.Keys[1] - len(r.Away); past >= 0 && row.Keys[1] != NoValue {
			r.Beyond = append(r.Beyond, make([]int, max(0, past+1-len(r.Beyond)))...)
			r.Beyond[past] += row.Games
		}
	}
	for _, row := range tables[3] {
		if steps := row.Keys[1]; steps != NoValue {
			r.Steps[steps] += row.Games
			r.large(row.Keys[0]).Steps[steps] += row.Games
		}
	}
	return r, nil
}

func (r *Report) addSelection(tiles game.Selection, t Tally) {
	weight := 1
	if r.Weighted {
		weight = r.Pool.Deals(tiles)
	}
	r.BySelection = append(r.BySelection, SelectionRow{tiles, t})
	low, high := r.Filter.Targets()
	if r.Selections += weight; t.Solvable == (high-low+1)*weight {
		r.Perfect += weight
	}
}

func (r *Report) large(large int) *LargeRow {
	at := slices.IndexFunc(r.ByLarge, func(row LargeRow) bool { return row.Large == large })
	if at < 0 {
		at, r.ByLarge = len(r.ByLarge), append(r.ByLarge, LargeRow{Large: large})
	}
	return &r.ByLarge[at]
}

// addAway adds a row whose second key is its distance.
func (o *Outcomes) addAway(row Row) {
	o.Games += row.Games
	o.Solvable += row.Solvable
	if away := row.Keys[1]; away < len(o.Away) {
		o.Away[away] += row.Games
	} else {
		o.None += row.Games
	}
}
