package render

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/numbers/numbers/cmd/internal/list"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/solver/puzzle"
)

// Replies writes games and what is known of them, a line to each except in the format of steps.
type Replies struct {
	listed
	want service.Wanted
	// Kept fields stand between the two sets of columns. Programs count columns, so a new one must trail them.
	columns, trailing []gameColumn
	// Spaced puts a blank line after each explanation, as a list needs.
	Spaced bool
}

// NewReplies returns the writer of some of the [Columns] or, with none, of all that is wanted.
// It also copies the fields named in keep.
func NewReplies(format string, want service.Wanted, columns, keep []string) *Replies {
	w := &Replies{want: want, columns: columnsNamed(columns...)}
	if columns == nil {
		w.addUsualColumns()
	}
	w.listed = listed{format, keptNames(keep, w.columns, w.trailing)}
	return w
}

var (
	keyColumns    = columnsNamed("tiles", "target")
	answerColumns = columnsNamed("tiles", "target", "value", "away", "steps", "expression", "proven", "source")
)

func (w *Replies) addUsualColumns() {
	w.columns = keyColumns
	if w.want.Answers {
		w.columns = answerColumns
	}
	if w.want.Grade {
		w.columns = slices.Concat(w.columns, columnsNamed("solutions", "difficulty", "chance"))
		w.trailing = columnsNamed("effort")
	}
	if w.want.Way {
		w.columns = slices.Concat(w.columns, columnsNamed("method"), []gameColumn{explanationColumn})
		w.trailing = append(w.trailing, columnsNamed("trick")...)
	}
}

// Header returns what comes before the first game.
func (w *Replies) Header() []byte {
	return header(w.format, namesOf(w.columns), w.kept, namesOf(w.trailing))
}

// Append appends each result of a reply.
func (w *Replies) Append(dst []byte, reply *service.Reply, kept []list.Field) []byte {
	for i := range reply.Results {
		result := &reply.Results[i]
		if w.format == Line || w.format == Steps || w.format == Infix {
			dst = w.appendText(dst, &result.Answer, reply)
			continue
		}
		r := &gameRow{newEncoder(dst, w.format), result, reply}
		r.write(w.columns)
		r.kept(w.kept, kept)
		r.write(w.trailing)
		dst = r.end()
	}
	return dst
}

func (w *Replies) appendText(dst []byte, a *game.Answer, reply *service.Reply) []byte {
	switch {
	case !w.want.Answers:
		dst = a.Game.Target.Append(append(notation.AppendNumbers(dst, a.Game.Tiles, ' '), ' '))
	case w.format == Steps:
		dst = append(notation.AppendKey(dst, a.Game), '\n')
		dst = notation.AppendOutcome(notation.AppendSteps(dst, a, "\n"), a)
	case w.format == Infix && a.Found:
		dst = append(notation.AppendKey(dst, a.Game), ' ')
		dst = appendEquation(dst, *a, orderMatters(&reply.Rules, reply.Easiest))
	default:
		dst = notation.AppendLine(dst, a)
	}
	if reply.Explanation != nil {
		dst = appendExplanation(append(dst, "\n\n"...), reply)
		if rating := reply.Rating; w.want.Grade && rating != nil && rating.Difficulty == 0 {
			dst = append(appendGrade(append(dst, '\n'), rating), '\n')
		}
		if w.Spaced {
			dst = append(dst, '\n')
		}
		return dst
	}
	if w.want.Grade && reply.Rating != nil {
		dst = appendRating(append(dst, " # "...), reply.Rating)
	}
	return append(dst, '\n')
}

func appendRating(dst []byte, rating *puzzle.Rating) []byte {
	dst = append(dst, Count(rating.Solutions, "solution")...)
	if rating.Difficulty > 0 {
		dst = strconv.AppendInt(append(dst, ", difficulty "...), int64(rating.Difficulty), 10)
	}
	return dst
}

// appendGrade tells all that is known of a game that has no chance.
func appendGrade(dst []byte, rating *puzzle.Rating) []byte {
	dst = appendRating(append(dst, "Grade: "...), rating)
	if rating.HasEffort {
		dst = fmt.Appendf(dst, ", effort %.2f", rating.Effort)
	}
	return dst
}

func appendExplanation(dst []byte, reply *service.Reply) []byte {
	for _, sentence := range reply.Explanation.Sentences {
		dst = append(append(dst, sentence...), '\n')
	}
	if rating := reply.Rating; rating != nil && rating.Difficulty > 0 {
		chance := "under 1"
		if rating.Chance >= 0.01 {
			chance = fmt.Sprint(min(math.Round(100*rating.Chance), 99))
		}
		dst = fmt.Appendf(dst, "\nChance that at least one of two contestants gets it: %s%%. ", chance)
		dst = fmt.Appendf(dst, "That is difficulty %d of %d, with %s.\n",
			rating.Difficulty, puzzle.MaxDifficulty, Count(rating.Solutions, "solution"))
	}
	return dst
}

// appendEquation appends a found answer as "50*3-7 = 143 (1 away)".
func appendEquation(dst []byte, a game.Answer, inOrder bool) []byte {
	dst = append(notation.AppendExpression(dst, a, inOrder), " = "...)
	return notation.AppendOutcome(a.Value.Append(dst), &a)
}

// orderMatters reports whether an expression must keep every bracket: for the rules, or for a
// person who is to follow its steps.
func orderMatters(rules *game.Rules, easiest bool) bool {
	return rules.MaxResult > 0 || rules.IsBounded() || easiest
}
