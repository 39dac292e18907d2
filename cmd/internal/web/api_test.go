package web

import (
	"context"
	"encoding/json"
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

	"github.com/numbers/numbers/ingest"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
)

// The standard answer file, and the URL of a server on it.
var (
	file *store.File
	base string
)

func TestMain(m *testing.M) {
	dir, _ := os.MkdirTemp("", "web")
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
	go func() { _ = Serve(ctx, listener, file) }()
	m.Run()
}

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

func TestRoutesAllAtOnce(t *testing.T) {
	a := newAPI(file)
	for _, g := range []*gate{a.brief, a.long, a.scans} {
		g.wait, g.duration = time.Hour, time.Hour
	}
	handler := a.routes()
	var all sync.WaitGroup
	defer all.Wait()
	for _, tt := range []struct {
		url, body string
		status    int
		want      string
	}{
		{"lookup?tiles=1,3,7,6,8,3&target=250&grade", "", 200, `"proven":true,"source":"file","solutions":12,`},
		{"lookup?tiles=3,3,8,8&target=24&use_all=1&fractions=true", "", 200, `"expression":"8/(3-8/3)"`},
		{"lookup?tiles=1,2", "", 400, "no target"},
		{"lookup?tiles=1,<i>&target=3", "", 400, `\u003ci\u003e`},
		{"lookup?tiles=1,2,3,4,5,6,7,8,9&target=3", "", 400, "limit of 8"},
		{"lookup?tiles=1,2&target=3&within=-1", "", 400, "within takes"},
		{"lookup?tiles=1;2&target=3", "", 400, "malformed"},
		{"lookup?tiles=1,2&target=3&useall", "", 400, `no parameter \"useall\"`},
		{"lookup?tiles=25+50+1,250&target=251", "", 400, "one number or several"},
		{"stats?tiles=25&tiles=50", "", 400, "more than once"},
		{"lookup", "{}", 405, "takes GET"},
		{"solutions?tiles=25,50,75,100,3,6&target=952&limit=1", "", 200, `"source":"live"}]`},
		{"solutions?tiles=1,2&target=3&limit=1001", "", 400, "to 1000"},
		{"selection?tiles=100,1,1,2,2,3", "", 200, `[{"target":100,"away":0,"steps":0},`},
		{"selection?tiles=1,1,2,2,3,3", "", 200, `{"target":999,"away":null,"steps":null}]`},
		{"selection?tiles=1,2", "", 400, "6 tiles"},
		{"stats", "", 200, `{"selections":13243,"perfect_selections":1226,`},
		{"stats?weighted=true", "", 200, `{"selections":134596,`},
		{"stats?table=targets&sort=hardest&limit=1", "", 200, `[{"target":947,`},
		{"stats?table=targets&large=0&tiles=25", "", 200, `[]`},
		{"stats?large=9", "", 400, "not 9"},
		{"find?away=none&count=true", "", 200, `{"count":108591}`},
		{"find?sort=peak&limit=1", "", 200, `"target":996`},
		{"deal?seed=1", "", 200, `[{"tiles":[7,3,1,4,75,25],"target":277}]`},
		{"deal?count=101", "", 400, "to 100"},
		{"check", `{"tiles":[3,4,9],"target":21,"answer":"3*4","best":true,"use_all":true}`, 200, `"reason":"every tile must be used, but 9 is left over","best_away":0`},
		{"check", `{"tiles":[3,4,9],"target":21}`, 400, "no answer"},
		{"check", `[`, 400, "not a JSON object"},
		{"check", strings.Repeat(" ", maxBody+1), 413, "64 KiB"},
		{"hint", `{"tiles":[0,25,10],"target":250}`, 200, `{"step":"25×10=250","steps_left":1,"value":250,"away":0}`},
		{"hint", `{"tiles":[5],"target":250}`, 200, `"value":null`},
		{"nothing", "", 404, "no such route"},
	} {
		all.Go(func() {
			w := send(t.Context(), handler, "/api/"+tt.url, tt.body)
			body := w.Body.String()
			if w.Code != tt.status || !strings.Contains(body, tt.want) || !json.Valid([]byte(body)) || (tt.status != 200) != strings.HasPrefix(body, `{"error":`) {
				t.Errorf("%s: got %d %.300s", tt.url, w.Code, body)
			}
		})
	}
}

func TestPagesCarryASecurityPolicy(t *testing.T) {
	handler := newAPI(file).routes()
	for _, page := range []string{"/", "/solve", "/explore", "/worksheet", "/snake"} {
		w := send(t.Context(), handler, page, "")
		if w.Code != 200 || !strings.HasPrefix(w.Header().Get("Content-Security-Policy"), "default-src 'self'") {
			t.Errorf("%s: got %d %v", page, w.Code, w.Header())
		}
	}
}

func TestSearchesAreLimited(t *testing.T) {
	const endless = "/api/solutions?tiles=2,3,5,7,11,13,17,19&target=1&use-all&fractions"
	a := newAPI(file)
	a.long = &gate{slots: make(chan struct{}, 1), wait: 50 * time.Millisecond, duration: time.Hour}
	handler := a.routes()
	client, leave := context.WithCancel(t.Context())
	left := make(chan int)
	go func() { left <- send(client, handler, endless, "").Code }()
	for len(a.long.slots) == 0 {
		time.Sleep(time.Millisecond)
	}
	for url, want := range map[string]int{
		endless: http.StatusTooManyRequests,
		"/api/lookup?tiles=1,3,7,6,8,3&target=250":    http.StatusOK,
		"/api/solutions?tiles=1,3,7,6,8,3&target=250": http.StatusOK,
	} {
		if w := send(t.Context(), handler, url, ""); w.Code != want {
			t.Errorf("%s during a search: got %d %s", url, w.Code, w.Body)
		}
	}
	leave()
	<-left
	a.long.duration = time.Millisecond
	if w := send(t.Context(), handler, endless, ""); w.Code != http.StatusServiceUnavailable || !strings.Contains(w.Body.String(), "time limit") {
		t.Errorf("out of time: got %d %s", w.Code, w.Body)
	}
}

// BenchmarkLookups asks for random games over loopback, with the client in the
// same process and so on the same cores.
func BenchmarkLookups(b *testing.B) {
	selections := game.Pool{}.Selections()
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64}, Timeout: 5 * time.Second}
	b.SetParallelism(8)
	b.RunParallel(func(pb *testing.PB) {
		for pb.Next() {
			tiles := strings.ReplaceAll(selections[rand.IntN(len(selections))].String(), " ", ",")
			response, err := client.Get(fmt.Sprintf("%s/api/lookup?tiles=%s&target=%d", base, tiles, game.MinTarget+rand.IntN(game.Targets)))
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
