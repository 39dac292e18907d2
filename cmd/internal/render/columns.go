package render

import (
	"slices"
	"strconv"
	"strings"

	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/store/lookup"
)

// A gameColumn is something that JSON and CSV can say of a game.
type gameColumn struct {
	name  string
	needs service.Wanted // what must be worked out for it
	write func(*gameRow)
}

// A gameRow is one of a reply's results, being written.
type gameRow struct {
	encoder
	*lookup.Result
	*service.Reply
}

var (
	needsNothing = service.Wanted{}
	needsAnswer  = service.Wanted{Answers: true}
	needsPeak    = service.Wanted{Answers: true, Gentlest: true}
	needsGrade   = service.Wanted{Grade: true}
	needsWay     = service.Wanted{Way: true}
)

// gameColumns are those that can be chosen.
var gameColumns = []gameColumn{
	{"tiles", needsNothing, func(r *gameRow) { r.tiles(r.Game.Tiles) }},
	{"target", needsNothing, func(r *gameRow) { r.number(r.Game.Target) }},
	{"value", needsAnswer, ifFound(func(r *gameRow) { r.number(r.Value) })},
	{"away", needsAnswer, ifFound(func(r *gameRow) { r.number(r.Away()) })},
	{"steps", needsAnswer, func(r *gameRow) { r.steps(&r.Answer) }},
	{"expression", needsAnswer, func(r *gameRow) {
		r.expression(&r.Answer, orderMatters(&r.Rules, r.Easiest))
	}},
	{"proven", needsAnswer, func(r *gameRow) { r.boolean(r.Proven) }},
	{"source", needsAnswer, func(r *gameRow) { r.word(r.Source) }},
	gradeColumn(ratingColumns[0]),
	gradeColumn(ratingColumns[1]),
	gradeColumn(ratingColumns[2]),
	gradeColumn(ratingColumns[3]),
	{"method", needsWay, ifExplained(func(r *gameRow) { r.word(r.Explanation.Method) })},
	{"trick", needsWay, ifExplained(func(r *gameRow) { r.optionalText(r.Explanation.Trick) })},
	{"step_count", needsAnswer, ifFound(func(r *gameRow) { r.integer(r.StepCount()) })},
	{"peak", needsPeak, ifFound(func(r *gameRow) { r.number(r.Peak()) })},
	{"score", needsAnswer, writeScore},
	tileColumn(1), tileColumn(2), tileColumn(3), tileColumn(4), tileColumn(5), tileColumn(6),
	{"large", needsNothing, writeLarge},
	{"deals", needsNothing, writeDeals},
	{"split", needsNothing, func(r *gameRow) { r.word(puzzle.SplitOf(r.Game.Tiles)) }},
	{"nums", needsNothing, func(r *gameRow) { r.tiles(r.Game.Tiles) }},
	{"prompt", needsNothing, func(r *gameRow) { r.text(prompt(r.Game, r.Rules)) }},
	{"hint", needsWay, ifExplained(func(r *gameRow) {
		told := r.Explanation.Sentences // before the idea, they say if the target is out of reach
		r.text(strings.Join(told[:slices.Index(told, r.Explanation.Idea)+1], " "))
	})},
}

// explanationColumn is explain's own.
var explanationColumn = gameColumn{"explanation", needsWay, ifExplained(func(r *gameRow) {
	r.out = appendJSON(r.out, r.Explanation.Sentences)
})}

// Columns names the columns that can be chosen.
var Columns = namesOf(gameColumns)

func (c gameColumn) String() string { return c.name }

func (r *gameRow) write(columns []gameColumn) {
	for _, c := range columns {
		r.field(c.name)
		c.write(r)
	}
}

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
		needs.Gentlest = needs.Gentlest || c.needs.Gentlest
		needs.Way = needs.Way || c.needs.Way
	}
	return needs
}

func ifFound(write func(*gameRow)) func(*gameRow) {
	return func(r *gameRow) {
		if r.present(r.Found) {
			write(r)
		}
	}
}

func ifExplained(write func(*gameRow)) func(*gameRow) {
	return func(r *gameRow) {
		if r.present(r.Explanation != nil) {
			write(r)
		}
	}
}

func gradeColumn(c ratingColumn) gameColumn {
	return gameColumn{c.name, needsGrade, func(r *gameRow) { r.rated(r.Rating, c) }}
}

func (e *encoder) rated(rating *puzzle.Rating, c ratingColumn) {
	if e.present(rating != nil) {
		cell := c.cell(rating)
		cell.encode(e)
	}
}

// A ratingColumn serves games, verdicts and maps alike.
type ratingColumn struct {
	name string
	cell func(*puzzle.Rating) cell
}

var ratingColumns = []ratingColumn{
	{"solutions", func(r *puzzle.Rating) cell { return count(r.Solutions) }},
	{"difficulty", func(r *puzzle.Rating) cell { return optional(count(r.Difficulty), r.Difficulty > 0) }},
	{"chance", func(r *puzzle.Rating) cell { return optional(decimal(r.Chance), r.Difficulty > 0) }},
	{"effort", func(r *puzzle.Rating) cell { return optional(decimal(r.Effort), r.HasEffort) }},
}

func tileColumn(place int) gameColumn {
	return gameColumn{"tile" + strconv.Itoa(place), needsNothing, func(r *gameRow) {
		if r.present(place <= len(r.Game.Tiles)) {
			r.number(r.Game.Tiles[place-1])
		}
	}}
}

func writeScore(r *gameRow) {
	score := 0
	if r.Found {
		score = r.Rules.Score(r.Away())
	}
	r.integer(score)
}

// writeLarge counts the tiles over 10, but for those that the supply has as small ones.
func writeLarge(r *gameRow) {
	large := 0
	for _, tile := range r.Game.Tiles {
		if n, small := tile.Int64(); small && r.Supply != nil {
			large += r.Supply.Large([]int{int(n)})
		} else if game.Int(game.MaxSmall).Less(tile) {
			large++
		}
	}
	r.integer(large)
}

func writeDeals(r *gameRow) {
	selection := make([]int, 0, game.MaxTiles)
	for _, tile := range r.Game.Tiles {
		n, fits := tile.Int64()
		if !fits {
			n = -1 // which no supply has
		}
		selection = append(selection, int(n))
	}
	slices.Sort(selection)
	if r.present(r.Supply != nil) {
		r.number(r.Supply.Deals(selection))
	}
}
