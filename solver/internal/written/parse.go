package written

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

// Limits on an answer. Adding up thousands of fractions would take seconds, and no
// legal answer has more than a few numbers for each tile.
const (
	maxBytes   = 64 << 10
	maxDepth   = 100 // of brackets and roots
	maxNumbers = 100 // in one expression
)

// Parse reads a player's answer: an expression with brackets and the
// usual precedence, or a list of them, each perhaps followed by "=" and more.
// docs/checking.md lists the spellings. The error is a [Foul] that says where
// the text stops making sense, and comes with the statements before that. The rules say
// which operators there are besides the usual four, and whether a number may start with a point.
func Parse(text string, rules game.Rules) (Attempt, error) {
	if len(text) > maxBytes {
		return nil, Foulf(FoulTooLong, "the answer is past the limit of %d KiB", maxBytes>>10)
	}
	p := parser{scanner: scanner{text: plainText(text), rules: rules}}
	p.trimDecoration()
	// Unless another line has one too, the dash of "- 3+5" is a leading minus.
	dashed := 0
	for line := range strings.Lines(p.text[p.at:]) {
		if strings.HasPrefix(strings.TrimSpace(line), "- ") {
			dashed++
		}
	}
	dashes := dashed > 1
	p.listed = p.takeMarker(1, dashes)
	p.take("=")
	var attempt Attempt
	for !p.atEnd() {
		statement := p.statement(len(attempt) + 1)
		if p.err != nil {
			break
		}
		attempt = append(attempt, statement)
		if p.listed {
			p.takeMarker(len(attempt)+1, dashes)
		}
	}
	return attempt, p.err
}

// plainText turns full-width characters into ASCII and ticks into spaces, and drops invisible ones.
// Unicode's own folding would go too far, and turn 2² into 22.
func plainText(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r <= unicode.MaxASCII:
		case '！' <= r && r <= '～':
			return r - '！' + '!'
		case r == '。':
			return '.'
		case strings.ContainsRune("✓✔✅☑", r):
			return ' '
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			return -1
		}
		return r
	}, text)
}

type parser struct {
	scanner
	depth, numbers int  // so far in the expression
	listed         bool // the steps have bullets or numbers
	// closed is set where a new line starts a new step, even with an operator.
	closed bool
	// gap is where this step starts, if only a space parts it from the one before; or else 0.
	gap int
}

// withoutSuffix drops an ending of this shape, in which N is any number.
func withoutSuffix(text, shape string) string {
	rest := text
	for i, piece := range slices.Backward(strings.Split(shape, "N")) {
		before, found := strings.CutSuffix(rest, piece)
		rest = strings.TrimRight(before, "0123456789")
		if !found || i > 0 && rest == before {
			return text
		}
		if i == 0 {
			return before
		}
	}
	return text
}

func (p *parser) trimDecoration() {
	for _, mark := range [...]string{`\)`, `\]`, ".", "="} {
		p.text = strings.TrimSuffix(strings.TrimRightFunc(p.text, isFiller), mark)
	}
	if strings.Contains(p.text, "away)") || strings.Contains(p.text, "#") {
		// What the product prints after a solution: its grade, and before that its distance.
		for _, shape := range [...]string{
			" # N solutions, difficulty N", " # N solution, difficulty N",
			" # N solutions", " # N solution", " (N away)",
		} {
			p.text = withoutSuffix(p.text, shape)
		}
	}
	if _, rest, keyed := notation.CutKey(p.text); keyed {
		p.at = len(p.text) - len(rest)
	}
}

