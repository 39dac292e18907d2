package api

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

func (c *call) option(name string) *service.Option {
	return c.Option(strings.ReplaceAll(name, "_", "-"))
}

// readQuery refuses an unknown parameter, so that a typo cannot pass for a default.
func (c *call) readQuery(text string) error {
	query, err := url.ParseQuery(text)
	if err != nil {
		return game.Invalidf("the query is malformed: %v", err)
	}
	for _, name := range slices.Sorted(maps.Keys(query)) {
		if option := c.option(name); option == nil {
			return game.Invalidf("this route has no parameter %.40q", name)
		} else if len(query[name]) > 1 || c.Given(option) {
			return game.Invalidf("%s is given more than once", name)
		} else if err := c.Set(option, query[name][0]); err != nil {
			return err
		}
	}
	return nil
}

// readBody takes the members of a JSON object that name options. It may have others,
// since it may be a line of somebody's data.
func (c *call) readBody(body io.Reader) error {
	text, err := io.ReadAll(io.LimitReader(body, notation.MaxProse+1))
	var members map[string]json.RawMessage
	if err == nil && len(text) <= notation.MaxProse {
		err = json.Unmarshal(text, &members)
	}
	for _, name := range slices.Sorted(maps.Keys(members)) {
		option, value := c.option(name), string(members[name])
		// The game to check is read as it would be from a list.
		if option == nil || value == "null" || c.Given(option) || c.Op == service.Check && (name == "tiles" || name == "target") {
			continue
		}
		// Anything but a string stays as it is written, and cannot be the name of a field.
		if json.Unmarshal(members[name], &value) != nil && option.Heading == service.Lists && option.Value != "" && value[0] != '[' {
			continue
		}
		if err := c.Set(option, value); err != nil {
			return err
		}
	}
	limit := MaxBody
	if c.Check.Extract || c.Check.Samples {
		limit = notation.MaxProse
	}
	if len(text) > limit {
		return Refusal{Status: statusTooLarge, Reason: fmt.Sprintf("the body is past the limit of %d KiB", limit>>10)}
	}
	if err != nil || members == nil {
		return game.Invalidf("the body is not a JSON object")
	}
	c.body = bytes.TrimSpace(text)
	return nil
}
