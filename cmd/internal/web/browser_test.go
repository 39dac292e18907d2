package web_test

import (
	"context"
	"fmt"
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

	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/numbers/numbers/cmd/internal/static"
	"github.com/numbers/numbers/cmd/internal/web"
)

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
	handler atomic.Pointer[http.Handler]
	// spoil, if set, is given each request first, and reports whether it has dealt with it.
	spoil atomic.Pointer[func(http.ResponseWriter, *http.Request) bool]
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if spoil := h.spoil.Load(); spoil == nil || !(*spoil)(w, r) {
		(*h.handler.Load()).ServeHTTP(w, r)
	}
}

// cut drops each request whose address has this in it, and hold answers it only once released.
func (h *host) cut(part string) {
	h.spoil.Store(new(func(_ http.ResponseWriter, r *http.Request) bool {
		if strings.Contains(r.URL.String(), part) {
			panic(http.ErrAbortHandler)
		}
		return false
	}))
}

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

func (h *host) mend() { h.spoil.Store(nil) }

var packed = sync.OnceValues(func() (string, error) {
	dir := filepath.Join(web.Scratch(), "site")
	return dir, static.Pack(context.Background(), dir)
})

func staticHost(t testing.TB) http.Handler {
	dir, err := packed()
	if err != nil {
		t.Fatal(err)
	}
	return http.StripPrefix("/some/folder", http.FileServer(http.Dir(dir)))
}

func onServer(t testing.TB) *tab { return newTab(t, web.Handler(nil), "/") }

// onStaticHost visits the site with no server once, and then cuts the network.
func onStaticHost(t testing.TB) *tab {
	b := newTab(t, staticHost(t), "/some/folder/")
	b.visit("snake.html")
	b.until("navigator.serviceWorker.controller !== null")
	b.host.cut("/")
	return b
}

func onBothHosts(t *testing.T, test func(b *tab)) {
	t.Run("server", func(t *testing.T) { test(onServer(t)) })
	t.Run("static", func(t *testing.T) { test(onStaticHost(t)) })
}

func newTab(t testing.TB, handler http.Handler, folder string) *tab {
	t.Helper()
	var path string
	for _, name := range []string{"google-chrome", "chromium-browser", "chromium"} {
		if found, err := exec.LookPath(name); err == nil {
			path = found
		}
	}
	if path == "" && os.Getenv("NUMBERS_NEED_BROWSER") != "" {
		t.Fatal("no chromium on PATH")
	} else if path == "" {
		fmt.Println("notice: no chromium on PATH, so", t.Name(), "is skipped")
		t.SkipNow()
	}
	h := new(host)
	h.handler.Store(&handler)
	server := httptest.NewServer(h)
	t.Cleanup(server.Close)
	ctx, cancel := context.WithTimeout(context.Background(), 90*time.Second)
	ctx, closeBrowser := chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))...)
	ctx, closeTab := chromedp.NewContext(ctx)
	messages, watched := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(watched)
		for message, err := range messages {
			if err != nil {
				return
			}
			// The browser also logs each request that fails, which some tests ask for.
			if text := fmt.Sprint(message); !strings.Contains(text, "Failed to load resource") {
				t.Error("the console says:", text)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		closeBrowser()
		cancel()
		<-watched
	})
	b := &tab{t, ctx, server.URL + folder, h}
	b.resize(1280, 1400)
	return b
}

func (b *tab) resize(width, height int64) { b.do(chromedp.EmulateViewport(width, height)) }

func (b *tab) visit(page string) {
	b.Helper()
	b.do(chromedp.Navigate(b.root + page))
}

func (b *tab) reload() { b.do(chromedp.Reload()) }

func (b *tab) run(script string) {
	b.Helper()
	await[bool](b, "(async () => { "+script+"; return true })()")
}

func (b *tab) back() { b.run("setTimeout(() => history.back())") }

func await[T any](b *tab, promise string) T {
	b.Helper()
	result, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](promise, func(p *runtime.EvaluateParams) { p.AwaitPromise = new(true) }))
	if err != nil {
		b.Fatal(err)
	}
	return result
}

// inSight waits for an element to be wholly on the screen.
func (b *tab) inSight(selector string) {
	b.Helper()
	b.until(fmt.Sprintf(`(r => r.height > 0 && r.top >= 0 && r.left >= 0 && r.bottom <= innerHeight && r.right <= innerWidth)(document.querySelector(%q).getBoundingClientRect())`, selector))
}

// clickTwice clicks where a control is, and there again once a script is true. The
// second click is dated as a double click's, however slow the machine.
func (b *tab) clickTwice(selector, between string) {
	b.Helper()
	b.run(fmt.Sprintf(`const { x, y, width, height } = document.querySelector(%q).getBoundingClientRect();
		window.clickThere = (timeStamp) => {
			const click = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX: x + width / 2, clientY: y + height / 2 });
			document.elementFromPoint(click.clientX, click.clientY).dispatchEvent(Object.defineProperty(click, "timeStamp", { value: timeStamp }));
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

func (b *tab) click(selectors ...string) {
	b.Helper()
	for _, selector := range selectors {
		// The library's own click loses track of a page that Back has restored.
		element := fmt.Sprintf("document.querySelector(%q)", selector)
		b.until(element + "?.checkVisibility({ visibilityProperty: true })")
		at := await[[2]float64](b, `(e => (e.scrollIntoViewIfNeeded(), (r => [r.x + r.width / 2, r.y + r.height / 2])(e.getBoundingClientRect())))(`+element+")")
		b.do(chromedp.MouseClickXY(at[0], at[1]))
	}
}

// enter replaces what a field holds by typing.
func (b *tab) enter(selector, keys string) {
	b.Helper()
	b.until(fmt.Sprintf("(field => field?.checkVisibility() && (field.focus(), field.select(), true))(document.querySelector(%q))", selector))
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
			page, _ := chromedp.Run(b.ctx, chromedp.Evaluate[string](`location.href + document.body.innerText.replaceAll("\n", " ").slice(0, 1500)`))
			b.Fatalf("%s: %v\n%s", script, err, page)
		}
	}
}

// see waits for an element's text to match a pattern.
func (b *tab) see(selector, pattern string) {
	b.Helper()
	b.until(fmt.Sprintf(`(e => e?.checkVisibility() && new RegExp(%q).test(e.innerText.replace(/\s+/g, " ")))(document.querySelector(%q))`, pattern, selector))
}

// choose picks an option of a list.
func (b *tab) choose(selector, value string) {
	b.Helper()
	b.run(fmt.Sprintf(`const list = document.querySelector(%q); list.value = %q; list.dispatchEvent(new Event("change", { bubbles: true }))`, selector, value))
}

// another opens a second tab of the same browser.
func (b *tab) another() *tab {
	ctx, closeTab := chromedp.NewContext(b.ctx)
	b.Cleanup(closeTab)
	return &tab{b.TB, ctx, b.root, b.host}
}

// eventually waits for a promise, made anew each time, to be true.
func (b *tab) eventually(promise string) {
	b.Helper()
	b.run(fmt.Sprintf(`while (!(await %s)) await new Promise((again) => setTimeout(again, 50))`, promise))
}
