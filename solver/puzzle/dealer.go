package puzzle

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/numbers/numbers/solver/game"
)

// showStream, the text that other streams are made from, and the order of draws
// are part of what a seed means: keep them.
const showStream = 0x6e756d62657273

// A dealer draws different games, with no regard to how they turn out.
type dealer struct {
	DealOptions
	game.Variant // with the show's size and targets, where none were given
	random       *rand.PCG
	pool         []int                    // the small tiles, and then the large, but for those that the filter settles
	small        int                      // how many those are
	large        int                      // how many more to draw of the large ones, or asTheyFall
	games        float64                  // how many there are, or more
	seen         map[fingerprint]struct{} // the games that have been drawn
	takes        func(tiles []int) bool
	tiles        []int // in hand
}

const asTheyFall = -1

func newDealer(opts DealOptions) (*dealer, error) {
	d := &dealer{DealOptions: opts, Variant: opts.Variant, seen: map[fingerprint]struct{}{}, large: asTheyFall}
	d.random = rand.NewPCG(opts.Seed, opts.stream())
	d.Size = d.Filled().Size
	d.Targets = cmp.Or(d.Targets, showTargets)
	unlocked := d.Variant
	unlocked.Rules.MustUse = game.Locked{} // those tiles are among the filter's
	if err := unlocked.Validate(); err != nil {
		return nil, err
	}
	if err := cmp.Or(d.Filter.Validate(unlocked), d.validateOptions()); err != nil {
		return nil, err
	}
	small, large := d.Piles()
	small = slices.DeleteFunc(game.Minus(small, d.Tiles), d.bars)
	large = slices.DeleteFunc(game.Minus(large, d.Tiles), d.bars)
	d.pool, d.small = slices.Concat(small, large), len(small)
	given := d.Filled().Large(d.Tiles)
	if n, isOne := d.oneLarge(); isOne && d.Values == nil {
		d.large = max(n-given, 0)
	}
	d.takes = d.SelectionTest(d.Variant)
	d.games = d.countSets() * float64(d.Targets.Len())
	for _, size := d.Size.Bounds(); d.Rules.InOrder && size > 1; size-- {
		d.games *= float64(size) // each order is a game of its own
	}
	if _, most := d.Filter.Large.Bounds(); d.games == 0 || given > most {
		return nil, game.Invalidf("the pool cannot deal %v tiles that meet these filters", d.Size)
	}
	return d, d.whyNone()
}

func (o *DealOptions) oneLarge() (n int, isOne bool) {
	if fewest, most := o.Large.Bounds(); fewest == most {
		return fewest, true
	}
	return asTheyFall, false
}

// keyOf is the same for two games if they must not both be dealt.
func (o *DealOptions) keyOf(g game.Game) fingerprint {
	if o.DifferentTiles {
		return fingerprintOf(g.Tiles)
	}
	return o.gameKey(g)
}

func (o *DealOptions) gameKey(g game.Game) fingerprint {
	key := fingerprintOf(g.Tiles)
	for i := 0; i < len(g.Tiles) && o.Variant.Rules.InOrder; i++ {
		key[0] = key[0]*1_000_003 + uint64(g.Tiles[i].Whole())
	}
	key[1] += uint64(g.Target.Whole())
	return key
}

// stream picks the generator's sequence. A deal of the show's games has the one
// that it always had. Any other has its own, so that deals which differ in an
// option do not share their targets.
func (o DealOptions) stream() uint64 {
	v := o.Variant
	v.Rules.Within = 0 // it does not change the draws
	if v == (game.Variant{}) && o.Steps == nil && o.Solutions == nil && o.Split == "" {
		return showStream
	}
	large, _ := o.oneLarge()
	text := fmt.Appendln(nil, o.Seed, large, v.LargeTiles, v.Values, v.Size, v.Targets, o.Steps, o.Solutions, o.Split,
		v.Rules.MaxSteps, v.Rules.UseAll, v.Rules.Fractions, uint8(v.Rules.Operators))
	// Later options count only when they are set, so that earlier seeds deal what they did.
	if v.SmallTiles != nil || v.Rules.MaxResult != 0 {
		text = fmt.Appendln(text, v.SmallTiles, v.Rules.MaxResult)
	}
	if v.Rules.Join || v.Rules.Decimals || v.Rules.InOrder {
		text = fmt.Appendln(text, v.Rules.Join, v.Rules.Decimals, v.Rules.InOrder)
	}
	sum := sha256.Sum256(text)
	return binary.BigEndian.Uint64(sum[:])
}

