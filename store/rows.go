package store

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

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
	l.low, l.high, err = v.Span(l.supply)
	return l, err
}

// rowSize is in bytes: each holds two values.
func (l *layout) rowSize() int { return (l.high - l.low + 2) / 2 }

// fileSize returns about how large the file is.
func (l *layout) fileSize() float64 {
	const perRow = 16 + 4 // bbolt's index, and our checksum
	selections, _ := l.supply.Count(nil)
	return selections * float64(len(rowKey(l.supply.Largest()))+l.rowSize()+perRow)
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
	Low        int    `json:"low"`
	High       int    `json:"high"`
}

// String is the same for any two ways of writing one variant.
func (l *layout) String() string {
	v, rules := l.variant, l.variant.Rules
	small, large := v.Piles()
	stored := storedVariant{
		Size: v.Size.String(), SmallTiles: game.Of(small...).Listing(), LargeTiles: game.Of(large...).Listing(), Targets: v.Targets.String(),
		Within: rules.MaxAway(), MaxSteps: rules.MaxSteps, MaxResult: rules.MaxResult, UseAll: rules.UseAll, Fractions: rules.Fractions,
		Operators: rules.Operators.String(), Low: l.low, High: l.high,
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
		r, err := notation.ParseRange(text)
		if text == "" {
			return new(game.Range)
		}
		sound = sound && err == nil
		return r
	}
	operators, err := notation.ParseOperators(stored.Operators)
	v := game.Variant{Size: parse(stored.Size), Targets: parse(stored.Targets), Rules: game.Rules{
		MaxSteps: stored.MaxSteps, MaxResult: stored.MaxResult, UseAll: stored.UseAll, Fractions: stored.Fractions, Operators: operators,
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

// rowKey starts with the size, so that keys sort as selections do.
func rowKey(selection []int) []byte {
	key := append(make([]byte, 0, 1+2*len(selection)), byte(len(selection)))
	for _, tile := range selection {
		key = binary.BigEndian.AppendUint16(key, uint16(tile))
	}
	return key
}

func packRow(row *game.Row) []byte {
	packed := make([]byte, (len(row.Steps)+1)/2)
	for i, steps := range row.Steps {
		packed[i/2] |= byte(steps+1) << (i % 2 * 4)
	}
	return packed
}

// HasAnswers reports whether the file holds answers and may hold grades, as format 1 does.
// Otherwise it holds only rows, and no game is covered by [File.Get] or [File.Read].
func (f *File) HasAnswers() bool { return f.rows == nil }

// Variant returns the games that the file was built for.
func (f *File) Variant() game.Variant {
	if f.HasAnswers() {
		return f.header.Pool.Variant().Filled()
	}
	return f.rows.variant
}

// Holds reports whether the file's rows tell which games of a valid variant are solvable,
// and in how many steps. They may not reach all its near misses.
func (f *File) Holds(v game.Variant) bool {
	own, low, high := f.Variant(), game.MinValue, game.MaxValue
	if !f.HasAnswers() {
		low, high = f.rows.low, f.rows.high
	}
	v = v.Filled()
	v.Rules.Within = own.Rules.Within
	if own.Rules.MaxSteps == 0 {
		v.Rules.MaxSteps = 0 // a row can be shortened
	}
	first, last := v.Targets.Bounds()
	return v.Rules == own.Rules && v.SameTiles(own) && v.Size.Within(own.Size).Len() == v.Size.Len() && low <= first && last <= high
}

// Row fills dst for an ascending selection of the file's variant, or gives [ErrNotCovered].
func (f *File) Row(selection []int, dst *game.Row) error {
	if f.HasAnswers() {
		tiles, _ := game.New(selection, 0).Selection()
		var record game.Record
		err := f.Record(tiles, &record)
		record.Row(dst)
		return err
	}
	if !slices.IsSorted(selection) || f.rows.supply.Deals(selection) == 0 {
		return ErrNotCovered
	}
	packed := make([]byte, f.rows.rowSize())
	if sound, err := f.read(recordBucket, rowKey(selection), packed); err != nil {
		return err
	} else if !sound {
		return f.lost("row", tileList(selection))
	}
	dst.Reset(f.rows.low, f.rows.high)
	for i := range dst.Steps {
		dst.Steps[i] = int8(packed[i/2]>>(i%2*4)&15) - 1
	}
	if int(slices.Max(dst.Steps)) >= len(selection) {
		return f.wrap(damaged("the row for %v has more steps than its tiles allow", tileList(selection)))
	}
	return nil
}

// VerifyRow checks the row of a selection against its checksum, and against truth
// unless that is nil.
func (f *File) VerifyRow(selection []int, truth *game.Row) error {
	var row game.Row
	if err := f.Row(selection, &row); err != nil || truth == nil {
		return err
	}
	for i, steps := range row.Steps {
		if steps != truth.Steps[i] {
			return f.wrap(damaged("the row for %v is wrong about %d", tileList(selection), row.Low+i))
		}
	}
	return nil
}

type tileList []int

func (t tileList) String() string { return strings.Trim(fmt.Sprint([]int(t)), "[]") }
