// Package web is the site and the JSON API behind "numbers serve".
package web

import (
	"context"
	"embed"
	"errors"
	"io/fs"
	"net"
	"net/http"
	"runtime"
	"time"

	"github.com/numbers/numbers/store"
	"github.com/numbers/numbers/store/lookup"
	"github.com/numbers/numbers/store/stats"
)

//go:embed site
var site embed.FS

// Serve answers on listener until ctx ends. Then it stops any searches, and
// gives their replies a moment to go out.
func Serve(ctx context.Context, listener net.Listener, file *store.File) error {
	server := &http.Server{
		Handler:           newAPI(file).routes(),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       10 * time.Second,
		WriteTimeout:      20 * time.Second,
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    maxBody,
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

type api struct {
	file      *store.File
	tablebase *lookup.Tablebase
	// Work that takes moments does not queue behind searches that take seconds,
	// and lookups pass neither gate.
	brief, long *gate

	scans      *gate // has one slot, which guards the last report
	lastKey    string
	lastReport *stats.Report
}

func newAPI(file *store.File) *api {
	cores := runtime.GOMAXPROCS(0)
	return &api{
		file: file, tablebase: lookup.New(file),
		brief: newGate(cores, maxWork/2), long: newGate(max(cores/2, 1), time.Second),
		scans: newGate(1, maxWork), // those who wait mostly want the scan under way
	}
}

func (a *api) routes() http.Handler {
	mux := http.NewServeMux()
	for path, e := range map[string]endpoint{
		"lookup":    {http.MethodGet, a.lookup},
		"solutions": {http.MethodGet, a.solutions},
		"selection": {http.MethodGet, a.selection},
		"stats":     {http.MethodGet, a.stats},
		"find":      {http.MethodGet, a.find},
		"deal":      {http.MethodGet, a.deal},
		"check":     {http.MethodPost, a.check},
		"hint":      {http.MethodPost, a.hint},
	} {
		mux.Handle("/api/"+path, e)
	}
	mux.HandleFunc("/api/", func(w http.ResponseWriter, _ *http.Request) {
		reply(w, nil, statusError{http.StatusNotFound, "there is no such route"})
	})
	pages, _ := fs.Sub(site, "site") // the name is valid
	mux.Handle("/", http.FileServerFS(pages))
	for _, page := range []string{"solve", "explore", "worksheet", "snake"} {
		mux.HandleFunc("/"+page, func(w http.ResponseWriter, r *http.Request) { http.ServeFileFS(w, r, pages, page+".html") })
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'")
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "no-referrer")
		mux.ServeHTTP(w, r)
	})
}
