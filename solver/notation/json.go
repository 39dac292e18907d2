package notation

import (
	"bytes"
	"encoding/json"
	"strings"

	"github.com/numbers/numbers/solver/game"
)

// ParseObject reads a game from a JSON object with "target" and one of "tiles",
// "nums" and "numbers". Numbers may be strings, and other fields are ignored.
func ParseObject(text string) (Entry, error) {
	var entry Entry
	err := parseObject(text, &entry)
	return entry, err
}

func parseObject(text string, entry *Entry) (err error) {
	var object struct{ Tiles, Nums, Numbers, Target, Answer json.RawMessage }
	if err := json.Unmarshal([]byte(text), &object); err != nil {
		return game.Invalidf("not a JSON object: %v", err)
	}
	var tiles json.RawMessage
	for _, field := range [...]json.RawMessage{object.Tiles, object.Nums, object.Numbers} {
		if isNull(field) {
			continue
		}
		if tiles != nil {
			return game.Invalidf(`only one of "tiles", "nums" and "numbers" may be given`)
		}
		tiles = field
	}
	switch {
	case tiles == nil:
		return game.Invalidf(`the object has no "tiles", "nums" or "numbers"`)
	case isNull(object.Target):
		return game.Invalidf(`the object has no "target"`)
	}
	if entry.Game.Tiles, err = jsonNumbers(tiles); err != nil {
		return err
	}
	if entry.Game.Target, err = ParseNumber(strings.TrimSpace(jsonText(object.Target))); err != nil {
		return err
	}
	if object.Answer != nil {
		answer := jsonAnswer(object.Answer)
		entry.Answer = &answer
	}
	return entry.Game.Validate()
}

func isNull(value json.RawMessage) bool { return value == nil || string(value) == "null" }

// jsonText returns a string's content, or any other value as it is written,
// so that no number passes through a float.
func jsonText(value json.RawMessage) string {
	if value[0] != '"' {
		return string(value)
	}
	if !bytes.ContainsRune(value, '\\') {
		return string(value[1 : len(value)-1])
	}
	var text string
	_ = json.Unmarshal(value, &text) // it has been validated
	return text
}

// jsonNumbers reads an array of numbers, or a string that lists them.
func jsonNumbers(value json.RawMessage) (numbers []game.Number, err error) {
	items, isArray := strings.CutPrefix(string(value), "[")
	if !isArray || strings.TrimSpace(items) == "]" {
		return ParseNumbers(jsonText(value))
	}
	// Decoding again would double the cost of a line. Anything but a number, or
	// a number in quotes, fails either way.
	numbers = make([]game.Number, 0, 1+strings.Count(items, ","))
	for item := range strings.SplitSeq(strings.TrimSuffix(items, "]"), ",") {
		if item = strings.TrimSpace(item); len(item) > 1 && item[0] == '"' && item[len(item)-1] == '"' {
			item = strings.TrimSpace(item[1 : len(item)-1])
		}
		n, err := ParseNumber(item)
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, n)
	}
	return numbers, nil
}

// jsonAnswer reads an answer, which may be an array of steps.
func jsonAnswer(value json.RawMessage) string {
	var steps []string
	if value[0] != '"' && json.Unmarshal(value, &steps) == nil {
		return strings.Join(steps, "; ")
	}
	return jsonText(value)
}
