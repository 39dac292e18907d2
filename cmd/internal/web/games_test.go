package web_test

import "testing"

func TestSolveKnowsEachGame(t *testing.T) {
	onBothHosts(t, func(b *tab) {
		b.visit("solve.html")
		b.see("#map-title", "832 of 900")
		b.choose("#variant", "year")
		b.see("#map-title", "of 100 targets")
		b.until(`game.join.checked && game.decimals.checked && game.join.checkVisibility() && variant.value === "year"`)
		b.enter("[name=tiles]", "2027\r")
		b.see("#map-title", "97 of 100")
		b.see("#table", "86 = .* 87 cannot be made 88 = ")
		b.until(`table.querySelector("sup") && table.querySelector(".barred") && all.hidden`)
		b.click(`#map [value="87"]`)
		b.see("#outcome", "^87 cannot be made")
		b.click("[name=decimals]")
		b.until(`variant.value === ""`)

		b.visit("solve.html?variant=four-fours&target=31")
		b.see("#outcome", "^31 in")
		// What is copied from the page is an answer.
		b.until(`variant.value === "four-fours"`)
		b.eventually(importAPI + `.then((api) => api.get("map", { variant: "four-fours", tiles: "4444", answers: "" }))
			.then((rows) => rows.every(({ expression }, i) => table.children[i]?.textContent.replace(/\s/g, "")
				.replace(/×/g, "*").replace(/÷/g, "/").replace(/−/g, "-")
				.replace(/√/g, "sqrt") === i + 1 + "=" + expression))`)
		b.choose("#variant", "24")
		b.see("#outcome", "^24 in 3 steps")
		b.enter("[name=tiles]", "A A Q Q\r")
		b.see("#locks", "^1 1 12 12$")
	})
}

func TestWorksheetKnowsEachGame(t *testing.T) {
	onBothHosts(t, func(b *tab) {
		b.visit("worksheet.html?count=2")
		b.see("#questions", `^1\.`)
		b.choose("#kind", "make10")
		b.see("#questions", `^1\.( \d){4} 10 2\.( \d){4} 10$`)
		b.choose("#kind", "all-ten")
		b.see("#questions", `^1\.( \d){4} 1 = 2 = .* 10 = 2\.`)
		b.choose("#kind", "four-fours")
		b.see("#answers", `^1\. 4 4 4 4 1 = 44 ÷ 44 .* 100 = `)
		b.choose("#kind", "year")
		b.enter("[name=tiles]", "2027\r")
		b.see("#answers", `^1\. 2 0 2 7 .* 87 cannot be made`)
		b.see("#usage", "side by side.*impossible")
		b.until(`kind.value === "year" && !options.difficulty.checkVisibility()`)
	})
}
