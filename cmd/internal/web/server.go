// Package web is the site and the JSON API behind "numbers serve".
package web

import (
	"context"
	"errors"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/numbers/numbers/cmd/internal/api"
	"github.com/numbers/numbers/cmd/internal/service"
)

// Serve answers on listener until ctx ends. Then it stops any searches, and
// gives their replies a moment to go out. It tells report of each failure of its own.
func Serve(ctx context.Context, listener net.Listener, s *service.Service, report func(error)) error {
	server := &http.Server{
		Handler:           newHandler(s, report),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       10 * time.Second,
		WriteTimeout:      20 * time.Second,
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    api.MaxBody,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
	defer cancel()
	// Browsers open connections ahead of need, and those never finish.
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}

func newHandler(s *service.Service, report func(error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy",
			"default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'")
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "no-referrer")
		name, isAPI := strings.CutPrefix(r.URL.Path, "/api/")
		if !isAPI {
			servePage(w, r)
			return
		}
		h.Set("Content-Type", "application/json")
		body, err := call(w, r, s, name)
		if err != nil {
			refusal := api.Refuse(err)
			if refusal.IsOurs() {
				report(err)
			} else if refusal.Retry {
				h.Set("Retry-After", "1")
			}
			w.WriteHeader(refusal.Status)
			body = refusal.Body()
		}
		_, _ = w.Write(body) // if the client has left, there is no one to tell
	})
}

func call(w http.ResponseWriter, r *http.Request, s *service.Service, name string) ([]byte, error) {
	route, known := api.Routes[name]
	method := http.MethodGet
	if route.Post {
		method = http.MethodPost
	}
	if !known {
		return nil, api.Refusal{Status: http.StatusNotFound, Reason: "there is no such route"}
	}
	if r.Method != method && (r.Method != http.MethodHead || route.Post) {
		w.Header().Set("Allow", method)
		return nil, api.Refusal{Status: http.StatusMethodNotAllowed, Reason: "this route takes " + method}
	}
	return route.Call(r.Context(), s, r.URL.RawQuery, r.Body)
}
