package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestWorksheet(t *testing.T) {
	onBothHosts(t, func(b *tab) {
		b.visit("worksheet.html?count=3&difficulty=2&seed=5")
		b.see("#questions", `^1\.( \d+){7} 2\.( \d+){7} 3\.( \d+){7}$`)
		b.see("#answers", `^[^·]*(difficulty 2[^·]*){3}$`)
		b.run(`window.print = () => window.printed = questions.children.length`)
		b.enter("[name=count]", "20")
		b.click("#print")
		b.until(`window.printed === 20 && location.search.includes("count=20")`)
		b.back()
		b.until(`questions.children.length === 3 && document.querySelector("[name=count]").value === "3"`)
		b.visit("worksheet.html?count=2&size=3&values=1-9&targets=5-20&operators=%2B-")
		b.see("#answers", `^[^×÷]*= \d\d? [^×÷]*$`)
		b.see("#signs", `^\+ −$`)
		b.enter("[name=targets]", "nine\r")
		b.see("#message", `"nine" is not`)
		b.until(`sheets.hidden`)
	})
}

func TestSnake(t *testing.T) {
	onBothHosts(t, func(b *tab) {
		b.resize(360, 640)
		b.visit("snake.html")
		b.enter(".blank", "5")
		b.see("#message", "With the − 11 and the − 10, .* come to −16")
		b.enter(".blank", "x")
		b.see("#message", "one digit")
		b.do(chromedp.KeyEvent(kb.ArrowDown + "5"))
		b.see("#message", "more than once: 5")
		b.click("#hint", "#hint", "#hint")
		b.see("#message", "^Blank . can be")
		b.enter(".blank", "123456789")
		b.reload()
		b.see("#equation", "= 52 8/9$")
		b.run(`const clipboardData = new DataTransfer(); clipboardData.setData("text", "1 8 3 7 4 5 2 6 9");
			document.querySelector(".blank").dispatchEvent(new ClipboardEvent("paste", { clipboardData }))`)
		b.click("#reveal")
		b.see("#message", "Solved")
		b.inSight("#message")
		b.inSight("#board.solved")
		b.click("#clear", "#reveal")
		b.see("#message", "^Here is one way")
		b.back()
		b.see("#message", "1 to 9")
	})
}

func TestSnakeByItself(t *testing.T) {
	b := newTab(t, http.StripPrefix("/puzzles", http.FileServerFS(siteFiles())), "/puzzles/")
	b.visit("snake.html?digits=183745269")
	b.see("#message", "Solved")
	b.until(`!document.querySelector("nav")`)
	if n := await[int](b, `import("./js/snake-rules.js").then(rules => rules.solutions().length)`); n != 136 {
		t.Errorf("the page knows %d solutions", n)
	}
}

func TestSolvePage(t *testing.T) {
	onBothHosts(t, func(b *tab) {
		b.visit("solve.html?tiles=25+50+75+100+3+6&target=952")
		b.see("nav", "Play Train Solve")
		b.see("#count", "^2 distinct solutions, easiest first")
		b.see("#difficulty", "5 of 5")
		b.see("#map-title", "832 of 900")
		b.click("#by-chance")
		b.see(`#map [value="952"]`, "^5$")
		b.clickTwice(`#map [value="340"]`, `outcome.textContent === "340 cannot be made"`)
		b.click(`#map [value="339"]`)
		b.see("#outcome", "^339 in")
		b.do(chromedp.KeyEvent(kb.ArrowRight + kb.ArrowRight + kb.Enter + kb.ArrowLeft + kb.Tab))
		b.see("#outcome", "^341 in")
		b.until(`!map.contains(document.activeElement)`)
		b.back()
		b.see("#outcome", "^339 in")
		b.back()
		b.see("#outcome", "^340 cannot")
		b.enter("[name=tiles]", "9 8 1 100 50 25\t714\r")
		b.see("#result", `^714 in 4 steps \(100 \+ 50 ÷ 25\) × \(8 − 1\).*Split the multiplication`)
		b.enter("[name=tiles]", "100 7 2 9 4 1\t714\r")
		b.see("#result", `The easiest way 100 × 7 \+ 9 \+ 4 \+ 1.*The shortest.*102 × 7`)
		b.enter("[name=tiles]", "9 25 4\t100\r")
		b.see("#locks", "^9 25 4$")
		b.click("#locks button")
		b.see("#outcome", "^100 cannot be made using 9$")
		b.enter("[name=tiles]", "99999999999999999999 3 7\t299999999999999999990\r")
		b.see("#outcome", "^299999999999999999990 in 2 steps")
		b.visit("solve.html?tiles=1+2+3+4+5+6+7+8&target=24&use-all=1")
		b.see("#count", "^The solutions could not be listed|^Too many solutions to list")
		b.enter("[name=tiles]", "<img>\r")
		b.see("#message", `"<img>" is not`)
		b.until(`results.hidden`)
	})
}

