package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A Variant is a set of games and their rules: where the tiles come from, how many
// there are, and which targets. A nil range is as in the standard game, so the zero
// value is that.
type Variant struct {
	Size *Range // how many tiles a game has
	// SmallTiles and LargeTiles make up the pool. A tile that is listed twice is there twice.
	SmallTiles, LargeTiles *Range
	// With Values there is no pool: each tile is drawn from those, with replacement.
	Values  *Range
	Targets *Range
	// Rules cannot lock tiles.
	Rules Rules
}

var (
	standardSize       = Of(Size)
	standardSmallTiles = Between(1, MaxSmall).With(1, MaxSmall)
	standardLargeTiles = Of(25, 50, 75, 100)
	standardTargets    = Between(MinTarget, MaxTarget)
)

// Filled returns v with the standard game's ranges in place of those that are nil.
// Only Values, or with Values the pool, is left nil.
func (v Variant) Filled() Variant {
	v.Size, v.Targets = cmp.Or(v.Size, standardSize), cmp.Or(v.Targets, standardTargets)
	if v.Values == nil {
		v.SmallTiles = cmp.Or(v.SmallTiles, standardSmallTiles)
		v.LargeTiles = cmp.Or(v.LargeTiles, standardLargeTiles)
	}
	return v
}

// Limits on any variant.
const (
	mostPoolTiles = 1000 // of each size
	mostValue     = 1<<60 - 1
)

// Validate reports why v has no games, or makes no sense.
func (v Variant) Validate() error {
	v = v.Filled()
	fewest, most := v.Size.Bounds()
	switch {
	case fewest < 2 || most < fewest || most > MaxTiles:
		return Invalidf("a game has 2 to %d tiles, not %v", MaxTiles, v.Size)
	case v.Values != nil && (v.SmallTiles != nil || v.LargeTiles != nil):
		return Invalidf("tiles that are drawn from values have no pool, and so no small or large tiles to choose")
	case v.Rules.MustUse != Locked{}:
		return Invalidf("tiles that must be used are for a given game or a deal, and not for counting a variant")
	}
	if err := cmp.Or(validateRange("targets", v.Targets, 1), v.validateTiles(most)); err != nil {
		return err
	}
	return v.Rules.Validate(New(slices.Repeat([]int{1}, most), 1))
}

func validateRange(name string, r *Range, least int) error {
	if low, high := r.Bounds(); low < least || high < low || high > mostValue {
		return Invalidf("the %s must start at %d or more, and have an end, not %v", name, least, r)
	}
	return nil
}

func (v Variant) validateTiles(size int) error {
	if v.Values != nil {
		return validateRange("values", v.Values, 0)
	}
	small, large := v.SmallTiles.first(mostPoolTiles+1), v.LargeTiles.first(mostPoolTiles+1)
	switch {
	case len(large) > 0 && slices.Min(large) <= MaxSmall:
		return Invalidf("large tile %d is not over %d", slices.Min(large), MaxSmall)
	case len(large) > mostPoolTiles:
		return Invalidf("a pool has up to %d large tiles", mostPoolTiles)
	case len(small) > mostPoolTiles || len(small) > 0 && slices.Min(small) < 0:
		return Invalidf("a pool has up to %d small tiles, each from 0 up", mostPoolTiles)
	case len(small)+len(large) < size:
		return Invalidf("a pool of %d tiles cannot deal %d", len(small)+len(large), size)
	}
	return nil
}

// Piles returns the small and the large tiles of a valid variant's pool, each in
// ascending order. A small tile that is also among the large ones counts as large.
func (v Variant) Piles() (small, large []int) {
	if v.Values != nil {
		return nil, nil
	}
	v = v.Filled()
	tiles := append(v.SmallTiles.first(mostPoolTiles), v.LargeTiles.first(mostPoolTiles)...)
	slices.Sort(tiles)
	for _, tile := range tiles {
		if v.isLarge(tile) {
			large = append(large, tile)
		} else {
			small = append(small, tile)
		}
	}
	return small, large
}

