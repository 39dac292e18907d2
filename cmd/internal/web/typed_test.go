package web_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

const sevenHundred = "?tiles=100+7+2+9+4+1&target=709&seconds=0"

func (b *tab) press(keys string) { b.do(chromedp.KeyEvent(keys)) }

func TestKeysGoToTheFieldWhateverHasTheFocus(t *testing.T) {
	b := onServer(t)
	b.visit(sevenHundred)
	b.enter("#typed", "100*7\r")
	b.see("#working", "= 700$")
	b.reload()
	b.see("#working", "= 700$")
	b.press("X2\r")
	b.see("#working", "700 × 2 = 1400$")
	b.click("#undo")
	b.see("#message", "Undone")
	b.press("-9\r")
	b.see("#working", "700 − 9 = 691$")
	b.click("#undo", "#declare")
	b.see("#own", "Try again from here")
	b.click("#own button")
	b.see("#message", "practice")
	b.click("#declare")
	b.see("#verdict", "^700 is 9 away")
}

func TestASlowReplyJoinsNoAnswers(t *testing.T) {
	b := onServer(t)
	b.visit("?tiles=100+7+2+9+4+3&target=721&seconds=0")
	b.see("#message", "^Make")
	release := b.host.hold("api/check")
	b.enter("#typed", "100+3")
	b.click("#typing button", "#typing button")
	b.see("#message", "^Checking")
	b.press("*7\r")
	release()
	b.see("#verdict", "^721 exactly")

	b.host.mend()
	b.visit(sevenHundred)
	b.enter("#typed", "100*8\r")
	b.see("#message", "8 is not a tile")
	b.until(`typed.value === "100*8"`)
}

func TestMoreTimeIsHelp(t *testing.T) {
	b := onServer(t)
	b.visit("?tiles=100+7+2+9+4+1&target=709")
	b.click("#longer")
	b.enter("#typed", "100*7+9\r")
	b.see("#verdict", "exactly")
	b.visit("train")
	b.see("#past", "with help")
	b.see("#rating", "None yet")
}

func TestAWeaknessComesWithItsFacts(t *testing.T) {
	b := onServer(t)
	b.visit("snake")
	b.run(`for (let n = 100; n < 130; n++) {
		const [tiles, solved] = [[1, 2, 3, 4, 5, 6], n % 3 > 0];
		localStorage["numbers.round " + tiles + ";" + n + "#1"] = JSON.stringify({
			tiles, target: n, attempt: 1, at: n, phase: "over",
			nearest: solved ? { value: n, away: 0, score: 10, exact: true, steps: [] } : null,
			kind: { chance: 0.7, method: solved ? "adjust" : "split", trick: null },
		});
	}`)
	b.visit("train")
	b.see("#weakest", `Split.*You solved 0 of the last 10, where \d\.\d were expected`)
	b.see("#by-method", "20 of 20")
}

func TestSolveKeepsLocksAndAnswers(t *testing.T) {
	b := onServer(t)
	b.visit("solve?tiles=100+7+2+9+4+1&target=700&must-use=9,4")
	b.see("#outcome", "using 9 and 4")
	b.enter("#tiles", "100 7 2 9 5 1\r")
	b.see("#outcome", "using 9$")

	b.host.cut("api/explain")
	b.visit("solve?tiles=100+7+2+9+4+1&target=709")
	b.see("#message", "The explanation is missing")
	b.see("#outcome", "^709 in 2 steps")
	defer b.host.hold("api/explain")()
	b.visit("solve?tiles=100+7+2+9+4+1&target=702")
	b.see("#outcome", "^702 in 2 steps")
	b.click("#loading button")
	b.see("#message", "Cancelled")
	b.see("#outcome", "^702 in 2 steps")
}

// answering has the page's questions answered so, and kept in window.asked.
func (b *tab) answering(yes bool) {
	b.run(fmt.Sprintf("window.confirm = (text) => (window.asked = text, %t)", yes))
}

func TestAnImportAsksBeforeItLowersTheScore(t *testing.T) {
	b := onServer(t)
	b.visit(sevenHundred)
	b.enter("#typed", "100*7+9\r")
	b.see("#score", "^10 points")
	file := filepath.Join(t.TempDir(), "history.json")
	const history = `{"format":"numbers-history","version":2,"rounds":[],"carried":[],"reset":%d}`
	if err := os.WriteFile(file, fmt.Appendf(nil, history, time.Now().Add(time.Hour).UnixMilli()), 0o600); err != nil {
		t.Fatal(err)
	}
	b.visit("train")
	for _, agrees := range []bool{false, true} {
		b.answering(agrees)
		b.do(chromedp.SetUploadFiles("#import", []string{file}))
		b.see("#imported", map[bool]string{false: "Nothing was changed", true: "score is now 0 points"}[agrees])
		b.until(`asked.includes("from 10 points in 1 game to 0 points")`)
	}
}

