package stats

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"sync/atomic"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/ordered"
	"github.com/numbers/numbers/store/lookup"
)

// A Query is a filter, and which of its games to list.
type Query struct {
	Filter
	// Deprecated: Use Only.Steps.
	Steps *int
	// Deprecated: Use Only.Away.
	Away *int
	// Deprecated: Use Only.Unsolvable.
	Unsolvable bool
	// Deprecated: Use Only.None.
	None bool
	// Deprecated: Use Only.Peak.
	MinPeak int64
	// Deprecated: Set Order to [Peak].
	ByPeak bool

	Limit  int // the most games; 0 is all
	Order  Order
	Offset int // how many games to pass over first
}

// An Order is a way to sort games. Ties are in ascending order of tiles and target.
type Order string

// The orders.
const (
	Ascending Order = ""
	Peak      Order = "peak"     // largest first; of solvable games, unless the filter asks for others
	Hardest   Order = "hardest"  // solvable games by chance or effort, and then by solutions
	Easiest   Order = "easiest"  // the other way round
	Furthest  Order = "furthest" // by distance, with none first
	Shuffled  Order = "shuffled" // so that any run is a fair sample; always the same
)

// ranks says how each order places a game. The lowest comes first.
var ranks = map[Order]func(s *selection, g *entry) int64{
	Ascending: func(*selection, *entry) int64 { return 0 },
	Peak:      func(_ *selection, g *entry) int64 { return -g.peak },
	Hardest:   func(_ *selection, g *entry) int64 { return int64(easeRank(g)) },
	Easiest:   func(_ *selection, g *entry) int64 { return -int64(easeRank(g)) },
	Furthest: func(_ *selection, g *entry) int64 {
		if g.away == none {
			return math.MinInt64
		}
		return -int64(g.away)
	},
	Shuffled: func(s *selection, g *entry) int64 {
		return int64(scramble(uint64(s.index)<<20+uint64(g.target)<<10) >> 36)
	},
}

func easeRank(g *entry) int32 {
	ease := int32(g.ease)
	if ease == 0 {
		ease = 2048 - int32(g.effort) // an effort is from -16 to 16
	}
	return ease<<19 | min(g.solutions, 1<<19-1)
}

// scramble is the last stage of SplitMix64.
func scramble(n uint64) uint64 {
	n = (n ^ n>>30) * 0xbf58476d1ce4e5b9
	n = (n ^ n>>27) * 0x94d049bb133111eb
	return n ^ n>>31
}

// NeedsGrades reports whether q needs each game's grade.
func (q Query) NeedsGrades() bool {
	return q.Order == Hardest || q.Order == Easiest || q.Filter.NeedsGrades()
}

// passFor also returns q with nothing deprecated in it.
func (s Source) passFor(q Query) (*pass, Query, error) {
	q, err := q.modern()
	byChance, only := q.Order == Hardest || q.Order == Easiest, &q.Only
	switch {
	case err != nil:
		return nil, q, err
	case q.Limit < 0 || q.Offset < 0:
		return nil, q, game.Invalidf("a limit or an offset cannot be negative")
	case ranks[q.Order] == nil:
		return nil, q, game.Invalidf("there is no order %.40q", q.Order)
	case byChance && only.Unsolvable:
		return nil, q, game.Invalidf("unsolvable games have no chance to sort by: sort them by %s", Furthest)
	case byChance || q.Order == Peak && !only.Unsolvable && !only.None && only.Away == nil:
		only.Steps = cmp.Or(only.Steps, game.Between(0, game.Endless)) // which takes only solvable games
	}
	q.Grades = false // only games that are listed need those
	p, err := s.newPass(q.Filter, false)
	return p, q, err
}

// A match is a game that a query takes.
type match struct {
	rank      int64
	target    int32
	selection *matched
}

// A matched selection is shared by its matches.
type matched struct {
	index int
	tiles []game.Number
}

func (a match) compare(b match) int {
	if a.rank != b.rank {
		return cmp.Compare(a.rank, b.rank)
	}
	return cmp.Or(cmp.Compare(a.selection.index, b.selection.index), cmp.Compare(a.target, b.target))
}

