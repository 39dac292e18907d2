// Package pattern finds things in text by a user's regular expression, in time linear in the text's length.
package pattern

import (
	"errors"
	"regexp"
	"regexp/syntax"
)

// A Pattern gives the groups of its last match.
type Pattern struct {
	// matches takes every match in one pass. Searching afresh after each can take quadratic time.
	matches *regexp.Regexp
}

// mostInstructions bounds the work for each byte of the text.
const mostInstructions = 500

// Compile reads a regular expression.
func Compile(text string) (*Pattern, error) {
	parsed, err := syntax.Parse(text, syntax.Perl)
	if err != nil {
		return nil, err
	}
	if parsed.MaxCap() == 0 {
		return nil, errors.New("it needs a group in brackets, as in 'Result: (.*)'")
	}
	if program, err := syntax.Compile(parsed.Simplify()); err != nil || len(program.Inst) > mostInstructions {
		return nil, errors.New("it is too long: write * or + in place of a large count")
	}
	matches, err := regexp.Compile(`\A(?:(?s:.*?)(` + parsed.String() + `))+`)
	return &Pattern{matches}, err
}

// Group returns the place of a named group, from 0, or a negative number if there is none.
func (p *Pattern) Group(name string) int { return p.matches.SubexpIndex(name) - 2 }

// Last returns the groups of the last match, or nil. One that took no part in it is empty.
func (p *Pattern) Last(text string) (groups []string) {
	at := p.matches.FindStringSubmatchIndex(text)
	for i := 4; i < len(at); i += 2 {
		groups = append(groups, "")
		if at[i] >= at[2] {
			groups[len(groups)-1] = text[at[i]:at[i+1]]
		}
	}
	return groups
}
