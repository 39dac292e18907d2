package web_test

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/cmd/internal/static"
	"github.com/numbers/numbers/cmd/internal/web"
	"github.com/numbers/numbers/ingest"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
)

// From here to staticFolder is all that the browser tests use of the module's Go packages.

func standardServer() http.Handler { return web.Handler(nil) }

func siteFiles() fs.FS { return web.Site() }

func scratchFolder() string { return web.Scratch() }

// percent rounds as the command line does.
func percent(part, whole int) string { return render.Percent(part, whole) }

func serverOf(t testing.TB, path string) http.Handler {
	file, err := store.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = file.Close() })
	return web.Handler(file)
}

// smallServer has a file whose one large tile is 100, and whose games are of these sizes.
func smallServer(t *testing.T, least, most int) http.Handler {
	variant := game.Variant{Size: game.Between(least, most), SmallTiles: game.Between(1, 7), LargeTiles: game.Of(100)}
	return variantServer(t, variant)
}

func variantServer(t *testing.T, variant game.Variant) http.Handler {
	path := filepath.Join(t.TempDir(), "answers.db")
	if _, err := ingest.Build(t.Context(), path, ingest.Options{Variant: variant}); err != nil {
		t.Fatal(err)
	}
	return serverOf(t, path)
}

func skipIfShort(t testing.TB) {
	if testing.Short() {
		t.Skip("it needs a browser, or every game's grade")
	}
}

var gradeOnce = sync.OnceValues(func() (string, error) {
	path := cmp.Or(os.Getenv("NUMBERS_TEST_GRADED"), filepath.Join(web.Scratch(), "graded.db"))
	_, err := ingest.Ensure(context.Background(), path, ingest.Options{Grades: true})
	return path, err
})

// gradedFile returns the standard answer file with grades, which is made once for all the tests.
func gradedFile(t testing.TB) string {
	skipIfShort(t)
	path, err := gradeOnce()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

var packOnce = sync.OnceValues(func() (string, error) {
	dir := filepath.Join(web.Scratch(), "site")
	graded, err := gradeOnce()
	if err != nil {
		return "", err
	}
	return dir, static.PackFrom(context.Background(), dir, graded)
})

// staticFolder returns the static site, which is packed once for all the tests.
func staticFolder(t testing.TB) string {
	skipIfShort(t)
	dir, err := packOnce()
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

// A tab is a page in headless Chromium. Any error on it fails the test.
type tab struct {
	testing.TB
	ctx context.Context
	// root is the site's address, and host is what serves it.
	root string
	host *host
}

// A host is a server whose network a test can spoil.
type host struct {
	handler http.Handler
	// spoil, if set, is given each request first, and reports whether it has dealt with it.
	spoil atomic.Pointer[func(http.ResponseWriter, *http.Request) bool]
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if spoil := h.spoil.Load(); spoil == nil || !(*spoil)(w, r) {
		h.handler.ServeHTTP(w, r)
	}
}

// cut drops each request whose address has this in it.
func (h *host) cut(part string) {
	h.spoil.Store(new(func(_ http.ResponseWriter, r *http.Request) bool {
		if strings.Contains(r.URL.String(), part) {
			panic(http.ErrAbortHandler)
		}
		return false
	}))
}

// hold keeps each request whose address has this in it waiting, until it is released.
func (h *host) hold(part string) (release func()) {
	released := make(chan struct{})
	h.spoil.Store(new(func(_ http.ResponseWriter, r *http.Request) bool {
		if strings.Contains(r.URL.String(), part) {
			select {
			case <-released:
			case <-r.Context().Done():
			}
		}
		return r.Context().Err() != nil
	}))
	return func() { close(released) }
}

// switchTo has the host serve something else at the same address.
func (h *host) switchTo(handler http.Handler) {
	h.spoil.Store(new(func(w http.ResponseWriter, r *http.Request) bool {
		handler.ServeHTTP(w, r)
		return true
	}))
}

func (h *host) mend() { h.spoil.Store(nil) }

func staticHost(t testing.TB) http.Handler { return hostOf(staticFolder(t)) }

func hostOf(dir string) http.Handler {
	return http.StripPrefix("/some/folder", http.FileServer(http.Dir(dir)))
}

// edited replaces some text in each reply of a handler.
func edited(handler http.Handler, oldAndNew ...string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		old := httptest.NewRecorder()
		r.Header.Del("If-Modified-Since")
		handler.ServeHTTP(old, r)
		maps.Copy(w.Header(), old.Header())
		w.Header().Del("Content-Length")
		w.WriteHeader(old.Code)
		_, _ = strings.NewReplacer(oldAndNew...).WriteString(w, old.Body.String())
	})
}

