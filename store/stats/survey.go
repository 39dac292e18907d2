package stats

import (
	"context"
	"math"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/record"
	"github.com/numbers/numbers/store/lookup"
)

// A Tally counts games, and those of them that can be solved.
type Tally struct{ Games, Solvable int }

// share returns the solvable part of the games, from 0 to 1.
func (t Tally) share() float64 { return float64(t.Solvable) / float64(max(t.Games, 1)) }

// Plus returns the sum of two tallies.
func (t Tally) Plus(other Tally) Tally {
	return Tally{t.Games + other.Games, t.Solvable + other.Solvable}
}

func (t Tally) times(n int) Tally { return Tally{t.Games * n, t.Solvable * n} }

// A Question says what to count. It can ask for several things, since going through the
// games is most of the work.
type Question struct {
	Games
	// Weighted counts each selection as often as it can be dealt. That compares only selections of one
	// size, since a deal draws the size first. So with several, every table must be by size.
	Weighted bool
	Dealt    bool       // fills in [Survey.Dealt]
	Chance   bool       // adds the mean chance to the tables and to the selections, which it then ranks
	Tables   [][]string // each by up to three keys
	Rankings []Ranking  // of the selections
	// Pools ranks, in place of the selections, each choice of four of the variant's large tiles as
	// a pool of its own. There are then no tables, and the survey's tally is that of all the pools.
	Pools bool
}

// A Survey answers a [Question].
type Survey struct {
	// Variant has the targets and the rules that were counted.
	Variant game.Variant
	Tally
	// Dealt is the tally as it is when weighted, if that is asked for and can be: see [Question.Weighted].
	Dealt Tally
	// Partial is set if the filter may take only some of a selection's targets, by how they turn out.
	Partial    bool
	Selections int // that have any game which the filter takes
	Perfect    int // selections of which it takes every target, solved
	Different  int // as Selections, but never weighted

	Tables   [][]Total // only those that have any games, in ascending order
	Rankings [][]TilesTally
}

// Count answers a question. Its errors are those of [lookup.Tablebase.Best].
func Count(ctx context.Context, t *lookup.Tablebase, q Question) (*Survey, error) {
	p, err := newPass(t, q.Games)
	if err != nil {
		return nil, err
	}
	oneSize := p.Variant.Size.Len() == 1
	mixesSizes := func(keys []string) bool { return !slices.Contains(keys, "size") }
	if q.Weighted && !oneSize && (q.Tables == nil || q.Rankings != nil || slices.ContainsFunc(q.Tables, mixesSizes)) {
		return nil, game.Invalidf("games of several sizes can be weighted only in a table by size, " +
			"since a deal draws the size first")
	}
	p.weighted, p.dealt = q.Weighted, q.Dealt && oneSize && p.weight() <= mostWeight
	if q.Pools {
		return p.rankPools(ctx, q.Rankings)
	}
	for _, keys := range q.Tables {
		if err := p.ask(keys); err != nil {
			return nil, err
		}
	}
	p.grades, p.chance = q.Chance, q.Chance
	if err := record.CheckChances(p.Variant); err != nil && q.Chance && q.Rankings != nil {
		return nil, err
	}
	size, err := p.size()
	if err != nil {
		return nil, err
	}
	rankers, err := newRankers(q.Rankings, size)
	if err != nil {
		return nil, err
	}
	survey := &Survey{Variant: p.Variant, Partial: p.NeedsOutcome()}
	counters := make([][]*table, len(q.Tables)) // of each table
	err = walk(ctx, p, p.supply.Selections(p.Large), func(_ context.Context, r *countedRun, s *selection) error {
		r.add(p, q.Tables, s)
		return nil
	}, func(r *countedRun) error {
		for i, c := range r.counters {
			if !slices.Contains(counters[i], c) {
				counters[i] = append(counters[i], c)
			}
		}
		survey.Tally = survey.Plus(r.Tally)
		survey.Dealt = survey.Dealt.Plus(r.dealt)
		survey.Selections += r.selections
		survey.Perfect += r.perfect
		survey.Different += len(r.tallies)
		rankers.add(r.tallies...)
		*r = countedRun{counters: r.counters, tallies: r.tallies[:0]}
		return nil
	})
	if err != nil {
		return nil, err
	}
	survey.Rankings = rankers.first()
	for _, ofTable := range counters {
		table, err := totals(ctx, ofTable)
		if err != nil {
			return nil, err
		}
		survey.Tables = append(survey.Tables, table)
	}
	return survey, nil
}

// A countedRun is what one core has made of some selections.
type countedRun struct {
	Tally
	dealt               Tally
	selections, perfect int
	tallies             []TilesTally
	// There is a counter for each table. They go on counting from run to run, and are added up last.
	counters []*table
}

func (r *countedRun) add(p *pass, tables [][]string, s *selection) {
	if s.taken.Games == 0 {
		return
	}
	for i, keys := range tables {
		if i == len(r.counters) {
			r.counters = append(r.counters, newTable(p, keys))
		}
		r.counters[i].add(s)
	}
	r.Tally = r.Plus(s.tally())
	if p.dealt {
		r.dealt = r.dealt.Plus(s.taken.times(p.dealsOf(s)))
	}
	r.selections += s.weight
	if s.taken.Solvable == p.Variant.Targets.Len() {
		r.perfect += s.weight
	}
	tally := TilesTally{Tally: s.tally(), FirstMiss: s.firstMiss, tiles: arrayOf(s.tiles)}
	tally.Ease = tally.share()
	if p.chance && tables == nil {
		tally.Ease = p.meanChance(s)
	}
	r.tallies = append(r.tallies, tally)
}

// meanChance is NaN if any solvable game has no chance.
func (p *pass) meanChance(s *selection) float64 {
	var sum cell
	c := counter{pass: p}
	for _, g := range s.groups {
		if g.solvable() {
			c.rate(&sum, s, g)
		}
	}
	if sum.unrated > 0 {
		return math.NaN()
	}
	return sum.chances / chanceUnits / float64(s.tally().Games)
}
