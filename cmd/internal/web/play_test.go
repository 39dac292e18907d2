package web_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func tile(position int) string { return fmt.Sprintf("#hand :nth-child(%d)", position) }

const (
	plus  = "[aria-label=plus]"
	minus = "[aria-label=minus]"
	times = "[aria-label=times]"

	// As in a background tab: time has passed, but no frame has counted it.
	timePasses = `const now = Date.now; Date.now = () => now() + 601_000`
)

func TestChoosingTiles(t *testing.T) {
	onBothHosts(t, func(b *tab) {
		b.visit("")
		b.see("#message", "Choose six")
		b.click("#large", "#large", "#large", "#large")
		b.until(`document.querySelector("#large").disabled`)
		b.do(chromedp.KeyEvent(kb.Enter + kb.Enter))
		b.see("#target", `^\d{3}$`)
		b.see("#hand", `^((25|50|75|100) ){4}\d+ \d+$`)
		b.click("#longer")
		b.until(`document.querySelector("#dial text").textContent > 30`)
		b.clickTwice("#untimed", `document.querySelector("#dial text").textContent === "off"`)
		b.see("#message", "^Make")
		b.clickTwice("#declare", `!document.querySelector("#review").hidden`)
		b.see("#verdict", "No answer: 0 points")
	})
}

func TestWholeGame(t *testing.T) {
	onBothHosts(t, func(b *tab) {
		b.visit("?tiles=1,3,7,6,8,3&target=250&seconds=600")
		b.see("#target", "250")
		b.click("#hint")
		b.see("#message", "^Factorise.*Ask again")
		b.click(tile(1), minus, tile(3))
		b.see("#message", "1-7 goes negative")
		b.click(tile(3), plus, tile(4))
		b.see("#working", `^7 \+ 6 = 13$`)
		b.click("#undo", tile(5), times, tile(2), "#hint", "#hint")
		b.see("#message", `Try 24 \+ 1 = 25`)
		b.reload()
		b.see("#working", `^8 × 3 = 24$`)
		b.enter("#typed", "<b>\r")
		b.see("#message", `Expected a number.*"<b>"`)
		b.enter("#typed", "24/7\r")
		b.see("#message", "24÷7 is not a whole number")
		b.enter("#typed", "24+1\r")
		b.see("#hand", `^25 7 6 3$`)
		b.click(tile(3), plus, tile(6), times, tile(1))
		b.see("#verdict", "250 exactly: 10 points")
		b.see("#review", `The easiest way.*= 250.*Factorise.*at least one of two contestants gets it 7 times in 10`)
		b.until(`comparison.textContent === ""`) // it had hints
		viaSolve := func() {
			b.click("#all-solutions")
			b.see("#count", "^12")
			b.back()
		}
		for _, comeBack := range []func(){b.reload, viaSolve} {
			comeBack()
			b.see("#verdict", "250 exactly: 10 points")
			b.see("#review", "Factorise")
			b.see("#score", "^10 points in 1 game$")
		}
		b.click("#again")
		b.see("#message", "Choose six")
	})
}

func TestTimeRunsOut(t *testing.T) {
	onBothHosts(t, func(b *tab) {
		b.visit("?tiles=3,1,6,9,3,6&target=941&seconds=600")
		b.see("#message", "^Make")
		b.do(chromedp.KeyEvent("(6*6-1)*9*3")) // without a click in the field
		b.run(timePasses)
		b.see("#verdict", "Time’s up. 945 is 4 away: 7 points")
		b.see("#review", `941 cannot be made.* \(1 away\)`)
		b.visit("?tiles=3,1,6,9,3,6&target=940&seconds=600")
		b.see("#message", "^Make")
		b.run(timePasses)
		b.see("#verdict", "Time’s up. No answer")
		b.see("#score", "7 points in 2 games")
	})
}

func TestTenAwayScoresAndKeepsItsSteps(t *testing.T) {
	b := onServer(t)
	b.visit("?tiles=1+1+2+2+3+4&target=118&seconds=0")
	b.enter("#typed", "(2+1)*(2+1)*3*4\r")
	b.see("#message", "108 is 10 away")
	b.click("#hint")
	b.see("#message", "^108 is the best there is. Stop and score it.$")
	b.click("#undo", tile(1), plus, tile(2), "#declare")
	b.see("#verdict", "108 is 10 away: 5 points")
	b.see("#working", "× 4 = 108$")
}

func TestOnlyTriesMadeInTimeCount(t *testing.T) {
	b := onServer(t)
	b.visit("?tiles=100+3+2+7+8+9&target=206&seconds=600")
	b.see("#message", "^Make")
	b.host.cut("/api/")
	b.enter("#typed", "100*2+3\r")
	b.see("#message", "cannot be reached")
	b.run(timePasses)
	b.see("#message button", "Try again")
	b.host.mend()
	b.run(`typed.value = "(100+3)*2"; typing.requestSubmit()`)
	b.click("#message button")
	b.see("#verdict", "Time’s up. 203 is 3 away: 7 points")
}

func TestNothingIsLostUnasked(t *testing.T) {
	b := onServer(t)
	b.setDay("2026-12-24")
	b.visit("")
	b.click("#daily")
	b.see("#message", "^Make")
	b.run(`window.asked = 0; window.confirm = () => ++asked < 0; window.game = location.search`)
	b.click("#deal .primary", "#declare")
	b.see("#score", "in 1 game$")
	b.click("#reset", "#again", "#daily")
	b.see("#verdict", "No answer")
	b.until(`asked === 2 && location.search === game`)
	b.see("#score", "in 1 game$")
}

func TestPlayWithNoStorageAndAFailedDeal(t *testing.T) {
	b := onServer(t)
	b.beforeEachPage(`Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked") } })`)
	b.host.cut("/api/")
	b.visit("")
	b.click("#small")
	b.see("#message", "cannot be reached")
	b.host.mend()
	for range 6 {
		b.click("#small")
	}
	b.see("#message", "^Make")
	b.click(tile(1), plus, tile(2))
	b.see("#working", "=")
	b.reload()
	b.see("#working", "=")
}
