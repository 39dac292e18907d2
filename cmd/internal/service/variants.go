package service

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/numbers/numbers/solver/game"
)

// namedVariants are the options that each name stands for.
var namedVariants = map[string]string{
	"uk":            "targets=101-999 within=10",
	"24":            "size=4 values=1-13 targets=24 use-all fractions",
	"tinyzero":      "size=3-4 values=1-100 targets=10-100 use-all fractions",
	"reasoning-gym": "size=4-6 values=1-100 targets=100-999 use-all fractions",
}

var variantNames = []string{"uk", "24", "tinyzero", "reasoning-gym"}

// applyNamedVariant sets those of the variant's options that r takes, and was not given.
func (r *Request) applyNamedVariant() error {
	for setting := range strings.FieldsSeq(namedVariants[r.Variant.name]) {
		name, value, _ := strings.Cut(setting, "=")
		if o := r.Option(name); o != nil && !r.Given(o) {
			if err := o.set(r, value); err != nil {
				return err
			}
		}
	}
	return nil
}

// standsAlone reports whether the options describe a variant of their own. Targets
// and near misses alone only adjust that of the answer file.
func (v VariantOptions) standsAlone() bool {
	return v.name != "" || v.Variant != game.Variant{Targets: v.Targets, Rules: game.Rules{Within: v.Rules.Within}}
}

// over returns the variant that the options mean, where the file has this one. Targets
// that have no end stop where they otherwise would.
func (v VariantOptions) over(file game.Variant) game.Variant {
	if v.standsAlone() {
		file = v.Variant
		file.Targets = nil
	}
	file = file.Filled()
	if first, last := v.Targets.Bounds(); v.Targets != nil && last == game.Endless {
		if _, top := file.Targets.Bounds(); first <= top {
			v.Targets = v.Targets.Within(game.Between(0, top))
		}
	}
	file.Targets, file.Rules.Within = cmp.Or(v.Targets, file.Targets), cmp.Or(v.Rules.Within, file.Rules.Within)
	return file
}

// VariantTarget returns the target of the named variant, if it has only one.
func (r *Request) VariantTarget() (target int, ok bool) {
	_, rest, _ := strings.Cut(namedVariants[r.Variant.name], "targets=")
	targets, _, _ := strings.Cut(rest, " ")
	target, err := strconv.Atoi(targets)
	return target, err == nil
}