func (d *dealer) validateOptions() error {
	isBroken := func(tile game.Number) bool { return !tile.IsWhole() }
	switch _, size := d.Size.Bounds(); {
	case d.Count < 1:
		return game.Invalidf("cannot deal %d games", d.Count)
	case slices.ContainsFunc(d.Rules.MustUse.Tiles(), isBroken):
		return game.Invalidf("only whole tiles are dealt, so %v cannot be used", d.Rules.MustUse)
	case d.Order == "":
		return nil
	case size > MaxStudied:
		return game.Invalidf("only a game of up to %d tiles has an effort to be sorted by", MaxStudied)
	case orders[d.Order] == 0:
		return game.Invalidf("there is no order %.40q", d.Order)
	}
	return d.Rules.CheckGrades()
}

// countSets returns how many different sets of tiles can be drawn.
func (d *dealer) countSets() (sets float64) {
	for size := range d.Size.All() {
		sets += d.setsOf(size - len(d.Tiles))
	}
	return sets
}

// setsOf returns how many there are of so many tiles, besides those that every game has.
func (d *dealer) setsOf(size int) float64 {
	switch {
	case size < max(d.large, 0):
		return 0
	case d.Values != nil:
		ways := 1.0
		for n := range size {
			ways = ways * float64(d.Values.Len()+n) / float64(n+1)
		}
		return ways
	case d.large != asTheyFall:
		return choices(d.pool[d.small:], d.large) * choices(d.pool[:d.small], size-d.large)
	}
	return choices(slices.Sorted(slices.Values(d.pool)), size)
}

// choices returns how many different sets of this size ascending tiles hold.
func choices(tiles []int, size int) float64 {
	ways := make([]float64, size+1)
	ways[0] = 1
	for len(tiles) > 0 {
		copies, _ := slices.BinarySearch(tiles, tiles[0]+1)
		for n := size; n > 0; n-- {
			for taken := 1; taken <= min(copies, n); taken++ {
				ways[n] += ways[n-taken]
			}
		}
		tiles = tiles[copies:]
	}
	return ways[size]
}

// next returns a game that has not come up, and how many draws that took.
func (d *dealer) next(ctx context.Context) (g game.Game, draws int, ok bool) {
	for draws = 1; draws <= patience && float64(len(d.seen)) < d.games && ctx.Err() == nil; draws++ {
		target, drawn := d.draw()
		if !drawn || !d.takes(d.tiles) {
			continue
		}
		g = game.New(d.tiles, target)
		key := d.gameKey(g)
		if _, seen := d.seen[key]; !seen {
			d.seen[key] = struct{}{}
			return g, draws, true
		}
	}
	return g, draws, false
}

// draw puts tiles in hand, and returns a target. It fails if the size that it drew cannot meet the filter.
func (d *dealer) draw() (target int, drawn bool) {
	size, _ := d.Size.Bounds()
	if d.Size.Len() > 1 {
		size = d.from(d.Size)
	}
	size -= len(d.Tiles)
	d.tiles = append(d.tiles[:0], d.Tiles...)
	switch {
	case size < max(d.large, 0):
		return 0, false
	case d.Values != nil:
		for range size {
			d.tiles = append(d.tiles, d.from(d.Values))
		}
	case d.large == asTheyFall && size <= len(d.pool):
		d.tiles = append(d.tiles, d.pick(d.pool, size)...)
	case d.large != asTheyFall && size-d.large <= d.small:
		d.tiles = append(d.tiles, d.pick(d.pool[d.small:], d.large)...)
		d.tiles = append(d.tiles, d.pick(d.pool[:d.small], size-d.large)...)
	default:
		return 0, false
	}
	if 0 < size && size < len(d.tiles) { // so that the tiles which were asked for are not always first
		d.pick(d.tiles, len(d.tiles))
	}
	return d.from(d.Targets), true
}

// from returns a uniform number of a range.
func (d *dealer) from(r *game.Range) (number int) {
	skip := d.below(r.Len())
	for low, high := range r.Spans() {
		number, skip = low+skip, skip-(high-low+1)
		if skip < 0 {
			break
		}
	}
	return number
}

// below returns a uniform number under n. The standard library does not
// promise that its own way of doing so will never change.
func (d *dealer) below(n int) int {
	for {
		if r := d.random.Uint64(); r < math.MaxUint64-math.MaxUint64%uint64(n) {
			return int(r % uint64(n))
		}
	}
}

// pick draws n tiles from pile, which it leaves shuffled.
func (d *dealer) pick(pile []int, n int) []int {
	for i := range n {
		j := i + d.below(len(pile)-i)
		pile[i], pile[j] = pile[j], pile[i]
	}
	return pile[:n]
}