// mostSorted is the most games in a sort, at 24 bytes each.
const mostSorted = 16_000_000

// matches gives take the games that q takes, in its order and some at a time.
func (p *pass) matches(ctx context.Context, q Query, take func([]match) error) error {
	p.needsGrades, p.needsPeaks = q.NeedsGrades(), p.needsPeaks || q.Order == Peak
	best := shortlist[match]{
		limit: min(q.Offset, mostSorted+1) + min(cmp.Or(q.Limit, math.MaxInt), mostSorted+1),
		sort:  func(matches []match) { slices.SortFunc(matches, match.compare) },
	}
	if size, _ := p.size(); q.Order != Ascending {
		best.items = make([]match, 0, min(size*len(p.targets), 2*best.limit, mostSorted)) // only what is filled takes memory
	}
	var worst atomic.Int64 // a game of a higher rank can no longer be wanted
	worst.Store(math.MaxInt64)
	rankOf := ranks[q.Order]
	err := walk(ctx, p, p.selections(), func(found *[]match, s *selection) {
		var shared *matched
		for i := range s.games {
			rank := rankOf(s, &s.games[i])
			if rank > worst.Load() {
				continue
			}
			if shared == nil {
				shared = &matched{s.index, game.New(s.tiles, 0).Tiles}
			}
			*found = append(*found, match{rank, s.games[i].target, shared})
		}
	}, func(found *[]match) error {
		defer func() { *found = (*found)[:0] }()
		switch {
		case q.Order == Ascending:
			return take(*found)
		case len(best.items)+len(*found) > mostSorted && best.limit > mostSorted/2:
			return game.Invalidf("sorting so many games is past the limit of %d: ask for the first few", mostSorted)
		case best.add(*found...):
			worst.Store(best.items[best.limit-1].rank)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return take(best.first())
}

// Search gives work the best answer to each game that q takes, on all cores. For each run
// of games, work fills a T, and then finish empties it: one at a time, and in q's order.
// A result is valid only during the call. Memory does not grow with the number of games,
// except in a sort with no limit.
func Search[T any](ctx context.Context, s Source, q Query, work func(into *T, result *lookup.Result) error, finish func(*T) error) error {
	p, q, err := s.passFor(q)
	if err != nil {
		return err
	}
	type job struct {
		matches []match
		result  lookup.Result
		results T
	}
	answers := ordered.Start(ctx, 0, func(ctx context.Context, j *job) error {
		for _, m := range j.matches {
			g := game.Game{Tiles: m.selection.tiles, Target: game.Int(int64(p.targets[m.target]))}
			settled, err := p.tablebase.Peek(&j.result, g, p.Variant.Rules)
			if !settled && err == nil {
				j.result, err = p.tablebase.Best(ctx, g, p.options())
			}
			if err != nil {
				return err
			}
			if err := work(&j.results, &j.result); err != nil {
				return err
			}
		}
		return nil
	}, func(j *job) error { return finish(&j.results) })
	skip, left, run := q.Offset, cmp.Or(q.Limit, math.MaxInt), 64
	if p.stored && s.File.HasAnswers() {
		run = 2048 // these are only read
	}
	err = p.matches(answers.Context(), q, func(matches []match) error {
		skipped := min(skip, len(matches))
		matches, skip = matches[skipped:], skip-skipped
		for some := range slices.Chunk(matches[:min(left, len(matches))], run) {
			answers.Job.matches, left = append(answers.Job.matches[:0], some...), left-len(some)
			if !answers.Send() || left == 0 {
				return errEnough
			}
		}
		return nil
	})
	if errors.Is(err, errEnough) {
		err = nil
	}
	return cmp.Or(answers.Wait(), err)
}

var errEnough = errors.New("no more games are wanted")

// Count returns how many games [Search] would find.
func (s Source) Count(ctx context.Context, q Query) (int, error) {
	_, q, err := s.passFor(q)
	if err != nil {
		return 0, err
	}
	survey, err := s.Survey(ctx, Question{Filter: q.Filter})
	if err != nil {
		return 0, err
	}
	return min(max(survey.Games-q.Offset, 0), cmp.Or(q.Limit, math.MaxInt)), nil
}
