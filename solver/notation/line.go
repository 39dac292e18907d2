package notation

import (
	"bytes"
	"strings"
	"unicode"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/lex"
)

// AppendLine appends a as a line of a dump, without the newline:
//
//	1,3,7,6,8,3;250 8×3=24; 24+1=25; 7+3=10; 25×10=250
//	50,3,7;144 50×3=150; 150-7=143 (1 away)
//	1,1,2,2,3,3;999 none
func AppendLine(dst []byte, a *game.Answer) []byte {
	return AppendOutcome(AppendSteps(append(AppendKey(dst, a.Game), ' '), a, "; "), a)
}

// AppendKey appends g as it starts a line: "1,3,7,6,8,3;250".
func AppendKey(dst []byte, g game.Game) []byte {
	return g.Target.Append(append(AppendNumbers(dst, g.Tiles, ','), ';'))
}

// AppendSteps appends the steps of a with a separator between them. A tile by
// itself is written "100=100", and no answer is nothing.
func AppendSteps(dst []byte, a *game.Answer, separator string) []byte {
	if a.Found && len(a.Steps) == 0 {
		return a.Value.Append(append(a.AppendAlone(dst), '='))
	}
	for i := range a.Steps {
		if i > 0 {
			dst = append(dst, separator...)
		}
		dst = a.Steps[i].Append(dst)
	}
	return dst
}

// AppendOutcome appends what ends a line: nothing if a is exact, and otherwise
// " (1 away)", "none", or "unknown" if the search was stopped.
func AppendOutcome(dst []byte, a *game.Answer) []byte {
	switch {
	case !a.Found && a.Proven:
		return append(dst, "none"...)
	case !a.Found:
		return append(dst, "unknown"...)
	case !a.Value.Equal(a.Game.Target):
		return append(a.Away().Append(append(dst, " ("...)), " away)"...)
	}
	return dst
}

// ParseLine reads a line of a dump into a, reusing its slices. The numbers must
// be whole and fit in a machine word. A bare "100=100", which names no game,
// leaves a with no tiles.
func ParseLine(line []byte, a *game.Answer) error {
	*a = game.Answer{Game: game.Game{Tiles: a.Game.Tiles[:0]}, Steps: a.Steps[:0], Proven: true}
	s := lineScanner{text: line}
	first := s.number()
	if s.take('=') {
		a.Game.Target, a.Found, a.Value = first, true, first
		s.sameTile(first)
		return s.end()
	}
	a.Game.Tiles = append(a.Game.Tiles, first)
	for s.take(',') {
		a.Game.Tiles = append(a.Game.Tiles, s.number())
	}
	s.need(';', `"," or ";"`)
	a.Game.Target = s.number()
	if s.word("none") {
		return s.end()
	}
	a.Found = true
	s.steps(a)
	var away game.Number
	if s.take('(') {
		away = s.number()
		if !s.word("away)") {
			s.fail(`"away)"`)
		}
	}
	if err := s.end(); err != nil {
		return err
	}
	if !a.Away().Equal(away) {
		return game.Invalidf("%v is %v away from %v, not %v", a.Value, a.Away(), a.Game.Target, away)
	}
	return nil
}

// A lineScanner keeps its first error and reads nothing after it.
type lineScanner struct {
	text []byte
	at   int
	err  error
}

func (s *lineScanner) steps(a *game.Answer) {
	for more := true; more; more = s.take(';') {
		left := s.number()
		if len(a.Steps) == 0 && s.take('=') {
			a.Value = left
			s.sameTile(left)
			return
		}
		op, right := s.op(), s.number()
		s.need('=', `"="`)
		a.Value = s.number()
		a.Steps = append(a.Steps, game.Step{Left: left, Op: op, Right: right, Result: a.Value})
	}
}

func (s *lineScanner) sameTile(tile game.Number) {
	if stated := s.number(); s.err == nil && !stated.Equal(tile) {
		s.err = game.Invalidf("%v is not %v", tile, stated)
	}
}

// peek returns the next byte that is not a space, or 0 at the end.
func (s *lineScanner) peek() byte {
	for ; s.at < len(s.text); s.at++ {
		if c := s.text[s.at]; c != ' ' && c != '\t' {
			return c
		}
	}
	return 0
}

func (s *lineScanner) take(c byte) bool {
	if s.peek() != c {
		return false
	}
	s.at++
	return true
}

func (s *lineScanner) need(c byte, name string) {
	if !s.take(c) {
		s.fail(name)
	}
}

func (s *lineScanner) word(word string) bool {
	if s.peek() != word[0] || !bytes.HasPrefix(s.text[s.at:], []byte(word)) {
		return false
	}
	s.at += len(word)
	return true
}

func (s *lineScanner) op() game.Op {
	for op := range game.Usual().Operators.All() {
		if s.word(op.String()) {
			return op
		}
	}
	s.fail("+, -, × or ÷")
	return 0
}

func (s *lineScanner) number() game.Number {
	s.peek()
	n, end := int64(0), s.at
	for ; end < len(s.text) && lex.IsDigit(s.text[end]); end++ {
		n = n*10 + int64(s.text[end]-'0')
	}
	switch digits := end - s.at; {
	case digits == 0:
		s.fail("a number")
	case digits > wordDigits:
		s.fail("a shorter number")
	default:
		s.at = end
	}
	return game.Int(n)
}

func (s *lineScanner) end() error {
	s.peek()
	if s.at < len(s.text) {
		s.fail("the end of the line")
	}
	return s.err
}

func (s *lineScanner) fail(expected string) {
	switch {
	case s.err != nil:
	case s.at == len(s.text):
		s.err = game.Invalidf("the line ends where it needs %s", expected)
	default:
		s.err = game.Invalidf("expected %s at %s", expected, game.Quote(string(s.text[s.at:])))
	}
	s.at = len(s.text)
}

// AppendNumbers appends numbers with a separator between them.
func AppendNumbers(dst []byte, numbers []game.Number, separator byte) []byte {
	for i, n := range numbers {
		if i > 0 {
			dst = append(dst, separator)
		}
		dst = n.Append(dst)
	}
	return dst
}

// CutKey parts an answer line, such as "50,3,7;150 50×3=150", after its game. For any
// other text, found is false.
func CutKey(line string) (key, answer string, found bool) {
	line = strings.TrimLeftFunc(line, unicode.IsSpace)
	answer = strings.TrimLeft(line, "0123456789,;")
	key = line[:len(line)-len(answer)]
	tiles, target, _ := strings.Cut(key, ";")
	word := strings.TrimLeftFunc(answer, unicode.IsSpace)
	found = lex.IsDigits(target) && strings.Contains(tiles, ",") && word != answer &&
		isAnswer(word)
	return key, word, found
}

// isAnswer tells what follows a game on its line from more numbers and a target.
func isAnswer(text string) bool {
	left, right, equates := strings.Cut(text, "=")
	left, right = strings.TrimSpace(left), strings.TrimSpace(right)
	isTile := lex.IsDigits(left) && left == right[:len(right)-len(strings.TrimLeft(right, "0123456789"))]
	return strings.HasPrefix(text, "none") || strings.HasPrefix(text, "unknown") ||
		strings.ContainsAny(text, "+*×/÷^!√") || equates && (isTile || strings.ContainsAny(left, "-.("))
}
