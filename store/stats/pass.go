package stats

import (
	"context"
	"iter"
	"math"
	"sync/atomic"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/ordered"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/solver/record"
	"github.com/numbers/numbers/store/internal/sets"
	"github.com/numbers/numbers/store/lookup"
)

// Games are what a question is about: those of a variant that a filter takes. An impossible
// filter, or a variant past the limits, gives [game.ErrInvalid].
type Games struct {
	Variant game.Variant
	puzzle.Filter
	// Search has the Memory and the Timeout for whatever must be worked out.
	Search solver.Options
	// Progress, if set, is told how many selections are done.
	Progress func(done, total int64)
}

// A pass goes once through the selections of some games.
type pass struct {
	Games
	supply   *game.Supply
	newSheet func() *lookup.Sheet
	takes    func(tiles []int) bool

	// A set of targets has a bit for each number from the origin. A target's place is that of its bit.
	origin  int
	targets []uint64
	within  int // how far off a near miss may be, within the row

	spans [facts][][2]int // that the filter takes of each fact of a solvable game, or nil for all
	eases []bool          // whether it takes each, or nil if the chance and the effort do not matter

	wordsPerRun int // how many a core takes at a time

	// What must be known of each game, besides what the filter needs.
	asked           [facts]bool
	weighted, dealt bool
	grades, chance  bool
}

func newPass(t *lookup.Tablebase, games Games) (*pass, error) {
	p := &pass{Games: games, wordsPerRun: 4000}
	p.Variant = p.Variant.Filled()
	supply, err := p.Variant.Supply()
	if err != nil {
		return nil, err
	}
	if err := p.Validate(p.Variant); err != nil {
		return nil, err
	}
	anyLarge := p.Filter
	anyLarge.Large = nil // the supply sees to that
	p.supply, p.takes = supply, anyLarge.SelectionTest(p.Variant)
	p.newSheet, err = t.Sheets(p.Variant, p.Search)
	if err != nil {
		return nil, err
	}
	first, last := p.Variant.Targets.Bounds()
	p.origin = sets.Origin(first, last)
	p.targets = make([]uint64, (last-p.origin)/64+1)
	for target := range p.Variant.Targets.All() {
		place := target - p.origin
		p.targets[place/64] |= 1 << (place % 64)
	}
	for f, r := range [facts]*game.Range{steps: p.Steps, solutions: p.Solutions, difficulty: p.Difficulty} {
		if r != nil {
			p.spans[f] = [][2]int{}
			for low, high := range r.Spans() {
				p.spans[f] = append(p.spans[f], [2]int{low, high})
			}
		}
	}
	for ease := 0; ease < eases && (p.Chance != nil || p.NeedsEffort()); ease++ {
		p.eases = append(p.eases, p.TakesEffort(puzzle.RatingOf(record.NewGrade(1, ease))))
	}
	p.within = min(p.Variant.Rules.MaxAway(), math.MaxInt32)
	p.asked[away] = p.Away != nil || p.None
	return p, nil
}

func (p *pass) needsWays() bool {
	return p.NeedsWay() || p.asked[method] || p.asked[trick]
}

// size returns how many selections the pass goes through, or refuses if that is too many or they have no grades.
func (p *pass) size() (int, error) {
	graded := p.grades || p.asked[solutions] || p.asked[difficulty] || p.needsWays()
	if err := p.Variant.Rules.CheckGrades(); graded && err != nil {
		return 0, err
	}
	if p.weighted && p.weight() > mostWeight {
		return 0, game.Invalidf("%.3g weighted games is past the limit of %.0g", p.weight(), mostWeight)
	}
	selections, _ := p.supply.Count(p.Large)
	return int(selections), p.Variant.CheckWork(selections)
}

// mostWeight lets ten points for each weighted game be added up in a word.
const mostWeight = 1e17

// weight returns how many games there are, if each selection counts as often as it can be dealt.
func (p *pass) weight() float64 {
	_, deals := p.supply.Count(p.Large)
	return deals * float64(p.Variant.Targets.Len())
}

// walk gives work the games on each selection that the filter takes, on all cores.
// For each run of selections, work fills a T, and then finish empties it: one at a
// time, and in order.
func walk[T any](ctx context.Context, p *pass, selections iter.Seq[[]int],
	work func(ctx context.Context, into *T, s *selection) error, finish func(*T) error,
) error {
	total, err := p.size()
	if err != nil {
		return err
	}
	var done atomic.Int64
	report := func() {
		if p.Progress != nil {
			p.Progress(done.Add(1), int64(total))
		}
	}
	type numbered struct {
		index int
		tiles []int
	}
	taken := func(yield func(numbered) bool) {
		index := 0
		for tiles := range selections {
			switch {
			case ctx.Err() != nil:
				return
			case !p.takes(tiles):
				report()
			case !yield(numbered{index, tiles}):
				return
			default:
				index++
			}
		}
	}
	type run struct {
		selection selection
		results   T
	}
	longestRun := 1 + p.wordsPerRun/len(p.targets)
	if p.needsWays() {
		longestRun = 1
	}
	return ordered.Each(ctx, 0, taken, longestRun, func(ctx context.Context, r *run, n numbered) error {
		r.selection.index, r.selection.tiles = n.index, n.tiles
		if err := p.fill(ctx, &r.selection); err != nil {
			return err
		}
		report()
		return work(ctx, &r.results, &r.selection)
	}, func(r *run) error { return finish(&r.results) })
}
