package forward

import (
	"slices"

	"github.com/numbers/numbers/solver/game"
)

// A spelling keeps answers once their tables are gone. Each is a list of codes in which an operator
// comes after its operands, as 25×(7+3) is 25 7 3 + ×, and then an end.
type spelling struct {
	codes    []uint16
	numerals []numeral // the tiles, and then any others that are used
	tiles    int
	// marksTiles is set where it matters which of two equal numbers a step takes.
	marksTiles bool
}

// Any lower code is a numeral.
const (
	firstOperator = 1<<16 - 1<<8
	end           = 1<<16 - 1
)

func (e *engine) newSpelling() spelling {
	return spelling{numerals: slices.Clone(e.numerals[:len(e.tiles)]), tiles: len(e.tiles), marksTiles: !e.plain}
}

// add returns where the codes of an answer start.
func (s *spelling) add(e *engine, c choice) int32 {
	start := len(s.codes)
	s.spell(e, c.bag, c.way())
	s.codes = append(s.codes, end)
	return int32(start)
}

func (s *spelling) spell(e *engine, b *bag, w *way) {
	switch {
	case w.split == asWritten && int(w.part) < s.tiles:
		s.codes = append(s.codes, uint16(w.part))
		return
	case w.split == asWritten:
		s.codes, s.numerals = append(s.codes, uint16(len(s.numerals))), append(s.numerals, e.numerals[w.part])
		return
	case w.split == onItself:
		s.spell(e, b, &b.ways[w.part])
	default:
		m, split := &e.moves[w.move], &b.splits[w.split]
		first, second := choice{e.bags[split.rest], w.rest}, choice{e.bags[split.part], w.part}
		// The larger operand of + and × goes first, where the order is free.
		if m.partIsLeft || m.op.Commutes() && !e.Rules.InOrder && e.compare(first.way().value, second.way().value) < 0 {
			first, second = second, first
		}
		s.spell(e, first.bag, first.way())
		s.spell(e, second.bag, second.way())
	}
	s.codes = append(s.codes, firstOperator+uint16(e.moves[w.move].op))
}

// fill works out the answer whose codes start here, and appends its steps to those of a.
func (s *spelling) fill(a *game.Answer, start int32) {
	type operand struct {
		value game.Number
		from  *numeral // or nil for a result
	}
	hand := make([]operand, 0, game.MaxTabulatedSize)
	for _, code := range s.codes[start:] {
		if code == end {
			break
		}
		if code < firstOperator {
			hand = append(hand, operand{s.numerals[code].value, &s.numerals[code]})
			a.Joins += s.numerals[code].joins
			continue
		}
		op, taken := game.Op(code-firstOperator), 2
		if op.IsUnary() {
			taken = 1
		}
		var values [2]game.Number
		var texts [2]string
		for side, o := range hand[len(hand)-taken:] {
			values[side] = o.value
			if o.from != nil && s.marksTiles {
				texts[side], a.AsTile = o.from.text, a.AsTile|1<<(2*len(a.Steps)+side)
			}
		}
		result, _ := op.Row().Do.On(values[0], values[1])
		a.Steps = append(a.Steps, game.Step{
			Left: values[0], Op: op, Right: values[1], Result: result, Numerals: game.NumeralsOf(texts[0], texts[1]),
		})
		hand = append(hand[:len(hand)-taken], operand{value: result})
	}
	a.Found, a.Value = true, hand[0].value
	if hand[0].from != nil {
		a.Numeral = hand[0].from.text
	}
}
