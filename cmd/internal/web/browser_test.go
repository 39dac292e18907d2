package web

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// A tab is a page in headless Chromium. Any error on it fails the test.
type tab struct {
	testing.TB
	ctx context.Context
}

func newTab(t testing.TB, url string) *tab {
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
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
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
			// The browser also logs each refusal by the API, which some tests ask for.
			if text := fmt.Sprint(message); !strings.Contains(text, "status of 400") {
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
	b := &tab{t, ctx}
	b.do(chromedp.EmulateViewport(1280, 1400), chromedp.Navigate(url))
	return b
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
		b.do(chromedp.Click(chromedp.CSS(selector)))
	}
}

// enter replaces what a field holds by typing.
func (b *tab) enter(selector, keys string) {
	b.Helper()
	b.do(chromedp.WaitVisible(chromedp.CSS(selector)))
	b.until(fmt.Sprintf("(field => (field.focus(), field.select(), true))(document.querySelector(%q))", selector))
	b.do(chromedp.KeyEvent(keys))
}

// until waits for a script to be true.
func (b *tab) until(script string) {
	b.Helper()
	if _, err := chromedp.Run(b.ctx, chromedp.Poll[chromedp.Void](script, chromedp.WithPollingTimeout(20*time.Second))); err != nil {
		page, _ := chromedp.Run(b.ctx, chromedp.Evaluate[string]("document.body.innerText.slice(0, 1500)"))
		b.Fatalf("%s: %v\n%s", script, err, page)
	}
}

// see waits for an element's text to match a pattern.
func (b *tab) see(selector, pattern string) {
	b.Helper()
	b.until(fmt.Sprintf(`(e => e?.checkVisibility() && new RegExp(%q).test(e.innerText.replace(/\s+/g, " ")))(document.querySelector(%q))`, pattern, selector))
}
