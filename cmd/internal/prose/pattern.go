package prose

import (
	"errors"
	"regexp"
	"regexp/syntax"
)

// A Pattern marks an answer as the first group of its last match.
type Pattern struct {
	// matches takes every match in one pass. Searching afresh after each can take quadratic time.
	matches *regexp.Regexp
}

// mostInstructions bounds the work for each byte of a reply.
const mostInstructions = 500

// Compile reads a regular expression.
func Compile(text string) (*Pattern, error) {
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
	return &Pattern{matches}, nil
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
