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
	pool         []int                    // the small tiles, and then the large
	small        int                      // how many those are
	games        float64                  // how many there are, or more
	seen         map[fingerprint]struct{} // with each target added in
	excluded     map[fingerprint]bool
	tiles        []int // in hand
}

func newDealer(opts DealOptions) (*dealer, error) {
	d := &dealer{DealOptions: opts, Variant: opts.Variant,
		seen: map[fingerprint]struct{}{}, excluded: map[fingerprint]bool{}}
	d.random = rand.NewPCG(opts.Seed, opts.stream())
	d.Size = d.Filled().Size
	d.Targets = cmp.Or(d.Targets, showTargets)
	if err := d.Validate(); err != nil {
		return nil, err
	}
	small, large := d.Piles()
	d.pool, d.small = slices.Concat(small, large), len(small)
	if err := cmp.Or(d.validateShape(), d.validateFilters()); err != nil {
		return nil, err
	}
	d.games = d.countSets() * float64(d.Targets.Len())
	for _, tiles := range opts.Exclude {
		d.excluded[fingerprintOf(tiles)] = true
	}
	return d, nil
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
	large := -1
	if o.Large != nil {
		large = *o.Large
	}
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

func (d *dealer) validateShape() error {
	fewest, most := d.Size.Bounds()
	_, topValue := d.Values.Bounds()
	fewestLarge, mostLarge := max(most-d.small, 0), min(len(d.pool)-d.small, fewest)
	switch {
	case d.Count < 1:
		return game.Invalidf("cannot deal %d games", d.Count)
	case d.Values != nil && d.Large != nil && *d.Large == 0 && topValue <= game.MaxSmall: // they agree
	case d.Values != nil && d.Large != nil:
		return game.Invalidf("tiles that are drawn from values have no pool, and so no large tiles to choose")
	case d.Large != nil && (*d.Large < fewestLarge || *d.Large > mostLarge):
		return game.Invalidf("a deal has %d to %d large tiles, not %d", fewestLarge, mostLarge, *d.Large)
	case !slices.Contains([]string{"", "train", "valid", "test"}, d.Split):
		return game.Invalidf("there is no split %.40q", d.Split)
	}
	return nil
}

// countSets returns how many different sets of tiles can be drawn.
func (d *dealer) countSets() (sets float64) {
	for size := range d.Size.All() {
		switch {
		case d.Values != nil:
			ways := 1.0
			for n := range size {
				ways = ways * float64(d.Values.Len()+n) / float64(n+1)
			}
			sets += ways
		case d.Large != nil:
			sets += choices(d.pool[d.small:], *d.Large) * choices(d.pool[:d.small], size-*d.Large)
		default:
			sets += choices(slices.Sorted(slices.Values(d.pool)), size)
		}
	}
	return sets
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
		target := d.draw()
		g = game.New(d.tiles, target)
		tiles := fingerprintOf(g.Tiles)
		key := fingerprint{tiles[0], tiles[1] + uint64(target)}
		if _, seen := d.seen[key]; !seen && !d.excluded[tiles] && (d.Split == "" || d.Split == tiles.split()) {
			d.seen[key] = struct{}{}
			return g, draws, true
		}
	}
	return g, draws, false
}

// draw puts tiles in hand, and returns a target.
func (d *dealer) draw() int {
	size, _ := d.Size.Bounds()
	if d.Size.Len() > 1 {
		size = d.from(d.Size)
	}
	d.tiles = d.tiles[:0]
	switch {
	case d.Values != nil:
		for range size {
			d.tiles = append(d.tiles, d.from(d.Values))
		}
	case d.Large != nil:
		d.pick(d.pool[d.small:], *d.Large)
		d.pick(d.pool[:d.small], size-*d.Large)
	default:
		d.pick(d.pool, size)
	}
	return d.from(d.Targets)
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
func (d *dealer) pick(pile []int, n int) {
	for i := range n {
		j := i + d.below(len(pile)-i)
		pile[i], pile[j] = pile[j], pile[i]
	}
	d.tiles = append(d.tiles, pile[:n]...)
}
