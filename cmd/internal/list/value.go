package list

import (
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

// A value is a piece of JSON. The zero value is one that is absent.
type value struct {
	gjson.Result
	name string // its key, if it is a member of an object
}

func parseValue(text string) value { return value{Result: gjson.Parse(text)} }

func (v value) isNull() bool { return v.Type == gjson.Null }

// text returns a string's content, or any other value as it is written, so that no
// number passes through a float.
func (v value) text() string {
	if v.Type == gjson.String {
		return v.Str
	}
	return v.Raw
}

// inside returns the members of an object, even two of one name, or the items of an array.
func (v value) inside() []value {
	if v.Type != gjson.JSON {
		return nil
	}
	values := make([]value, 0, 8)
	v.ForEach(func(key, inner gjson.Result) bool {
		values = append(values, value{inner, key.Str})
		return true
	})
	return values
}

func (v value) first() value { return value{Result: v.Get("0")} }

// An object is the members of one. The library's own paths will not do for it: they take the
// first of two keys, and give a meaning to marks that real keys have.
type object []value

// at returns the value at a path, which may be absent. A path that the user gave picks by case
// among keys that differ only in that.
func (o object) at(path string, given bool) (found value, err error) {
	var alike, equal int
	for i := range o {
		switch member := &o[i]; {
		case member.name == path:
			found = *member
			equal++
		case strings.EqualFold(member.name, path):
			if equal == 0 {
				found = *member
			}
			alike++
		}
	}
	if alike+equal > 1 && (!given || equal != 1) {
		return value{}, game.Invalidf("the object has %s more than once", game.Quote(path))
	}
	first, rest, goesOn := strings.Cut(path, ".")
	if found.Exists() || !goesOn {
		return found, nil
	}
	found, err = o.at(first, given)
	if err != nil {
		return value{}, err
	}
	return found.at(rest)
}

// at follows a path. In an array, a number picks an item, and a name is taken from every item.
func (v value) at(path string) (value, error) {
	items := v.inside()
	if !v.IsArray() {
		return object(items).at(path, true)
	}
	first, rest, goesOn := strings.Cut(path, ".")
	place, err := strconv.Atoi(first)
	if err != nil {
		return fromEach(items, path)
	}
	if place < 0 {
		place += len(items)
	}
	switch {
	case place < 0 || place >= len(items):
		return value{}, nil
	case goesOn:
		return items[place].at(rest)
	}
	return items[place], nil
}

// fromEach returns an array of what each item has at a path, with null for one that has nothing.
func fromEach(items []value, path string) (value, error) {
	texts, found := make([]string, len(items)), len(items) == 0
	for i, item := range items {
		inner, err := item.at(path)
		if err != nil {
			return value{}, err
		}
		texts[i] = "null"
		if inner.Exists() {
			texts[i], found = inner.Raw, true
		}
	}
	if !found {
		return value{}, nil
	}
	return parseValue("[" + strings.Join(texts, ",") + "]"), nil
}

func (v value) number(s notation.Syntax) (game.Number, error) {
	return s.ParseNumber(strings.TrimSpace(v.text()))
}

// tiles reads an array of numbers, or a string that lists them.
func (v value) tiles(s notation.Syntax) (tiles []game.Number, err error) {
	if !v.IsArray() || len(v.Raw) > MaxLine || s.Digits {
		return s.ParseTiles(v.text())
	}
	tiles = make([]game.Number, 0, game.Size+1)
	v.ForEach(func(_, item gjson.Result) bool {
		var tile game.Number
		tile, err = value{Result: item}.number(s)
		tiles = append(tiles, tile)
		return err == nil
	})
	return tiles, err
}