// statement reads the nth step of a list, and what parts it from the next.
func (p *parser) statement(n int) Statement {
	p.closed = p.listed
	s := Statement{Expression: p.expression()}
	var then []*Expression
	for p.closed = true; p.takeEquals(); {
		then = append(then, p.expression())
	}
	hasResult, hasOperator := len(then) > 0, s.Expression.Left != nil
	// A number with a point may be tiles, as in .(9) = 1.
	isNumeral := s.Expression.Numeral != nil && s.Expression.Numeral.HasPoint() && p.rules.Decimals
	if last := len(then) - 1; last == 0 && isNumeral && p.literal(then[0]) != nil {
		s.Stated, then = p.literal(then[0]), nil
	} else if last == 0 && !hasOperator {
		// The result may come first: 21 = 3×4+9.
		s, then = Statement{Expression: then[0], Stated: p.literal(s.Expression)}, nil
	} else if last >= 0 {
		s.Stated = p.literal(then[last])
		if s.Stated != nil {
			then = then[:last]
		}
		if !hasOperator {
			if first := p.literal(s.Expression); s.Stated == nil || s.Stated.Equal(*first) {
				s, then = Statement{Expression: then[0], Stated: first}, then[1:]
			}
		}
	}
	for _, next := range slices.Backward(then) {
		s.Then = &Sequel{Expression: next, Then: s.Then}
	}
	if hasOperator && s.Stated != nil {
		p.skipAny("!") // an exclamation, since a factorial would have been read by now
	}
	s.Left = p.numbersLeft()
	hasResult = hasResult || s.Left != nil
	if hasResult {
		p.skipRemark()
	} else if p.gap > 0 && p.err == nil { // so it was no step, but an implied ×
		p.at = p.gap
		p.failAfterOperand()
	}
	p.gap = 0
	at := p.at
	switch {
	case p.atEnd(), (hasOperator || hasResult) && p.takeLinks(), p.take(";"), p.onNewLine():
	case p.listed && p.takeMarker(n+1, false):
		p.at = at
	// A bare comma after an operand might be inside a number.
	case hasResult && p.take(","), hasOperator && p.take(", "), hasOperator && p.take(",\n"):
	case hasResult && p.take(".") && (p.onNewLine() || p.text[p.at-1] == ' '):
	case s.Stated != nil && p.text[at-1] == ' ' && strings.ContainsAny(p.text[at:at+1], "0123456789("):
		p.gap = at
	default:
		p.failAfterOperand()
	}
	return s
}

// numbersLeft reads a remark such as "(left: 6 9 10)", if one comes next.
func (p *parser) numbersLeft() *[]game.Number {
	const opening = "(left:"
	p.skipSpace()
	if rest := p.text[p.at:]; len(rest) < len(opening) || !strings.EqualFold(rest[:len(opening)], opening) {
		return nil
	}
	p.at += len(opening)
	list, _, readable := strings.Cut(p.text[p.at:], ")")
	var numbers []game.Number
	for _, field := range notation.Fields(list) {
		n, err := notation.Syntax{Fractions: true}.ParseNumber(field)
		numbers = append(numbers, n)
		readable = readable && err == nil
	}
	if !readable {
		p.fail(`expected the numbers that are left, and ")"`)
		return nil
	}
	p.at += len(list) + 1
	return &numbers
}

// skipRemark passes over words in brackets, such as "(keep this)", unless they have arithmetic of their own.
func (p *parser) skipRemark() {
	p.skipSpace()
	rest, opened := strings.CutPrefix(p.text[p.at:], "(")
	if !opened {
		return
	}
	end := strings.IndexAny(rest, "()\n")
	if end < 0 || rest[end] != ')' {
		return
	}
	remark := rest[:end]
	hasWord := strings.ContainsFunc(remark, func(r rune) bool { return unicode.IsLetter(r) && r != 'x' && r != 'X' })
	_, sign := game.OpAt(remark)
	goesOn := sign > 1 && remark[0] < utf8.RuneSelf
	if hasWord && !goesOn && !hasArithmetic("1"+remark) { // the 1 stands for the result, as in "(+ 2 more)"
		p.at += len("()") + end
		p.skipSpace()
	}
}

// literal returns e's value if it is written as a result is: "5", "-5" or "8/3".
func (p *parser) literal(e *Expression) *game.Number {
	n := e.Number
	if e.Left != nil {
		if !e.dividesNumbers() {
			return nil
		}
		if e.Right.Number.Sign() == 0 {
			p.foul(FoulZeroDivision, "a stated result divides by zero")
			return nil
		}
		n = p.literal(e.Left).Quo(*p.literal(e.Right))
	}
	return new(e.Signed(n))
}

