package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
)

func TestAMessageGoesWithItsWork(t *testing.T) {
	b := onServer(t)
	b.beforeEachPage("delete AbortSignal.any") // as in Safari before 17.4
	b.host.cut("/api/")
	b.visit("train")
	b.see("#message", "cannot be reached")
	b.host.mend()
	b.click("#message button")
	b.see("#message", "^You get games")

	b.click(`[data-drill="split"]`)
	b.see("#lesson", "Split")
	b.host.cut("/api/")
	b.click(`[data-drill="937.5"]`)
	b.see("#message", "cannot be reached")
	b.until(`lesson.textContent === ""`)
}

func TestNewsOfAWaitGoesWithIt(t *testing.T) {
	b := newTab(t, staticHost(t), "/some/folder/")
	release := b.host.hold("engine.wasm")
	b.visit("train.html")
	b.see("#message", "^Fetching the solver")
	release()
	b.see("#message", "^You get games")
}

func TestExploreSaysOnlyWhatIsKnown(t *testing.T) {
	b := onGradedServer(t)
	for _, targets := range []string{"990-1000", "1-5"} {
		b.visit("explore?large=4&targets=" + targets)
		b.see("#grades-note", "^That is known only for .* targets")
		b.until("grades.hidden")
	}

	b.host.spoil.Store(new(func(w http.ResponseWriter, r *http.Request) bool {
		busy := strings.Contains(r.URL.RawQuery, "by=difficulty")
		if busy {
			http.Error(w, `{"error":"every game is being graded"}`, http.StatusTooManyRequests)
		}
		return busy
	}))
	b.visit("explore?large=4")
	b.see("#grades-note", "^Every game is being graded.$")
	b.run(timePasses)
	b.see("#grades-note button", "Try again")
}

func TestExploreWithSevenTiles(t *testing.T) {
	b := newTab(t, smallServer(t, 7, 7), "/")
	b.visit("explore")
	b.see("#grades-note", "only for games like the show")
	b.until("!filters.difficulty.checkVisibility()")
	for _, width := range []int64{360, 1280} {
		b.resize(width, 800)
		b.until(`[...document.querySelectorAll("#best button")].every((row) => row.offsetHeight === 44)`)
	}
	b.visit("explore?difficulty=2")
	b.see("[name=difficulty]", "Any") // or it could not be taken off
}

func TestAWastedStepBeginsNoSolution(t *testing.T) {
	b := onServer(t)
	for i, step := range []string{"7-7", "7/7"} {
		b.visit(fmt.Sprintf("?tiles=7+7+100+%d&target=%d00&seconds=0", 2+i, 2+i))
		b.enter("#typed", step+"\r")
		b.see("#working", "=")
		b.click("#declare")
		b.see("#own", `kept \d+ No step lost anything`)
	}
}