func onServer(t testing.TB) *tab { return newTab(t, standardServer(), "/") }

// onGradedServer is for a test that opens Explore, which would set any other server grading every game.
func onGradedServer(t testing.TB) *tab {
	useBrowser(t)
	return newTab(t, serverOf(t, gradedFile(t)), "/")
}

// importAPI finds the script on either host.
const importAPI = `import(new URL("api.js", document.querySelector("script").src))`

const controlled = `navigator.serviceWorker.controller?.state === "activated"`

func onStaticHost(t testing.TB) *tab { return newTab(t, staticHost(t), "/some/folder/").offline() }

// offline visits the static site once, and then cuts the network.
func (b *tab) offline() *tab {
	b.visit("snake.html")
	b.until(controlled)
	b.host.cut("/")
	return b
}

func onBothHosts(t *testing.T, test func(b *tab)) {
	useBrowser(t)
	staticFolder(t)
	t.Parallel()
	t.Run("server", func(t *testing.T) { test(onServer(t)) })
	t.Run("static", func(t *testing.T) { test(onStaticHost(t)) })
}

// browser is one Chromium for all the tests, since starting it takes longer than most of them do.
var browser struct {
	sync.Mutex
	ctx   context.Context
	close func()
	users int
}

// useBrowser keeps the browser open until the test ends.
func useBrowser(t testing.TB) context.Context {
	skipIfShort(t)
	browser.Lock()
	defer browser.Unlock()
	if browser.users == 0 {
		browser.ctx, browser.close = startBrowser(t, browsers)
	}
	browser.users++
	t.Cleanup(func() {
		browser.Lock()
		defer browser.Unlock()
		browser.users--
		if browser.users == 0 {
			browser.close()
		}
	})
	return browser.ctx
}

// lacking skips a test for want of a program, unless the tests must all run.
func lacking(t testing.TB, program string) {
	if os.Getenv("NUMBERS_NEED_BROWSER") != "" {
		t.Fatal(program, "is not installed")
	}
	fmt.Println("notice:", program, "is not installed, so", t.Name(), "is skipped")
	t.SkipNow()
}

// plainDomain is this machine too, but a browser does not take it for a secure one.
const plainDomain = ".school.test"

// The last that is installed is used. The shell has no windows to make, and so takes a third of the time.
var browsers = []string{"google-chrome", "chromium-browser", "chromium", "chromium-headless-shell"}

func startBrowser(t testing.TB, names []string) (context.Context, func()) {
	var path string
	for _, name := range names {
		if found, err := exec.LookPath(name); err == nil {
			path = found
		}
	}
	if path == "" {
		lacking(t, "chromium")
	}
	ctx, stop := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP *"+plainDomain+" 127.0.0.1"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))...)
	ctx, _ = chromedp.NewContext(ctx)
	if err := chromedp.Do(ctx); err != nil {
		stop()
		t.Fatal(err)
	}
	return ctx, stop
}

var origins atomic.Int64

// newTab makes the test parallel. What it does before this, such as packing or grading, slows no other test's pages.
func newTab(t testing.TB, handler http.Handler, folder string) *tab {
	t.Helper()
	useBrowser(t)
	if test, isTest := t.(*testing.T); isTest {
		test.Parallel()
	}
	return newSerialTab(t, handler, folder)
}

// newSerialTab opens a tab on a host of its own.
func newSerialTab(t testing.TB, handler http.Handler, folder string) *tab {
	t.Helper()
	return newTabIn(useBrowser(t), t, handler, folder)
}

