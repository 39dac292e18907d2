package web_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/cmd/internal/web"
	"github.com/numbers/numbers/ingest"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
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
		b.see("#message", "so far come to −16")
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
	b := newTab(t, http.StripPrefix("/puzzles", http.FileServerFS(web.Site())), "/puzzles/")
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
		b.see("nav", "Play Solve")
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
		b.see("#result", `The easiest way \(100 \+ 50 ÷ 25\) × \(8 − 1\).*The shortest.*42 × 17.*Split the multiplication`)
		b.enter("[name=tiles]", "9 25 4\t100\r")
		b.see("#locks", "^9 25 4$")
		b.click("#locks button")
		b.see("#outcome", "100 cannot be made")
		b.enter("[name=tiles]", "99999999999999999999 3 7\t299999999999999999990\r")
		b.see("#outcome", "^299999999999999999990 in 2 steps")
		b.visit("solve.html?tiles=1+2+3+4+5+6+7+8&target=24&use-all=1")
		b.see("#count", "^Too many solutions to list")
		b.enter("[name=tiles]", "<img>\r")
		b.see("#message", `"<img>" is not`)
		b.until(`results.hidden`)
	})
}

func TestALongSearchCanBeCancelled(t *testing.T) {
	onBothHosts(t, func(b *tab) {
		b.visit("solve.html?tiles=" + strings.ReplaceAll("101 103 107 109 113 127 131 137", " ", "99999+") + "&target=" + strings.Repeat("7", 30) + "&fractions")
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
	b.enter("[name=tiles]", "1 2 3 4 5 6\r")
	b.see("#loading", "Working")
	b.until(`getComputedStyle(results).opacity < 0.5`)
	b.see("#message", "did not answer in time")
	b.host.cut("/api/selection")
	b.click("#message button")
	b.see("#map-failure", "The map is missing")
	b.until(`document.querySelector("#map-card").hidden && !results.hidden`)
}

func TestExplorePage(t *testing.T) {
	onBothHosts(t, func(b *tab) {
		b.visit("explore.html?weighted=0")
		b.see("#totals", `11,918,700 Solvable 91\.22%`)
		b.see("#hardest-targets", `^947 68\.09% 941`)
		b.see("#grades-note", "needs numbers serve")
		b.do(chromedp.Focus(chromedp.CSS("#distance .plot")), chromedp.KeyEvent(kb.End))
		b.see("#distance .tip", "Nothing within 9.* 108,591 games")
		b.do(chromedp.KeyEvent(" "))
		b.see("#games-count", "^108,591 different games; here are 1 to 50")
		b.until(`new Set([...document.querySelectorAll("#games-list .chips")].map((chips) => chips.textContent)).size > 25`)
		b.click("#games-on")
		b.see("#games-count", "51 to 100")
		b.back()
		b.see("#games-count", "1 to 50")
		b.back()
		b.until(`!games.open`)
		b.run(`document.querySelector("#steps .plot").focus(); filters.weighted.click()`)
		b.see("#totals", `121,136,400 Solvable 93\.74%`)
		b.until(`document.activeElement.matches("#steps .plot")`)
		b.enter("[name=targets]", "108 to 108\r")
		b.see("#totals", `Solvable 99\.99%`)
		b.enter("[name=targets]", kb.Backspace)
		b.enter("[name=tiles]", "25 50 75 100 3 6\r")
		b.see("#best", `^3 6 25 50 75 100 92\.44%$`)
		b.click("#best button", "#games-unsolvable")
		b.see("#games-count", "^68 different games")
		b.until(`document.querySelector("#games-list a").search.endsWith("target=340")`)
	})
}

func TestExploreKeepsALinksFilters(t *testing.T) {
	b := onServer(t)
	b.host.cut("/api/")
	b.visit("explore?large=4&targets=900+-+999")
	b.see("#message", "cannot be reached")
	b.host.mend()
	b.click("#message button")
	b.see("#totals", "^Games 5,500 ")
	b.visit("explore?large=5")
	b.see("#message", "0 to 4 large tiles, not 5")
}

func TestWhatArrivesLateMovesNoControl(t *testing.T) {
	b := onServer(t)
	b.resize(390, 1400)
	for _, late := range []struct{ page, request, note, control string }{
		{"explore?large=4", "within=10", "#score-note", "#distance .plot"},
		{"explore?games=large:4", "/api/find", "#games-count", "#games-unsolvable"},
	} {
		place := fmt.Sprintf(`(r => [r.x, r.y])(document.querySelector(%q).getBoundingClientRect())`, late.control)
		release := b.host.hold(late.request)
		b.visit(late.page)
		b.see(late.note, "…$")
		before := await[[2]float64](b, place)
		release()
		b.until(fmt.Sprintf(`!document.querySelector(%q).textContent.endsWith("…")`, late.note))
		if after := await[[2]float64](b, place); after != before {
			t.Errorf("%s moved from %v to %v", late.control, before, after)
		}
	}
}

func TestExploreRoundsAsStatsDoes(t *testing.T) {
	b := onServer(t)
	b.visit("explore")
	for _, weighted := range []bool{false, true} {
		var want []string
		for _, row := range await[[]struct{ Games, Solvable int }](b, fmt.Sprintf(`fetch("api/stats?table=targets&weighted=%v").then((r) => r.json())`, weighted)) {
			want = append(want, render.Percent(row.Solvable, row.Games))
		}
		got := await[[]string](b, fmt.Sprintf(`Promise.all([import("./js/answers.js"), fetch("api/stats?table=targets&weighted=%v").then((r) => r.json())])
			.then(([{ percent }, rows]) => rows.map((row) => percent(row.solvable, row.games)))`, weighted))
		if !slices.Equal(got, want) || len(got) != game.Targets {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestExploreWithGrades(t *testing.T) {
	path := filepath.Join(t.TempDir(), "answers.db")
	pool, _ := game.NewPool(100)
	if _, err := ingest.Build(t.Context(), path, ingest.Options{Pool: pool, Grades: true}); err != nil {
		t.Fatal(err)
	}
	s := service.New(service.Config{Open: func(context.Context, service.Need) (*store.File, error) { return store.Open(path) }})
	defer s.Close()
	b := newTab(t, web.Handler(s), "/")
	b.visit("explore?solutions=1")
	b.see("#hardest-games", "(1 solution; got .*){8}")
	b.see("#solutions", "100.0")
	b.do(chromedp.Focus(chromedp.CSS("#difficulty .plot")), chromedp.KeyEvent(kb.End+" "))
	b.see("#games", "^Difficulty 5 .*different games")

	b.visit("explore?solutions=20-22,30")
	b.see("#solutions", `12\+`)
	b.see("#score", "10.0")
	b.until("rankings.hidden")
	b.do(chromedp.Focus(chromedp.CSS("#solutions .plot")), chromedp.KeyEvent(" "))
	b.see("#games", "^20-22, 30 solutions .*"+await[string](b, `totals.querySelector("dd").textContent`)+" different games")
}

func TestEveryPageFitsEveryScreen(t *testing.T) {
	b := onServer(t)
	for page, drawn := range map[string]string{
		"?tiles=100+75+50+25+10+9&target=999&seconds=0": "#hand", "solve": "#map-title", "explore": "#worst", "worksheet": "#answers", "snake": "#message",
	} {
		b.visit(page)
		b.see(drawn, ".")
		for _, screen := range [][3]int64{{320, 568, 100}, {375, 667, 100}, {375, 667, 150}, {844, 390, 100}, {768, 1024, 200}, {1366, 768, 100}} {
			b.resize(screen[0], screen[1])
			b.run(fmt.Sprintf(`document.documentElement.style.fontSize = "%d%%"`, screen[2]))
			spilling := await[[]string](b, `[...document.querySelectorAll("nav a, .card, .card :is(button, input, select, .chips), .tile, .ranking button")]
				.filter((e) => e.checkVisibility() && (e.getBoundingClientRect().right > innerWidth || e.matches(".tile, .ranking button") && e.scrollWidth > e.clientWidth + 1))
				.map((e) => e.outerHTML.slice(0, 60))`)
			if len(spilling) > 0 {
				t.Errorf("%s at %v: %v", page, screen, spilling[0])
			}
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
	b.inSight(`#map [value="554"]`)
	b.visit("explore")
	b.see("#worst", ".")
	b.run(`const plot = document.querySelector("#larges .plot"); plot.scrollIntoView(); plot.focus()`)
	b.inSight("#larges .tip")
}

func TestANewVersionReplacesTheOld(t *testing.T) {
	b := onStaticHost(t)
	b.host.spoil.Store(new(func(w http.ResponseWriter, r *http.Request) bool {
		old := httptest.NewRecorder()
		r.Header.Del("If-Modified-Since")
		staticHost(t).ServeHTTP(old, r)
		maps.Copy(w.Header(), old.Header())
		w.Header().Del("Content-Length")
		w.WriteHeader(old.Code)
		_, _ = strings.NewReplacer(`version: "`, `version: "next`, "The snake puzzle", "A new snake").WriteString(w, old.Body.String())
		return true
	}))
	b.run(`navigator.serviceWorker.ready.then((registration) => registration.update())`)
	b.see("h1", "A new snake")
	if kept := await[[]string](b, "caches.keys()"); len(kept) != 1 || !strings.Contains(kept[0], "next") {
		t.Errorf("the browser keeps %v", kept)
	}
}

func TestAHostNeedNotKnowTheEnginesType(t *testing.T) {
	b := newTab(t, staticHost(t), "/some/folder/")
	b.host.spoil.Store(new(func(w http.ResponseWriter, r *http.Request) bool {
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			w.Header().Set("Content-Type", "application/octet-stream")
		}
		return false
	}))
	b.visit("solve.html")
	b.see("#outcome", "^952 in 5 steps")
}

func TestABadFirstDownloadIsNotKept(t *testing.T) {
	b := newTab(t, staticHost(t), "/some/folder/")
	b.host.spoil.Store(new(func(w http.ResponseWriter, r *http.Request) bool {
		wanted := strings.HasSuffix(r.URL.Path, "engine.wasm")
		if wanted {
			_, _ = io.WriteString(w, "<p>Back soon</p>")
		}
		return wanted
	}))
	b.visit("solve.html")
	b.see("#message", "could not be loaded")
	await[bool](b, `(async () => {
		while (await navigator.serviceWorker.getRegistration()) await new Promise((again) => setTimeout(again, 50));
		return true;
	})()`)
	b.host.mend()
	b.click("#message button")
	b.until("navigator.serviceWorker.controller !== null")
	b.host.cut("/")
	b.visit("solve.html")
	b.see("#outcome", "^952 in 5 steps")
}

func TestStaticSiteIsSmall(t *testing.T) {
	dir, err := packed()
	var size bytes.Buffer
	if err == nil {
		err = fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
			content, _ := os.ReadFile(filepath.Join(dir, name)) // a folder has none
			packer := gzip.NewWriter(&size)
			_, _ = packer.Write(content)
			return errors.Join(err, packer.Close())
		})
	}
	if err != nil || size.Len() > 2.5e6 {
		t.Errorf("%d bytes gzipped, %v", size.Len(), err)
	}
}

// BenchmarkEngine times the first legal game, from the engine's arrival to the answer.
func BenchmarkEngine(b *testing.B) {
	tab, total := onStaticHost(b), 0.0
	for b.Loop() {
		tab.visit("snake.html")
		total += await[float64](tab, `(async () => {
			const api = await import("./js/api.js");
			await api.lookup({ tiles: "25 50 75 100 3 6", target: "952" });
			return performance.now() - performance.getEntriesByName(new URL("engine.wasm", location).href)[0].responseEnd;
		})()`)
	}
	b.ReportMetric(total/float64(b.N), "ms/first-answer")
}

// BenchmarkRedraw times a change to a form, up to the frame that shows its result.
func BenchmarkRedraw(b *testing.B) {
	for _, page := range []struct{ name, field, drawn string }{
		{"solve", "target", "#solutions li"},
		{"explore", "targets", "#worst li"},
	} {
		b.Run(page.name, func(b *testing.B) {
			tab, total := onServer(b), 0.0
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
				})(document.querySelector("[name=%s]"), () => document.querySelector(%q))`, value, page.field, page.drawn))
			}
			b.ReportMetric(total/float64(b.N), "ms/redraw")
		})
	}
}
