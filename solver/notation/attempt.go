package notation

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/numbers/numbers/solver/game"
)

// maxDepth is how deep brackets may go.
const maxDepth = 100

// ParseAttempt reads a player's answer: an expression with brackets and the
// usual precedence, or a list of them parted by semicolons or line breaks, each
// with an optional "= result". Operators may be written + - − * x X × · / ÷ :.
// The error says where the text stops making sense.
func ParseAttempt(text string) (game.Attempt, error) {
	if len(text) > MaxLine {
		return nil, game.Invalidf("the answer is past the limit of %d KiB", MaxLine>>10)
	}
	p := attemptParser{text: text}
	p.trimDecoration()
	var attempt game.Attempt
	for p.skipSpace(); p.at < len(p.text) && p.err == nil; p.skipSpace() {
		attempt = append(attempt, p.statement())
	}
	if p.err != nil {
		return nil, p.err
	}
	return attempt, nil
}

// An attemptParser keeps its first error and reads nothing after it.
type attemptParser struct {
	text  string
	at    int
	depth int
	err   error
}

// What the product prints around a solution: its game, distance and grade.
var (
	keyPrefix     = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\s*\d+(,\d+)+;\d+\s`) })
	outcomeSuffix = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(\s\(\d+ away\))?(\s# \d+ solutions?(, difficulty \d)?)?\s*$`)
	})
)

func (p *attemptParser) trimDecoration() {
	p.text = strings.TrimSuffix(strings.TrimRightFunc(p.text, unicode.IsSpace), ".")
	if strings.Contains(p.text, "away)") || strings.Contains(p.text, "#") {
		p.text = p.text[:outcomeSuffix().FindStringIndex(p.text)[0]]
	}
	if strings.Contains(p.text, ",") {
		p.at = len(keyPrefix().FindString(p.text))
	}
}

func (p *attemptParser) statement() game.Statement {
	s := game.Statement{Expression: p.chain(1)}
	if lone := s.Expression; lone.Left == nil && p.take("=") {
		// The result may come first: 21 = 3×4+9.
		s = game.Statement{Expression: p.chain(1), Stated: &lone.Number}
	} else if p.take("=") {
		stated := p.stated()
		s.Stated = &stated
		// Without the space, the comma might be inside a number.
		if p.take(", ") || p.take(",\n") {
			return s
		}
	}
	before := strings.TrimRightFunc(p.text[:p.at], unicode.IsSpace)
	if p.skipSpace(); p.at == len(p.text) || p.take(";") || strings.ContainsAny(p.text[len(before):p.at], "\r\n") {
		return s
	}
	if s.Stated != nil {
		p.fail(`a result must be one number, with ";" or a new line before the next step`)
	} else {
		p.failAfterOperand()
	}
	return s
}

// chain reads operands joined by operators of this precedence, left to right.
func (p *attemptParser) chain(level int) *game.Expression {
	if level > precedence(game.Multiply) {
		return p.operand()
	}
	e := p.chain(level + 1)
	for {
		op, size := p.peekOp()
		if size == 0 || precedence(op) != level {
			return e
		}
		p.at += size
		e = &game.Expression{Op: op, Left: e, Right: p.chain(level + 1)}
	}
}

func (p *attemptParser) peekOp() (op game.Op, size int) {
	p.skipSpace()
	rest := p.text[p.at:]
	if strings.HasPrefix(rest, "**") || strings.HasPrefix(rest, "//") {
		p.fail(rest[:2] + " is not an allowed operator")
		return 0, 0
	}
	switch r, size := utf8.DecodeRuneInString(rest); r {
	case '+':
		return game.Add, size
	case '-', '−', '–':
		return game.Subtract, size
	case '*', 'x', 'X', '×', '·', '⋅':
		return game.Multiply, size
	case '/', '÷', ':':
		return game.Divide, size
	}
	return 0, 0
}

func (p *attemptParser) takeMinus() bool {
	op, size := p.peekOp()
	if op != game.Subtract {
		return false
	}
	p.at += size
	return true
}