func TestALongSearchCanBeCancelled(t *testing.T) {
	onBothHosts(t, func(b *tab) {
		tiles := strings.ReplaceAll("101 103 107 109 113 127 131 137", " ", "99999+")
		b.visit("solve.html?tiles=" + tiles + "&target=" + strings.Repeat("7", 30) + "&fractions")
		b.click("#loading button")
		b.see("#message", "Cancelled")
		b.enter("[name=tiles]", "3 4\t12\r")
		b.see("#outcome", "^12 in 1 step")
	})
}

func TestOldFiguresDoNotStandUnderNewInput(t *testing.T) {
	b := onServer(t)
	b.visit("solve")
	b.see("#map-title", "832")
	b.host.hold("/api/")
	b.run(`window.limit = new AbortController(); AbortSignal.timeout = () => limit.signal`)
	b.enter("[name=tiles]", "1 2 3 4 5 6\r")
	b.see("#loading", "Working")
	b.until(`getComputedStyle(results).opacity < 0.5`)
	b.run(`limit.abort(); limit = new AbortController()`)
	b.see("#message", "did not answer in time")
	b.host.cut("/api/map")
	b.click("#message button")
	b.see("#map-failure", "The map is missing")
	b.until(`document.querySelector("#map-card").hidden && !results.hidden`)
}

func TestEveryPageFitsEveryScreen(t *testing.T) {
	screens := [][3]int64{ // width, height, and the size of text in percent
		{320, 568, 100}, {375, 667, 100}, {375, 667, 150}, {844, 390, 100}, {768, 1024, 200}, {1366, 768, 100},
	}
	b := onGradedServer(t)
	for page, drawn := range map[string]string{
		"?tiles=100+75+50+25+10+9&target=999&seconds=0": "#hand",

		"train?drill=split": "#lesson",
		"solve":             "#map-title",
		"explore":           "#worst",
		"worksheet":         "#answers",
		"snake":             "#message",
	} {
		b.visit(page)
		b.see(drawn, ".")
		for _, screen := range screens {
			b.resize(screen[0], screen[1])
			b.run(fmt.Sprintf(`document.documentElement.style.fontSize = "%d%%"`, screen[2]))
			spilling := await[[]string](b, `[...document.querySelectorAll(
					"nav a, .card, .card :is(button, input, select, .chips), .tile, .ranking button")]
				.filter((e) => e.checkVisibility())
				.filter((e) => e.getBoundingClientRect().right > innerWidth ||
					e.matches(".tile, .ranking button") && e.scrollWidth > e.clientWidth + 1)
				.map((e) => e.outerHTML.slice(0, 60))`)
			if len(spilling) > 0 {
				t.Errorf("%s at %v: %v", page, screen, spilling[0])
			}
		}
		b.run(`document.documentElement.style.fontSize = ""`)
		b.do(chromedp.EmulateViewport(360, 640, chromedp.EmulateTouch))
		small := await[[]string](b, `[...document.querySelectorAll(
				"nav a, .calendar a, .games a, .results a, button, summary, select, input:not(.tick *), .tick")]
			.filter((e) => e.checkVisibility() && Math.min(e.offsetWidth, e.offsetHeight) < 44)
			.map((e) => e.outerHTML.slice(0, 60))`)
		if len(small) > 0 {
			t.Errorf("%s has a control too small for a finger: %v", page, small[0])
		}
	}
	b.resize(844, 390)
	b.visit("?tiles=100+75+50+25+10+9&target=999&seconds=0")
	for _, part := range []string{"#dial", "#hand", "#operators", "#declare"} {
		b.inSight(part)
	}
	b.visit("snake")
	b.inSight("#board")
	b.resize(390, 720)
	b.visit("solve")
	b.click(`#map [value="554"]`)
	b.see("#chosen", "^554 cannot be made")
	b.inSight("#chosen")
	for range 20 {
		b.until(`document.activeElement.getBoundingClientRect().bottom <= chosen.getBoundingClientRect().top`)
		b.do(chromedp.KeyEvent(kb.ArrowDown))
	}
	b.inSight("#map :focus")
	b.visit("explore")
	b.see("#worst", ".")
	b.run(`const plot = document.querySelector("#larges .plot"); plot.scrollIntoView(); plot.focus()`)
	b.inSight("#larges .tip")
}

