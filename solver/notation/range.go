package notation

import (
	"strconv"
	"strings"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/lex"
)

// ParseRange reads "3", "3-5", "3-" or a list of those, such as "1-10,25,50".
// For the dash it also takes "to" and "–", with or without spaces; "12+"; and "up to 30",
// which starts at least. Unless it takes repeats, it refuses a number that is listed twice.
func ParseRange(text string, least int, repeats bool) (*game.Range, error) {
	dashed := strings.NewReplacer("up to", strconv.Itoa(least)+"-", "to", "-", "–", "-").Replace(text)
	tidy := strings.Join(strings.Fields(dashed), " ")
	items := Fields(strings.NewReplacer(" - ", "-", " -", "-", "- ", "-").Replace(tidy))
	const mostItems = 1000
	if len(items) == 0 || len(items) > mostItems {
		return nil, game.Invalidf("a range has 1 to %d parts, such as 3, 3-5 or 1-10,25", mostItems)
	}
	r := new(game.Range)
	for _, item := range items {
		if least, open := strings.CutSuffix(item, "+"); open {
			item = least + "-"
		}
		from, to, isSpan := strings.Cut(item, "-")
		if !isSpan {
			to = from
		}
		if !lex.IsDigits(from) || !lex.IsDigits(to) && to != "" || max(len(from), len(to)) > wordDigits {
			return nil, game.Invalidf("%s is not a number or a range, such as 3, 3-5 or 3-", game.Quote(text))
		}
		low, _ := strconv.Atoi(from)
		high, err := strconv.Atoi(to)
		if err != nil {
			high = game.Endless
		} else if high < low {
			return nil, game.Invalidf("the range %s runs backwards", item)
		}
		if again := r.Intersect(game.Between(low, high)); !repeats && again.Len() > 0 {
			return nil, game.Invalidf("%v is listed twice, but only a pool's tiles can be", again)
		}
		r = r.With(low, high)
	}
	return r, nil
}
