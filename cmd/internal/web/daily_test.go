package web_test

import "testing"

// setDay has each page believe that it is some time after noon on a day.
func (b *tab) setDay(day string) {
	b.beforeEachPage(`Date.now = () => Date.parse("` + day + `T12:00") + Math.round(performance.now())`)
}

func TestTheGameOfTheDay(t *testing.T) {
	onBothHosts(t, func(b *tab) {
		b.beforeEachPage(`navigator.clipboard.writeText = async (text) => { window.copied = text }`)
		b.setDay("2026-12-24")
		b.visit("")
		b.click("#daily")
		b.see("#hand", "^8 10 100 5 1 1$") // as every release has dealt it
		b.see("#target", "695")
		b.until(`location.search === "?day=2026-12-24"`)
		b.enter("#typed", "8-1; 7*100; 700+10; 710-5")
		b.click("#declare", "#share")
		b.see("#share", "Copied")
		b.until(`copied.replace(/\d+ s/, "9 s") === "Numbers 2026-12-24\n7 points in 9 s\n🟩🟩\n" + location.href`)

		b.visit("?day=2026-12-25")
		b.see("#message", "^2026-12-25 has not come yet.$")
		b.setDay("2026-12-25")
		b.reload()
		b.click("#declare")
		b.see("#streak", "2 days")
		b.click(`[aria-label="24 December 2026: 7 points"]`)
		b.see("#verdict", "700 is 5 away")

		b.click(`[aria-label="23 December 2026: not played"]`, "#declare")
		b.see("#shared", "^Numbers 2026-12-23 0 points")
		b.see("#streak", "2 days")
		b.click("#earlier")
		b.see("#month", "November 2026")
		b.visit("?day=2026-02-30")
		b.see("#message", "is not a day")
	})
}
