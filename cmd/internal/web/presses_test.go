package web_test

import "testing"

const roundsLogged = `Object.keys(localStorage).filter((name) => name.startsWith("numbers.round ")).length`

func TestAPressStartsOneRound(t *testing.T) {
	b := onServer(t)
	b.beforeEachPage(`window.confirm = () => true`)
	for page, controls := range map[string][]string{
		"":      {"#deal-now", "#deal-now", "#daily", "#small"},
		"train": {"#start", "#start"},
	} {
		b.visit(page)
		release := b.host.hold("/api/deal")
		b.click(controls...)
		b.see(controls[0]+"[aria-busy]", ".")
		release()
		b.see("#message", "^Make")
		b.click("#declare")
		b.see("#review", ".")
		b.until(roundsLogged + " === 1")
		b.run("localStorage.clear()")
	}

	// The deal may be done before the second half of a double click.
	b.visit("")
	b.click("#deal-now")
	b.see("#message", "^Make")
	b.until(`!document.querySelector("[aria-busy]")`)
	b.run(`document.querySelector("#deal-now").dispatchEvent(new MouseEvent("click", { detail: 2, cancelable: true }))`)
	b.click("#declare")
	b.see("#review", ".")
	b.until(roundsLogged + " === 1")
}

func TestARoundWaitsToBeSeen(t *testing.T) {
	b := onServer(t)
	b.beforeEachPage(`window.unseen = true;
		Object.defineProperty(document, "hidden", { get: () => (window.looked = true, unseen) })`)
	b.visit(easyGame)
	b.until("window.looked && " + roundsLogged + " === 0")
	b.run(`unseen = false; document.dispatchEvent(new Event("visibilitychange", { bubbles: true }))`)
	b.see("#message", "^Make")
}

func TestEnterAsksOnce(t *testing.T) {
	b := onGradedServer(t)
	b.visit("explore?large=4")
	b.see("#totals", "^Games 49,500 ")
	b.run(`const real = fetch; window.asked = 0;
		window.fetch = (url, options) => (asked += url.includes("table=all"), real(url, options))`)
	release := b.host.hold("table=all")
	b.enter("[name=targets]", "100\r")
	release()
	b.see("#totals", "^Games 55 ")
	b.until("asked === 1")
}
