package prose

import (
	"errors"
	"regexp"
	"regexp/syntax"
	"sync/atomic"
)

// A Pattern marks an answer as the first group of its last match.
type Pattern struct {
	text string
	// matches takes every match in one pass. Searching afresh after each can take quadratic time.
	matches *regexp.Regexp
}

// mostInstructions bounds the work for each byte of a reply.
const mostInstructions = 500

// latest saves compiling again for each of a run of requests.
var latest atomic.Pointer[Pattern]

// Compile reads a regular expression. For "" it returns nil, which stands for the usual marks.
func Compile(text string) (*Pattern, error) {
	if text == "" {
		return nil, nil
	}
	if p := latest.Load(); p != nil && p.text == text {
		return p, nil
	}
	parsed, err := syntax.Parse(text, syntax.Perl)
	if err != nil {
		return nil, err
	}
	if parsed.MaxCap() == 0 {
		return nil, errors.New("it needs a group in brackets for the answer, as in 'Result: (.*)'")
	}
	if program, err := syntax.Compile(parsed.Simplify()); err != nil || len(program.Inst) > mostInstructions {
		return nil, errors.New("it is too long: write * or + in place of a large count")
	}
	matches, err := regexp.Compile(`\A(?:(?s:.*?)(` + parsed.String() + `))+`)
	if err != nil {
		return nil, err
	}
	p := &Pattern{text, matches}
	latest.Store(p)
	return p, nil
}

func (p *Pattern) last(text string) (answer string, found bool) {
	at := p.matches.FindStringSubmatchIndex(text)
	if at == nil {
		return "", false
	}
	match, start, end := at[2], at[4], at[5]
	if start < match { // the group took no part in the last match
		return "", false
	}
	return text[start:end], true
}