// expression reads a sum.
func (p *parser) expression() *Expression {
	if p.depth == 0 {
		p.numbers = 0
	}
	return p.chain(p.signedOperand(), 0)
}

// signedOperand lets a minus take in a power, as −2^2 is −4.
func (p *parser) signedOperand() *Expression {
	if !p.takeMinus() {
		return p.operand()
	}
	e := p.chain(p.operand(), game.Multiply.Row().Precedence+1)
	e.Negated = !e.Negated
	return e
}

// chain reads the rest of an expression that starts with e, as far as its operators have this precedence.
func (p *parser) chain(e *Expression, least int) *Expression {
	for {
		op, size := p.peekOp()
		row := op.Row()
		if size == 0 || op.IsUnary() || row.Precedence < least || p.closed && p.depth == 0 && p.onNewLine() {
			return e
		}
		p.at += size
		tighter := row.Precedence + 1
		if row.FromRight {
			tighter--
		}
		e = recallable(&Expression{Op: op, Left: e, Right: p.chain(p.signedOperand(), tighter)})
	}
}

// operand reads a number or a bracket, with the operators that stand before and after it alone.
func (p *parser) operand() *Expression {
	e := p.prefixed()
	if p.rules.Operators == 0 {
		return e
	}
	if op, taken := p.takeOp(game.Postfix); taken {
		e = &Expression{Op: op, Left: e}
		if again, size := p.peekOp(); size > 0 && again == op {
			p.foul(FoulOperator, fmt.Sprintf("%v%[1]v is not an allowed operator: for twice, write (3%[1]v)%[1]v", op))
		}
	}
	if raised := p.superscript(); raised != "" {
		exponent := game.Numeral{Whole: raised}
		e = &Expression{Op: game.Power, Left: e, Right: &Expression{Number: exponent.Value(), Numeral: &exponent}}
	}
	return e
}

// prefixed reads √9! as (√9)!, since no factorial past 1 has an exact root.
func (p *parser) prefixed() *Expression {
	op, taken := p.takeOp(game.Prefix)
	if !taken {
		return p.primary()
	}
	p.deepen()
	defer func() { p.depth-- }()
	return &Expression{Op: op, Left: p.prefixed()}
}

func (p *parser) deepen() {
	p.depth++
	if p.depth > maxDepth {
		p.foul(FoulTooLong, "brackets are past the limit of 100 deep")
	}
}

func (p *parser) primary() *Expression {
	p.skipSpace()
	if name := p.command(); name == "frac" || name == "dfrac" || name == "tfrac" {
		p.at += 1 + len(name)
		above := p.bracketed("{}")
		return recallable(&Expression{Op: game.Divide, Left: above, Right: p.bracketed("{}")})
	}
	for _, pair := range [...]string{"()", "[]", "{}"} {
		if strings.HasPrefix(p.text[p.at:], pair[:1]) {
			return p.bracketed(pair)
		}
	}
	p.numbers++
	if p.numbers > maxNumbers {
		p.foul(FoulTooLong, "an expression is past the limit of 100 numbers")
	}
	numeral := p.numeral()
	e := &Expression{Number: numeral.Value()}
	if p.rules.Join || p.rules.Decimals {
		e.Numeral = new(numeral)
	}
	return e
}

func (p *parser) bracketed(pair string) *Expression {
	p.deepen()
	if !p.take(pair[:1]) {
		p.fail("expected " + game.Quote(pair[:1]))
	}
	e := p.expression()
	p.depth--
	switch {
	case p.take(pair[1:]):
	case p.atEnd() || strings.ContainsAny(p.text[p.at:p.at+1], ")]}=;"):
		p.fail("expected " + game.Quote(pair[1:]))
	default:
		p.failAfterOperand()
	}
	return e
}

// recallable marks a fraction such as 8/3 or -8/3 with its value, since that
// is how a step under fractions names a number in hand.
func recallable(e *Expression) *Expression {
	if !e.dividesNumbers() || e.Right.Negated || e.Right.Number.Sign() == 0 {
		return e
	}
	if n := e.Left.Number.Quo(e.Right.Number); !n.IsWhole() {
		e.Number = e.Left.Signed(n)
	}
	return e
}
