package stats

import (
	"context"
	"runtime"
	"slices"

	"github.com/numbers/numbers/solver/game"
)

// A Tally counts games, and those of them that can be solved.
type Tally struct{ Games, Solvable int }

// Unsolvable returns how many games have no exact answer.
func (t Tally) Unsolvable() int { return t.Games - t.Solvable }

// Share returns the solvable part of the games, from 0 to 1.
func (t Tally) Share() float64 { return float64(t.Solvable) / float64(max(t.Games, 1)) }

// Plus returns the sum of two tallies.
func (t Tally) Plus(other Tally) Tally {
	return Tally{t.Games + other.Games, t.Solvable + other.Solvable}
}

// A Question says what to count. It can ask for several things, since going through the
// games is most of the work.
type Question struct {
	Filter
	// Weighted counts each selection as often as it can be dealt.
	Weighted bool
	Tables   [][]Key   // each by one or two keys
	Rankings []Ranking // of the selections
}

// A Survey answers a [Question].
type Survey struct {
	// Variant has the targets and the rules that were counted.
	Variant game.Variant
	Tally
	Selections int // that have any game which the filter takes
	Perfect    int // selections of which it takes every target, solved
	Different  int // as Selections, but never weighted

	Tables   [][]Row // only the rows that have any games, in ascending order
	Rankings [][]TilesTally
}

// Survey counts the games that the question's filter takes.
func (s Source) Survey(ctx context.Context, q Question) (*Survey, error) {
	p, err := s.newPass(q.Filter, q.Weighted)
	if err != nil {
		return nil, err
	}
	for _, keys := range q.Tables {
		if err := p.validateKeys(keys); err != nil {
			return nil, err
		}
		p.needsGrades = p.needsGrades || slices.ContainsFunc(keys, Key.NeedsGrades)
	}
	size, err := p.size()
	rankers := make([]*shortlist[TilesTally], len(q.Rankings))
	for i := 0; i < len(rankers) && err == nil; i++ {
		rankers[i], err = q.Rankings[i].newRanker(size)
	}
	if err != nil {
		return nil, err
	}
	survey, counters := &Survey{Variant: p.Variant}, newCounters(p, q.Tables)
	type run struct {
		Survey
		tallies []TilesTally
	}
	err = walk(ctx, p, p.selections(), func(r *run, s *selection) {
		if len(s.games) > 0 {
			counters.add(s)
			r.count(s, len(p.targets))
			r.tallies = append(r.tallies, TilesTally{s.tally(), s.firstMiss, arrayOf(s.tiles)})
		}
	}, func(r *run) error {
		survey.Tally, survey.Different = survey.Plus(r.Tally), survey.Different+len(r.tallies)
		survey.Selections, survey.Perfect = survey.Selections+r.Selections, survey.Perfect+r.Perfect
		for _, ranker := range rankers {
			ranker.add(r.tallies...)
		}
		*r = run{tallies: r.tallies[:0]}
		return nil
	})
	if err != nil {
		return nil, err
	}
	for _, ranker := range rankers {
		survey.Rankings = append(survey.Rankings, ranker.first())
	}
	survey.Tables = counters.tables()
	return survey, nil
}

func (v *Survey) count(s *selection, targets int) {
	v.Tally, v.Selections = v.Plus(s.tally()), v.Selections+s.weight
	if s.solvable == targets {
		v.Perfect += s.weight
	}
}

// counters holds a set of counters for each core, which takes whichever is idle.
type counters chan []*counter

func newCounters(p *pass, tables [][]Key) counters {
	idle := make(counters, runtime.GOMAXPROCS(0))
	for range cap(idle) {
		var set []*counter
		for _, keys := range tables {
			set = append(set, newCounter(p, keys))
		}
		idle <- set
	}
	return idle
}

func (idle counters) add(s *selection) {
	set := <-idle
	for _, c := range set {
		c.add(s)
	}
	idle <- set
}

func (idle counters) tables() (tables [][]Row) {
	sum := <-idle
	for len(idle) > 0 {
		for i, c := range <-idle {
			sum[i].merge(c)
		}
	}
	for _, c := range sum {
		tables = append(tables, c.rows())
	}
	return tables
}
