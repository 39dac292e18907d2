package service

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/solver/puzzle"
)

// A setter reads an option's text into a request.
type setter func(r *Request, text string) error

// wants says what an option takes, in place of what it was given.
type wants string

func (w wants) Error() string { return string(w) }

// into returns a setter that parses text into a field.
func into[T any](field func(*Request) *T, parse func(string) (T, error)) setter {
	return func(r *Request, text string) (err error) {
		*field(r), err = parse(text)
		return err
	}
}

// optional is into for a field that is nil unless the option is given.
func optional[T any](field func(*Request) **T, parse func(string) (T, error)) setter {
	return into(field, func(text string) (*T, error) {
		value, err := parse(text)
		return &value, err
	})
}

// toggle reads a switch, which is on if it is given with no value.
func toggle(field func(*Request) *bool) setter { return into(field, parseSwitch) }

func parseSwitch(text string) (bool, error) {
	on, err := strconv.ParseBool(text)
	if err != nil && text != "" {
		return false, wants("true or false")
	}
	return on || text == "", nil
}

func whole(least int) func(string) (int, error) { return between(least, math.MaxInt) }

// between reads decimal only, where the flag library would take 010 for 8.
func between(least, most int) func(string) (int, error) {
	return func(text string) (int, error) {
		n, err := strconv.Atoi(text)
		if err == nil && least <= n && n <= most {
			return n, nil
		}
		if most < math.MaxInt || n == math.MaxInt {
			return 0, wants("a whole number from " + strconv.Itoa(least) + " to " + strconv.Itoa(most))
		}
		return 0, wants("a whole number from " + strconv.Itoa(least))
	}
}

func span(field func(*Request) **game.Range) setter { return into(field, notation.ParseRange) }

func oneOf[T ~string](choices []string) func(string) (T, error) {
	return func(text string) (T, error) {
		if !slices.Contains(choices, text) {
			return "", wants(OneOf(choices))
		}
		return T(text), nil
	}
}

// orBlank also takes "", for the default.
func orBlank[T ~string](parse func(string) (T, error)) func(string) (T, error) {
	return func(text string) (T, error) {
		if text == "" {
			return "", nil
		}
		return parse(text)
	}
}

// listOf reads words with commas between, each of them once.
func listOf[T comparable](parse func(string) (T, error)) func(string) ([]T, error) {
	return func(text string) (list []T, err error) {
		for word := range strings.SplitSeq(strings.Trim(text, "[]"), ",") {
			item, err := parse(strings.Trim(word, ` "`))
			if err != nil {
				return nil, err
			}
			if slices.Contains(list, item) {
				return nil, wants("each name once")
			}
			list = append(list, item)
		}
		return list, nil
	}
}

func named(what wants) func(string) (string, error) {
	return func(text string) (string, error) {
		if text == "" {
			return "", what
		}
		return text, nil
	}
}

func parseTiles(text string) ([]game.Number, error) {
	tiles, err := notation.Fractions.ParseNumbers(text)
	if err != nil || len(tiles) == 0 {
		return nil, wants("tiles such as 25,50")
	}
	return tiles, nil
}

func parsePoolTiles(text string) (tiles []int, err error) {
	numbers, err := parseTiles(text)
	for _, n := range numbers {
		tile, small := n.Int64()
		tiles = append(tiles, int(tile))
		if !small {
			return nil, wants("tiles such as 25,50")
		}
	}
	return tiles, err
}

func parseLocked(text string) (game.Locked, error) {
	tiles, err := parseTiles(text)
	return game.Lock(tiles...), err
}

func parseTarget(text string) (game.Number, error) {
	return notation.Fractions.ParseNumber(strings.TrimSpace(text))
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

func parseSeed(text string) (uint64, error) {
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, wants("a whole number from 0 to 2^64-1")
	}
	return seed, nil
}

// setAway reads a range in which "none" may be one of the parts.
func setAway(r *Request, text string) (err error) {
	distances := strings.Replace(text, "none", "", 1)
	r.Question.Only.None = distances != text
	if !r.Question.Only.None || strings.Trim(distances, ", ") != "" {
		r.Question.Only.Away, err = notation.ParseRange(distances)
	}
	return err
}

// setSolvable serves both of two switches that must not both be on.
func setSolvable(solvable bool) setter {
	return func(r *Request, text string) error {
		on, err := parseSwitch(text)
		if err != nil || !on {
			return err
		}
		if r.Deal.Solvable != nil && *r.Deal.Solvable != solvable {
			return game.Invalidf("%s and %s rule each other out", r.name("solvable"), r.name("unsolvable"))
		}
		r.Deal.Solvable = &solvable
		return nil
	}
}

// parsePile reads some tiles of a pool, which may be none.
func parsePile(text string) (*game.Range, error) {
	if text == "none" {
		return new(game.Range), nil
	}
	return notation.ParseRange(text)
}

func parseWays(text string) (puzzle.Ways, error) {
	words, err := listOf(oneOf[string](puzzle.WayNames()))(text)
	if err != nil {
		return 0, err
	}
	return puzzle.WaysOf(words...)
}
