package web_test

import (
	"fmt"
	"testing"
)

func TestALinksClockAndAttemptStayWithIt(t *testing.T) {
	b := onServer(t)
	b.visit("?tiles=100+3+2+7+8+9&target=206&seconds=0&attempt=2")
	b.see("#message", `number\.$`)
	b.until(`dial.textContent === "off"`)
	b.click("#declare")
	b.see("#verdict", "0 points")
	b.click("#own button")
	b.see("#message", "for practice")
	b.reload()
	b.see("#message", "for practice")
	b.until(`location.search === "?tiles=100+3+2+7+8+9&target=206"`)
	b.back()
	b.see("#verdict", "0 points")
	b.click("#deal-now")
	b.see("#message", "^Make")
	b.until(`dial.textContent <= 30 && !location.search.includes("seconds")`)
}

func TestSolveShowsEveryRule(t *testing.T) {
	b := onServer(t)
	b.visit("solve?tiles=9+25+4&target=100&operators=%2B&must-use=7")
	b.see("#message", "7")
	b.enter("[name=must-use]", "\b\r")
	b.see("#outcome", `^100 cannot be made with only \+$`)
	b.enter("[name=operators]", "\b\r")
	b.see("#outcome", "^100 in 1 step$")
	b.enter("[name=tiles]", "50 2 3")
	b.click("#locks button")
	b.see("#answer", "50 × 2")
}

func TestExploreWithSeveralSizes(t *testing.T) {
	b := newTab(t, smallServer(t, 2, 3), "/")
	b.visit("explore")
	b.see("#worst button", `^\d+ \d+ [\d.]+%$`)
	b.click("#worst button")
	b.see("#games-count", "^900 different games")
	b.until("!filters.weighted.checkVisibility()")
}

func TestOrderingAWorksheetKeepsItsGames(t *testing.T) {
	b := onServer(t)
	const games = `[...questions.querySelectorAll(".chips")].map((chips) => chips.textContent)`
	b.visit("worksheet?count=6&seed=5")
	b.see("#questions", "6")
	b.run("window.dealt = " + games)
	b.click("[name=order]")
	b.until(fmt.Sprintf("%s.join() !== dealt.join() && %[1]s.sort().join() === dealt.toSorted().join()", games))
}

func TestSnakeKeepsThePlayersOwnBoard(t *testing.T) {
	b := onServer(t)
	b.visit("snake")
	b.enter(".blank", "12345678")
	b.click("#hint")
	b.see("#message", "cleared")
	b.click("#undo")
	b.see("#message", "Still to place: 9.$")
	b.visit("snake?digits=500000000")
	b.click("#hint")
	b.reload()
	b.click("#borrowed a")
	b.see("#message", "Still to place: 9.$")
}
