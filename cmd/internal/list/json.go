package list

import (
	"encoding/json"
	"errors"
	"io"

	"github.com/numbers/numbers/solver/game"
)

// A jsonList streams the objects of arrays, or objects that span lines.
type jsonList struct {
	text    *io.LimitedReader
	decoder *json.Decoder
	limit   int
	arrays  bool
	inArray bool
	count   int
}

func newJSONList(text io.Reader, opening byte, limit int) *jsonList {
	l := &jsonList{text: &io.LimitedReader{R: text}, limit: limit, arrays: opening == '['}
	l.decoder = json.NewDecoder(l.text)
	return l
}

func (l *jsonList) next(item *Item) (err error) {
	// This bounds the memory for one item, with room for the decoder to read ahead.
	l.text.N = 4 * int64(l.limit)
	for err == nil && l.arrays && (!l.inArray || !l.decoder.More()) {
		var bracket json.Token
		bracket, err = l.decoder.Token()
		if err == nil && !l.inArray && bracket != json.Delim('[') {
			return game.Invalidf("something other than an array follows item %d", l.count)
		}
		if err == nil {
			l.inArray = !l.inArray
		}
	}
	var text json.RawMessage
	l.count++
	if err == nil {
		err = l.decoder.Decode(&text)
	}
	item.entry.Line = l.count
	item.object, item.inArray = text, true
	fault, malformed := errors.AsType[*json.SyntaxError](err)
	if malformed && fault.Error() == "unexpected end of JSON input" {
		err = io.ErrUnexpectedEOF // from Go 1.27, an array that stops between items has only those words
	}
	switch {
	case l.text.N <= 0 || len(text) > l.limit:
		return game.Invalidf("item %d is past the limit of %d KiB", l.count, l.limit>>10)
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF) && l.inArray:
		return game.Invalidf("the JSON is cut short at item %d", l.count)
	case malformed:
		return game.Invalidf("item %d is not JSON: %v", l.count, err)
	}
	return err
}