// withBackCache opens a tab in a whole browser, since the shell never keeps a page for Back to restore.
func withBackCache(t *testing.T, handler http.Handler, folder string) *tab {
	useBrowser(t)
	ctx, stop := startBrowser(t, browsers[:len(browsers)-1])
	t.Cleanup(stop)
	b := newTabIn(ctx, t, handler, folder)
	b.beforeEachPage(`addEventListener("pageshow", ({ persisted }) => (window.restored = persisted))`)
	return b
}

func newTabIn(ctx context.Context, t testing.TB, handler http.Handler, folder string) *tab {
	h := &host{handler: handler}
	server := httptest.NewServer(h)
	t.Cleanup(server.Close)
	// A port may be used twice, so it is the name that keeps each test's storage apart.
	origin := strings.Replace(server.URL, "127.0.0.1", fmt.Sprintf("test%d.localhost", origins.Add(1)), 1)
	ctx, cancel := context.WithTimeout(ctx, 90*time.Second)
	t.Cleanup(cancel)
	return openTab(ctx, t, origin+folder, h)
}

// another opens a second tab on the same site.
func (b *tab) another() *tab { return openTab(b.ctx, b.TB, b.root, b.host) }

func openTab(ctx context.Context, t testing.TB, root string, h *host) *tab {
	ctx, closeTab := chromedp.NewContext(ctx)
	b := &tab{TB: t, ctx: ctx, root: root, host: h}
	messages, watched := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(watched)
		for message, err := range messages {
			if err != nil {
				return
			}
			// The browser also logs each request that fails, which some tests ask for.
			text := fmt.Sprint(message)
			if !strings.Contains(text, "Failed to load resource") {
				t.Error("the console says:", text)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		<-watched
	})
	// Otherwise only one of the tabs that are open at once has the focus.
	focused := emulation.SetFocusEmulationEnabledParams{Enabled: true}
	if _, err := chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, focused); err != nil {
		t.Fatal(err)
	}
	b.resize(1280, 1400)
	b.beforeEachPage(guardAim)
	b.beforeEachPage(fixLuck)
	return b
}

// fixLuck deals the same games in every run, and other ones after a reload.
const fixLuck = `Math.random = () =>
	(sessionStorage.luck = (sessionStorage.luck ?? 123456789) * 48271 % 2147483647) / 2147483647`

func (b *tab) resize(width, height int64) { b.do(chromedp.EmulateViewport(width, height)) }

func (b *tab) visit(address string) {
	b.Helper()
	b.do(chromedp.Navigate(b.root + address))
}

// reload is done by the page, since the browser may not yet have heard of its latest change of address.
func (b *tab) reload() {
	b.Helper()
	b.run("window.isOld = true; setTimeout(() => location.reload())")
	b.until(`!window.isOld && document.readyState === "complete"`)
}

func (b *tab) run(script string) {
	b.Helper()
	await[bool](b, "(async () => { "+script+"; return true })()")
}

func (b *tab) back() { b.run("setTimeout(() => history.back())") }

func await[T any](b *tab, promise string) T {
	b.Helper()
	awaited := func(p *runtime.EvaluateParams) { p.AwaitPromise = new(true) }
	result, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](promise, awaited))
	if err != nil {
		b.Fatal(err)
	}
	return result
}

// inSight waits for an element to be wholly on the screen.
func (b *tab) inSight(selector string) {
	b.Helper()
	b.until(fmt.Sprintf(`(r => r.height > 0 && r.top >= 0 && r.left >= 0 && r.bottom <= innerHeight &&
		r.right <= innerWidth)(document.querySelector(%q).getBoundingClientRect())`, selector))
}

// clickTwice clicks where a control is, and there again once a script is true. The
// second click is dated as a double click's, however slow the machine.
func (b *tab) clickTwice(selector, between string) {
	b.Helper()
	b.run(fmt.Sprintf(`const { x, y, width, height } = document.querySelector(%q).getBoundingClientRect();
		window.clickThere = (timeStamp) => {
			const [clientX, clientY] = [x + width / 2, y + height / 2];
			const click = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY });
			Object.defineProperty(click, "timeStamp", { value: timeStamp });
			document.elementFromPoint(clientX, clientY).dispatchEvent(click);
		};
		clickThere(1e9)`, selector))
	b.until(between)
	b.run("clickThere(1e9 + 150)")
}

