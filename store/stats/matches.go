package stats

import (
	"cmp"
	"context"
	"math"
	"reflect"
	"slices"
	"sync/atomic"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/solver/record"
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
		limit:   min(q.Offset, mostSorted+1) + min(cmp.Or(q.Limit, math.MaxInt), mostSorted+1),
		compare: match.compare,
		sort:    slices.SortFunc[[]match],
	}
	if q.Order != ascending {
		games, err := p.mostToSort(ctx, best.limit)
		if err != nil {
			return err
		}
		best.items = make([]match, 0, min(games, 2*best.limit)) // only what is filled takes memory
	}
	var worst atomic.Int64
	worst.Store(math.MaxInt64)
	rank := p.ranker(q.Order)
	err := walk(ctx, p, p.supply.Selections(p.Large), func(ctx context.Context, r *matchedRun, s *selection) error {
		r.in, r.shared, r.worst = s, nil, worst.Load()
		return rank(ctx, r)
	}, func(r *matchedRun) error {
		found := r.found
		r.found = found[:0]
		if q.Order == ascending {
			return take(found)
		}
		best.add(found...)
		if best.toBeat != nil {
			worst.Store(best.toBeat.rank)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return take(best.first())
}

// mostToSort bounds how many games the filter takes, or refuses if too many must be held to find the
// first so many. Where only a count can tell, it counts, which holds nothing.
func (p *pass) mostToSort(ctx context.Context, wanted int) (int, error) {
	selections, err := p.size()
	games := selections * p.Variant.Targets.Len()
	if err != nil || min(games, 2*wanted) <= mostSorted {
		return games, err
	}
	if !reflect.DeepEqual(p.Filter, puzzle.Filter{Large: p.Large}) {
		games = 0
		err = walk(ctx, p, p.supply.Selections(p.Large), func(_ context.Context, sum *int, s *selection) error {
			*sum += s.taken.Games
			return nil
		}, func(sum *int) error {
			games, *sum = games+*sum, 0
			return nil
		})
	}
	if err == nil && games > mostSorted {
		err = game.Invalidf("sorting %d games is past the limit of %d: ask for the first few", games, mostSorted)
	}
	return games, err
}

// A matchedRun is the matches on some selections.
type matchedRun struct {
	found []match
	worst int64 // a game of a higher rank can no longer be wanted

	in     *selection // in hand
	shared *matched   // by its matches, once it has any
}

// offer takes a game of the selection in hand, unless its rank rules it out.
func (r *matchedRun) offer(place int, rank int64) {
	if rank <= r.worst {
		r.take(place, rank)
	}
}

func (r *matchedRun) take(place int, rank int64) {
	if r.shared == nil {
		r.shared = &matched{r.in.index, game.New(r.in.tiles, 0).Tiles}
	}
	r.found = append(r.found, match{rank, int32(place), r.shared})
}

// taken returns the set of the games in hand, whatever their groups.
func (r *matchedRun) taken() []uint64 {
	set := r.in.solved // which has served its turn
	clear(set)
	for _, g := range r.in.groups {
		set[g.word] |= g.games
	}
	return set
}

// A ranker offers each game of the selection in hand, with its rank.
type ranker func(context.Context, *matchedRun) error

func (p *pass) ranker(order string) ranker {
	switch order {
	case byPeak:
		return p.rankByPeak
	case hardest, easiest:
		// Either way, a game with too many tiles to have an effort must come last. Its ease is 0, so
		// for the hardest first, taking 1 from every ease turns that into the highest.
		flipped, less := record.Grade(0), record.NewGrade(0, 1)
		if order == easiest {
			flipped, less = math.MaxUint32, 0
		}
		return func(_ context.Context, r *matchedRun) error {
			r.offerByGrade(flipped, less)
			return nil
		}
	case furthest:
		return rankFurthest
	case shuffled:
		return p.rankShuffled()
	}
	return func(_ context.Context, r *matchedRun) error {
		for place := range sets.Places(r.taken()) {
			r.take(place, 0)
		}
		return nil
	}
}

func (p *pass) rankByPeak(ctx context.Context, r *matchedRun) error {
	for place := range sets.Places(r.taken()) {
		peak, err := r.in.sheet.Peak(ctx, p.origin+place)
		if err != nil {
			return err
		}
		r.offer(place, -peak)
	}
	return nil
}

// offerByGrade ranks a game by its grade, with some bits flipped and then less an amount. Nearly
// every game is out of the running, so it asks that first, and only then whether the game is taken.
func (r *matchedRun) offerByGrade(flipped, less record.Grade) {
	taken, worst := r.taken(), record.Grade(min(r.worst, math.MaxUint32))
	grades := r.in.sheet.Grades
	for place, grade := range grades[:min(len(grades), 64*len(taken))] {
		if rank := (grade ^ flipped) - less; rank <= worst && taken[place/64]>>(place%64)&1 != 0 {
			r.take(place, int64(rank))
		}
	}
}

func rankFurthest(_ context.Context, r *matchedRun) error {
	for _, g := range r.in.groups {
		rank := -int64(g.facts[away])
		if g.facts[away] == none {
			rank = math.MinInt64
		}
		for place := range g.places {
			r.offer(place, rank)
		}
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
	// Each game has a number of its own. Up to 1,024 targets the order is that of earlier releases,
	// whose ranks are short; past that, so many games would share a rank that ties would show.
	first, stride, dropped := uint64(0), uint64(1024), 36
	if before > stride {
		first, stride, dropped = 1, before, 1 // 0 scrambles to itself, and so would always lead
	}
	return func(_ context.Context, r *matchedRun) error {
		for place := range sets.Places(r.taken()) {
			r.offer(place, int64(scramble((first+uint64(r.in.index)*stride+nth[place])<<10)>>dropped))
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
