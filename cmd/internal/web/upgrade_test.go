package web_test

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// releasedSite builds the static site of an earlier release, from the repository's history.
func releasedSite(t *testing.T, release, packArguments string) string {
	dir := t.TempDir()
	const script = `git -C ../../.. archive "$1" | tar -x -C "$2" && cd "$2" && go run ./cmd/internal/static/pack $3`
	build := exec.CommandContext(t.Context(), "sh", "-c", script, "", release, dir, packArguments)
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return filepath.Join(dir, "site")
}

// holding opens a tab of a visitor who has a release's site, and its rounds.
func holding(t *testing.T, release, dir string) *tab {
	b := newSerialTab(t, hostOf(dir), "/some/folder/")
	b.visit("snake.html")
	b.until(controlled)
	b.storeRoundsOf(release)
	return b
}

// leaveUntilReplaced comes back once the waiting version has taken over. A reload would ask for that
// too, but Chromium puts it off for minutes if the release's page is still fetching at that moment.
func (b *tab) leaveUntilReplaced() {
	b.visit("../elsewhere")
	b.run(`const registration = await navigator.serviceWorker.getRegistration("/some/folder/");
		window.isReplaced = () => !registration.waiting && registration.active.state === "activated"`)
	b.until("isReplaced()")
	b.visit("snake.html")
}

// cachingScripts lets a browser keep all but the pages for a day, as many hosts do.
func cachingScripts(files http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "max-age=86400")
		if r.Header.Get("Upgrade-Insecure-Requests") != "" { // which only a page is asked for with
			w.Header().Set("Cache-Control", "no-cache")
		}
		files.ServeHTTP(w, r)
	})
}

func TestUpgradeFromARelease(t *testing.T) {
	if os.Getenv("NUMBERS_TEST_UPGRADES") == "" {
		t.Skip("building the releases takes minutes: set NUMBERS_TEST_UPGRADES=1")
	}
	useBrowser(t)
	const isCurrent = `document.querySelector("script[src^='v/']") && document.querySelector("nav")`
	current := edited(staticHost(t)) // its files are older than the release's, so their dates must not count
	releases := map[string]string{"2efbc29": "site", "414ecbf": "site site", "651b5cd": "site site"}
	for release, packArguments := range releases {
		dir := releasedSite(t, release, packArguments)
		t.Run(release+"/next visit", func(t *testing.T) {
			b := holding(t, release, dir)
			b.publish(current)
			b.leaveUntilReplaced()
			b.until(isCurrent)
			b.host.cut("/")
			b.seeStoredRounds()
		})
		t.Run(release+"/link to Train", func(t *testing.T) {
			b := holding(t, release, dir)
			b.host.switchTo(current)
			b.run(`setTimeout(() => location.assign("train.html"))`)
			b.see("#past", "206 exactly")
			b.see("#by-method", "Split")
		})
		t.Run(release+"/plain http", func(t *testing.T) {
			b := newSerialTab(t, cachingScripts(hostOf(dir)), "/some/folder/")
			b.root = strings.Replace(b.root, ".localhost", plainDomain, 1)
			b.visit("")
			b.until(`!isSecureContext && document.querySelector("nav")`)
			b.storeRoundsOf(release)
			b.host.switchTo(cachingScripts(current))
			b.reload()
			b.until(isCurrent)
			b.seeStoredRounds()
		})
		t.Run(release+"/offline", func(t *testing.T) {
			b := holding(t, release, dir)
			b.host.cut("/")
			b.seeStoredRounds()
		})
	}
}
