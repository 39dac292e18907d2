package list

import (
	"bytes"
	"cmp"
	"encoding/json"
	"strings"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

// ParseObject reads a game from a JSON object, as the options say.
func (o *Options) ParseObject(text []byte) (entry Entry, err error) {
	err = o.readObject(text, &entry)
	return entry, err
}

// An object keeps every member, where a plain struct or map would fold the case of
// keys, or drop one of two that are equal.
type object []member

type member struct {
	name  string
	value value
}

// decodeObject lists the members of a JSON object, in no set order.
func decodeObject(text []byte) (object, error) {
	var byKey map[key]value
	err := json.Unmarshal(text, &byKey)
	members := make(object, 0, len(byKey))
	for k, v := range byKey {
		members = append(members, member{*k.name, v})
	}
	return members, err
}

// A key is equal to no other, so a map keeps both of two members with one name.
type key struct{ name *string }

func (k *key) UnmarshalText(text []byte) error {
	k.name = new(string(text))
	return nil
}

// A value is valid JSON. Unlike json.RawMessage, it is not a copy: json.Unmarshal
// hands out pieces of its input, and that is not reused here.
type value []byte

func (v *value) UnmarshalJSON(text []byte) error {
	*v = text
	return nil
}

func (v value) isNull() bool { return v == nil || string(v) == "null" }

// text returns a string's content, or any other value as it is written, so that no
// number passes through a float.
func (v value) text() string {
	if v[0] != '"' {
		return string(v)
	}
	if !bytes.ContainsRune(v, '\\') {
		return string(v[1 : len(v)-1])
	}
	var text string
	_ = json.Unmarshal(v, &text) // it is valid
	return text
}

// member returns the value of a field, or nil. A name that the user gave may be a
// path, and picks by case among keys that differ only in that.
func (o object) member(name string, given bool) (value, error) {
	var (
		found        value
		alike, equal int
	)
	for _, m := range o {
		switch {
		case m.name == name:
			found = m.value
			equal++
		case strings.EqualFold(m.name, name):
			if equal == 0 {
				found = m.value
			}
			alike++
		}
	}
	if alike+equal > 1 && (!given || equal != 1) {
		return nil, game.Invalidf("the object has %s more than once", quote(name))
	}
	if first, rest, isPath := strings.Cut(name, "."); found == nil && isPath {
		outer, err := o.member(first, given)
		if inner, notObject := decodeObject(outer); notObject == nil {
			return inner.member(rest, given)
		}
		return nil, err
	}
	return found, nil
}

// need returns a field that must be there.
func (o object) need(given, usual, advice string) (value, error) {
	name := cmp.Or(given, usual)
	v, err := o.member(name, given != "")
	if err == nil && v.isNull() {
		err = game.Invalidf("the object has no %s%s", quote(name), advice)
	}
	return v, err
}

func (o *Options) readObject(text []byte, entry *Entry) error {
	if bytes.HasPrefix(text, []byte("[")) && !o.namesFields() {
		var err error
		entry.Game, err = o.ParseGame(string(text))
		return err
	}
	members, err := decodeObject(text)
	if err != nil && bytes.HasPrefix(text, []byte("{")) {
		return game.Invalidf("not a JSON object: %v", err)
	}
	if err != nil {
		return game.Invalidf("%s is not a JSON object", quote(string(text)))
	}
	for _, name := range o.Keep {
		v, err := members.member(name, true)
		if err != nil {
			return err
		}
		if v == nil {
			v = value("null")
		}
		entry.Kept = append(entry.Kept, Field{Text: v.text(), JSON: v[0] != '"'})
	}
	answer, err := members.member(cmp.Or(o.AnswerField, "answer"), o.AnswerField != "")
	if err != nil {
		return err
	}
	if answer != nil {
		entry.Answer, entry.Parts = new(answer.answer()), answer.parts()
	}
	entry.Game, err = o.gameIn(members)
	return cmp.Or(err, o.Validate(entry.Game))
}

func (o *Options) gameIn(members object) (g game.Game, err error) {
	if o.GameField != "" {
		v, err := members.need(o.GameField, "", "")
		if err != nil {
			return g, err
		}
		if v[0] != '[' {
			return o.ParseGame(v.text())
		}
		numbers, err := v.tiles(o.Syntax)
		g, invalid := o.GameOf(numbers)
		return g, cmp.Or(err, invalid)
	}
	g.Tiles, err = o.tilesIn(members)
	if err != nil {
		return g, err
	}
	if o.Target != nil {
		g.Target = *o.Target
		return g, nil
	}
	target, err := members.need(o.TargetField, "target", ": give --target or --target-field")
	if err == nil {
		g.Target, err = target.number(o.Syntax)
	}
	return g, err
}

func (o *Options) tilesIn(members object) (tiles []game.Number, err error) {
	for _, name := range o.TilesFields {
		v, err := members.need(name, "", "")
		if err != nil {
			return nil, err
		}
		if len(o.TilesFields) == 1 {
			return v.tiles(o.Syntax)
		}
		tile, err := v.number(o.Syntax)
		tiles = append(tiles, tile)
		if err != nil {
			return nil, err
		}
	}
	if tiles != nil {
		return tiles, nil
	}
	var list value
	for _, name := range listNames {
		if v, err := members.member(name, false); err != nil {
			return nil, err
		} else if !v.isNull() && list != nil {
			return nil, game.Invalidf(`only one of "tiles", "nums" and "numbers" may be given: ` +
				`choose one with --tiles-field`)
		} else if !v.isNull() {
			list = v
		}
	}
	if list == nil {
		return nil, game.Invalidf(`the object has no "tiles", "nums" or "numbers": name the field with --tiles-field`)
	}
	return list.tiles(o.Syntax)
}

func (v value) number(s notation.Syntax) (game.Number, error) {
	return s.ParseNumber(strings.TrimSpace(v.text()))
}

// tiles reads an array of numbers, or a string that lists them.
func (v value) tiles(s notation.Syntax) ([]game.Number, error) {
	if v[0] != '[' {
		return s.ParseTiles(v.text())
	}
	items := v.texts()
	tiles := make([]game.Number, len(items))
	for i, item := range items {
		var err error
		tiles[i], err = s.ParseNumber(item)
		if err != nil {
			return nil, err
		}
	}
	return tiles, nil
}

// texts returns the text of each item of an array.
func (v value) texts() (texts []string) {
	if !bytes.ContainsAny(v[1:], `"[`) {
		return notation.Fields(string(v)) // plain numbers need no decoding
	}
	var items []value
	_ = json.Unmarshal(v, &items) // it is a valid array
	for _, item := range items {
		texts = append(texts, strings.TrimSpace(item.text()))
	}
	return texts
}

// answer reads an answer, which may be an array of steps.
func (v value) answer() string {
	var steps []string
	if v[0] != '"' && json.Unmarshal(v, &steps) == nil {
		return strings.Join(steps, "; ")
	}
	return v.text()
}

// parts returns the answers in an array, or nil for anything else.
func (v value) parts() []string {
	var items []value
	if v[0] != '[' || json.Unmarshal(v, &items) != nil {
		return nil
	}
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = item.answer()
	}
	return parts
}

// Samples returns the separate answers of an entry whose answer is an array, as JSON
// or in a cell of CSV; or else nil.
func (e *Entry) Samples() []string {
	if e.Parts != nil || e.Answer == nil || *e.Answer == "" {
		return e.Parts
	}
	return value(*e.Answer).parts()
}
