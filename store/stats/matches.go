package stats

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sync/atomic"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store/internal/sets"
)

// A match is a game that a query takes. The lowest rank comes first.
type match struct {
	rank      int64
	place     int32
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
	return cmp.Or(cmp.Compare(a.selection.index, b.selection.index), cmp.Compare(a.place, b.place))
}

// mostSorted is the most games in a sort, at 24 bytes each.
const mostSorted = 16_000_000

// matches gives take the games that q takes, in its order and some at a time.
func (p *pass) matches(ctx context.Context, q Query, take func([]match) error) error {
	best := shortlist[match]{
		limit: min(q.Offset, mostSorted+1) + min(cmp.Or(q.Limit, math.MaxInt), mostSorted+1),
		sort:  func(matches []match) { slices.SortFunc(matches, match.compare) },
	}
	if size, _ := p.size(); q.Order != ascending {
		// Only what is filled takes memory.
		best.items = make([]match, 0, min(size*p.Variant.Targets.Len(), 2*best.limit, mostSorted))
	}
	var worst atomic.Int64 // a game of a higher rank can no longer be wanted
	worst.Store(math.MaxInt64)
	rank := p.ranker(q.Order)
	err := walk(ctx, p, p.supply.Selections(p.Large), func(ctx context.Context, r *matchedRun, s *selection) error {
		r.ranks = slices.Grow(r.ranks[:0], 64*len(p.targets))[:64*len(p.targets)]
		r.taken = append(r.taken[:0], make([]uint64, len(p.targets))...)
		for i := range s.groups {
			g := &s.groups[i]
			if err := rank(ctx, s, g, r.ranks); err != nil {
				return err
			}
			r.taken[g.word] |= g.games
		}
		r.keep(s, worst.Load())
		return nil
	}, func(r *matchedRun) error {
		found := r.found
		r.found = found[:0]
		switch {
		case q.Order == ascending:
			return take(found)
		case len(best.items)+len(found) > mostSorted && best.limit > mostSorted/2:
			return game.Invalidf("sorting so many games is past the limit of %d: ask for the first few", mostSorted)
		case best.add(found...):
			worst.Store(best.items[best.limit-1].rank)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return take(best.first())
}

// A matchedRun is the matches on some selections.
type matchedRun struct {
	found []match
	// These are of the selection in hand.
	taken []uint64
	ranks []int64 // by place
}

// keep adds the games of the selection in hand, in ascending order, unless they rank past worst.
func (r *matchedRun) keep(s *selection, worst int64) {
	var shared *matched
	for place := range sets.Places(r.taken) {
		if r.ranks[place] > worst {
			continue
		}
		if shared == nil {
			shared = &matched{s.index, game.New(s.tiles, 0).Tiles}
		}
		r.found = append(r.found, match{r.ranks[place], int32(place), shared})
	}
}

// A ranker notes the rank of each game of a group, by its place.
type ranker func(ctx context.Context, s *selection, g *group, ranks []int64) error

func (p *pass) ranker(order Order) ranker {
	switch order {
	case byPeak:
		return p.rankByPeak
	case hardest:
		return rankHardest
	case easiest:
		return rankEasiest
	case furthest:
		return rankFurthest
	case shuffled:
		return p.rankShuffled()
	}
	return func(context.Context, *selection, *group, []int64) error { return nil }
}

func (p *pass) rankByPeak(ctx context.Context, s *selection, g *group, ranks []int64) error {
	for place := range g.places {
		peak, err := s.sheet.Peak(ctx, p.first+place)
		if err != nil {
			return err
		}
		ranks[place] = -peak
	}
	return nil
}

// rankHardest puts last a game that has too many tiles to have an effort, as rankEasiest does.
func rankHardest(_ context.Context, s *selection, g *group, ranks []int64) error {
	for place := range g.places {
		grade := s.sheet.Grades[place]
		ranks[place] = int64(grade)
		if grade.Ease() == 0 {
			ranks[place] += math.MaxUint32
		}
	}
	return nil
}

func rankEasiest(_ context.Context, s *selection, g *group, ranks []int64) error {
	for place := range g.places {
		ranks[place] = -int64(s.sheet.Grades[place])
	}
	return nil
}

func rankFurthest(_ context.Context, _ *selection, g *group, ranks []int64) error {
	rank := -int64(g.facts[away])
	if g.facts[away] == none {
		rank = math.MinInt64
	}
	for place := range g.places {
		ranks[place] = rank
	}
	return nil
}

func (p *pass) rankShuffled() ranker {
	nth := make([]uint64, 64*len(p.targets)) // how many targets come before each place
	before := uint64(0)
	for place := range sets.Places(p.targets) {
		nth[place] = before
		before++
	}
	return func(_ context.Context, s *selection, g *group, ranks []int64) error {
		for place := range g.places {
			ranks[place] = int64(scramble(uint64(s.index)<<20+nth[place]<<10) >> 36)
		}
		return nil
	}
}

// scramble is the last stage of SplitMix64.
func scramble(n uint64) uint64 {
	n = (n ^ n>>30) * 0xbf58476d1ce4e5b9
	n = (n ^ n>>27) * 0x94d049bb133111eb
	return n ^ n>>31
}
