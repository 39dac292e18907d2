package store

import (
	"encoding/json"
	"hash/crc32"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

// mostBytes is about the most bytes in an answer file.
const mostBytes = 800_000_000

// A layout is what the rows of a file of format 2 are for.
type layout struct {
	variant   game.Variant
	supply    *game.Supply
	low, high int // the values in a row
}

func newLayout(v game.Variant) (l *layout, err error) {
	l = &layout{variant: v.Filled()}
	l.supply, err = v.Supply()
	if err != nil {
		return nil, err
	}
	l.low, l.high, err = l.supply.Span()
	return l, err
}

// format returns the earliest that can hold the variant. A release that knows only an earlier one then
// refuses the file, and does not read its rows as if they were for other rules.
func (l *layout) format() int {
	if l.variant.Rules.IsPlain() && l.supply.Tiles()[0] > 0 {
		return rowFormat
	}
	return widerFormat
}

// rowSize is in bytes: each holds two values.
func (l *layout) rowSize() int { return (l.high - l.low + 2) / 2 }

// fileSize returns about how large the file is, and no less.
func (l *layout) fileSize() float64 {
	const pageHeader, perRow, fewestRows, spare = 16, 16 + crc32.Size, 2, 1 << 20
	// bbolt fills a page with whole rows, but runs on over more pages to hold at least two.
	row := len(appendKey(nil, rowFormat, l.supply.Largest())) + l.rowSize() + perRow
	rows := max((pageSize-pageHeader)/row, fewestRows)
	pages := (pageHeader + rows*row + pageSize - 1) / pageSize
	selections, _ := l.supply.Count(nil)
	return selections/float64(rows)*float64(pages*pageSize) + spare
}

// A storedVariant is a layout as the header holds it, in JSON.
type storedVariant struct {
	Size       string `json:"size"`
	Values     string `json:"values"`
	SmallTiles string `json:"small_tiles"`
	LargeTiles string `json:"large_tiles"`
	Targets    string `json:"targets"`
	Within     int    `json:"within"`
	MaxSteps   int    `json:"max_steps"`
	MaxResult  int    `json:"max_result"`
	UseAll     bool   `json:"use_all"`
	Fractions  bool   `json:"fractions"`
	Operators  string `json:"operators"`
	Join       bool   `json:"join,omitempty"`
	Decimals   bool   `json:"decimals,omitempty"`
	Low        int    `json:"low"`
	High       int    `json:"high"`
}

// String is the same for any two ways of writing one variant.
func (l *layout) String() string {
	v, rules := l.variant, l.variant.Rules
	small, large := v.Piles()
	stored := storedVariant{
		Size: v.Size.String(), SmallTiles: joined(small, ","), LargeTiles: joined(large, ","),
		Targets: v.Targets.String(), Low: l.low, High: l.high,
		Within: rules.MaxAway(), MaxSteps: rules.MaxSteps, MaxResult: rules.MaxResult,
		UseAll: rules.UseAll, Fractions: rules.Fractions, Operators: rules.Operators.String(),
		Join: rules.Join, Decimals: rules.Decimals,
	}
	if v.Values != nil {
		stored.Values = v.Values.String()
	}
	text, _ := json.Marshal(stored) // plain values cannot fail
	return string(text)
}

func parseLayout(text string) (*layout, error) {
	var stored storedVariant
	sound := json.Unmarshal([]byte(text), &stored) == nil
	parse := func(text string) *game.Range {
		r, err := notation.ParseRange(text, 1, true)
		if text == "" {
			return new(game.Range)
		}
		sound = sound && err == nil
		return r
	}
	operators, err := notation.ParseOperators(stored.Operators)
	v := game.Variant{Size: parse(stored.Size), Targets: parse(stored.Targets), Rules: game.Rules{
		MaxSteps: stored.MaxSteps, MaxResult: stored.MaxResult,
		UseAll: stored.UseAll, Fractions: stored.Fractions, Operators: operators,
		Join: stored.Join, Decimals: stored.Decimals,
	}}
	if stored.Within == 0 {
		v.Rules.Within = game.ExactOnly
	} else if stored.Within != game.UsualWithin {
		v.Rules.Within = stored.Within
	}
	if stored.Values != "" {
		v.Values = parse(stored.Values)
	} else {
		v.SmallTiles, v.LargeTiles = parse(stored.SmallTiles), parse(stored.LargeTiles)
	}
	if !sound || err != nil {
		return nil, errHeader
	}
	l, err := newLayout(v)
	if err != nil || l.low != stored.Low || l.high != stored.High {
		return nil, errHeader
	}
	return l, nil
}
