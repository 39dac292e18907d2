package web_test

import (
	"fmt"
	"testing"
)

func TestTypingCarriesOnFromTheHand(t *testing.T) {
	b := onServer(t)
	b.visit("?tiles=100+7+2+9+4+1&target=713&seconds=0")
	// No message follows its like, or the one before would pass for it.
	for _, typed := range [][2]string{
		{"100*7", "^700 is 13 away.$"},
		{"700+7", "^7 is used twice"},
		{"+2+)", "at character 4"},
		{"+7", "^7 is used twice"},
		{"100*7/9", "not a whole number"},
		{"7*2", "^14 is 699 away. That starts afresh"},
	} {
		b.enter("#typed", typed[0]+"\r")
		b.see("#message", typed[1])
	}
	b.click("#undo")
	b.see("#working", "^100 × 7 = 700$")
	b.enter("#typed", "+9\r")
	b.see("#working", `^100 × 7 = 700 700 \+ 9 = 709$`)
}

func TestEveryValueMadeIsATry(t *testing.T) {
	b := onServer(t)
	for i, typed := range []string{"100*7=700; 2+1=3\r", "100*7+9*4", "100*7; 2+"} {
		b.visit(fmt.Sprint("?tiles=100+7+2+9+4+1&seconds=0&target=", 703+i))
		b.enter("#typed", typed)
		b.click("#declare")
		b.see("#verdict", "^700 is . away: 7 points")
	}
	b.visit("?tiles=100+7+2+9+4+1&seconds=0&target=700")
	b.see("#message", "^Make")
	b.run("window.confirm = () => true")
	b.click("#reset")
	b.see("#score", "^0 points in 0 games")
	b.enter("#typed", "100*7+1\r")
	b.see("#verdict", "^700 exactly")
	b.see("#score", "^10 points in 1 game")
}

func TestResumedStepsAreUndoneOneByOne(t *testing.T) {
	b := onServer(t)
	b.visit("?tiles=9+8+1+100+50+25&target=714&seconds=0")
	b.enter("#typed", "8-1=7; 50/25=2; 100*7\r")
	b.see("#message", "700 is 14 away")
	b.click("#declare", "#own button")
	b.see("#hand", "^9 7 100 2$")
	b.click("#undo")
	b.see("#working", "^8 − 1 = 7$")
}
