package options

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/xrash/smetrics"
)

// Nearest returns the choice that a mistyped word is most like.
func Nearest(word string, choices []string) string {
	const longest, boostFrom, prefix = 40, 0.7, 4 // the last two are Winkler's own
	likeness := func(choice string) float64 {
		return smetrics.JaroWinkler(word[:min(len(word), longest)], choice, boostFrom, prefix)
	}
	return slices.MaxFunc(choices, func(a, b string) int { return cmp.Compare(likeness(a), likeness(b)) })
}

// An unknownWord is not among an option's choices. Its text follows the option's name.
type unknownWord struct {
	word    string
	choices []string
}

func (u unknownWord) Error() string {
	const mostListed = 12
	nearest := Nearest(u.word, u.choices)
	if len(u.choices) > mostListed {
		return fmt.Sprintf(" has no %.40q; the nearest is %s", u.word, nearest)
	}
	return fmt.Sprintf(" takes %s, not %.40q; the nearest is %s", anyOf(u.choices), u.word, nearest)
}
