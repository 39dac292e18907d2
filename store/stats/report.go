package stats

import (
	"context"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
)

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

// Summarize counts the games of a file that [store.File.HasAnswers], as filter takes them.
// If weighted, each selection counts as often as the pool can deal it. An impossible
// filter gives [game.ErrInvalid]. [Source.Survey] does the same for any variant.
func Summarize(ctx context.Context, file *store.File, filter Filter, weighted bool) (*Report, error) {
	if !file.HasAnswers() {
		return nil, store.ErrNoAnswers
	}
	survey, err := Of(file).Survey(ctx, Question{filter, weighted, [][]Key{{KeyTarget}, {KeyLarge, KeyAway}, {KeyLarge, KeySteps}}, []Ranking{{}}})
	if err != nil {
		return nil, err
	}
	r := &Report{Pool: file.Header().Pool, Filter: filter, Weighted: weighted, Selections: survey.Selections, Perfect: survey.Perfect}
	for _, row := range survey.Tables[0] {
		r.ByTarget = append(r.ByTarget, TargetRow{row.Keys[0], row.Tally})
	}
	for _, tally := range survey.Rankings[0] {
		r.BySelection = append(r.BySelection, SelectionRow{game.Selection(tally.tiles[:]), tally.Tally})
	}
	var byLarge [len(game.Selection{}) + 1]Outcomes
	for _, row := range survey.Tables[1] {
		r.addDistance(row)
		byLarge[row.Keys[0]].addDistance(row)
		if past := row.Keys[1] - len(r.Away); past >= 0 && row.Keys[1] != NoValue {
			*at(&r.Beyond, past-1) += row.Games
		}
	}
	for _, row := range survey.Tables[2] {
		if steps := row.Keys[1]; steps != NoValue {
			r.Steps[steps] += row.Games
			byLarge[row.Keys[0]].Steps[steps] += row.Games
		}
	}
	for large, outcomes := range byLarge {
		if outcomes.Games > 0 {
			r.ByLarge = append(r.ByLarge, LargeRow{large, outcomes})
		}
	}
	return r, nil
}

func (o *Outcomes) addDistance(row Row) {
	o.Tally = o.Plus(row.Tally)
	if away := row.Keys[1]; away < len(o.Away) {
		o.Away[away] += row.Games
	} else {
		o.None += row.Games
	}
}
