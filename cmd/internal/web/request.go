package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/numbers/numbers/cmd/internal/params"
	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

// An endpoint turns a request into JSON.
type endpoint struct {
	method string
	handle func(context.Context, *request) ([]byte, error)
}

// A request's values are named as the flags are, and come from its query or
// its JSON body.
type request struct {
	*params.Set
	query  url.Values
	body   []byte
	fields map[string]json.RawMessage
	read   []string
}

func (e endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != e.method && (r.Method != http.MethodHead || e.method != http.MethodGet) {
		w.Header().Set("Allow", e.method)
		reply(w, nil, statusError{http.StatusMethodNotAllowed, "this route takes " + e.method})
		return
	}
	req, err := readRequest(w, r)
	var body []byte
	if err == nil {
		body, err = e.handle(r.Context(), req)
	}
	reply(w, body, err)
}

func readRequest(w http.ResponseWriter, r *http.Request) (*request, error) {
	query, err := url.ParseQuery(r.URL.RawQuery)
	if err != nil {
		return nil, game.Invalidf("the query is malformed: %v", err)
	}
	req := &request{query: query}
	req.Set = params.New("", req.value)
	if r.Method != http.MethodPost {
		return req, nil
	}
	req.body, err = io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if _, tooBig := errors.AsType[*http.MaxBytesError](err); tooBig {
		return nil, statusError{http.StatusRequestEntityTooLarge, fmt.Sprintf("the body is past the limit of %d KiB", maxBody>>10)}
	}
	if err != nil || json.Unmarshal(req.body, &req.fields) != nil {
		return nil, game.Invalidf("the body is not a JSON object")
	}
	return req, nil
}

func (r *request) value(name string) (string, bool) {
	r.read = append(r.read, name)
	for _, name := range [...]string{name, strings.ReplaceAll(name, "-", "_")} {
		if values, given := r.query[name]; given {
			return values[0], true
		}
		if field, given := r.fields[name]; given && string(field) != "null" {
			return strings.Trim(string(field), `"`), true
		}
	}
	return "", false
}

// Err also refuses a parameter that was never read, so a typo cannot pass for
// a default. Call it after reading them all.
func (r *request) Err() error {
	r.Choice("format", render.JSON)
	for name, values := range r.query {
		if !slices.Contains(r.read, strings.ReplaceAll(name, "_", "-")) {
			return game.Invalidf("this route has no parameter %.40q", name)
		} else if len(values) > 1 {
			return game.Invalidf("%s is given more than once", name)
		}
	}
	return r.Set.Err()
}

func (r *request) tiles() ([]game.Number, error) {
	text, _ := r.value("tiles")
	tiles, err := notation.ParseNumbers(text)
	if err == nil && len(tiles) == 0 {
		err = game.Invalidf("the request has no tiles")
	}
	return tiles, err
}

// hand reads tiles and target, which need not make a game.
func (r *request) hand() (g game.Game, err error) {
	if g.Tiles, err = r.tiles(); err != nil {
		return g, err
	}
	target, _ := r.value("target")
	if target = strings.TrimSpace(target); target == "" {
		return g, game.Invalidf("the request has no target")
	}
	g.Target, err = notation.ParseNumber(target)
	return g, err
}

// game reads tiles and target as the command line does.
func (r *request) game() (game.Game, error) {
	g, err := r.hand()
	if err != nil {
		return g, err
	}
	tiles, _ := r.value("tiles")
	return notation.ParseGame(tiles + " " + g.Target.String())
}

func (r *request) options() solver.Options {
	return solver.Options{Rules: r.Rules(), Quick: r.Bool("quick"), Memory: searchMemory}
}

// A statusError is a refusal with its own status.
type statusError struct {
	status int
	reason string
}

func (e statusError) Error() string { return e.reason }

func statusFor(err error) int {
	refusal, refused := errors.AsType[statusError](err)
	switch {
	case err == nil:
		return http.StatusOK
	case refused:
		return refusal.status
	case errors.Is(err, game.ErrInvalid):
		return http.StatusBadRequest
	case errors.Is(err, solver.ErrMemory):
		return http.StatusServiceUnavailable
	}
	return http.StatusInternalServerError
}

func reply(w http.ResponseWriter, body []byte, err error) {
	if errors.Is(err, context.Canceled) { // or the client has left, and hears nothing
		err = statusError{http.StatusServiceUnavailable, "the server is shutting down"}
	}
	if err != nil {
		body = render.AppendError(nil, 0, err)
	}
	status := statusFor(err)
	if status == http.StatusTooManyRequests {
		w.Header().Set("Retry-After", "1")
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(body) // if the client has left, there is no one to tell
}

// array turns JSON Lines into a JSON array.
func array(lines []byte) []byte {
	items := bytes.ReplaceAll(bytes.TrimSpace(lines), []byte("\n"), []byte(",\n"))
	return append(append([]byte("["), items...), "]\n"...)
}
