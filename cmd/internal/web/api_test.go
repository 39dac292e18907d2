package web

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/numbers/numbers/cmd/internal/api"
	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/ingest"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
)

// The standard answer file, the URL of a server on it, and its folder.
var (
	file    *store.File
	base    string
	scratch string
)

func TestMain(m *testing.M) {
	dir, _ := os.MkdirTemp("", "web")
	scratch = dir
	defer os.RemoveAll(dir)
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	path := filepath.Join(dir, "answers.db")
	_, err := ingest.Build(ctx, path, ingest.Options{})
	if err == nil {
		file, err = store.Open(path)
	}
	listener, listenErr := net.Listen("tcp", "127.0.0.1:0")
	if err != nil || listenErr != nil {
		log.Panic(err, listenErr)
	}
	base = "http://" + listener.Addr().String()
	go func() {
		_ = Serve(ctx, listener, newService(service.SharedLimits()), func(err error) { log.Print(err) })
	}()
	m.Run()
}

func newService(limits *service.Limits) *service.Service {
	open := func(context.Context, service.Need) (*store.File, error) { return file, nil }
	return service.New(service.Config{Limits: limits, Open: open})
}

// patient returns limits that a slow machine cannot run into.
func patient() *service.Limits {
	limits := service.SharedLimits()
	limits.Work, limits.Wait = time.Hour, time.Hour
	return limits
}

func ignore(error) {}

// send posts the body, if there is one.
func send(ctx context.Context, handler http.Handler, url, body string) *httptest.ResponseRecorder {
	method := http.MethodGet
	if body != "" {
		method = http.MethodPost
	}
	w := httptest.NewRecorder()
	handler.ServeHTTP(w, httptest.NewRequestWithContext(ctx, method, url, strings.NewReader(body)))
	return w
}

var update = flag.Bool("update", false, "rewrite the replies in testdata")

