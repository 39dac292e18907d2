package stats

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/ordered"
	"github.com/numbers/numbers/store/lookup"
)

// A Query says which games to list.
type Query struct {
	Games
	Order  string // one of [Orders], or ""
	Limit  int    // the most games; 0 is all
	Offset int    // how many games to pass over first
}

const (
	ascending = ""
	byPeak    = "peak"     // largest first; of solvable games, unless the filter asks for others
	hardest   = "hardest"  // solvable games by effort, and then by solutions
	easiest   = "easiest"  // the other way round
	furthest  = "furthest" // by distance, with none first
	shuffled  = "shuffled" // so that any run is a fair sample; always the same
)

// Orders returns the word for each way to sort games. "" is ascending order of tiles and target,
// which also breaks ties.
func Orders() []string {
	return []string{byPeak, hardest, easiest, furthest, shuffled}
}

// Find gives work each game that q takes, on all cores. For each run of games, work fills a T, and
// then finish empties it: one at a time, and in q's order. Memory does not grow with the number of
// games, except in a sort with no limit. Its errors are those of [Count].
func Find[T any](ctx context.Context, t *lookup.Tablebase, q Query,
	work func(ctx context.Context, into *T, g game.Game) error, finish func(*T) error,
) error {
	p, err := q.newPass(t)
	if err != nil {
		return err
	}
	type job struct {
		matches []match
		results T
	}
	jobs := ordered.Start(ctx, 0, func(ctx context.Context, j *job) error {
		for _, m := range j.matches {
			g := game.Game{Tiles: m.selection.tiles, Target: game.Int(int64(p.origin) + int64(m.place))}
			if err := work(ctx, &j.results, g); err != nil {
				return err
			}
		}
		return nil
	}, func(j *job) error { return finish(&j.results) })

	// Work may be slow, so runs start short, and the first results come soon.
	const longestRun = 2048
	skip, sent, limit := q.Offset, 0, cmp.Or(q.Limit, math.MaxInt)
	err = p.matches(jobs.Context, q, func(matches []match) error {
		skipped := min(skip, len(matches))
		matches, skip = matches[skipped:], skip-skipped
		for len(matches) > 0 {
			run := min(len(matches), limit-sent, 16+sent/16, longestRun)
			jobs.Job.matches = append(jobs.Job.matches[:0], matches[:run]...)
			matches, sent = matches[run:], sent+run
			if !jobs.Send() || sent == limit {
				return errEnough
			}
		}
		return nil
	})
	if errors.Is(err, errEnough) {
		err = nil
	}
	return cmp.Or(jobs.Wait(), err)
}

var errEnough = errors.New("no more games are wanted")

// Taken returns the games that q's order leaves to be listed: some orders take only solvable ones.
func (q Query) Taken() (Games, error) {
	byEffort := q.Order == hardest || q.Order == easiest
	switch {
	case q.Limit < 0 || q.Offset < 0:
		return q.Games, game.Invalidf("a limit or an offset cannot be negative")
	case q.Order != ascending && !slices.Contains(Orders(), q.Order):
		return q.Games, game.Invalidf("there is no order %.40q", q.Order)
	case byEffort && q.Wants(false):
		return q.Games, game.Invalidf("unsolvable games have no chance to sort by: sort them by %s", furthest)
	case byEffort || q.Order == byPeak && !q.Wants(false) && !q.None && q.Away == nil:
		q.Solvable = new(true)
	}
	return q.Games, nil
}

func (q Query) newPass(t *lookup.Tablebase) (*pass, error) {
	games, err := q.Taken()
	if err != nil {
		return nil, err
	}
	p, err := newPass(t, games)
	if err != nil {
		return nil, err
	}
	if q.Order == ascending {
		p.wordsPerRun = 200 // since every game of a run is held
	}
	p.grades = q.Order == hardest || q.Order == easiest
	p.asked[away] = p.asked[away] || q.Order == furthest
	return p, nil
}
