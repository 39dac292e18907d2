package list

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/numbers/numbers/solver/game"
)

// readAnswer takes an entry's answer from the value of a field.
func (o *Options) readAnswer(v value, field string, entry *Entry) error {
	isChat := v.isChat()
	if isChat && o.Samples {
		return game.Invalidf("%s is a chat, which is one answer: drop --samples", game.Quote(field))
	}
	if isChat || !v.IsArray() {
		answer, err := v.answer(field)
		entry.Answer = &answer
		return err
	}
	items := v.inside()
	entry.Parts = make([]string, len(items))
	for i, item := range items {
		part, err := item.answer(field)
		if err != nil {
			return err
		}
		entry.Parts[i] = part
		if item.IsArray() && !o.Samples {
			return game.Invalidf("%s holds arrays: if they are separate answers, give --samples; "+
				"or pick one, as in --answer-field %s.0", game.Quote(field), field)
		}
		if o.Prose && item.IsArray() && !item.isChat() && len(item.inside()) > 1 {
			return game.Invalidf("%s holds arrays of replies: pick one, as in --answer-field %s.0", game.Quote(field),
				field)
		}
	}
	entry.Answer = new(strings.Join(entry.Parts, "; "))
	return nil
}

// readCell takes an entry's answer from a table, where a chat or an array of them is written out as text.
func (o *Options) readCell(cell, column string, entry *Entry) error {
	if !strings.HasPrefix(strings.TrimLeft(cell, "[ \n"), "{") || cell[0] != '[' {
		entry.Answer = &cell
		return nil
	}
	if !isJSON([]byte(cell)) || o.readAnswer(parseValue(cell), column, entry) != nil {
		return game.Invalidf("column %s holds objects that are not a chat in JSON: "+
			"save the table as JSON Lines, and name the answer with --answer-field", game.Quote(column))
	}
	return nil
}

// answer reads one answer: text, a number, an array of steps or a chat. Null is an empty one.
func (v value) answer(field string) (string, error) {
	switch {
	case v.isNull():
		return "", nil
	case v.isText():
		return v.text(), nil
	case v.isChat():
		return v.lastReply(field)
	}
	items := v.inside()
	if !v.IsArray() || slices.ContainsFunc(items, func(step value) bool { return !step.isText() }) {
		return "", game.Invalidf("%s is not text, steps or a chat%s", game.Quote(field), answerWish.advice(v, field))
	}
	steps := make([]string, len(items))
	for i, step := range items {
		steps[i] = step.text()
	}
	return strings.Join(steps, "; "), nil
}

func (v value) isText() bool { return v.Type == gjson.String || v.Type == gjson.Number }

// overlong stands in for the answer of a line that is too long to hold. It is too long for the judge too.
func overlong() string { return strings.Repeat("?", MaxLine+1) }

// Samples returns the separate answers of an entry whose answer is an array, as JSON
// or written out as text; or else nil.
func (e *Entry) Samples() []string {
	if e.Parts != nil || e.Answer == nil || !isJSON([]byte(*e.Answer)) {
		return e.Parts
	}
	var written Entry
	if (&Options{Samples: true}).readAnswer(parseValue(*e.Answer), "", &written) != nil {
		return nil
	}
	return written.Parts
}
