package web_test

import (
	"fmt"
	"os"
	"testing"
)

const easyGame = "?tiles=100+3+2+7+8+9&target=206&seconds=600"

func TestTwoTabsShareOneRound(t *testing.T) {
	first := onServer(t)
	first.visit(easyGame)
	first.see("#message", "^Make")
	second := first.another()
	second.visit(easyGame)
	second.enter("#typed", "(100+3)*2\r")
	second.see("#comparison", "^You solved 1 of 1 ")
	first.run(timePasses)
	first.see("#verdict", "^206 exactly: 10 points")
	first.reload()
	first.see("#score", "^10 points in 1 game$")
	first.see("#comparison", "^You solved 1 of 1 ")
}

func TestFullStorageDoesNotScoreAGameTwice(t *testing.T) {
	b := onServer(t)
	b.visit(easyGame)
	b.see("#message", "^Make")
	const fill = `Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError") }`
	b.run(fill)
	b.beforeEachPage(fill)
	b.enter("#typed", "(100+3)*2\r")
	b.see("#review", "easiest")
	b.reload()
	b.see("#verdict", "^206 exactly")
	b.see("#score", "^10 points in 1 game$")
	b.see("#unsaved", "full")
}

func TestARoundStoppedWithNoNetworkIsScoredLater(t *testing.T) {
	b := onServer(t)
	b.visit(easyGame)
	b.see("#message", "^Make")
	b.host.cut("/api/")
	b.enter("#typed", "100*2+3")
	b.click("#declare")
	b.see("#message", "cannot be reached")
	b.host.mend()
	b.click("#deal .primary")
	b.see("#score", "^7 points in 1 game$")

	b.run(`typed.value = "1+".repeat(40_000); typing.requestSubmit()`)
	b.click("#declare")
	b.see("#verdict", "No answer")
}

func TestAReloadLosesNothing(t *testing.T) {
	b := onServer(t)
	b.visit("")
	b.choose("#seconds", "120")
	b.click("#large", "#small")
	b.see("#message", "Choose 4 more")
	b.reload()
	b.see("#hand", `^\d\d+ \d+$`)
	b.click("#small", "#small", "#small", "#small")
	b.enter("#typed", "1+")
	b.visit("snake")
	b.click("nav a")
	b.until(`window.typed?.value === "1+" && seconds.value === "120" && dial.textContent > 60`)
}

func TestWhatAnEarlierReleaseStoredCarriesOver(t *testing.T) {
	useBrowser(t)
	t.Parallel()
	for _, release := range []string{"2efbc29", "414ecbf", "651b5cd"} {
		t.Run(release, func(t *testing.T) {
			b := onServer(t)
			b.visit("snake")
			b.storeRoundsOf(release)
			b.seeStoredRounds()
		})
	}
}

// storeRoundsOf puts in storage what a release stored for two finished rounds and one in play.
func (b *tab) storeRoundsOf(release string) {
	stored, err := os.ReadFile("testdata/storage-" + release + ".json")
	if err != nil {
		b.Fatal(err)
	}
	b.run("Object.assign(localStorage, " + string(stored) + ")")
}

func (b *tab) seeStoredRounds() {
	b.visit(easyGame)
	b.see("#verdict", "^206 exactly: 10 points")
	b.see("#score", "^17 points in 2 games$")
	b.see("#comparison", "^You solved 1 of 1 ")
	b.visit("?tiles=1+3+7+6+8+3&target=250")
	b.see("#working", "^8 × 3 = 24$")
	b.enter("#typed", "(24+1)*(7+3)\r")
	b.see("#score", "^27 points in 3 games$")
}

func TestAHistoryWorthKeepingIsGuarded(t *testing.T) {
	b := onServer(t)
	b.beforeEachPage(`navigator.storage.persist = async () => (window.asked = true, Boolean(localStorage.granted))`)
	for target := 201; target <= 203; target++ {
		b.visit(fmt.Sprint("?tiles=1+2+3+4+5+6&seconds=0&target=", target))
		b.see("#message", "^Make")
		b.until("!window.asked")
		b.click("#declare")
		b.see("#verdict", "No answer")
	}
	b.see("#backup", "may clear your history")
	b.run("localStorage.granted = 1")
	b.reload()
	b.until("window.asked && backup.hidden")
	b.run("delete localStorage.granted")
	b.reload()
	b.run(`HTMLAnchorElement.prototype.click = function () { window.saved = this.download }`)
	b.see("#review", "easiest")
	b.click("#back-up")
	b.until(`window.saved === "numbers-history.json" && backup.hidden`)
}