// BenchmarkRedraw times a change to a form, up to the frame that shows its result.
func BenchmarkRedraw(b *testing.B) {
	for _, page := range []struct{ name, field, drawn string }{
		{"solve", "target", "#solutions li"},
		{"explore", "targets", "#worst li"},
	} {
		b.Run(page.name, func(b *testing.B) {
			tab, total := onGradedServer(b), 0.0
			tab.visit(page.name)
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
				})(document.querySelector("[name=%s]"), () => document.querySelector(%q))`,
					value, page.field, page.drawn))
			}
			b.ReportMetric(total/float64(b.N), "ms/redraw")
		})
	}
}

func TestAWorksheetsTilesDoNotWrapOnA4(t *testing.T) {
	b := onServer(t)
	b.resize(688, 1000) // 210 mm, less the margins
	onPaper := emulation.SetEmulatedMediaParams{Media: "print"}
	if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, onPaper); err != nil {
		t.Fatal(err)
	}
	for _, query := range []string{"large=4&count=12", "size=7&values=100-200&count=1"} {
		b.visit("worksheet?seed=1&" + query)
		b.see("#questions", "^1")
		b.until(`[...questions.querySelectorAll(".chips")].every((chips) => chips.offsetHeight < 30 &&
			chips.parentNode.scrollWidth <= chips.parentNode.clientWidth)`)
	}
}

func TestWorksheetsReadyChoices(t *testing.T) {
	b := onServer(t)
	b.visit("worksheet?count=8&order=true")
	b.see("#answers", "difficulty")
	b.choose("#kind", "24")
	b.see("#questions", `^(\d\.( \d+){4} 24 ?){8}$`)
	b.see("#usage", "Use every number")
	b.until(`[...answers.querySelectorAll(".note")].every((note) => note.textContent.split(";").length === 3)`)
	b.choose("#kind", "young")
	b.see("#usage", "more than 20")
	b.see("#answers", `^[^×÷(]*$`)
	b.until(`[...answers.querySelectorAll(".note")].every((note) => note.textContent.split(";").length === 2)`)
	b.choose("#kind", "show")
	b.until(`(all => all.length === 8 && all.join() === all.toSorted().join())
		(answers.innerText.match(/difficulty \d/g) ?? [])`)
}

func TestMessagesNameTheCauseInSight(t *testing.T) {
	b := onGradedServer(t)
	b.host.cut("/api/solutions")
	b.visit("solve?tiles=3+4&target=12")
	b.see("#count-note", "cannot be reached")
	b.host.mend()
	b.click("#count-note button")
	b.see("#count", "^1 distinct solution$")

	b.host.cut("by=large")
	b.visit("explore?large=4")
	b.see("#score-note", "cannot be reached")
	b.host.mend()
	b.click("#score-note button")
	b.see("#score", `\d`)

	for query, want := range map[string]string{
		"size=9":                      "^Tiles in a game must be from 2 to 8 here, not 9.$",
		"size=3&values=1-4":           "choose smaller targets.$",
		"values=up+to+thirty":         `^Tile values: "up to thirty"`,
		"values=1-10&large=0&count=1": "^$",
	} {
		b.visit("worksheet?" + query)
		b.until("loading.hidden && (!sheets.hidden || message.textContent)")
		b.until(fmt.Sprintf("new RegExp(%q).test(message.textContent)", want))
	}

	b.resize(360, 640)
	b.visit("")
	b.host.cut("/api/")
	b.click("#deal .primary")
	b.see("#message", "cannot be reached")
	b.inSight("#message")
}

func TestPagesAgree(t *testing.T) {
	b := onServer(t)
	b.visit("solve?tiles=1+1+2+2+3+4&target=118")
	b.see("#answer", `108 \(10 away\)`)
	b.visit("solve?tiles=6+7+7+8+8+100&target=369")
	b.see("#outcome", "^369 in")
	b.until("easiest.hidden")
	b.visit("solve?tiles=9+25+4+3&target=25")
	b.see("#count-note", "The target is a tile")
	b.visit("solve?tiles=25+50+75+100+3+6&target=583&must-use=3")
	b.see("#count-note", "must be used")
	b.see("#map-title", "using 3")

	b.visit("?tiles=100+2+3+4+5+6&target=100&seconds=0")
	b.click("#hint")
	b.see("#message", "Stop and score it")
	b.click("#declare")
	b.see("#verdict", "100 exactly: 10 points")
	b.visit("?tiles=100+7+3+1+1+2&target=721&seconds=0")
	b.click(tile(1), times, tile(2), plus)
	b.enter("#typed", "(100+3)*7\r")
	b.see("#verdict", "721 exactly")
}

func TestThePlaceIsKept(t *testing.T) {
	b := onGradedServer(t)
	b.resize(1280, 600)
	b.visit("solve?tiles=8+8+3+3+25+50&target=952&utm_source=news")
	b.click("#by-chance")
	b.until(`location.search.includes("colour=chance")`)
	b.reload()
	b.until(`document.querySelector("#by-chance").checked`)
	b.click(`#map [value="999"]`)
	b.see("#chosen", "999")
	b.see("#count", "distinct solutions") // their arrival moves the locks
	b.inSight("#chosen")
	b.click("#locks :nth-child(2)")
	b.until(`document.querySelector("#locks [aria-pressed=true]") === locks.children[1]`)

	b.visit("explore?large=4")
	b.click("#worst button", "#games-on")
	b.see("#games-count", "51 to 100")
	b.until(`games.contains(document.activeElement)`)
	b.click("#games-list li:last-child .play")
	b.see("#message", "^Make")
	b.back()
	b.see("#games-count", "51 to 100")
	b.until("games.scrollTop > 0")

	b.visit("snake")
	before := await[int](b, "history.length")
	b.enter(".blank", "183")
	if after := await[int](b, "history.length"); after != before {
		t.Errorf("three digits took the history from %d to %d", before, after)
	}
	b.visit("solve")
	b.click("nav a:last-child")
	b.see("#equation", `^1 \+ 13 × 8 ÷ 3`)
}
