package written

import (
	"slices"
	"strings"
	"unicode"
)

var (
	// claims say that a game has no solution.
	claims = []string{
		"impossible", "unsolvable", "unreachable", "not possible", "not solvable", "not reachable", "not achievable",
		"no solution", "no solutions", "nosolution", "no exact", "no valid", "no possible", "no such", "no way",
		"no combination", "no equation", "no expression", "does not exist", "not have a solution",
		"not be done", "not be made", "not be solved", "not be reached", "not be formed", "not be obtained",
		"not be achieved",
	}
	// hedges turn a claim round, or make it a doubt or a surrender.
	hedges = []string{
		"not impossible", "not unsolvable", "not unreachable", "not true", "not think", "not believe", "false",
		"maybe", "perhaps", "probably", "possibly", "likely", "may", "might", "if", "whether", "either", "but",
		"sure", "unsure", "doubt", "know", "say", "tell", "determine", "me", "yet", "so far", "give up",
		"never impossible", "never unsolvable", "nothing is impossible", "hardly", "far from", "almost", "nearly",
		"solvable or", "possible or", "solution needed", "solution is needed",
	}
	negations = strings.NewReplacer("cannot", "can not", "n't", " not", "n’t", " not")
)

// longestClaim is a few sentences. Past that, a phrase says little about the whole.
const longestClaim = 1000

// ClaimsImpossible reports whether an answer has no arithmetic, and says plainly that there is no solution.
// A question does not, and nor does text with tags, which may hold thinking.
func ClaimsImpossible(answer string) bool {
	if len(answer) > longestClaim || strings.ContainsAny(answer, "?<") || hasArithmetic(plainText(answer)) {
		return false
	}
	isGap := func(r rune) bool { return !unicode.IsLetter(r) }
	words := strings.FieldsFunc(negations.Replace(strings.ToLower(answer)), isGap)
	sentence := " " + strings.Join(words, " ") + " "
	says := func(phrase string) bool { return strings.Contains(sentence, " "+phrase+" ") }
	return sentence == " none " || slices.ContainsFunc(claims, says) && !slices.ContainsFunc(hedges, says)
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
