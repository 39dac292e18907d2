package render

import (
	"slices"
	"strconv"

	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/store/lookup"
)

// A gameColumn is something that JSON and CSV can say of a game.
type gameColumn struct {
	name  string
	needs service.Wanted // what must be worked out for it
	write cellWriter
}

// A cellWriter writes one cell of one of a reply's results.
type cellWriter func(*encoder, *lookup.Result, *service.Reply)

var (
	needsNothing = service.Wanted{}
	needsAnswer  = service.Wanted{Answers: true}
	needsGrade   = service.Wanted{Grade: true}
	needsWay     = service.Wanted{Way: true}
)

// gameColumns are those that can be chosen.
var gameColumns = []gameColumn{
	{"tiles", needsNothing, func(e *encoder, r *lookup.Result, _ *service.Reply) { e.tiles(r.Game.Tiles) }},
	{"target", needsNothing, func(e *encoder, r *lookup.Result, _ *service.Reply) { e.number(r.Game.Target) }},
	{"value", needsAnswer, ifFound(func(e *encoder, a *game.Answer) { e.number(a.Value) })},
	{"away", needsAnswer, ifFound(func(e *encoder, a *game.Answer) { e.number(a.Away()) })},
	{"steps", needsAnswer, func(e *encoder, r *lookup.Result, _ *service.Reply) { e.steps(&r.Answer) }},
	{"expression", needsAnswer, func(e *encoder, r *lookup.Result, reply *service.Reply) {
		e.expression(&r.Answer, orderMatters(&reply.Rules, reply.Easiest))
	}},
	{"proven", needsAnswer, func(e *encoder, r *lookup.Result, _ *service.Reply) { e.boolean(r.Proven) }},
	{"source", needsAnswer, func(e *encoder, r *lookup.Result, _ *service.Reply) { e.word(string(r.Source)) }},
	{"solutions", needsGrade, ifRated(0)},
	{"difficulty", needsGrade, ifRated(1)},
	{"chance", needsGrade, ifRated(2)},
	{"effort", needsGrade, ifRated(3)},
	{"method", needsWay, ifExplained(func(e *encoder, way *puzzle.Explanation) { e.word(way.Method) })},
	{"trick", needsWay, ifExplained(func(e *encoder, way *puzzle.Explanation) { e.optionalText(way.Trick) })},
	{"step_count", needsAnswer, ifFound(func(e *encoder, a *game.Answer) { e.integer(len(a.Steps)) })},
	{"peak", needsAnswer, ifFound(func(e *encoder, a *game.Answer) { e.number(a.Peak()) })},
	{"score", needsAnswer, writeScore},
	tileColumn(1), tileColumn(2), tileColumn(3), tileColumn(4), tileColumn(5), tileColumn(6),
	{"large", needsNothing, writeLarge},
	{"deals", needsNothing, writeDeals},
}

// explanationColumn is explain's own.
var explanationColumn = gameColumn{"explanation", needsWay, ifExplained(func(e *encoder, way *puzzle.Explanation) {
	e.out = appendJSON(e.out, way.Sentences)
})}

// Columns names the columns that can be chosen.
var Columns = namesOf(gameColumns)

func (c gameColumn) String() string { return c.name }

func columnsNamed(names ...string) (columns []gameColumn) {
	for _, name := range names {
		columns = append(columns, gameColumns[slices.Index(Columns, name)])
	}
	return columns
}

// Needs returns what must be worked out for some of the [Columns].
func Needs(names []string) (needs service.Wanted) {
	for _, c := range columnsNamed(names...) {
		needs.Answers = needs.Answers || c.needs.Answers
		needs.Grade = needs.Grade || c.needs.Grade
		needs.Way = needs.Way || c.needs.Way
	}
	return needs
}

func ifFound(write func(*encoder, *game.Answer)) cellWriter {
	return func(e *encoder, r *lookup.Result, _ *service.Reply) {
		if e.present(r.Found) {
			write(e, &r.Answer)
		}
	}
}

func ifExplained(write func(*encoder, *puzzle.Explanation)) cellWriter {
	return func(e *encoder, _ *lookup.Result, reply *service.Reply) {
		if e.present(reply.Explanation != nil) {
			write(e, reply.Explanation)
		}
	}
}

func ifRated(column int) cellWriter {
	return func(e *encoder, _ *lookup.Result, reply *service.Reply) {
		if e.present(reply.Rating != nil) {
			cell := ratingColumns[column].cell(reply.Rating)
			cell.encode(e)
		}
	}
}

// ratingColumns serve games and maps alike.
var ratingColumns = []struct {
	name string
	cell func(*puzzle.Rating) cell
}{
	{"solutions", func(r *puzzle.Rating) cell { return count(r.Solutions) }},
	{"difficulty", func(r *puzzle.Rating) cell { return optional(count(r.Difficulty), r.Difficulty > 0) }},
	{"chance", func(r *puzzle.Rating) cell { return optional(decimal(r.Chance), r.Difficulty > 0) }},
	{"effort", func(r *puzzle.Rating) cell { return optional(decimal(r.Effort), r.HasEffort) }},
}

func tileColumn(place int) gameColumn {
	return gameColumn{"tile" + strconv.Itoa(place), needsNothing, func(e *encoder, r *lookup.Result, _ *service.Reply) {
		if e.present(place <= len(r.Game.Tiles)) {
			e.number(r.Game.Tiles[place-1])
		}
	}}
}

func writeScore(e *encoder, r *lookup.Result, reply *service.Reply) {
	score := 0
	if r.Found {
		score = reply.Rules.Score(r.Away())
	}
	e.integer(score)
}

// writeLarge counts the tiles over 10, but for those that the supply has as small ones.
func writeLarge(e *encoder, r *lookup.Result, reply *service.Reply) {
	large := 0
	for _, tile := range r.Game.Tiles {
		n, _ := tile.Int64()
		if reply.Supply != nil && reply.Supply.Copies(int(n)) > 0 {
			large += reply.Supply.Large([]int{int(n)})
		} else if game.Int(game.MaxSmall).Less(tile) {
			large++
		}
	}
	e.integer(large)
}

func writeDeals(e *encoder, r *lookup.Result, reply *service.Reply) {
	selection := make([]int, 0, game.MaxTiles)
	for _, tile := range r.Game.Tiles {
		n, _ := tile.Int64() // 0, which no supply has, if it is not a small whole number
		selection = append(selection, int(n))
	}
	slices.Sort(selection)
	if e.present(reply.Supply != nil) {
		e.integer(reply.Supply.Deals(selection))
	}
}
