package written

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
)

// claimForm is every way to say that there is no solution. The words that may follow name the game.
// None of them denies or doubts, so a claim cannot be talked round.
var claimForm = sync.OnceValue(func() *regexp.Regexp {
	const (
		subject = `((it|this|that|\d+|(the|this) (puzzle|game|problem|target( \d+)?)) )`
		thing   = `((exact|valid|possible|such) )*(solutions?|way|expression|equation|combination)`
		naming  = `( (to|from|with|using|for|that|of)( (\d+|to|make|reach|get|form|achieve|obtain|solve|exactly|a|` +
			`the|total|target|of|from|with|using|use|for|and|that|equals?|results|in|these|this|all|each|once|` +
			`given|allowed|four|basic|numbers?|integers|tiles|arithmetic|operations|operators|parentheses|` +
			`form an( arithmetic)? (expression|equation)|addition subtraction multiplication and division))*)?`
	)
	return regexp.MustCompile(`^(none|nosolution|(` +
		`(` + subject + `is )?(impossible|unsolvable|unreachable|not (possible|solvable|reachable))|` +
		`(there (is|are) |` + subject + `has )?(no|not a|not any) ` + thing + `( exists?| found|( is)? possible)?|` +
		`(a )?` + thing + ` does not exist|` +
		subject + `?can not be (done|made|reached|solved)|can not (make|reach) (\d+|the target))` + naming + `)$`)
})

var contractions = strings.NewReplacer("cannot", "can not", "can't", "can not", "can’t", "can not",
	"n't", " not", "n’t", " not", "'s", " is", "’s", " is", `\text`, "")

// longestClaim is a long sentence.
const longestClaim = 300

// Claim reports whether the whole of an answer says that there is no solution, and returns its words.
func Claim(answer string) (words []string, claims bool) {
	if len(answer) > longestClaim || hasArithmetic(plainText(answer)) {
		return nil, false
	}
	isGap := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`.,!_"'()[]{}\$+-*/×÷`, r) }
	words = strings.FieldsFunc(contractions.Replace(strings.ToLower(plainText(answer))), isGap)
	return words, claimForm().MatchString(strings.Join(words, " "))
}
