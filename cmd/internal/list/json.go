package list

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"strconv"
	"strings"

	"golang.org/x/text/transform"

	"github.com/numbers/numbers/solver/game"
)

// A jsonList streams the objects of arrays, or objects that span lines.
type jsonList struct {
	text    *io.LimitedReader
	decoder *json.Decoder
	arrays  bool
	path    []string // to the array, within each value of the input
	depth   int      // of brackets that are open
	count   int
}

func newJSONList(text io.Reader, arrays bool, rowsField string) *jsonList {
	l := &jsonList{text: &io.LimitedReader{R: transform.NewReader(text, new(nullForNaN))}, arrays: arrays}
	l.decoder = json.NewDecoder(l.text)
	if rowsField != "" {
		l.path = strings.Split(rowsField, ".")
	}
	return l
}

func (l *jsonList) next(item *Item) (err error) {
	l.text.N = maxItem
	for err == nil && l.arrays && (l.depth == 0 || !l.decoder.More()) {
		err = l.nextArray()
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
	case err != nil && l.text.N <= 0:
		start, _ := io.ReadAll(l.decoder.Buffered())
		return game.Invalidf("item %d is past the limit of %d KiB%s", l.count, maxItem>>10,
			rowsWish.advice(parseValue(string(start)), ""))
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF) && l.depth > 0:
		return game.Invalidf("the JSON is cut short at item %d", l.count)
	case malformed:
		return game.Invalidf("item %d is not JSON: %v", l.count, err)
	}
	return err
}

// token reads the next one, and keeps count of brackets. Only a token need fit the limit.
func (l *jsonList) token() (json.Token, error) {
	l.text.N = maxItem
	token, err := l.decoder.Token()
	switch token {
	case json.Delim('['), json.Delim('{'):
		l.depth++
	case json.Delim(']'), json.Delim('}'):
		l.depth--
	}
	return token, err
}

// closeTo passes over tokens until only so many brackets are open.
func (l *jsonList) closeTo(depth int) (err error) {
	for err == nil && l.depth > depth {
		_, err = l.token()
	}
	return err
}

// nextArray leaves the value in hand, and opens the array of games in the next.
func (l *jsonList) nextArray() error {
	err := l.closeTo(0)
	for i := 0; err == nil && i < len(l.path); i++ {
		err = l.enter(i)
	}
	if err != nil {
		return err
	}
	switch opening, err := l.token(); {
	case err != nil || opening == json.Delim('['):
		return err
	case l.path != nil:
		return game.Invalidf("--rows-field names %s, which is not an array", game.Quote(strings.Join(l.path, ".")))
	}
	return game.Invalidf("something other than an array follows item %d", l.count)
}

// enter opens an object or an array, and stops before what this step of the path names.
func (l *jsonList) enter(step int) error {
	opening, err := l.token()
	var others []string // that hold something
	for i := 0; err == nil && l.depth > step && l.decoder.More(); i++ {
		key := json.Token(strconv.Itoa(i))
		if opening == json.Delim('{') {
			key, err = l.token()
		}
		name, _ := key.(string)
		if err != nil || strings.EqualFold(name, l.path[step]) {
			return err
		}
		var first json.Token
		first, err = l.token()
		if _, holds := first.(json.Delim); holds && len(others) < mostPaths {
			others = append(others, strings.Join(append(l.path[:step:step], name), "."))
		}
		err = cmp.Or(err, l.closeTo(step+1))
	}
	if err != nil {
		return err
	}
	advice := ""
	if others != nil {
		advice = "; try --rows-field " + spell(others, " or ")
	}
	return game.Invalidf("the JSON has no %s%s", game.Quote(strings.Join(l.path[:step+1], ".")), advice)
}
