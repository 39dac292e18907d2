package web_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// versionFolder returns where the static site's scripts are, as in "v/12ab/".
func versionFolder(t testing.TB) string {
	versions, err := os.ReadDir(filepath.Join(staticFolder(t), "v"))
	if err != nil {
		t.Fatal(err)
	}
	return "v/" + versions[0].Name() + "/"
}

// otherVersion serves only another version of the site: the same files, with some text replaced.
func otherVersion(t testing.TB, name string, oldAndNew ...string) http.Handler {
	old := strings.Trim(versionFolder(t), "v/")
	files := edited(staticHost(t), append(oldAndNew, old, name)...)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.URL.Path = strings.NewReplacer(name, old, old, "gone").Replace(r.URL.Path)
		files.ServeHTTP(w, r)
	})
}

// publish has the host serve a new version, and returns how installing it ended. The browser also looks for
// one unasked, so it may find this one first, or answer from a look that began before the host changed.
func (b *tab) publish(version http.Handler) string {
	b.Helper()
	b.run(`window.registration = await navigator.serviceWorker.ready;
		window.found = null;
		registration.onupdatefound = () => (found = new Promise((ended) => {
			registration.installing.onstatechange = ({ target }) => ended(target.state);
		}))`)
	b.host.switchTo(version)
	b.eventually(`(found ? true : registration.update().then(({ installing }) => installing, () => false))`)
	b.until("found")
	return await[string](b, "found")
}

func TestANewVersionDisturbsNoOpenPage(t *testing.T) {
	b := onStaticHost(t)
	b.visit("solve.html")
	b.see("#count", "distinct")
	b.run("window.first = navigator.serviceWorker.controller")
	b.enter("[name=target]", "12")
	b.publish(otherVersion(t, "second", "Solve any game</h1>", "A new title</h1>"))
	b.until(`first && navigator.serviceWorker.controller !== first && ` + controlled)
	b.until(`game.elements.target.value === "12"`)
	// The host no longer has this page's files.
	b.eventually(`fetch("` + versionFolder(t) + `solver/engine.wasm").then((reply) => reply.ok)`)
	b.reload()
	b.see("h1", "A new title")
	b.publish(otherVersion(t, "third"))
	b.eventually(`caches.keys().then((names) => names.map((name) => name.split(" ").at(-1)).join() === "second,third")`)
}

func TestAHalfUploadedVersionIsNotKept(t *testing.T) {
	b := onStaticHost(t)
	halves := map[string][]string{
		"page":   {`src="v/`, `src="x/`, `href="v/`, `href="x/`, `version: "`, `version: "unseen`},
		"script": {"Still to place", "Yet to place"},
	}
	for file, edits := range halves {
		if state := b.publish(otherVersion(t, "next", edits...)); state != "redundant" {
			t.Errorf("with a %s of another version, the new one is %s", file, state)
		}
	}
}

func TestTheOfflineCopyFollowsItsHost(t *testing.T) {
	useBrowser(t)
	staticFolder(t)
	t.Parallel()
	t.Run("cleared", func(t *testing.T) { aClearedCopyIsMadeAgain(onStaticHost(t)) })
	t.Run("removed", func(t *testing.T) { theCopyOfARemovedSiteGoes(onStaticHost(t)) })
}

func aClearedCopyIsMadeAgain(b *tab) {
	name := await[[]string](b, "caches.keys()")[0]
	files := fmt.Sprintf(`caches.open(%q).then((copy) => copy.keys()).then((files) => files.length)`, name)
	whole := await[int](b, files)
	b.run(fmt.Sprintf("await caches.delete(%q)", name))
	b.host.mend()
	b.reload()
	b.eventually(fmt.Sprintf("%s === %d", files, whole)) // the files are stored one by one
	b.host.cut("/")
	for _, page := range []string{"snake/", "/solve.html"} {
		b.visit(page)
		b.see("nav", "Play Train")
	}
}

func theCopyOfARemovedSiteGoes(b *tab) {
	b.host.spoil.Store(new(func(w http.ResponseWriter, r *http.Request) bool {
		gone := strings.HasSuffix(r.URL.Path, ".html") || strings.HasSuffix(r.URL.Path, "offline.js")
		if gone {
			http.NotFound(w, r)
		}
		return gone
	}))
	b.run(`setTimeout(() => location.assign("solve.html?tiles=3+4&target=7"))`)
	b.see("body", "404 page not found")
	b.eventually(`caches.keys().then((names) => names.length === 0)`)
}