func TestTheCalendarAsksBeforeItLeavesARound(t *testing.T) {
	b := onServer(t)
	b.visit(sevenHundred)
	b.see("#message", "^Make 709")
	b.answering(false)
	b.run(`document.querySelector("#calendar a").click()`)
	b.until(`asked.startsWith("Leave this game") && location.search.includes("709")`)
}

func TestBackNeverSavesAnOlderSnake(t *testing.T) {
	for name, open := range map[string]func(*testing.T) *tab{
		"loaded again": func(t *testing.T) *tab { return onServer(t) },
		"restored":     func(t *testing.T) *tab { return withBackCache(t, standardServer(), "/") },
	} {
		t.Run(name, func(t *testing.T) {
			b := open(t)
			const board = `[...document.querySelectorAll(".blank")].map(({ value }) => value || 0).join("") === `
			b.visit("snake")
			b.enter(".blank", "12")
			b.visit("snake?")
			b.until(board + `"120000000"`)
			b.enter(".blank", "345")
			b.run("window.isLater = true")
			b.back()
			b.until(`!window.isLater && ` + board + `"345000000"`)
			if name == "restored" {
				b.until("restored")
			}
			b.click("#clear")
			b.enter(".blank", "9")
			b.click("#undo")
			b.until(board + `"945000000" && localStorage["numbers.snake"].includes("945")`)
		})
	}
}

func TestAPageThatBackRestoresOutlastsANewVersion(t *testing.T) {
	b := withBackCache(t, staticHost(t), "/some/folder/")
	b.visit("snake.html")
	b.until(controlled)
	b.visit("solve.html")
	b.see("#count", "distinct")
	b.enter("[name=target]", "12")
	b.visit("snake.html")
	b.back()
	b.until("window.restored && window.game")
	b.run("window.first = navigator.serviceWorker.controller")
	b.publish(otherVersion(t, "second"))
	b.until(`navigator.serviceWorker.controller !== first && ` + controlled)
	b.another().visit("snake.html")
	b.until(`restored && game.elements.target.value === "12"`)
}

func TestExploreKeepsTheFocusAfterBack(t *testing.T) {
	b := onGradedServer(t)
	b.visit("explore")
	b.see("#worst", ".")
	b.click("#larges .plot", "#games-list a")
	b.see("#outcome", ".")
	b.back()
	b.until(`document.activeElement.matches("#games-list a")`)
	b.back()
	b.until(`document.activeElement.matches("#larges .plot")`)
}

func TestAWorksheetRecovers(t *testing.T) {
	b := onServer(t)
	b.visit("worksheet")
	b.see("#answers", ".")
	b.host.cut("api/deal")
	b.choose("#kind", "young")
	b.see("#message", "cannot be reached")
	b.until(`kind.value === "young" && !document.querySelector("[name=difficulty]").checkVisibility()`)
	b.host.mend()
	b.run("window.print = () => (window.printed = true)")
	b.click("#print")
	b.until("window.printed")
}

func TestNothingIsClippedOnASmallScreen(t *testing.T) {
	b := onGradedServer(t)
	const box = "const box = (e) => e.getBoundingClientRect(), all = (s) => [...document.querySelectorAll(s)];"
	holds := func(what, script string) {
		t.Helper()
		if !await[bool](b, "(() => {"+box+script+"})()") {
			t.Errorf("at %v px, %s", await[int](b, "innerWidth"), what)
		}
	}
	for _, screen := range [][2]int64{{320, 568}, {568, 320}, {667, 375}, {844, 390}} {
		b.resize(screen[0], screen[1])
		b.visit("snake")
		holds("the navigation wraps", `return new Set(all("nav a").map((a) => box(a).top)).size === 1`)
		holds("a blank overflows", `const { width, height } = box(all(".fixed")[0]);
			return all(".blank").every((e) => box(e).width < width + 1 && box(e).height < height + 1)`)
		b.visit(fmt.Sprint("?tiles=25+50+75+100+3+6&seconds=0&target=", 952))
		b.click("#hint")
		b.see("#message", "Ask again|Try")
		b.run(`message.textContent = "929 can no longer be made, so go for 928. Divide one large number by another " +
			"to get a small one. Split the multiplication: think of 100 × 9. Ask again for a step."`)
		holds("a hint is clipped", `return message.scrollHeight <= message.clientHeight + 1`)
		b.visit("explore")
		b.see("#hardest-games", ".")
		holds("labels run together", `return all(".x-axis, .plot").every((axis) =>
			[...axis.querySelectorAll(":scope > span")].filter((e) => e.checkVisibility()).map(box).every((a, i, row) =>
				!i || a.left >= row[i - 1].right + 1 || a.top >= row[i - 1].bottom || a.bottom <= row[i - 1].top))`)
	}
}
