package web_test

import "testing"

// solve types an exact answer to the game on the board.
func (b *tab) solve() {
	b.Helper()
	b.see("#message", "^Make")
	b.enter("#typed", await[string](b, importAPI+`.then(({ lookup }) => {
		const { tiles, target } = Object.fromEntries(new URLSearchParams(location.search));
		return lookup({ tiles, target });
	}).then(({ expression }) => expression)`)+"\r")
	b.see("#review", "The easiest way")
}

// fourSolved is the text of a file of rounds that have just ended. They are quicker to import than to play.
const fourSolved = `JSON.stringify({
	format: "numbers-history", version: 2, carried: [],
	rounds: [101, 102, 103, 104].map((target) => ({
		tiles: [100, 1, 2, 3, 4, 5], target, attempt: 1, at: Date.now(), phase: "over",
		nearest: { value: target, away: 0, score: 10, exact: true, steps: [] },
		kind: { chance: 0.9, method: "add", trick: null },
	})),
})`

func TestTraining(t *testing.T) {
	onBothHosts(t, func(b *tab) {
		b.visit("train.html")
		b.see("#rating", "None yet")
		b.see("#weakest", "too few.*Still measuring.*Factorise")
		b.click("#start", "#declare")
		b.see("#standing", "After only 1 game")
		b.see("#misses", "^1 missed game waiting")
		b.run(`window.missed = [target.textContent, hand.innerText]; window.low = parseInt(rating.textContent)`)
		b.click("#again")
		b.solve()
		b.importing(fourSolved)
		b.until(`parseInt(rating.textContent) > low`)
		b.see("#trend", "over 6 rated games")
		b.click("#again")
		b.until(`history.state.attempt === 2`)
		b.until(`target.textContent === missed[0] && hand.innerText !== missed[1]`)
		b.solve()
		b.see("#verdict", "in practice")
		b.see("#misses", "^No missed")
		b.see("#trend", "over 6 rated games")

		b.click(`[data-drill="937.5"]`)
		b.see("#lesson", `937\.5`)
		b.click("#start")
		b.solve()
		b.see("#review", `937\.5`)
		b.until(`past.children.length === 8`)
		b.see("#drill-progress", "solved 1 of 1 .*not rated")
		b.see("#trend", "over 6 rated games")
		b.click("#past li:last-child button:last-child")
		b.see("#message", "^Make.*for practice")
		b.see("#drill-name", `937\.5`)
	})
}

func TestTheNextGameIsDealtDuringTheReview(t *testing.T) {
	b := onServer(t)
	b.visit("train")
	b.click("#start", "#hint", "#declare")
	b.see("#past", "with help")
	b.until(`performance.getEntriesByType("resource").filter(({ name }) => name.includes("api/deal")).length === 2`)
	b.host.cut("/api/deal")
	b.click("#again")
	b.see("#message", "^Make")

	// A deal that failed unseen is made again.
	b.click("#declare")
	b.see("#review", "easiest")
	b.click("#again")
	b.see("#message", "cannot be reached")
	b.host.mend()
	b.click("#message button")
	b.see("#message", "^Make")
}

func TestDrillsInTheAddress(t *testing.T) {
	b := onServer(t)
	b.beforeEachPage(`window.confirm = () => true`)
	b.visit("train?drill=<b>nonsense")
	b.see("#message", "no drill called “<b>nonsense”")
	b.click("#start")
	b.see("#message", "^Make")

	// A reload keeps the lesson, though a round was left in play.
	b.click(`[data-drill="split"]`)
	b.see("#lesson", "Split")
	b.reload()
	b.see("#lesson", "Split")

	b.visit("train?tiles=100+7+3+5+1+1&target=721") // that lesson's example
	b.solve()
	b.see("#past", "721 exactly, with help")
	b.see("#rating", "None yet")
}

func TestReviewShowsTheStepThatLostIt(t *testing.T) {
	b := onServer(t)
	b.visit("?tiles=9+8+1+100+50+25&target=714")
	b.enter("#typed", "8-1=7; 100*7\r")
	b.see("#message", "700 is 14 away")
	b.click("#declare")
	b.see("#own", `8 − 1 = 7 kept 714 100 × 7 = 700 lost it `+
		`You began as a solution does\. Step 2 lost it.* 50 ÷ 25 = 2`)
	b.click("#own button")
	b.see("#hand", "^9 7 100 50 25$")
	b.enter("#typed", "(100+50/25)*7\r")
	b.see("#verdict", "^714 exactly, in practice")
	b.see("#score", "^0 points in 1 game$")
}

// importing hands the page a file, whose text a script gives.
func (b *tab) importing(text string) {
	b.Helper()
	b.run(`const picked = new DataTransfer(), picker = document.querySelector("#import");
		picked.items.add(new File([` + text + `], "history.json"));
		picker.files = picked.files;
		picker.dispatchEvent(new Event("change"))`)
}

// longHistory is the text of a file of 10,000 rounds, in which split games go badly.
const longHistory = `JSON.stringify({
	format: "numbers-history", version: 1, carried: { points: 0, games: 0, compared: 0, solved: 0, expected: 0 },
	rounds: Array.from({ length: 10_000 }, (_, n) => ({
		tiles: [n % 2 ? 25 : 9, 1 + Math.floor(n / 900), 3, 4, 5, 6], target: 100 + n % 900,
		attempt: 1, at: n, phase: "over",
		nearest: n % 3 ? {
			value: 100 + n % 900, away: 0, score: 10, exact: true,
			steps: ["25×4=100", "100+3=103", "103×5=515", "515+6=521"],
		} : null,
		kind: { chance: 0.7, method: n % 6 ? "adjust" : "split", trick: null },
	})),
})`

func TestAHistoryIsImportedOnce(t *testing.T) {
	b := onServer(t)
	b.visit("train")
	b.see("#by-method", "Split")
	b.importing(`"<b>"`)
	b.see("#imported", "not a history.*Nothing was changed")
	b.importing(longHistory)
	b.see("#imported", "Added 10,000 rounds")
	b.reload()
	b.see("#weakest", "Split")
	b.run(`URL.createObjectURL = (blob) => (window.exported = blob, ""); HTMLAnchorElement.prototype.click = () => {}`)
	b.click("#export")
	b.importing("exported")
	b.see("#imported", "here already")
}

// BenchmarkLongHistory times Train from the start of its loading to a drawn rating, with 10,000 rounds.
func BenchmarkLongHistory(b *testing.B) {
	tab, total := onServer(b), 0.0
	tab.visit("train")
	tab.importing(longHistory)
	tab.see("#imported", "Added")
	for b.Loop() {
		tab.reload()
		tab.see("#trend", "10,000")
		total += await[float64](tab, "performance.now()")
	}
	b.ReportMetric(total/float64(b.N), "ms/load")
}