func TestAMissingPageLeadsBack(t *testing.T) {
	b := newTab(t, staticHost(t), "/some/folder/")
	b.host.spoil.Store(new(func(w http.ResponseWriter, r *http.Request) bool {
		dir := staticFolder(t)
		_, err := os.Stat(filepath.Join(dir, strings.TrimPrefix(r.URL.Path, "/some/folder")))
		if err == nil && strings.HasPrefix(r.URL.Path, "/some/folder/") {
			return false
		}
		page, _ := os.ReadFile(filepath.Join(dir, "404.html"))
		w.WriteHeader(http.StatusNotFound)
		_, _ = w.Write(page)
		return true
	}))
	b.visit("no/such/page")
	b.until(`home.pathname === "/some/folder/"`)
	b.visit("snake/?digits=183745269")
	b.see("#message", "Solved")
}

func TestWhileTheEngineDownloads(t *testing.T) {
	b := newTab(t, staticHost(t), "/some/folder/")
	release := b.host.hold("engine.wasm")
	b.visit("explore.html")
	b.see("#totals", "11,918,700")
	b.see("#hardest-games", "1 solution")
	b.visit("?tiles=1+3+7+6+8+3&target=250")
	b.see("#message", "Fetching the solver")
	b.until(`localStorage.length === 0`) // no round, and so no clock, has begun
	release()
	b.see("#message", "^Make 250")
}

func TestThePackageInABrowser(t *testing.T) {
	b := newTab(t, staticHost(t), "/some/folder/")
	b.visit("manifest.json")
	got := await[string](b, `import("./`+versionFolder(t)+`solver/index.js").then(async ({ lookup }) => {
		const tiles = [101, 103, 107, 109, 113, 127, 131, 137, 139, 149, 151];
		const long = lookup(tiles, 10n ** 15n + 37n, { fractions: true, signal: AbortSignal.timeout(500) });
		const ending = await long.catch((error) => error.name);
		return ending + " " + (await lookup([3, 3, 8, 8], 24, { variant: "24" })).expression;
	})`)
	if got != "TimeoutError 8/(3-8/3)" {
		t.Errorf("got %s", got)
	}
}

func TestAHostNeedNotKnowTheEnginesType(t *testing.T) {
	b := newTab(t, staticHost(t), "/some/folder/")
	b.host.spoil.Store(new(func(w http.ResponseWriter, r *http.Request) bool {
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			w.Header().Set("Content-Type", "application/octet-stream")
		}
		return false
	}))
	b.visit("solve.html")
	b.see("#outcome", "^952 in 5 steps")
}

func TestABadFirstDownloadIsNotKept(t *testing.T) {
	b := newTab(t, staticHost(t), "/some/folder/")
	b.host.spoil.Store(new(func(w http.ResponseWriter, r *http.Request) bool {
		wanted := strings.HasSuffix(r.URL.Path, "engine.wasm")
		if wanted {
			_, _ = io.WriteString(w, "<p>Back soon</p>")
		}
		return wanted
	}))
	b.visit("solve.html")
	b.see("#message", "could not be loaded")
	b.eventually(`navigator.serviceWorker.getRegistration().then((found) => !found)`)
	b.host.mend()
	b.click("#message button")
	b.until(controlled)
	b.host.cut("/")
	b.visit("solve.html")
	b.see("#outcome", "^952 in 5 steps")
}

func TestStaticSiteIsSmall(t *testing.T) {
	dir := staticFolder(t)
	var size bytes.Buffer
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		content, _ := os.ReadFile(filepath.Join(dir, name)) // a folder has none
		packer := gzip.NewWriter(&size)
		_, _ = packer.Write(content)
		return errors.Join(err, packer.Close())
	})
	if err != nil || size.Len() > 2.65e6 {
		t.Errorf("%d bytes gzipped, %v", size.Len(), err)
	}
}

// BenchmarkEngine times the first legal game, from the engine's arrival to the answer.
func BenchmarkEngine(b *testing.B) {
	tab, total := onStaticHost(b), 0.0
	for b.Loop() {
		tab.visit("snake.html")
		total += await[float64](tab, `(async () => {
			const folder = new URL("`+versionFolder(b)+`", location);
			const api = await import(folder + "js/api.js");
			await api.lookup({ tiles: "25 50 75 100 3 6", target: "952" });
			const [download] = performance.getEntriesByName(folder + "solver/engine.wasm");
			return performance.now() - download.responseEnd;
		})()`)
	}
	b.ReportMetric(total/float64(b.N), "ms/first-answer")
}

// BenchmarkOpeningView times Explore on a static host, from the start of its loading to its last chart.
func BenchmarkOpeningView(b *testing.B) {
	tab, total := newTab(b, staticHost(b), "/some/folder/"), 0.0
	for b.Loop() {
		tab.visit("explore.html")
		tab.see("#hardest-games", "1 solution")
		total += await[float64](tab, "performance.now()")
	}
	b.ReportMetric(total/float64(b.N), "ms/load")
}
