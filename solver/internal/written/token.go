package written

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/lex"
	"github.com/numbers/numbers/solver/notation"
)

// A scanner reads the tokens of an answer. It keeps its first error and reads
// nothing after it.
type scanner struct {
	text  string
	at    int
	err   error
	rules game.Rules
}

// isFiller reports a space, or the $ and & that TeX puts round a formula and in it.
func isFiller(r rune) bool { return r == '$' || r == '&' || unicode.IsSpace(r) }

// command returns the name of the TeX command that comes next, or "".
func (s *scanner) command() string {
	rest, isCommand := strings.CutPrefix(s.text[s.at:], `\`)
	if !isCommand || rest == "" {
		return ""
	}
	return rest[:max(1, len(rest)-len(strings.TrimLeft(rest, "Babcdefghijklmnopqrstuvwxyz")))]
}

// skipSpace also passes over the TeX that only sets the look.
func (s *scanner) skipSpace() {
	for s.at < len(s.text) {
		if c := s.text[s.at]; ' ' < c && c < utf8.RuneSelf && c != '$' && c != '&' && c != '\\' {
			return
		}
		r, size := utf8.DecodeRuneInString(s.text[s.at:])
		switch name := s.command(); name {
		case "left", "right", "displaystyle", "textstyle", "quad", "qquad", "text", "mathbf", "checkmark",
			"big", "bigl", "bigr", "Big", "Bigl", "Bigr", "bigg", "biggl", "biggr", "Bigg", "Biggl", "Biggr",
			"(", ")", "[", "]", ",", ";", "!", " ":
			size = 1 + len(name)
		default:
			if !isFiller(r) {
				return
			}
		}
		s.at += size
	}
}

// onNewLine reports whether a line break comes before the next token.
func (s *scanner) onNewLine() bool {
	s.skipSpace()
	before := strings.TrimRightFunc(s.text[:s.at], isFiller)
	for _, opener := range [...]string{`\(`, `\[`, `\left`} {
		before = strings.TrimRightFunc(strings.TrimSuffix(before, opener), unicode.IsSpace)
	}
	return strings.ContainsAny(s.text[len(before):s.at], "\r\n")
}

func (s *scanner) atEnd() bool {
	s.skipSpace()
	return s.at == len(s.text)
}

func (s *scanner) take(token string) bool {
	s.skipSpace()
	if !strings.HasPrefix(s.text[s.at:], token) {
		return false
	}
	s.at += len(token)
	return true
}

// takeEquals reads = or ==, or words such as ", which makes".
func (s *scanner) takeEquals() bool {
	if s.atEnd() {
		return false
	}
	if s.take("==") || s.take("=") {
		return true
	}
	at := s.at
	s.take(",")
	s.take("which ")
	if slices.ContainsFunc([]string{"equals ", "makes ", "gives ", "is "}, s.take) {
		return true
	}
	s.at = at
	return false
}

// skipAny passes over spaces, and any of some ASCII marks.
func (s *scanner) skipAny(marks string) {
	for !s.atEnd() && strings.Contains(marks, s.text[s.at:s.at+1]) {
		s.at++
	}
}

// peekOp knows the usual four operators under any rules, so that the judge can say which a game has.
func (s *scanner) peekOp() (op game.Op, size int) {
	s.skipSpace()
	op, size = game.OpAt(s.text[s.at:])
	if !s.rules.Operators.Has(op) && !game.Usual().Operators.Has(op) || strings.HasPrefix(s.text[s.at:], "//") {
		return 0, 0
	}
	return op, size
}

// takeOp reads an operator of one operand.
func (s *scanner) takeOp(place game.Place) (op game.Op, taken bool) {
	op, size := s.peekOp()
	if size == 0 || op.Row().Place != place {
		return 0, false
	}
	s.at += size
	return op, true
}

var superscripts = []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")

// superscript reads the digits of an exponent, as in 4², if there are powers.
func (s *scanner) superscript() string {
	var digits []byte
	for s.rules.Operators.Has(game.Power) && len(digits) < game.MaxDigits {
		r, size := utf8.DecodeRuneInString(s.text[s.at:])
		digit := slices.Index(superscripts, r)
		if digit < 0 {
			break
		}
		digits, s.at = append(digits, '0'+byte(digit)), s.at+size
	}
	return string(digits)
}

func (s *scanner) takeMinus() bool {
	op, size := s.peekOp()
	if op != game.Subtract {
		return false
	}
	s.at += size
	return true
}

// takeMarker reads the bullet, or the number such as "2." or "Step 2:", that
// may start the nth step of a list. A dash is a bullet only if dashes.
func (s *scanner) takeMarker(n int, dashes bool) bool {
	s.skipSpace()
	rest, ends := s.text[s.at:], ".)"
	r, size := utf8.DecodeRuneInString(rest)
	if r != '•' && r != '*' && (r != '-' || !dashes) {
		if len(rest) > 5 && strings.EqualFold(rest[:5], "step ") {
			rest, ends = rest[5:], ".):"
		}
		var numbered bool
		rest, numbered = strings.CutPrefix(rest, strconv.Itoa(n))
		if !numbered || rest == "" || !strings.Contains(ends, rest[:1]) {
			return false
		}
		size = 1
	}
	// Without the space, "1.5" would be a step and "**" a bullet.
	rest = rest[size:]
	if r != '•' && !strings.HasPrefix(rest, " ") && !strings.HasPrefix(rest, "\t") {
		return false
	}
	s.at = len(s.text) - len(rest)
	return true
}

// resultDigits bounds any result of any game. Results outgrow tiles.
const resultDigits = game.MaxTiles * (game.MaxDigits + 1)

func (s *scanner) digits() string {
	start := s.at
	for s.at < len(s.text) && lex.IsDigit(s.text[s.at]) {
		s.at++
	}
	return s.text[start:s.at]
}

// numeral reads a whole number or an exact decimal.
func (s *scanner) numeral() game.Numeral {
	s.skipSpace()
	n := game.Numeral{Whole: s.digits()}
	point := s.at // where a fault is reported
	if (n.Whole != "" || s.rules.Decimals) && strings.HasPrefix(s.text[s.at:], ".") {
		s.at++
		n.Decimals = s.digits()
		n.Recurring = s.recurring()
	}
	end := s.at
	s.at = point
	switch {
	case len(n.Whole)+len(n.Decimals)+len(n.Recurring) > resultDigits:
		s.foul(FoulTooLong, "a number is past the limit on digits")
	case n.Decimals == "000" && !s.rules.Decimals:
		s.fail("numbers must have no thousands separators")
	case n.HasPoint():
		s.at = end
		return n
	case n.Whole != "":
		return n
	default:
		s.failForNumber()
	}
	return game.Numeral{}
}

// failForNumber explains what stands where a number should.
func (s *scanner) failForNumber() {
	switch op, size := game.OpAt(s.text[s.at:]); {
	case op == game.Subtract:
		s.foul(FoulNegative, "a minus sign needs a number before it")
	case size > 0 && op.Row().Place == game.Prefix:
		s.foul(FoulOperator, op.String()+" is not an allowed operator")
	default:
		s.fail("expected a number")
	}
}

// recurring reads the last digits of a decimal, as in .(4) or .\overline{4}, if the rules have such.
func (s *scanner) recurring() string {
	for _, marks := range [...][2]string{{"(", ")"}, {`\overline{`, "}"}, {`\bar{`, "}"}, {`\dot{`, "}"}} {
		rest, opened := strings.CutPrefix(s.text[s.at:], marks[0])
		after := strings.TrimLeft(rest, "0123456789")
		digits := rest[:len(rest)-len(after)]
		if s.rules.Decimals && opened && digits != "" && strings.HasPrefix(after, marks[1]) {
			s.at += len(marks[0]) + len(digits) + len(marks[1])
			return digits
		}
	}
	return ""
}

// failAfterOperand explains what stands where an operator should.
func (s *scanner) failAfterOperand() {
	op, size := game.OpAt(s.text[s.at:])
	switch r, _ := utf8.DecodeRuneInString(s.text[s.at:]); {
	case strings.HasPrefix(s.text[s.at:], "//"):
		s.foul(FoulOperator, "// is not an allowed operator")
	case size > 0 && !s.rules.Operators.Has(op) && !game.Usual().Operators.Has(op):
		s.foul(FoulOperator, s.text[s.at:s.at+size]+" is not an allowed operator")
	case strings.ContainsRune("([{", r) || unicode.IsDigit(r) || strings.HasSuffix(s.command(), "frac"),
		size > 0 && op.Row().Place == game.Prefix:
		s.fail("an operator is missing (× is never implied)")
	case strings.ContainsRune(")]}", r):
		s.fail("a bracket closes that was never opened")
	case strings.ContainsRune("%²³", r):
		s.foul(FoulOperator, string(r)+" is not an allowed operator")
	case r == '.' || r == ',':
		s.fail("numbers must have no separators, and a comma parts only whole steps")
	default:
		s.fail("expected an operator")
	}
}

func (s *scanner) fail(cause string) { s.foul(FoulUnreadable, cause) }

func (s *scanner) foul(code string, cause string) {
	switch {
	case s.err != nil:
	case s.at == len(s.text):
		s.err = Foul{Code: code, Reason: cause + " at the end"}
	default:
		at := strconv.Itoa(utf8.RuneCountInString(s.text[:s.at]) + 1)
		s.err = Foul{Code: code, Reason: cause + " at character " + at + ": " + game.Quote(s.text[s.at:])}
	}
	s.at = len(s.text)
}

// hasArithmetic reports whether there is an operator between two numbers anywhere in text.
func hasArithmetic(text string) bool {
	for s := (scanner{text: text}); s.at < len(text); {
		if s.digits() == "" {
			s.at++
			continue
		}
		s.skipAny(")]}")
		_, size := s.peekOp()
		s.at += size
		s.skipAny("([{-")
		if size > 0 && s.at < len(text) && unicode.IsDigit(rune(text[s.at])) {
			return true
		}
	}
	return strings.Contains(text, "frac{")
}

// takeLinks reads such as ", and then", if a step may follow.
func (s *scanner) takeLinks() (taken bool) {
	for end := s.at; ; end, taken = s.at, true {
		s.skipAny(",;.")
		rest, found := notation.CutLink(s.text[s.at:])
		if !found {
			s.at = end
			return taken
		}
		s.at = len(s.text) - len(rest)
	}
}
