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
	// Selections is how many there are, and Perfect how many reach every target.
	Selections, Perfect int

	ByTarget    []TargetRow
	BySelection []SelectionRow
	ByLarge     []LargeRow
}

// Summarize counts the games of file that filter takes. If weighted, each
// selection counts as often as the pool can deal it. An impossible filter
// gives [game.ErrInvalid].
func Summarize(ctx context.Context, file *store.File, filter Filter, weighted bool) (*Report, error) {
	r := &Report{Pool: file.Header().Pool, Filter: filter, Weighted: weighted}
	selections, err := filter.selections(r.Pool)
	if err != nil {
		return nil, err
	}
	low, high := filter.Targets()
	type counted struct {
		tiles game.Selection
		Outcomes
	}
	type run struct {
		selections []counted
		unsolvable [game.Targets]int
	}
	var (
		unsolvable = make([]int, high-low+1)
		byLarge    [len(game.Selection{}) + 1]Outcomes
	)
	r.BySelection = make([]SelectionRow, 0, len(selections))
	err = scan(ctx, file, selections, func(into *run, i int, record *game.Record) error {
		outcomes := outcomesOf(record, low, r.weight(selections[i]), into.unsolvable[:len(unsolvable)])
		into.selections = append(into.selections, counted{selections[i], outcomes})
		return nil
	}, func(done *run) error {
		for _, s := range done.selections {
			r.addSelection(s.tiles, &s.Outcomes)
			byLarge[s.tiles.Large()].add(&s.Outcomes)
		}
		for i := range unsolvable {
			unsolvable[i] += done.unsolvable[i]
		}
		*done = run{selections: done.selections[:0]}
		return nil
	})
	if err != nil {
		return nil, err
	}
	for large, o := range byLarge {
		if o.Games > 0 {
			r.ByLarge = append(r.ByLarge, LargeRow{large, o})
		}
	}
	for i, n := range unsolvable {
		if r.Selections > 0 {
			r.ByTarget = append(r.ByTarget, TargetRow{low + i, Tally{r.Selections, r.Selections - n}})
		}
	}
	return r, nil
}

func (r *Report) weight(s game.Selection) int {
	if r.Weighted {
		return r.Pool.Deals(s)
	}
	return 1
}

func (r *Report) addSelection(s game.Selection, o *Outcomes) {
	r.add(o)
	r.BySelection = append(r.BySelection, SelectionRow{s, o.Tally})
	r.Selections += r.weight(s)
	if o.Unsolvable() == 0 {
		r.Perfect += r.weight(s)
	}
}
