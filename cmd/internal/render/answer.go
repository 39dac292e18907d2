// Package render writes results as the commands and the HTTP API show them.
package render

import (
	"encoding/json"
	"strconv"

	"github.com/numbers/numbers/cmd/internal/ask"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/store/lookup"
)

// The formats.
const (
	Line  = "line"
	Steps = "steps"
	Infix = "infix"
	JSON  = "json"
	CSV   = "csv"
	Human = "table"
)

// AnswerFormats are the formats of a game or an answer, the default first.
var AnswerFormats = []string{Line, Steps, Infix, JSON, CSV}

// Games writes games, a line to each except in the format [Steps]. They hold
// nothing but numbers and operators, so nothing needs escaping.
type Games struct {
	Format   string
	Answered bool // with their answers
	Graded   bool // with their ratings
}

// Header returns what comes before the first game.
func (g Games) Header() []byte {
	if g.Format != CSV {
		return nil
	}
	header := "tiles,target"
	if g.Answered {
		header += ",value,away,steps,expression,proven,source"
	}
	if g.Graded {
		header += ",solutions,difficulty"
	}
	return []byte(header + "\n")
}

// Append appends one game. A nil rating is one that could not be finished.
func (g Games) Append(dst []byte, r *lookup.Result, rating *puzzle.Rating) []byte {
	switch g.Format {
	case JSON:
		dst = g.appendJSON(dst, r, rating)
	case CSV:
		dst = g.appendCSV(dst, r, rating)
	default:
		dst = g.appendText(dst, &r.Answer, rating)
	}
	return append(dst, '\n')
}

// AppendReply appends each result of a reply.
func (g Games) AppendReply(dst []byte, reply ask.Reply) []byte {
	for i := range reply.Results {
		dst = g.Append(dst, &reply.Results[i], reply.Rating)
	}
	return dst
}

func (g Games) appendText(dst []byte, a *game.Answer, rating *puzzle.Rating) []byte {
	switch {
	case !g.Answered:
		dst = notation.AppendGame(dst, a.Game)
	case g.Format == Steps:
		dst = append(notation.AppendKey(dst, a.Game), '\n')
		dst = notation.AppendOutcome(notation.AppendSteps(dst, *a, "\n"), *a)
	case g.Format == Infix && a.Found:
		dst = appendEquation(append(notation.AppendKey(dst, a.Game), ' '), *a)
	default:
		dst = notation.AppendLine(dst, *a)
	}
	if !g.Graded || rating == nil {
		return dst
	}
	dst = append(append(dst, " # "...), Count(rating.Solutions, "solution")...)
	if rating.Difficulty > 0 {
		dst = strconv.AppendInt(append(dst, ", difficulty "...), int64(rating.Difficulty), 10)
	}
	return dst
}

// appendEquation appends a found answer as "50*3-7 = 143 (1 away)".
func appendEquation(dst []byte, a game.Answer) []byte {
	return notation.AppendOutcome(a.Value.Append(append(notation.AppendExpression(dst, a), " = "...)), a)
}

func (g Games) appendJSON(dst []byte, r *lookup.Result, rating *puzzle.Rating) []byte {
	dst = append(dst, `{"tiles":[`...)
	for i, tile := range r.Game.Tiles {
		if i > 0 {
			dst = append(dst, ',')
		}
		dst = tile.AppendJSON(dst)
	}
	dst = r.Game.Target.AppendJSON(append(dst, `],"target":`...))
	if g.Answered {
		dst = appendAnswerJSON(dst, &r.Answer)
		dst = append(append(append(dst, `,"source":"`...), r.Source...), '"')
	}
	if g.Graded {
		dst = appendRating(dst, rating, `,"solutions":`, `,"difficulty":`, "null")
	}
	return append(dst, '}')
}

func appendAnswerJSON(dst []byte, a *game.Answer) []byte {
	if a.Found {
		dst = a.Value.AppendJSON(append(dst, `,"value":`...))
		dst = a.Away().AppendJSON(append(dst, `,"away":`...))
		dst = append(dst, `,"steps":[`...)
		if len(a.Steps) > 0 {
			dst = append(notation.AppendSteps(append(dst, '"'), *a, `","`), '"')
		}
		dst = append(notation.AppendExpression(append(dst, `],"expression":"`...), *a), '"')
	} else {
		dst = append(dst, `,"value":null,"away":null,"steps":[],"expression":null`...)
	}
	return strconv.AppendBool(append(dst, `,"proven":`...), a.Proven)
}

func (g Games) appendCSV(dst []byte, r *lookup.Result, rating *puzzle.Rating) []byte {
	dst = r.Game.Target.Append(append(notation.AppendNumbers(dst, r.Game.Tiles, ' '), ','))
	if g.Answered {
		if r.Found {
			dst = append(r.Away().Append(append(r.Value.Append(append(dst, ',')), ',')), ',')
			if len(r.Steps) > 0 {
				dst = notation.AppendSteps(dst, r.Answer, "; ")
			}
			dst = notation.AppendExpression(append(dst, ','), r.Answer)
		} else {
			dst = append(dst, ",,,,"...)
		}
		dst = append(append(strconv.AppendBool(append(dst, ','), r.Proven), ','), r.Source...)
	}
	if g.Graded {
		dst = appendRating(dst, rating, ",", ",", "")
	}
	return dst
}

func appendRating(dst []byte, rating *puzzle.Rating, beforeSolutions, beforeDifficulty, null string) []byte {
	solutions, difficulty := null, null
	if rating != nil {
		solutions = strconv.Itoa(rating.Solutions)
		if rating.Difficulty > 0 {
			difficulty = strconv.Itoa(rating.Difficulty)
		}
	}
	return append(dst, beforeSolutions+solutions+beforeDifficulty+difficulty...)
}

// AppendError appends err as a line of JSON. A line of 0 is left out.
func AppendError(dst []byte, line int, err error) []byte {
	return AppendObject(dst, struct {
		Line  int    `json:"line,omitempty"`
		Error string `json:"error"`
	}{line, err.Error()})
}

// AppendObject appends a line of JSON for a struct of plain fields, which
// cannot fail to encode.
func AppendObject[T any](dst []byte, object T) []byte {
	text, _ := json.Marshal(object)
	return append(append(dst, text...), '\n')
}
