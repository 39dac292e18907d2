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

	"github.com/numbers/numbers/cmd/internal/options"
	"github.com/numbers/numbers/cmd/internal/prose"
	"github.com/numbers/numbers/solver/game"
)

func (c *call) option(name string) *options.Option {
	return c.form.Option(strings.ReplaceAll(name, "_", "-"))
}

// readQuery refuses an unknown parameter, so that a typo cannot pass for a default.
func (c *call) readQuery(text string) error {
	query, err := url.ParseQuery(text)
	if err != nil {
		return game.Invalidf("the query is malformed: %v", err)
	}
	for _, name := range slices.Sorted(maps.Keys(query)) {
		option := c.option(name)
		switch {
		case option == nil:
			reason := fmt.Sprintf("this route has no parameter %.40q", name)
			return Refusal{Status: statusBadRequest, Reason: reason, Unknown: fmt.Sprintf("%.40s", name)}
		case len(query[name]) > 1 || c.form.Given(option):
			return game.Invalidf("%s is given more than once", name)
		case name == "operators" && query[name][0] != strings.TrimSpace(query[name][0]):
			return game.Invalidf("a + in a query stands for a space, so write the operator as %%2B")
		}
		if err := c.form.Set(option, query[name][0]); err != nil {
			return err
		}
	}
	return nil
}

// readBody takes the members of a JSON object that name options. It may have others,
// since it may be a line of somebody's data.
func (c *call) readBody(op options.Op, body io.Reader) error {
	text, err := io.ReadAll(io.LimitReader(body, prose.MaxProse+1))
	var members map[string]json.RawMessage
	if err == nil && len(text) <= prose.MaxProse {
		err = json.Unmarshal(text, &members)
	}
	for _, name := range slices.Sorted(maps.Keys(members)) {
		option, value := c.option(name), string(members[name])
		// The game to check is read as it would be from a list.
		isGame := op == options.Check && (name == "tiles" || name == "target")
		if option == nil || value == "null" || c.form.Given(option) || isGame {
			continue
		}
		// Anything but a string stays as it is written, and cannot be the name of a field.
		isString := json.Unmarshal(members[name], &value) == nil
		if !isString && option.Heading == options.Lists && option.Value != "" && value[0] != '[' {
			continue
		}
		if err := c.form.Set(option, value); err != nil {
			return err
		}
	}
	if limit := c.form.MaxBody(); len(text) > limit {
		return Refusal{Status: statusTooLarge, Reason: fmt.Sprintf("the body is past the limit of %d KiB", limit>>10)}
	}
	if err != nil || members == nil {
		return game.Invalidf("the body is not a JSON object")
	}
	c.body = bytes.TrimSpace(text)
	return nil
}
