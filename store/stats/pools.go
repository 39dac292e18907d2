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

// A fewTiles is up to that many ascending tiles, and then zeros.
type fewTiles [poolLarge]uint16

func fewOf(tiles []int) fewTiles {
	array := arrayOf(tiles)
	return fewTiles(array[:])
}

// Pools ranks each choice of four of the variant's large tiles as a pool of its own, by the
// games that the filter takes. The survey has that one ranking, and the tally of all the
// pools together.
//
// A pool's tally is the sum, over the subsets of its large tiles, of the selections with
// just those. Pools share most of their subsets, so each is counted only once.
func (s Source) Pools(ctx context.Context, filter Filter, weighted bool, ranking Ranking) (*Survey, error) {
	p, err := s.newPass(filter, weighted)
	if err != nil {
		return nil, err
	}
	small, large := p.Variant.Piles()
	p.Only.Large = p.Only.Large.Within(game.Between(0, poolLarge))
	pools, err := countPools(large)
	if err != nil {
		return nil, err
	}
	ranker, err := ranking.newRanker(pools)
	if err != nil {
		return nil, err
	}
	subsets, err := p.countSubsets(ctx, small, large)
	if err != nil {
		return nil, err
	}
	survey := &Survey{Variant: p.Variant}
	for pool := range choices(large, poolLarge) {
		tally := TilesTally{tiles: arrayOf(pool)}
		for size := range p.Only.Large.All() {
			for subset, ways := range choices(pool, size) {
				if !weighted {
					ways = 1
				}
				one := subsets[fewOf(subset)]
				tally.Tally = tally.Plus(Tally{one.Games * ways, one.Solvable * ways})
			}
		}
		if tally.Games > 0 {
			survey.Tally = survey.Plus(tally.Tally)
			ranker.add(tally)
		}
	}
	survey.Rankings = [][]TilesTally{ranker.first()}
	return survey, nil
}

func countPools(large []int) (int, error) {
	if len(large) < poolLarge {
		return 0, game.Invalidf("ranking pools takes at least %d large tiles to choose from", poolLarge)
	}
	const mostPools = 3_000_000
	supply, err := game.Variant{Size: game.Of(poolLarge), SmallTiles: new(game.Range), LargeTiles: game.Of(large...)}.Supply()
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
func (p *pass) countSubsets(ctx context.Context, small, large []int) (map[fewTiles]Tally, error) {
	type counted struct {
		subset fewTiles
		Tally
	}
	tallies := map[fewTiles]Tally{}
	return tallies, walk(ctx, p, p.bySubset(small, large), func(run *[]counted, s *selection) {
		var room [game.MaxTabulatedSize]int
		subset := slices.DeleteFunc(append(room[:0], s.tiles...), func(tile int) bool { return !p.Variant.IsLarge(tile) })
		if p.weighted {
			s.weight /= waysOf(subset, large)
		}
		if last := len(*run) - 1; last >= 0 && (*run)[last].subset == fewOf(subset) {
			(*run)[last].Tally = (*run)[last].Plus(s.tally())
		} else {
			*run = append(*run, counted{fewOf(subset), s.tally()})
		}
	}, func(run *[]counted) error {
		for _, c := range *run {
			tallies[c.subset] = tallies[c.subset].Plus(c.Tally)
		}
		*run = (*run)[:0]
		return nil
	})
}

// bySubset yields the pass's selections in the order that shares most work.
//
// The tables of b c d with each pair of small tiles serve a b c d for every a, but
// there are far too many to keep. So subsets go in blocks, within which b, c and d each
// take only a few neighbouring values. A block's tables all fit in memory together.
func (p *pass) bySubset(small, large []int) iter.Seq[[]int] {
	const block = 5
	return func(yield func([]int) bool) {
		var tiles []int
		for count := range p.Only.Large.All() {
			var subsets []fewTiles
			for subset := range choices(large, count) {
				subsets = append(subsets, fewOf(subset))
			}
			slices.SortStableFunc(subsets, func(a, b fewTiles) int {
				return slices.CompareFunc(a[1:], b[1:], func(x, y uint16) int { return cmp.Compare(x/block, y/block) })
			})
			for size := range p.Variant.Size.Within(game.Between(count, game.Endless)).All() {
				for _, subset := range subsets {
					for others := range choices(small, size-count) {
						tiles = append(tiles[:0], others...)
						for _, tile := range subset[:count] {
							tiles = append(tiles, int(tile))
						}
						slices.Sort(tiles)
						if !yield(tiles) {
							return
						}
					}
				}
			}
		}
	}
}

// choices yields each different choice of n from an ascending pile, and in how many ways
// it can be drawn.
func choices(pile []int, n int) iter.Seq2[[]int, int] {
	return func(yield func([]int, int) bool) {
		var draw func(drawn, left []int) bool
		draw = func(drawn, left []int) bool {
			if len(drawn) == n {
				return yield(drawn, waysOf(drawn, pile))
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
