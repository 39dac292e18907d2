package options

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/numbers/numbers/cmd/internal/pattern"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/solver/puzzle"
)

// A setter reads an option's text into a form.
type setter func(f *Form, text string) error

// wants says what an option takes, in place of what it was given.
type wants string

func (w wants) Error() string { return string(w) }

// into returns a setter that parses text into a field.
func into[T any](field func(*Form) *T, parse func(string) (T, error)) setter {
	return func(f *Form, text string) (err error) {
		*field(f), err = parse(text)
		return err
	}
}

// optional is into for a field that is nil unless the option is given.
func optional[T any](field func(*Form) **T, parse func(string) (T, error)) setter {
	return into(field, func(text string) (*T, error) {
		value, err := parse(text)
		return &value, err
	})
}

// toggle reads a switch, which is on if it is given with no value.
func toggle(field func(*Form) *bool) setter { return into(field, parseSwitch) }

func parseSwitch(text string) (bool, error) {
	on, err := strconv.ParseBool(text)
	if err != nil && text != "" {
		return false, wants("true or false")
	}
	return on || text == "", nil
}

// whole reads a number in decimal, so 010 is ten.
func whole(least int) func(string) (int, error) {
	return func(text string) (int, error) {
		n, err := strconv.Atoi(text)
		switch {
		case err == nil && n >= least:
			return n, nil
		case n == math.MaxInt:
			return 0, wants(fmt.Sprintf("a whole number from %d to %d", least, n))
		}
		return 0, wants(fmt.Sprint("a whole number from ", least))
	}
}

// from reads a range, in which "up to N" starts at least.
func from(least int) func(string) (*game.Range, error) {
	return func(text string) (*game.Range, error) { return notation.ParseRange(text, least, true) }
}

func parseValues(text string) (*game.Range, error) { return notation.ParseRange(text, 1, false) }

// anyOf lists choices as "a, b or c".
func anyOf(choices []string) string {
	last := len(choices) - 1
	if last == 0 {
		return choices[0]
	}
	return strings.Join(choices[:last], ", ") + " or " + choices[last]
}

func oneOf[T ~string](choices []string) func(string) (T, error) {
	return func(text string) (T, error) {
		if !slices.Contains(choices, text) {
			return "", unknownWord{text, choices}
		}
		return T(text), nil
	}
}

// orBlank also takes "", for the default.
func orBlank(parse func(string) (string, error)) func(string) (string, error) {
	return func(text string) (string, error) {
		if text == "" {
			return "", nil
		}
		return parse(text)
	}
}

// listOf reads words with commas between, each of them once. One that has a comma goes in quotes, as in CSV.
func listOf[T comparable](parse func(string) (T, error)) func(string) ([]T, error) {
	return func(text string) (items []T, err error) {
		row := csv.NewReader(strings.NewReader(strings.ReplaceAll(strings.Trim(text, "[]"), "\n", " ")))
		row.LazyQuotes, row.TrimLeadingSpace = true, true
		words, err := row.Read()
		if err != nil {
			words = []string{text} // which is empty, and so is refused
		}
		for _, word := range words {
			item, err := parse(strings.Trim(word, ` "`))
			if err != nil {
				return nil, err
			}
			if slices.Contains(items, item) {
				return nil, wants("each name once")
			}
			items = append(items, item)
		}
		return items, nil
	}
}

func anyText(text string) (string, error) { return text, nil }

func named(what wants) func(string) (string, error) {
	return func(text string) (string, error) {
		if text == "" {
			return "", what
		}
		return text, nil
	}
}

var (
	anyNumbers  = notation.Syntax{Positions: true, Fractions: true}
	parseFields = listOf(named("the names of fields"))
)

// tileSyntax reads any number, and tiles as the form's games are written.
func (f *Form) tileSyntax() notation.Syntax {
	syntax := anyNumbers
	syntax.Digits, syntax.Cards = f.List.Digits, f.List.Cards
	return syntax
}

func setTiles(f *Form, text string) (err error) {
	f.Tiles, err = f.tileSyntax().ParseTiles(text)
	return err
}

