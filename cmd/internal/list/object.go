package list

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"golang.org/x/text/transform"

	"github.com/numbers/numbers/solver/game"
)

// ParseObject reads a game from a JSON object, as the options say.
func (o *Options) ParseObject(text []byte) (entry Entry, err error) {
	err = o.readObject(text, &entry)
	return entry, err
}

// A document is an object that holds a game.
type document struct {
	value
	members object
}

func newDocument(text []byte) document {
	v := parseValue(string(text))
	return document{v, v.inside()}
}

func (o *Options) readObject(text []byte, entry *Entry) (err error) {
	switch {
	case bytes.HasPrefix(text, []byte("[")) && !o.namesFields():
		entry.Game, err = o.ParseGame(string(text))
		return err
	case !bytes.HasPrefix(text, []byte("{")):
		return game.Invalidf("%s is not a JSON object", game.Quote(string(text)))
	case !isJSON(text):
		text, _, _ = transform.Bytes(new(nullForNaN), text) // it never fails
		if err := json.Unmarshal(text, new(json.RawMessage)); err != nil {
			return game.Invalidf("not a JSON object: %v", err)
		}
	}
	return o.readDocument(newDocument(text), entry)
}

// isJSON saves a sixth of the work on a typical reply. The quicker check has no limit on depth,
// so it gets only text that is too short to pass the standard library's limit.
func isJSON(text []byte) bool {
	const mostDepth = 10_000
	if len(text) <= 2*mostDepth {
		return gjson.ValidBytes(text)
	}
	return json.Valid(text)
}

// readStart reads the members that are whole in the start of an object.
func (o *Options) readStart(text []byte, entry *Entry) error {
	d := newDocument(text)
	d.members = slices.DeleteFunc(d.members, func(v value) bool { return v.Index+len(v.Raw) >= len(text) })
	return o.readDocument(d, entry)
}

func (o *Options) readDocument(d document, entry *Entry) (err error) {
	for _, path := range o.Keep {
		v, err := d.members.at(path, true)
		if err != nil {
			return err
		}
		if !v.Exists() {
			v.Raw = "null"
		}
		entry.Kept = append(entry.Kept, Field{Text: v.text(), JSON: v.Type != gjson.String})
	}
	if o.Games != nil {
		return o.readSheet(entry, func(i int, entry *Entry) error {
			answer, err := d.members.at(o.Questions[i], true)
			if !answer.Exists() {
				return cmp.Or(err, game.Invalidf("the object has no %.80q", o.Questions[i]))
			}
			return o.readAnswer(answer, o.Questions[i], entry)
		})
	}
	entry.Game, err = o.gameIn(d)
	if err != nil || !o.Answers {
		return err
	}
	answer, err := d.members.at(o.answerName(), o.AnswerField != "")
	if !answer.Exists() {
		return err
	}
	return o.readAnswer(answer, o.answerName(), entry)
}

// need returns a field that must be there.
func (d document) need(path string, w wish) (value, error) {
	v, err := d.members.at(path, true)
	if err == nil && v.isNull() && v.Exists() {
		err = game.Invalidf("%.80q is null or NaN", path)
	} else if err == nil && v.isNull() {
		err = game.Invalidf("the object has no %.80q%s", path, d.advice(w))
	}
	return v, err
}

// advice names the fields that might do. An object that lacks one may instead hold a whole list.
func (d document) advice(w wish) string {
	if rows := rowsWish.advice(d.value, ""); rows != "" && w.flag == tilesWish.flag {
		return rows + strings.Replace(w.advice(d.value, ""), "; try", ", or if it is one game,", 1)
	}
	return w.advice(d.value, "")
}

func (o *Options) gameIn(d document) (g game.Game, err error) {
	if o.GameField != "" {
		return o.wholeGameIn(d)
	}
	g.Tiles, err = o.tilesIn(d)
	if err != nil {
		return g, err
	}
	target, err := d.members.at(o.targetName(), o.TargetField != "")
	switch usual := o.TargetFor(g.Tiles); {
	case o.Target != nil, err == nil && target.isNull() && o.TargetField == "" && usual != nil:
		g.Target, err = *usual, nil
	case err != nil:
	case target.isNull() && target.Exists():
		err = game.Invalidf("%s is null or NaN, so the game has no target", game.Quote(o.targetName()))
	case target.isNull():
		err = game.Invalidf("the object has no %s: %s%s",
			game.Quote(o.targetName()), o.withoutTargets(), d.advice(targetWish))
	default:
		g.Target, err = target.number(o.Syntax)
	}
	return g, cmp.Or(err, o.validate(g))
}

func (o *Options) wholeGameIn(d document) (game.Game, error) {
	w := tilesWish
	w.flag = "--game-field"
	v, err := d.need(o.GameField, w)
	if err != nil {
		return game.Game{}, err
	}
	if !v.IsArray() || o.Digits || o.GamePattern != nil {
		return o.wholeGame(v.text())
	}
	numbers, err := v.tiles(o.Syntax)
	g, invalid := o.GameOf(numbers)
	return g, cmp.Or(err, invalid)
}

func (o *Options) tilesIn(d document) (tiles []game.Number, err error) {
	for _, path := range o.TilesFields {
		v, err := d.need(path, tilesWish)
		if err != nil {
			return nil, err
		}
		if len(o.TilesFields) == 1 {
			return v.tiles(o.Syntax)
		}
		tile, err := v.number(o.Syntax)
		if err != nil {
			return nil, err
		}
		tiles = append(tiles, tile)
	}
	if tiles != nil {
		return tiles, nil
	}
	var list value
	for _, name := range listNames {
		switch v, err := d.members.at(name, false); {
		case err != nil:
			return nil, err
		case !v.Exists(), v.isNull() && list.Exists():
		case !list.isNull():
			return nil, game.Invalidf(`only one of "tiles", "nums" and "numbers" may be given: ` +
				`choose one with --tiles-field`)
		default:
			list = v
		}
	}
	if list.isNull() && list.Exists() {
		return nil, game.Invalidf("%s is null or NaN, so the game has no tiles", game.Quote(list.name))
	}
	if list.isNull() {
		return nil, game.Invalidf(`the object has no "tiles", "nums" or "numbers"%s`,
			cmp.Or(d.advice(tilesWish), ": name the field with --tiles-field"))
	}
	return list.tiles(o.Syntax)
}