func (b *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	if err := chromedp.Do(b.ctx, actions...); err != nil {
		b.Fatal(err)
	}
}

// guardAim voids a press that misses window.aim, as it does if the page moves just before it lands.
const guardAim = `for (const type of ["pointerdown", "pointerup", "click"]) {
	addEventListener(type, (event) => {
		if (event.pointerType !== "mouse") return;
		if (type !== "click" && !aim.contains(event.target)) window.strayed ||= event.target.outerHTML.slice(0, 80);
		if (strayed) event.preventDefault(), event.stopImmediatePropagation();
	}, true);
}`

// click presses each control once, with the mouse.
func (b *tab) click(selectors ...string) {
	b.Helper()
	const mostTries = 4
	for _, selector := range selectors {
		for tries := 1; ; tries++ {
			strayed := b.tryClick(selector)
			if strayed == "" {
				break
			} else if tries == mostTries {
				b.Fatalf("a press on %s lands on %s", selector, strayed)
			}
		}
	}
}

// tryClick returns what it hit, if that was something else. The library's own click loses track of a
// page that Back has restored.
func (b *tab) tryClick(selector string) (strayed string) {
	b.Helper()
	b.until(fmt.Sprintf(`(window.aim = document.querySelector(%q))
		?.checkVisibility({ visibilityProperty: true })`, selector))
	at := await[[2]float64](b, `window.strayed = ""; aim.scrollIntoViewIfNeeded();
		(({ x, y, width, height }) => [x + width / 2, y + height / 2])(aim.getBoundingClientRect())`)
	b.do(chromedp.MouseClickXY(at[0], at[1]))
	// This fails if the press has left the page, which is no miss.
	strayed, _ = chromedp.Run(b.ctx, chromedp.Evaluate[string](`window.strayed ?? ""`))
	return strayed
}

// enter replaces what a field holds by typing.
func (b *tab) enter(selector, keys string) {
	b.Helper()
	b.until(fmt.Sprintf(`(field => field?.checkVisibility() && (field.focus(), field.select(), true))
		(document.querySelector(%q))`, selector))
	b.do(chromedp.KeyEvent(keys))
}

// until waits for a script to be true.
func (b *tab) until(script string) {
	b.Helper()
	// Each try is a call of its own, so that a page may load meanwhile.
	for deadline := time.Now().Add(20 * time.Second); ; time.Sleep(10 * time.Millisecond) {
		met, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("Boolean("+script+")"))
		if met {
			return
		}
		if time.Now().After(deadline) {
			const summary = `location.href + document.body.innerText.replaceAll("\n", " ").slice(0, 1500)`
			shown, _ := chromedp.Run(b.ctx, chromedp.Evaluate[string](summary))
			b.Fatalf("%s: %v\n%s", script, err, shown)
		}
	}
}

// see waits for an element's text to match a pattern.
func (b *tab) see(selector, pattern string) {
	b.Helper()
	b.until(fmt.Sprintf(`(e => e?.checkVisibility() && new RegExp(%q).test(e.innerText.replace(/\s+/g, " ")))
		(document.querySelector(%q))`, pattern, selector))
}

// choose picks an option of a list.
func (b *tab) choose(selector, value string) {
	b.Helper()
	b.run(fmt.Sprintf(`const list = document.querySelector(%q);
		list.value = %q;
		list.dispatchEvent(new Event("change", { bubbles: true }))`, selector, value))
}

// beforeEachPage runs a script before a page's own.
func (b *tab) beforeEachPage(script string) {
	b.Helper()
	source := page.AddScriptToEvaluateOnNewDocumentParams{Source: script}
	if _, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, source); err != nil {
		b.Fatal(err)
	}
}

// eventually waits for a promise, made anew each time, to be true.
func (b *tab) eventually(promise string) {
	b.Helper()
	b.run(fmt.Sprintf(`while (!(await %s)) await new Promise((again) => setTimeout(again, 50))`, promise))
}
