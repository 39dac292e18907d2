// Package params turns named values into the libraries' options. Flags and
// query strings both come through here, so they mean the same.
package params

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/store/stats"
)

// A Set reads values by name, and keeps the first fault for [Set.Err].
type Set struct {
	lookup func(name string) (value string, given bool)
	prefix string // before a name in a message
	err    error
}

// New returns the values that lookup knows.
func New(prefix string, lookup func(name string) (value string, given bool)) *Set {
	return &Set{lookup: lookup, prefix: prefix}
}

// Err returns the first fault, which matches [game.ErrInvalid].
func (s *Set) Err() error { return s.err }

func (s *Set) refuse(name, wants, got string) {
	if s.err == nil {
		s.err = game.Invalidf("%s%s takes %s, not %.40q", s.prefix, name, wants, got)
	}
}

// Bool reads a switch, which is on if it is given with no value.
func (s *Set) Bool(name string) bool {
	text, given := s.lookup(name)
	if !given || text == "" {
		return given
	}
	on, err := strconv.ParseBool(text)
	if err != nil {
		s.refuse(name, "true or false", text)
	}
	return on
}

// Int reads a decimal number that is at least least.
func (s *Set) Int(name string, least, otherwise int) int {
	return s.IntBetween(name, least, math.MaxInt, otherwise)
}

// IntBetween reads a decimal number from least to most.
func (s *Set) IntBetween(name string, least, most, otherwise int) int {
	text, given := s.lookup(name)
	if !given {
		return otherwise
	}
	n, err := strconv.Atoi(text)
	if err == nil && least <= n && n <= most {
		return n
	}
	wants := "a whole number from " + strconv.Itoa(least)
	if most < math.MaxInt || n == math.MaxInt {
		wants += " to " + strconv.Itoa(most)
	}
	s.refuse(name, wants, text)
	return otherwise
}

func (s *Set) optionalInt(name string) *int {
	if _, given := s.lookup(name); given {
		return new(s.Int(name, 0, 0))
	}
	return nil
}

// Tiles reads a list such as "25,50".
func (s *Set) Tiles(name string) []int {
	text, given := s.lookup(name)
	if !given {
		return nil
	}
	numbers, err := notation.ParseNumbers(text)
	tiles := make([]int, len(numbers))
	for i, n := range numbers {
		tile, small := n.Int64()
		if tiles[i] = int(tile); !small {
			tiles = nil
			break
		}
	}
	if err != nil || len(tiles) == 0 {
		s.refuse(name, "tiles such as 25,50", text)
	}
	return tiles
}

// Choice reads one of choices. The first is the default.
func (s *Set) Choice(name string, choices ...string) string {
	text, given := s.lookup(name)
	if given && slices.Contains(choices, text) {
		return text
	}
	if given {
		s.refuse(name, OneOf(choices), text)
	}
	return choices[0]
}

// OneOf lists the choices that have a name: "a, b or c".
func OneOf(choices []string) string {
	named := slices.DeleteFunc(slices.Clone(choices), func(c string) bool { return c == "" })
	last := len(named) - 1
	if last == 0 {
		return named[0]
	}
	return strings.Join(named[:last], ", ") + " or " + named[last]
}

// Rules reads within, max-steps, use-all and fractions.
func (s *Set) Rules() game.Rules {
	return game.Rules{
		Within:    cmp.Or(s.Int("within", 0, game.UsualWithin), game.ExactOnly),
		MaxSteps:  s.Int("max-steps", 1, 0),
		UseAll:    s.Bool("use-all"),
		Fractions: s.Bool("fractions"),
	}
}

// Filter reads large, tiles and targets.
func (s *Set) Filter() stats.Filter {
	f := stats.Filter{Large: s.optionalInt("large"), Tiles: s.Tiles("tiles")}
	text, given := s.lookup("targets")
	if !given {
		return f
	}
	low, high, isRange := strings.Cut(text, "-")
	if !isRange {
		high = low
	}
	var lowErr, highErr error
	f.MinTarget, lowErr = strconv.Atoi(low)
	f.MaxTarget, highErr = strconv.Atoi(high)
	if lowErr != nil || highErr != nil || f.MinTarget == 0 || f.MaxTarget == 0 {
		s.refuse("targets", "a target or a range within 100-999", text)
	}
	return f
}

// Query reads a filter, and steps, away, unsolvable, min-peak, sort and limit.
func (s *Set) Query() stats.Query {
	q := stats.Query{
		Filter:     s.Filter(),
		Steps:      s.optionalInt("steps"),
		Unsolvable: s.Bool("unsolvable"),
		MinPeak:    int64(s.Int("min-peak", 0, 0)),
		ByPeak:     s.Choice("sort", "", "peak") == "peak",
		Limit:      s.Int("limit", 1, 0),
	}
	if away, _ := s.lookup("away"); away == "none" {
		q.None = true
	} else {
		q.Away = s.optionalInt("away")
	}
	return q
}

// Deal reads count, seed, large, solvable, unsolvable and difficulty.
func (s *Set) Deal() puzzle.DealOptions {
	opts := puzzle.DealOptions{
		Count:      s.Int("count", 1, 1),
		Seed:       rand.Uint64(),
		Large:      s.optionalInt("large"),
		Difficulty: s.IntBetween("difficulty", 1, puzzle.MaxDifficulty, 0),
	}
	if text, given := s.lookup("seed"); given {
		var err error
		if opts.Seed, err = strconv.ParseUint(text, 10, 64); err != nil {
			s.refuse("seed", "a whole number from 0 to 2^64-1", text)
		}
	}
	solvable, unsolvable := s.Bool("solvable"), s.Bool("unsolvable")
	if solvable != unsolvable {
		opts.Solvable = &solvable
	} else if solvable && s.err == nil {
		s.err = game.Invalidf("%ssolvable and %[1]sunsolvable rule each other out", s.prefix)
	}
	return opts
}