func (p *attemptParser) operand() *game.Expression {
	if e := p.recalled(); e != nil {
		return e
	}
	for _, pair := range [...]string{"()", "[]", "{}"} {
		if !p.take(pair[:1]) {
			continue
		}
		if p.depth++; p.depth > maxDepth {
			p.fail("brackets are past the limit of 100 deep")
		}
		e := p.chain(1)
		p.depth--
		switch {
		case p.take(pair[1:]):
		case p.at == len(p.text) || strings.ContainsAny(p.text[p.at:p.at+1], ")]}=;"):
			p.fail("expected " + quote(pair[1:]))
		default:
			p.failAfterOperand()
		}
		return e
	}
	return &game.Expression{Number: p.number()}
}

// recalled reads a fraction or a negative number in brackets, which is how a
// step under fractions names an earlier result. Otherwise it reads nothing.
func (p *attemptParser) recalled() *game.Expression {
	p.skipSpace()
	inner, open := strings.CutPrefix(p.text[p.at:], "(")
	rest := strings.TrimLeft(inner, "-/0123456789")
	if !open || !strings.HasPrefix(rest, ")") {
		return nil
	}
	digits, negative := strings.CutPrefix(inner[:len(inner)-len(rest)], "-")
	above, below, fraction := strings.Cut(digits, "/")
	if !fraction {
		below = "1"
	}
	if !isDigits(above) || !isDigits(below) || max(len(above), len(below)) > resultDigits {
		return nil
	}
	left, right := wholeNumber(above), wholeNumber(below)
	if right.Sign() == 0 || !fraction && (!negative || left.Sign() == 0) {
		return nil
	}
	p.at = len(p.text) - len(rest) + 1
	if negative {
		return &game.Expression{Number: game.Number{}.Sub(left.Quo(right))}
	}
	return &game.Expression{
		Number: left.Quo(right), Op: game.Divide,
		Left: &game.Expression{Number: left}, Right: &game.Expression{Number: right},
	}
}

// stated reads a result, which under fractions may be "-5" or "8/3".
func (p *attemptParser) stated() game.Number {
	if e := p.recalled(); e != nil {
		return e.Number
	}
	negative := p.takeMinus()
	n := p.number()
	if p.take("/") {
		if below := p.number(); below.Sign() != 0 {
			n = n.Quo(below)
		} else {
			p.fail("a stated result divides by zero")
		}
	}
	if negative {
		return game.Number{}.Sub(n)
	}
	return n
}

// resultDigits bounds any result of any game. Results outgrow tiles.
const resultDigits = game.MaxTiles * (game.MaxDigits + 1)

func (p *attemptParser) number() game.Number {
	p.skipSpace()
	end := p.at
	for end < len(p.text) && isDigit(p.text[end]) {
		end++
	}
	switch digits := p.text[p.at:end]; {
	case len(digits) > resultDigits:
		p.fail("a number is past the limit on digits")
	case digits != "":
		p.at = end
		return wholeNumber(digits)
	default:
		if op, _ := p.peekOp(); op == game.Subtract {
			p.fail("a minus sign needs a number before it")
		}
		p.fail("expected a number")
	}
	return game.Number{}
}

// failAfterOperand explains what stands where an operator should.
func (p *attemptParser) failAfterOperand() {
	switch r, _ := utf8.DecodeRuneInString(p.text[p.at:]); {
	case strings.ContainsRune("([{", r) || unicode.IsDigit(r):
		p.fail("an operator is missing (× is never implied)")
	case strings.ContainsRune(")]}", r):
		p.fail("a bracket closes that was never opened")
	case strings.ContainsRune("%^!√²³", r):
		p.fail(string(r) + " is not an allowed operator")
	case r == '.' || r == ',':
		p.fail("numbers must be whole, with no separators")
	default:
		p.fail("expected an operator")
	}
}

func (p *attemptParser) skipSpace() {
	p.at = len(p.text) - len(strings.TrimLeftFunc(p.text[p.at:], unicode.IsSpace))
}

func (p *attemptParser) take(token string) bool {
	p.skipSpace()
	if !strings.HasPrefix(p.text[p.at:], token) {
		return false
	}
	p.at += len(token)
	return true
}

func (p *attemptParser) fail(cause string) {
	switch {
	case p.err != nil:
	case p.at == len(p.text):
		p.err = game.Invalidf("%s at the end", cause)
	default:
		p.err = game.Invalidf("%s at character %d: %s", cause, utf8.RuneCountInString(p.text[:p.at])+1, quote(p.text[p.at:]))
	}
	p.at = len(p.text)
}
