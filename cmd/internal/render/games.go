package render

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/store/lookup"
)

// Games writes games as a request asks, a line to each except in the format of steps.
type Games struct {
	request *service.Request
	// Kept fields stand between the two sets of columns. Programs count columns, so a new one must trail them.
	columns, kept, trailing []string
	// Spaced puts a blank line after each explanation, as a list needs.
	Spaced bool
}

// NewGames returns the writer for a request.
func NewGames(r *service.Request) *Games {
	g := &Games{request: r, columns: r.Output.Columns}
	if g.columns == nil {
		g.columns = service.GameColumns
		if r.Want.Answers {
			g.columns = slices.Concat(g.columns, service.AnswerColumns)
		}
		if r.Want.Grade {
			g.columns, g.trailing = slices.Concat(g.columns, []string{"solutions", "difficulty", "chance"}), []string{"effort"}
		}
	}
	if r.Op == service.Explain {
		g.columns, g.trailing = slices.Concat(g.columns, []string{"method", "explanation"}), append(g.trailing, "trick")
	}
	g.kept = keptNames(r.List.Keep, slices.Concat([]string{"line", "error"}, g.columns, g.trailing))
	return g
}

// Header returns what comes before the first game.
func (g *Games) Header() []byte {
	return header(g.request.Output.Format, slices.Concat(g.columns, g.kept, g.trailing))
}

// AppendFault appends what stands in for the result of a bad line.
func (g *Games) AppendFault(dst []byte, fault *notation.LineError, kept []notation.Field) []byte {
	return appendFault(dst, g.request.Output.Format, fault, g.kept, kept)
}

// Append appends each result of a reply.
func (g *Games) Append(dst []byte, reply *service.Reply, kept []notation.Field) []byte {
	for i := range reply.Results {
		result := &reply.Results[i]
		if format := g.request.Output.Format; format != service.JSON && format != service.CSV {
			dst = g.appendText(dst, &result.Answer, reply)
			continue
		}
		e := newEncoder(dst, g.request.Output.Format)
		for _, column := range g.columns {
			g.cell(e.field(column), column, result, reply)
		}
		e.kept(g.kept, kept)
		for _, column := range g.trailing {
			g.cell(e.field(column), column, result, reply)
		}
		dst = e.end()
	}
	return dst
}

func (g *Games) cell(e *encoder, column string, r *lookup.Result, reply *service.Reply) {
	switch column {
	case "tiles":
		e.tiles(r.Game.Tiles)
	case "target":
		e.number(r.Game.Target)
	case "steps":
		stepsCell(e, &r.Answer)
	case "expression":
		e.expression(&r.Answer, spellerFor(g.request, reply.Rules))
	case "proven":
		e.boolean(r.Proven)
	case "source":
		e.word(string(r.Source))
	case "method", "trick", "explanation":
		wayCell(e, column, reply.Explanation)
	case "solutions", "difficulty", "chance", "effort":
		ratingCell(e, column, reply.Rating)
	case "value", "away", "step_count", "peak", "score":
		outcomeCell(e, column, &r.Answer, reply.Rules)
	case "large", "deals":
		tilesColumn(e, column, r.Game.Tiles, reply.Supply)
	default:
		if i := int(column[len("tile")] - '1'); i < len(r.Game.Tiles) {
			e.number(r.Game.Tiles[i])
		} else {
			e.null()
		}
	}
}

// tilesColumn writes what a supply, which may be nil, says of some tiles.
func tilesColumn(e *encoder, column string, tiles []game.Number, supply *game.Supply) {
	var room [game.MaxTiles]int
	selection, large := room[:0], 0
	for _, tile := range tiles {
		n, _ := tile.Int64() // 0, which no supply has, if it is not a small whole number
		selection = append(selection, int(n))
		if game.Int(game.MaxSmall).Less(tile) && (supply == nil || supply.Copies(int(n)) == 0) {
			large++
		}
	}
	slices.Sort(selection)
	switch {
	case column == "deals" && supply == nil:
		e.null()
	case column == "deals":
		e.integer(supply.Deals(selection))
	case supply == nil:
		e.integer(large)
	default:
		e.integer(large + supply.Large(selection))
	}
}

