package stats

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/numbers/numbers/solver/game"
)

// poolLarge is how many large tiles a ranked pool has.
const poolLarge = 4

// rankPools ranks each choice of four of the variant's large tiles as a pool of its own.
//
// A pool's tally is the sum, over the subsets of its large tiles, of the selections with
// just those. Pools share most of their subsets, so each is counted only once.
func (p *pass) rankPools(ctx context.Context, rankings []Ranking) (*Survey, error) {
	small, large := p.Variant.Piles()
	_, choosable := game.Variant{SmallTiles: new(game.Range), LargeTiles: p.Variant.LargeTiles}.Piles()
	if len(large) < poolLarge || len(choosable) < poolLarge {
		return nil, game.Invalidf("ranking pools takes at least %d large tiles to choose from", poolLarge)
	}
	pools, err := countPools(choosable)
	if err != nil {
		return nil, err
	}
	rankers, err := newRankers(rankings, pools)
	if err != nil {
		return nil, err
	}
	// A tile that is among the small ones too is in every pool, but is large only where it is chosen.
	inEvery, wanted := game.Minus(large, choosable), p.Large
	fewest, most := wanted.Bounds()
	p.Large = game.Between(fewest, min(most, poolLarge)+len(inEvery))
	if len(inEvery) == 0 {
		p.Large = p.Large.Intersect(wanted)
	}
	p.Large = p.Large.Intersect(game.Between(0, game.MaxTabulatedSize))
	subsets, err := p.countSubsets(ctx, small, large)
	if err != nil {
		return nil, err
	}
	survey := &Survey{Variant: p.Variant}
	for pool := range choices(choosable, poolLarge) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		tally := TilesTally{Tally: p.sumSubsets(subsets, pool, inEvery, wanted), tiles: arrayOf(pool)}
		tally.Ease = tally.share()
		if tally.Games > 0 {
			survey.Tally = survey.Plus(tally.Tally)
			rankers.add(tally)
		}
	}
	survey.Rankings = rankers.first()
	return survey, nil
}

// sumSubsets returns the tally of one pool, for the selections with a wanted number of its large tiles.
func (p *pass) sumSubsets(subsets map[tileArray]Tally, pool, inEvery []int, wanted *game.Range) (sum Tally) {
	pile := slices.Concat(pool, inEvery)
	slices.Sort(pile)
	for size := range p.Large.All() {
		for subset := range choices(pile, size) {
			large := 0
			for _, tile := range subset {
				if slices.Contains(pool, tile) {
					large++
				}
			}
			if tally := subsets[arrayOf(subset)]; wanted.Has(large) && p.weighted {
				sum = sum.Plus(tally.times(waysOf(subset, pile)))
			} else if wanted.Has(large) {
				sum = sum.Plus(tally)
			}
		}
	}
	return sum
}

func countPools(large []int) (int, error) {
	const mostPools = 3_000_000
	fours := game.Variant{Size: game.Of(poolLarge), SmallTiles: new(game.Range), LargeTiles: game.Of(large...)}
	supply, err := fours.Supply()
	if err != nil {
		return 0, err
	}
	pools, _ := supply.Count(nil)
	if pools > mostPools {
		return 0, game.Invalidf("%.0f pools is past the limit of %d", pools, mostPools)
	}
	return int(pools), nil
}

// countSubsets tallies the selections by their large tiles, as if the pool had just those.
func (p *pass) countSubsets(ctx context.Context, small, large []int) (map[tileArray]Tally, error) {
	type counted struct {
		subset tileArray
		Tally
	}
	count := func(_ context.Context, run *[]counted, s *selection) error {
		var room [game.MaxTabulatedSize]int
		subset := slices.DeleteFunc(append(room[:0], s.tiles...), func(tile int) bool {
			_, isLarge := slices.BinarySearch(large, tile)
			return !isLarge
		})
		if p.weighted {
			s.weight /= waysOf(subset, large)
		}
		*run = append(*run, counted{arrayOf(subset), s.tally()})
		return nil
	}
	tallies := map[tileArray]Tally{}
	return tallies, walk(ctx, p, p.bySubset(small, large), count, func(run *[]counted) error {
		for _, c := range *run {
			tallies[c.subset] = tallies[c.subset].Plus(c.Tally)
		}
		*run = (*run)[:0]
		return nil
	})
}

// bySubset yields the pass's selections in the order that shares most work.
//
// The tables of b c d with each pair of small tiles serve a b c d for every a, but there are far too
// many to keep. So subsets go in blocks, within which b, c and d each take only a few neighbouring
// values, and whose tables all fit in memory together. A batch of subsets then goes through the
// small tiles side by side, so that the tables which they share are still in the processor's cache.
func (p *pass) bySubset(small, large []int) iter.Seq[[]int] {
	const block, batch = 5, 128
	return func(yield func([]int) bool) {
		for count := range p.Large.All() {
			var subsets []tileArray
			for subset := range choices(large, count) {
				subsets = append(subsets, arrayOf(subset))
			}
			slices.SortStableFunc(subsets, func(a, b tileArray) int {
				return slices.CompareFunc(a.tiles[1:], b.tiles[1:],
					func(x, y uint16) int { return cmp.Compare(x/block, y/block) })
			})
			for size := range p.Variant.Size.Intersect(game.Between(count, game.Endless)).All() {
				for some := range slices.Chunk(subsets, batch) {
					if !yieldEach(choices(small, size-count), some, yield) {
						return
					}
				}
			}
		}
	}
}

// yieldEach yields each choice of small tiles with each subset, and reports whether more are wanted.
func yieldEach(smalls iter.Seq[[]int], subsets []tileArray, yield func([]int) bool) bool {
	for small := range smalls {
		for i := range subsets {
			tiles := subsets[i].appendTo(append(make([]int, 0, game.MaxTabulatedSize), small...))
			slices.Sort(tiles)
			if !yield(tiles) {
				return false
			}
		}
	}
	return true
}

// choices yields each different choice of n from an ascending pile. Each lasts until the next.
func choices(pile []int, n int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		var draw func(drawn, left []int) bool
		draw = func(drawn, left []int) bool {
			if len(drawn) == n {
				return yield(drawn)
			}
			for i, tile := range left {
				if (i == 0 || tile != left[i-1]) && !draw(append(drawn, tile), left[i+1:]) {
					return false
				}
			}
			return true
		}
		draw(make([]int, 0, n), pile)
	}
}

// waysOf returns in how many ways some ascending tiles can be drawn from an ascending pile.
func waysOf(tiles, pile []int) int {
	ways, repeats := 1, 0
	for i, tile := range tiles {
		repeats++
		if i == 0 || tile != tiles[i-1] {
			repeats = 0
		}
		first, _ := slices.BinarySearch(pile, tile)
		end, _ := slices.BinarySearch(pile, tile+1)
		ways = ways * (end - first - repeats) / (repeats + 1)
	}
	return ways
}