// isLarge reports whether a tile of a filled variant counts as large: one over 10, unless
// the pool has it only among its small tiles.
func (v Variant) isLarge(tile int) bool {
	return tile > MaxSmall && (v.Values != nil || v.LargeTiles.Has(tile) || !v.SmallTiles.Has(tile))
}

// Large counts the large ones among some tiles of a filled variant.
func (v Variant) Large(tiles []int) (large int) {
	for _, tile := range tiles {
		if v.isLarge(tile) {
			large++
		}
	}
	return large
}

// SameTiles reports whether two valid variants draw their tiles alike.
func (v Variant) SameTiles(other Variant) bool {
	if v.Values != nil || other.Values != nil {
		return v.Values != nil && other.Values != nil && v.Values.equal(other.Values)
	}
	small, large := v.Piles()
	otherSmall, otherLarge := other.Piles()
	return slices.Equal(small, otherSmall) && slices.Equal(large, otherLarge)
}

// Equal reports whether two valid variants have the same games under the same rules, however they are written.
func (v Variant) Equal(other Variant) bool {
	v, other = v.Filled(), other.Filled()
	sameWithin := v.Rules.MaxAway() == other.Rules.MaxAway()
	v.Rules.Within = other.Rules.Within
	return sameWithin && v.Rules == other.Rules && v.Size.equal(other.Size) && v.Targets.equal(other.Targets) &&
		v.SameTiles(other)
}

// String describes a valid variant, as in "4 tiles from 1-13, targets 24, every tile used".
func (v Variant) String() string {
	v = v.Filled()
	small, large := v.Piles()
	standardSmall, _ := Variant{}.Piles()
	with := strings.Trim(fmt.Sprint(large), "[]")
	const mostSpeltOut = 8
	if len(large) > mostSpeltOut {
		with = spell(v.LargeTiles.listed)
	}
	with = cmp.Or(with, "no large tiles")
	var text string
	switch {
	case v.Values != nil:
		text = fmt.Sprintf("%v tiles from %v", v.Size, v.Values)
	case !slices.Equal(small, standardSmall):
		smalls := cmp.Or(spell(v.SmallTiles.listed), "no small tiles")
		text = fmt.Sprintf("%v tiles from a pool of %s and %s", v.Size, smalls, with)
	case !v.Size.equal(standardSize):
		text = fmt.Sprintf("%v tiles from a pool with %s", v.Size, with)
	default:
		text = "Pool with " + with
	}
	return strings.Join(append([]string{text, "targets " + v.Targets.String()}, v.Rules.departures()...), ", ")
}

// departures lists how r changes what may be played.
func (r Rules) departures() (words []string) {
	hasUsual := r.Operators&usualOperators == usualOperators // and more
	for _, rule := range []struct {
		on   bool
		text string
	}{
		{r.Operators != 0 && !hasUsual, "only " + r.Operators.String()},
		{hasUsual, "with " + (r.Operators &^ usualOperators).String()},
		{r.Join, "tiles may be joined"},
		{r.Decimals, "decimals allowed"},
		{r.InOrder, "in order"},
		{r.UseAll, "every tile used"},
		{r.Fractions, "fractions allowed"},
		{r.MaxSteps == 1, "one step at most"},
		{r.MaxSteps > 1, fmt.Sprintf("%d steps at most", r.MaxSteps)},
		{r.MaxResult > 0, fmt.Sprintf("no result past %d", r.MaxResult)},
		{r.MustUse != Locked{}, r.MustUse.tiles + " used"},
	} {
		if rule.on {
			words = append(words, rule.text)
		}
	}
	return words
}

// Restrictions describes the rules that forbid what the usual rules allow, as in
// "only + -, 3 steps at most". It is "" if there are none.
func (r Rules) Restrictions() string {
	r.Fractions, r.Join, r.Decimals = false, false, false
	if r.Operators&usualOperators == usualOperators {
		r.Operators = 0
	}
	return strings.Join(r.departures(), ", ")
}
