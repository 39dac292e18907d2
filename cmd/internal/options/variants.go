package options

import (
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
