package options

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/numbers/numbers/solver/game"
)

// A namedVariant is the options that a name stands for.
type namedVariant struct {
	name, options string
	cards         bool // its tiles may be written A, J, Q and K
}

const fourFours = "size=4 targets=1-100 use-all operators=+-*/^!√ join decimals fractions digits"

var namedVariants = []namedVariant{
	{name: "standard"},
	{name: "uk", options: "targets=101-999 within=10"},
	{name: "24", options: "size=4 values=1-13 targets=24 use-all fractions", cards: true},
	{name: "tinyzero", options: "size=3-4 values=1-100 targets=10-100 use-all fractions"},
	{name: "reasoning-gym", options: "size=4-6 values=1-100 targets=100-999 use-all fractions"},
	{name: "make10", options: "size=4 values=0-9 targets=10 use-all fractions digits"},
	{name: "all-ten", options: "size=4 values=1-9 targets=1-10 use-all fractions join digits"},
	{name: "four-fours", options: fourFours + " values=4"},
	{name: "year", options: fourFours + " values=0-9"},
}

func variantNames() (names []string) {
	for _, v := range namedVariants {
		names = append(names, v.name)
	}
	return names
}

// NamedVariants returns the options that each name stands for, with "true" for a switch.
func NamedVariants() map[string]map[string]string {
	all := map[string]map[string]string{}
	for _, v := range namedVariants {
		all[v.name] = maps.Collect(v.settings)
	}
	return all
}

func (v namedVariant) settings(yield func(name, value string) bool) {
	for setting := range strings.FieldsSeq(v.options) {
		if name, value, _ := strings.Cut(setting, "="); !yield(name, cmp.Or(value, "true")) {
			return
		}
	}
}

// applyNamedVariant sets those of the variant's options that the form takes, and was not given.
func (f *Form) applyNamedVariant() error {
	at := slices.IndexFunc(namedVariants, func(v namedVariant) bool { return v.name == f.variantName })
	if at < 0 {
		return nil
	}
	var size, target int // if it has only one
	for name, value := range namedVariants[at].settings {
		if o := f.Option(name); o != nil && !f.Given(o) {
			if err := o.set(f, value); err != nil {
				return err
			}
		}
		if n, _ := strconv.Atoi(value); name == "size" {
			size = n
		} else if name == "targets" {
			target = n
		}
	}
	if size > 0 && target > 0 {
		f.List.HandTarget = new(game.Int(int64(target)))
	}
	f.List.HandSize, f.List.Cards = size, namedVariants[at].cards
	return nil
}

// adjust returns a variant as changed by the options that were given. A named one starts afresh.
func (f *Form) adjust(v game.Variant) game.Variant {
	if f.variantName != "" {
		return endingBy(f.Variant(), game.MaxTarget)
	}
	// Tiles come from values or from a pool, so to ask for the one is to leave the other.
	if given := f.variant; given.Values != nil {
		v.SmallTiles, v.LargeTiles = nil, nil
	} else if given.SmallTiles != nil || given.LargeTiles != nil {
		v.Values = nil
	}
	adjusted := Form{variant: v, given: f.given}
	adjusted.Search.Rules = v.Rules
	for _, s := range f.given {
		if s.Heading == Shape || s.Heading == Rules {
			_ = s.set(&adjusted, s.text) // it has been read once already
		}
	}
	_, last := v.Filled().Targets.Bounds()
	return endingBy(adjusted.Variant(), last)
}

// endingBy has targets that are given with no end stop where they otherwise would.
func endingBy(v game.Variant, last int) game.Variant {
	if first, end := v.Targets.Bounds(); v.Targets != nil && end == game.Endless && first <= last {
		v.Targets = v.Targets.Intersect(game.Between(0, last))
	}
	return v
}
