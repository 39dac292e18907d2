package options

import (
	"strings"

	"github.com/numbers/numbers/solver/game"
)

// namedVariants are the options that each name stands for.
var namedVariants = map[string]string{
	"standard":      "",
	"uk":            "targets=101-999 within=10",
	"24":            "size=4 values=1-13 targets=24 use-all fractions",
	"tinyzero":      "size=3-4 values=1-100 targets=10-100 use-all fractions",
	"reasoning-gym": "size=4-6 values=1-100 targets=100-999 use-all fractions",
}

var variantNames = []string{"standard", "uk", "24", "tinyzero", "reasoning-gym"}

// applyNamedVariant sets those of the variant's options that the form takes, and was not given.
func (f *Form) applyNamedVariant() error {
	if f.variantName == "24" {
		f.List.HandTarget = new(game.Int(24))
	}
	for setting := range strings.FieldsSeq(namedVariants[f.variantName]) {
		name, value, _ := strings.Cut(setting, "=")
		if o := f.Option(name); o != nil && !f.Given(o) {
			if err := o.set(f, value); err != nil {
				return err
			}
		}
	}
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
	adjusted := Form{variant: v}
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
