package web

import (
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func tile(position int) string { return fmt.Sprintf("#hand :nth-child(%d)", position) }

const (
	plus  = "[aria-label=plus]"
	minus = "[aria-label=minus]"
	times = "[aria-label=times]"
)

func TestChoosingTiles(t *testing.T) {
	b := newTab(t, base+"/")
	b.see("#message", "Choose six")
	b.click("#large", "#large", "#large", "#large")
	b.until(`document.querySelector("#large").disabled`)
	b.do(chromedp.KeyEvent(kb.Enter + kb.Enter))
	b.see("#target", `^\d{3}$`)
	b.see("#hand", `^((25|50|75|100) ){4}\d+ \d+$`)
	b.click("#longer")
	b.until(`document.querySelector("#dial text").textContent > 30`)
	b.click("#untimed")
	b.until(`document.querySelector("#dial text").textContent === "off"`)
	b.click("#declare")
	b.see("#verdict", "No answer: 0 points")
	b.click("#daily")
	b.see("#message", "^Make")
}

func TestWholeGame(t *testing.T) {
	b := newTab(t, base+"/?tiles=1,3,7,6,8,3&target=250&seconds=600")
	b.see("#target", "250")
	b.click(tile(1), minus, tile(3))
	b.see("#message", "1-7 goes negative")
	b.click(tile(3), plus, tile(4))
	b.see("#working", `^7 \+ 6 = 13$`)
	b.click("#undo", tile(5), times, tile(2), "#hint")
	b.see("#message", `Try 24 \+ 1 = 25`)
	b.enter("#typed", "24*7\r")
	b.see("#message", "168 is 82 away")
	b.enter("#typed", "<b>\r")
	b.see("#message", `Expected a number.*"<b>"`)
	b.click(tile(2), plus, tile(1), tile(3), plus, tile(6), times, tile(1))
	b.see("#verdict", "250 exactly: 10 points")
	b.see("#best", `\(8 × 3 \+ 1\) × \(7 \+ 3\) = 250 8 × 3 = 24`)
	b.see("#score", "10 points in 1 game")
	b.click("#again")
	b.see("#message", "Choose six")
}

func TestTimeRunsOut(t *testing.T) {
	b := newTab(t, base+"/?tiles=3,1,6,9,3,6&target=941&seconds=600")
	b.enter("#typed", "(6*6-1)*9*3")
	// As in a background tab: time has passed, but no frame has counted it.
	b.until(`(now => Date.now = () => now() + 601_000)(Date.now)`)
	b.see("#verdict", "Time’s up. 945 is 4 away: 7 points")
	b.see(".best", `941 cannot be made.* = 942 \(1 away\)`)

	b.do(chromedp.Navigate(base + "/?tiles=3,1,6,9,3,6&target=941&seconds=1"))
	b.see("#verdict", "Time’s up. No answer")
	b.see("#score", "7 points in 2 games")
}

func TestWorksheet(t *testing.T) {
	b := newTab(t, base+"/worksheet?count=3&difficulty=2&seed=5")
	b.see("#questions", `^1\.( \d+){7} 2\.( \d+){7} 3\.( \d+){7}$`)
	b.see("#answers", "(difficulty 2.*){3}")
}

func TestSnakeOnAStaticHost(t *testing.T) {
	pages, _ := fs.Sub(site, "site")
	host := httptest.NewServer(http.StripPrefix("/puzzles", http.FileServerFS(pages)))
	defer host.Close()
	b := newTab(t, host.URL+"/puzzles/snake.html")
	b.enter(".blank", "1x01")
	b.see("#message", "more than once: 1")
	b.until(`document.querySelectorAll("[aria-invalid=true]").length === 2 && !document.querySelector("nav")`)
	b.enter(".blank", "123456789")
	b.see("#message", "comes to 52 8/9, not 66")
	b.enter(".blank", "183745269")
	b.see("#message", "Solved")
	b.click("#clear", "#hint")
	b.see("#message", "Blank a can be")
	b.click("#reveal")
	b.see("#message", "Solved")
	if n := await[int](b, `import("./js/snake-rules.js").then(rules => rules.solutions().length)`); n != 136 {
		t.Errorf("the page knows %d solutions", n)
	}
}

func await[T any](b *tab, promise string) T {
	b.Helper()
	result, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](promise, func(p *runtime.EvaluateParams) { p.AwaitPromise = new(true) }))
	if err != nil {
		b.Fatal(err)
	}
	return result
}

func TestSolvePage(t *testing.T) {
	b := newTab(t, base+"/solve?tiles=25+50+75+100+3+6&target=952")
	b.see("#count", "^2 distinct solutions")
	b.see("#difficulty", "5 of 5")
	b.see("#map-title", "832 of 900")
	b.click("#by-distance", `#map [value="339"]`)
	b.see("#outcome", "^339 in")
	b.do(chromedp.KeyEvent(kb.ArrowRight + kb.Enter))
	b.see("#outcome", "^340 cannot be made")
	b.until(`location.search.endsWith("target=340") && (history.back(), true)`)
	b.see("#outcome", "^339 in")
	b.enter("[name=tiles]", "99999999999999999999 3 7\t299999999999999999990\r")
	b.see("#outcome", "^299999999999999999990 in 2 steps")
	b.enter("[name=tiles]", "<img>\r")
	b.see("#message", `"<img>" is not`)
}

func TestExplorePage(t *testing.T) {
	b := newTab(t, base+"/explore")
	b.see("#totals", `11,918,700 Solvable 91\.22%`)
	b.do(chromedp.Focus(chromedp.CSS("#distance .plot")), chromedp.KeyEvent(kb.End))
	b.see("#distance .tip", "Nothing within 9.* 108,591 games")
	b.do(chromedp.KeyEvent(" "))
	b.see("#games-count", "^108,591 different games")
	b.click("#games button", "[name=weighted]")
	b.see("#totals", `121,136,400 Solvable 93\.74%`)
	b.enter("[name=tiles]", "25 50 75 100 3 6\r")
	b.see("#best", `^3 6 25 50 75 100 92\.44%$`)
	b.click("#best button", "#games-unsolvable")
	b.see("#games-count", "^68 different games")
	b.until(`document.querySelector("#games-list a").search.endsWith("target=340")`)
}

// BenchmarkRedraw times a change to a form, up to the frame that shows its result.
func BenchmarkRedraw(b *testing.B) {
	for _, page := range []struct{ name, field, drawn string }{
		{"solve", "target", "#solutions li"},
		{"explore", "targets", "#worst li"},
	} {
		b.Run(page.name, func(b *testing.B) {
			tab, total := newTab(b, base+"/"+page.name), 0.0
			tab.see(page.drawn, ".")
			for i := 0; b.Loop(); i++ {
				value := fmt.Sprint(101 + i%200)
				if page.field == "targets" {
					value += "-999"
				}
				total += await[float64](tab, fmt.Sprintf(`(async (field, drawn) => {
					const [before, start] = [drawn(), performance.now()];
					field.value = %q;
					field.form.requestSubmit();
					while (!drawn() || drawn() === before) await new Promise(requestAnimationFrame);
					await new Promise(requestAnimationFrame);
					return performance.now() - start;
				})(document.querySelector("[name=%s]"), () => document.querySelector(%q))`, value, page.field, page.drawn))
			}
			b.ReportMetric(total/float64(b.N), "ms/redraw")
		})
	}
}
