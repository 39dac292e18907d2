package web_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/numbers/numbers/solver/game"
)

func TestExplorePage(t *testing.T) { explore(onGradedServer(t)) }

// The browser solves the whole pool here, which needs a core to itself.
func TestExplorePageWithNoServer(t *testing.T) {
	explore(newSerialTab(t, staticHost(t), "/some/folder/").offline())
}

func explore(b *tab) {
	b.visit("explore.html?weighted=0")
	b.see("#totals", `11,918,700 Solvable 91\.22%`)
	b.see("#hardest-targets", `^947 68\.09% 941`)
	b.do(chromedp.Focus(chromedp.CSS("#distance .plot")), chromedp.KeyEvent(kb.End))
	b.see("#distance .tip", "Nothing within 10.* 104,890 games")
	b.do(chromedp.KeyEvent(" "))
	b.see("#games-count", "^104,890 different games; here are 1 to 50")
	b.until(`new Set([...document.querySelectorAll("#games-list .chips")].map((e) => e.textContent)).size > 25`)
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
}

func TestExploreKeepsALinksFilters(t *testing.T) {
	b := onGradedServer(t)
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
	b := onGradedServer(t)
	b.resize(390, 1400)
	for _, late := range []struct{ page, request, note, control string }{
		{"explore?large=4", "by=large", "#score-note", "#distance .plot"},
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

func TestALateListLeavesTheMapUnderAFinger(t *testing.T) {
	b := onServer(t)
	b.resize(390, 720)
	release := b.host.hold("/api/solutions")
	b.visit("solve")
	b.see("#map-title", "832")
	const place = `map.getBoundingClientRect().top`
	b.run("map.scrollIntoView()")
	before := await[float64](b, place)
	release()
	b.see("#count", "distinct")
	if after := await[float64](b, place); math.Abs(after-before) >= 1 {
		t.Errorf("the map moved from %v to %v", before, after)
	}
}

// A list that arrives would take the place of its buttons, and of a tap meant for them.
func TestAListHasNoPagesUntilItArrives(t *testing.T) {
	b := onGradedServer(t)
	for _, turn := range []func(){func() { b.visit("explore?games=large:4") }, func() { b.click("#games-on") }} {
		release := b.host.hold("/api/find")
		turn()
		b.see("#games-count", "^Looking")
		if await[bool](b, `document.querySelector("#games-on").checkVisibility()`) {
			t.Error("Next is offered with no list")
		}
		release()
		b.see("#games-on", "Next")
	}
}

func TestExploreRoundsAsStatsDoes(t *testing.T) {
	b := onGradedServer(t)
	b.visit("explore")
	for _, weighted := range []bool{false, true} {
		rows := fmt.Sprintf(`fetch("api/stats?table=targets&weighted=%v").then((r) => r.json())`, weighted)
		var want []string
		for _, row := range await[[]struct{ Games, Solvable int }](b, rows) {
			want = append(want, percent(row.Solvable, row.Games))
		}
		got := await[[]string](b, `Promise.all([import("./js/answers.js"), `+rows+`])
			.then(([{ percent }, rows]) => rows.map((row) => percent(row.solvable, row.games)))`)
		if !slices.Equal(got, want) || len(got) != 900 {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestExploreWithGrades(t *testing.T) {
	b := onGradedServer(t)
	b.visit("explore?large=4&solutions=1")
	b.see("#hardest-games", "(1 solution; at least one of two contestants gets it .*){8}")
	b.see("#solutions", "100.0")
	b.do(chromedp.Focus(chromedp.CSS("#difficulty .plot")), chromedp.KeyEvent(kb.End+" "))
	b.see("#games", "^Difficulty 5 .*different games")

	b.visit("explore?large=4&solutions=12%2B")
	b.see("#solutions", `12\+`)
	b.until(`document.querySelector("#hardest-games .play")`)

	b.visit("explore?large=4&solutions=20-22,30")
	b.see("#solutions", `12\+`)
	b.see("#score", "10.0")
	b.until("rankings.hidden")
	b.do(chromedp.Focus(chromedp.CSS("#solutions .plot")), chromedp.KeyEvent(" "))
	total := await[string](b, `totals.querySelector("dd").textContent`)
	b.see("#games", "^20-22, 30 solutions .*"+total+" different games")
}

func TestExploreListsTheFilesOwnGames(t *testing.T) {
	both := game.Rules{UseAll: true, Fractions: true}
	for name, variant := range map[string]game.Variant{
		"24":        {Size: game.Of(4), Values: game.Between(1, 13), Targets: game.Of(24), Rules: both},
		"large":     {Size: game.Of(3), LargeTiles: game.Of(12, 37), Targets: game.Of(49)},
		"operators": {Size: game.Of(3), Targets: game.Of(5), Rules: game.Rules{Operators: game.Only(game.Multiply)}},
	} {
		t.Run(name, func(t *testing.T) {
			b := newTab(t, variantServer(t, variant), "/")
			for ranking, outcome := range map[string]string{"#best": "= ", "#worst": "away|none|Nothing"} {
				b.visit("explore")
				b.click(ranking + " button")
				b.see("#games-count", `^1 different game\.`)
				b.see("#games-list", outcome)
				b.until(fmt.Sprintf(`document.querySelector("#games-list a").search.includes("target=%v")`,
					variant.Targets))
			}
		})
	}
}