func (f *Form) parseTiles(text string) (tiles []game.Number, err error) {
	for _, field := range notation.Fields(text) {
		some, bad := f.tileSyntax().ParseTiles(field)
		tiles, err = append(tiles, some...), cmp.Or(err, bad)
	}
	if err != nil || tiles == nil {
		return nil, wants("tiles such as 25,50")
	}
	return tiles, nil
}

func poolTiles(place func(*puzzle.Filter) *[]int) setter {
	return func(f *Form, text string) error {
		numbers, err := f.parseTiles(text)
		for _, n := range numbers {
			tile, small := n.Int64()
			*place(&f.filter) = append(*place(&f.filter), int(tile))
			if !small {
				return wants("tiles such as 25,50")
			}
		}
		return err
	}
}

func setLocked(f *Form, text string) error {
	tiles, err := f.parseTiles(text)
	f.Search.Rules.MustUse = game.Lock(tiles...)
	return err
}

func setDecimals(f *Form, text string) (err error) {
	rules := &f.Search.Rules
	rules.Decimals, err = parseSwitch(text)
	// If fractions were turned off by name, the rules refuse the two together.
	isSaid := slices.ContainsFunc(f.given, func(s setting) bool { return s.Name == "fractions" })
	rules.Fractions = rules.Fractions || rules.Decimals && !isSaid
	return err
}

func parseTarget(text string) (game.Number, error) {
	return anyNumbers.ParseNumber(strings.TrimSpace(text))
}

func parseWithin(text string) (int, error) {
	within, err := whole(0)(text)
	if within == 0 {
		return game.ExactOnly, err
	}
	return within, err
}

func parseTimeout(text string) (time.Duration, error) {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	timeout, err := time.ParseDuration(text)
	if err != nil || timeout < 0 {
		return 0, wants("a time such as 5s or 2m")
	}
	return timeout, nil
}

func setSeed(f *Form, text string) (err error) {
	f.deal.Seed, err = strconv.ParseUint(text, 10, 64)
	f.deal.Seeded = true
	if err != nil {
		return wants("a whole number from 0 to 2^64-1")
	}
	return nil
}

func parseEffort(text string) (float64, error) {
	effort, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(effort) {
		return 0, wants("a number such as -1.5")
	}
	return effort, nil
}

// setExcluded reads sets of tiles, as in "3,4,9;1,2,3,4".
func setExcluded(f *Form, text string) error {
	for set := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ';' }) {
		tiles, err := f.parseTiles(set)
		if err != nil {
			return wants("sets of tiles such as 3,4,9;1,2,3,4")
		}
		f.filter.Exclude = append(f.filter.Exclude, tiles)
	}
	return nil
}

// setAway reads a range in which "none" may be one of the parts.
func setAway(f *Form, text string) (err error) {
	distances := strings.Replace(text, "none", "", 1)
	f.filter.None = distances != text
	if !f.filter.None || strings.Trim(distances, ", ") != "" {
		f.filter.Away, err = from(0)(distances)
	}
	return err
}

// setSolvable serves both of two switches that must not both be on.
func setSolvable(solvable bool) setter {
	return func(f *Form, text string) error {
		on, err := parseSwitch(text)
		if err != nil || !on {
			return err
		}
		if f.filter.Wants(!solvable) {
			return game.Invalidf("%s and %s rule each other out", f.spell("solvable"), f.spell("unsolvable"))
		}
		f.filter.Solvable = &solvable
		return nil
	}
}

// pile reads some tiles of a pool, which may be none.
func pile(least int) func(string) (*game.Range, error) {
	return func(text string) (*game.Range, error) {
		if text == "none" {
			return new(game.Range), nil
		}
		return from(least)(text)
	}
}

func parseGamePattern(text string) (*pattern.Pattern, error) {
	p, err := pattern.Compile(text)
	if err == nil && p.Group("tiles") < 0 {
		err = errors.New(`it needs a group named tiles, as in 'Make (?P<target>\d+) from (?P<tiles>[\d, ]+)'`)
	}
	return p, err
}