func stepsCell(e *encoder, a *game.Answer) {
	separator := "; "
	e.inJSON("[")
	if e.json {
		separator = `","`
	}
	if len(a.Steps) > 0 {
		e.inJSON(`"`)
		e.out = notation.AppendSteps(e.out, *a, separator)
		e.inJSON(`"`)
	}
	e.inJSON("]")
}

func outcomeCell(e *encoder, column string, a *game.Answer, rules game.Rules) {
	switch {
	case !a.Found:
		e.optional(0, column == "score")
	case column == "value":
		e.number(a.Value)
	case column == "away":
		e.number(a.Away())
	case column == "step_count":
		e.integer(len(a.Steps))
	case column == "peak":
		e.number(a.Peak())
	default:
		e.integer(rules.Score(a.Away()))
	}
}

// ratingCell takes a nil rating for one that could not be finished.
func ratingCell(e *encoder, column string, rating *puzzle.Rating) {
	switch {
	case rating != nil && column == "solutions":
		e.integer(rating.Solutions)
	case rating != nil && column == "effort" && rating.HasEffort:
		e.decimal(math.Round(rating.Effort*decimalUnit) / decimalUnit)
	case rating == nil || rating.Difficulty == 0:
		e.null()
	case column == "difficulty":
		e.integer(rating.Difficulty)
	default:
		e.decimal(rating.Chance)
	}
}

func wayCell(e *encoder, column string, way *puzzle.Explanation) {
	switch {
	case way == nil, column == "trick" && way.Trick == "":
		e.null()
	case column == "method":
		e.word(string(way.Method))
	case column == "trick":
		e.word(string(way.Trick))
	default:
		e.out = appendJSON(e.out, way.Sentences)
	}
}

func (g *Games) appendText(dst []byte, a *game.Answer, reply *service.Reply) []byte {
	switch format := g.request.Output.Format; {
	case !g.request.Want.Answers:
		dst = notation.AppendGame(dst, a.Game)
	case format == service.Steps:
		dst = append(notation.AppendKey(dst, a.Game), '\n')
		dst = notation.AppendOutcome(notation.AppendSteps(dst, *a, "\n"), *a)
	case format == service.Infix && a.Found:
		dst = appendEquation(append(notation.AppendKey(dst, a.Game), ' '), *a, spellerFor(g.request, reply.Rules))
	default:
		dst = notation.AppendLine(dst, *a)
	}
	if reply.Explanation != nil && g.request.Op == service.Explain {
		dst = appendExplanation(append(dst, "\n\n"...), reply)
		if g.Spaced {
			dst = append(dst, '\n')
		}
		return dst
	}
	if rating := reply.Rating; g.request.Want.Grade && rating != nil {
		dst = append(append(dst, " # "...), Count(rating.Solutions, "solution")...)
		if rating.Difficulty > 0 {
			dst = strconv.AppendInt(append(dst, ", difficulty "...), int64(rating.Difficulty), 10)
		}
	}
	return append(dst, '\n')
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
		dst = fmt.Appendf(dst, "\nChance that a contestant gets it: %s%%. That is difficulty %d of %d, with %s.\n",
			chance, rating.Difficulty, puzzle.MaxDifficulty, Count(rating.Solutions, "solution"))
	}
	return dst
}

// appendEquation appends a found answer as "50*3-7 = 143 (1 away)".
func appendEquation(dst []byte, a game.Answer, spell speller) []byte {
	return notation.AppendOutcome(a.Value.Append(append(spell(dst, a), " = "...)), a)
}

// A speller writes an answer as one expression.
type speller func(dst []byte, a game.Answer) []byte

// spellerFor keeps every bracket where the order of the steps matters: to the rules, or
// to a person who is to follow them.
func spellerFor(r *service.Request, rules game.Rules) speller {
	if rules.MaxResult > 0 || r.Want.Easiest {
		return notation.AppendWorking
	}
	return notation.AppendExpression
}
