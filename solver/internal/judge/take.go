package judge

import (
	"slices"
	"strings"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/written"
)

// A pick is what a written number may stand for: one number in hand, or some tiles as a numeral.
type pick struct {
	places  []int // in the hand
	numeral *game.Numeral
}

// take removes from the hand what e stands for, which comes to n. Where that may be one of several
// things, each is a doubt.
func (j *judge) take(e *written.Expression, n game.Number) (held, bool) {
	if e.Numeral == nil && !j.rules.InOrder {
		return j.hand.take(n)
	}
	picks := j.picks(&j.hand, e, n)
	if len(picks) == 0 {
		return held{}, false
	}
	for len(picks) > 1 && !j.usually() {
		picks = picks[1:]
	}
	p := picks[0]
	taken := j.hand.held[p.places[0]]
	if p.numeral != nil {
		taken = held{Number: n, writing: &writing{numeral: p.numeral}}
		for _, place := range p.places {
			taken.from |= j.hand.held[place].from
			taken.writing.order += j.hand.held[place].order()
		}
		j.length += len(p.places) - 1
	}
	j.hand.held = slices.DeleteFunc(j.hand.held, func(h held) bool { return h.from&taken.from != 0 })
	return taken, true
}

// picks lists the likeliest first.
func (j *judge) picks(h *hand, e *written.Expression, n game.Number) (picks []pick) {
	for place, other := range slices.Backward(h.held) {
		// Which of equal numbers is taken matters only to the order, and never which of equal tiles.
		isNew := len(picks) == 0 || j.rules.InOrder && !h.held[picks[len(picks)-1].places[0]].isTile()
		if other.Equal(n) && isNew {
			picks = append(picks, pick{places: []int{place}})
		}
	}
	if e.Numeral == nil || e.Negated || !j.rules.Holds(n) {
		return picks
	}
	if !e.Numeral.HasPoint() {
		return append(picks, j.tilings(h, *e.Numeral)...)
	}
	numerals := j.tilings(h, *e.Numeral)
	if short := *e.Numeral; short.Whole == "0" { // 0.4 is also .4
		short.Whole = ""
		numerals = append(j.tilings(h, short), numerals...)
	}
	return append(numerals, picks...)
}

// tilings lists the different ways in which unused tiles can be written as a numeral.
func (j *judge) tilings(h *hand, n game.Numeral) (picks []pick) {
	tries := 1 << 10 // as tiles such as 1, 11 and 111 may fit in very many ways
	var fit func(digits string, places []int)
	fit = func(digits string, places []int) {
		if digits == "" && (len(places) > 1 || n.HasPoint()) && j.rules.Writes(n, len(places)) {
			picks = append(picks, pick{slices.Clone(places), &n})
		}
		var tried []string
		for place, tile := range h.held {
			if !tile.isTile() || slices.Contains(places, place) || tries == 0 {
				continue
			}
			if own := tile.Digits(); own != "" && strings.HasPrefix(digits, own) && !slices.Contains(tried, own) {
				tried, tries = append(tried, own), tries-1
				fit(digits[len(own):], append(places, place))
			}
		}
	}
	fit(n.Digits(), nil)
	return picks
}

// isWritable reports whether e could be a numeral, if no tile were used yet.
func (j *judge) isWritable(e *written.Expression) bool {
	fresh := newHand(j.game.Tiles, nil)
	return slices.ContainsFunc(j.picks(&fresh, e, e.Number), func(p pick) bool { return p.numeral != nil })
}