// Each file of the archive is named by a request, and holds its status and whole reply.
func TestRoutesAllAtOnce(t *testing.T) {
	t.Parallel()
	const path = "testdata/replies.txtar"
	archive, err := txtar.ParseFile(path)
	if err != nil {
		t.Fatal(err)
	}
	handler := newHandler(newService(patient()), ignore)
	var all sync.WaitGroup
	for i, want := range archive.Files {
		all.Go(func() {
			url, body, _ := strings.Cut(want.Name, " ")
			w := send(t.Context(), handler, "/api/"+url, body)
			got := fmt.Appendf(nil, "%d %s", w.Code, w.Body)
			archive.Files[i].Data = got
			if !json.Valid(w.Body.Bytes()) || !bytes.Equal(got, want.Data) && !*update {
				t.Errorf("%s:\n got %s\nwant %s", want.Name, got, want.Data)
			}
		})
	}
	all.Wait()
	if *update {
		if err := os.WriteFile(path, txtar.Format(archive), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestSelectionIsTheMapOfSixTiles(t *testing.T) {
	t.Parallel()
	handler := newHandler(newService(patient()), ignore)
	rows := send(t.Context(), handler, "/api/map?tiles=100,1,1,2,2,3&grade", "").Body.String()
	inline := strings.NewReplacer("\n", "", "step_count", "steps").Replace(rows)
	want := `{"tiles":[1,1,2,2,3,100],"source":"file","targets":` + inline + "}\n"
	got := send(t.Context(), handler, "/api/selection?tiles=100,1,1,2,2,3&grade", "").Body.String()
	if got != want || strings.Count(rows, "\n") != 900 {
		t.Errorf("got %.200s, want %.200s", got, want)
	}
}

func TestBodiesAreLimited(t *testing.T) {
	t.Parallel()
	handler := newHandler(newService(patient()), ignore)
	for _, tt := range []struct {
		url          string
		size, status int
	}{{"check", api.MaxBody, 413}, {"check?extract", api.MaxBody, 200}, {"check?extract", 1 << 20, 413}} {
		body := `{"tiles":[3,4],"target":7,"answer":"` + strings.Repeat(" ", tt.size) + `<answer>3+4</answer>"}`
		if w := send(t.Context(), handler, "/api/"+tt.url, body); w.Code != tt.status {
			t.Errorf("%+v: got %d %s", tt, w.Code, w.Body)
		}
	}
}

func TestPagesAtTheirAddresses(t *testing.T) {
	t.Parallel()
	handler := newHandler(newService(nil), ignore)
	for path, want := range map[string]int{
		"/play": 200, "/solve.html": 200, "/snake/": 301, "/solver": 404, "/a/b/c": 404, "/js": 404,
	} {
		w := send(t.Context(), handler, path, "")
		if w.Code != want || want == 404 && !strings.Contains(w.Body.String(), `href="/solve.html"`) {
			t.Errorf("%s: got %d %s", path, w.Code, w.Body)
		}
	}
	again := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/js/play.js", nil)
	w := httptest.NewRecorder()
	again.Header.Set("If-None-Match", send(t.Context(), handler, "/js/play.js", "").Header().Get("ETag"))
	handler.ServeHTTP(w, again)
	if w.Code != http.StatusNotModified {
		t.Errorf("with its ETag: got %d", w.Code)
	}
}

func TestPagesCarryASecurityPolicy(t *testing.T) {
	t.Parallel()
	handler := newHandler(newService(nil), ignore)
	for _, page := range []string{"/", "/solve", "/explore", "/worksheet", "/snake"} {
		w := send(t.Context(), handler, page, "")
		if w.Code != 200 || !strings.HasPrefix(w.Header().Get("Content-Security-Policy"), "default-src 'self'") {
			t.Errorf("%s: got %d %v", page, w.Code, w.Header())
		}
	}
}

func TestSearchesAreLimited(t *testing.T) {
	const endless = "/api/solutions?tiles=2,3,5,7,11,13,17,19&target=1&fractions&grade"
	limits := patient()
	limits.Slow, limits.Quick, limits.Wait = 0, 2*time.Second, 200*time.Millisecond // the slow lane is always full
	handler := newHandler(newService(limits), ignore)
	var all sync.WaitGroup
	for url, want := range map[string]int{
		endless: http.StatusTooManyRequests,
		"/api/lookup?tiles=1,3,7,6,8,3&target=250":             http.StatusOK,
		"/api/lookup?tiles=3,3,8,8&target=24&fractions":        http.StatusOK,
		"/api/lookup?tiles=1,2,3,4,5,6,7,8&target=9&fractions": http.StatusOK,
	} {
		all.Go(func() {
			if w := send(t.Context(), handler, url, ""); w.Code != want {
				t.Errorf("%s: got %d %s", url, w.Code, w.Body)
			}
		})
	}
	all.Wait()
	limits = patient()
	limits.Quick, limits.Work = time.Millisecond, 20*time.Millisecond
	w := send(t.Context(), newHandler(newService(limits), ignore), endless, "")
	if w.Code != http.StatusServiceUnavailable || !strings.Contains(w.Body.String(), "time limit") {
		t.Errorf("out of time: got %d %s", w.Code, w.Body)
	}
}

// BenchmarkLookups asks for random games over loopback, with the client in the
// same process and so on the same cores.
func BenchmarkLookups(b *testing.B) {
	supply, _ := game.Variant{}.Supply()
	var selections []string
	for tiles := range supply.Selections(nil) {
		selections = append(selections, strings.ReplaceAll(render.Tiles(tiles), " ", ","))
	}
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64}, Timeout: 5 * time.Second}
	b.SetParallelism(8)
	b.RunParallel(func(pb *testing.PB) {
		for pb.Next() {
			tiles := selections[rand.IntN(len(selections))]
			target := game.MinTarget + rand.IntN(900)
			response, err := client.Get(fmt.Sprintf("%s/api/lookup?tiles=%s&target=%d", base, tiles, target))
			if err != nil || response.StatusCode != http.StatusOK {
				b.Error(response, err)
				return
			}
			_, _ = io.Copy(io.Discard, response.Body)
			_ = response.Body.Close()
		}
	})
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "lookups/s")
}

func TestAllTablesAreEachTable(t *testing.T) {
	t.Parallel()
	handler := newHandler(newService(patient()), ignore)
	get := func(query string) []byte {
		return send(t.Context(), handler, "/api/stats?large=4&weighted&"+query, "").Body.Bytes()
	}
	var all map[string]json.RawMessage
	if err := json.Unmarshal(get("table=all&limit=3"), &all); err != nil {
		t.Fatal(err)
	}
	for name, query := range map[string]string{
		"overview": "", "targets": "table=targets", "larges": "table=larges",
		"distance": "table=distance", "steps": "table=steps",
		"easiest": "table=selections&sort=easiest&limit=3", "hardest": "table=selections&sort=hardest&limit=3",
	} {
		if want := bytes.ReplaceAll(get(query), []byte("\n"), nil); !bytes.Equal(all[name], want) {
			t.Errorf("%s is %.200s, not %.200s", name, all[name], want)
		}
	}
}
