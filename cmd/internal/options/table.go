package options

import (
	"cmp"
	"slices"
	"time"

	"github.com/numbers/numbers/cmd/internal/list"
	"github.com/numbers/numbers/cmd/internal/pattern"
	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/solver/snake"
	"github.com/numbers/numbers/store/stats"
)

var (
	rowOrders    = []string{"hardest", "easiest"}
	inputFormats = []string{"auto", "lines", "csv", "json"}
	tricks       = puzzle.WayNames()[slices.Index(puzzle.WayNames(), "none"):] // which ends the methods
	snakeRules   = []string{"exact", "whole", "left-to-right"}
)

func format(ops Op, only service.Door, choices ...string) Option {
	return Option{Name: "format", Value: "FORMAT", Heading: Output, For: ops, Only: only,
		Usage: anyOf(choices), Choices: choices,
		set: into(func(f *Form) *string { return &f.Format }, oneOf[string](choices)),
		idle: func(f *Form) string {
			return when(f.onList && f.ListFormat() != f.Format, "on a list, which is marked in json or csv")
		}}
}

func field(ops Op, name, usage string, place func(*Form) *string) Option {
	return Option{Name: name, Value: "NAME", Usage: usage, Heading: Lists, For: ops,
		set: into(place, named("a field's name")), idle: forLists}
}

// filter is an option that takes a range. "up to N" starts at least.
func filter(name, usage string, least int, place func(*Form) **game.Range) Option {
	return Option{Name: name, Value: "RANGE", Usage: usage, Heading: Filters, For: choosing,
		set: into(place, from(least))}
}

func ways(name string, words []string, place func(*Form) *[]string) Option {
	return Option{Name: name, Value: "WORDS", Heading: Filters, For: choosing, List: true, Choices: words,
		Usage: "only games whose easiest way is one of " + anyOf(words), set: into(place, listOf(oneOf[string](words)))}
}

// onOff is an option that takes no value.
func onOff(ops Op, heading Heading, name, usage string, place func(*Form) *bool) Option {
	return Option{Name: name, Usage: usage, Heading: heading, For: ops, set: toggle(place)}
}

func when(idle bool, why string) string {
	if idle {
		return why
	}
	return ""
}

func forLists(f *Form) string {
	if f.op&choosing != 0 {
		return when(f.Exclude == "", "without --exclude")
	}
	return when(!f.onList, "on a game in the arguments")
}

func forRows(f *Form) string { return when(!f.tabular(), "without --format json or csv") }

func targets(f *Form) **game.Range { return &f.variant.Targets }

func grade(f *Form) *bool { return &f.want.Grade }

// table has every option. A name may have several rows, for different operations.
var table = []Option{
	// The game.
	{Name: "tiles", Value: "TILES", For: positional | Explain | Map | Selection, Only: api,
		set: setTiles},
	{Name: "target", Value: "N", Heading: Main, For: positional | Explain,
		Usage: "the target of every game; all the numbers given are then tiles",
		set:   optional(func(f *Form) **game.Number { return &f.List.Target }, parseTarget)},
	{Name: "target-first", Heading: Main, For: listing | Moves, Only: cli,
		Usage: "the first number of a game is its target",
		set:   toggle(func(f *Form) *bool { return &f.List.TargetFirst })},
	{Name: "targets", Value: "RANGE", Usage: "which targets (default: 100-999)", Heading: Main, For: Map,
		set: into(targets, from(1))},

	// Which answers.
	{Name: "anarchy", Short: "a", Heading: Main, For: Lookup, Only: cli,
		Usage: "allow 2 to 20 positive tiles and any positive target",
		set:   toggle(func(f *Form) *bool { return &f.Anarchy })},
	{Name: "many", Short: "m", Heading: Main, For: Lookup, Only: cli,
		Usage: "print every distinct solution, best first",
		set:   toggle(func(f *Form) *bool { return &f.want.Many })},
	{Name: "easiest", Heading: Main, For: solving | Hint | Deal,
		Usage: "the answer that a person would find, in place of the shortest",
		set:   toggle(func(f *Form) *bool { return &f.want.Easiest }),
		idle:  func(f *Form) string { return when(!f.want.Answers, "without --answers") }},
	onOff(solving|Explain|Map|Selection|Deal|Find, Main, "grade",
		"add the number of distinct solutions, the difficulty, the chance and the effort", grade),
	{Name: "exact", Short: "e", Usage: "print exact solutions only", Heading: Rest, For: solving,
		set: toggle(func(f *Form) *bool { return &f.want.Exact })},
	{Name: "limit", Value: "N", Usage: "with --many, only the first N", Heading: Rest, For: solving,
		set:  into(func(f *Form) *int { return &f.Search.Limit }, whole(1)),
		idle: func(f *Form) string { return when(!f.want.Many, "without --many") }},
	{Name: "quick", Short: "q", Heading: Rest, For: solving | Check,
		Usage: "any nearest answer will do, shortest or not",
		set:   toggle(func(f *Form) *bool { return &f.Search.Quick })},
	{Name: "big", Short: "b", Usage: "accepted; big numbers work without it", Heading: Rest, For: Lookup, Only: cli,
		set: toggle(func(*Form) *bool { return new(bool) })},
	{Name: "timeout", Value: "TIME", Heading: Rest, For: playing | questions,
		Usage: "stop a game's search after TIME, such as 5s; 0 for never (default: 60s)",
		set:   into(func(f *Form) *time.Duration { return &f.Search.Timeout }, parseTimeout)},

	// The rules.
	{Name: "within", Value: "N", Heading: Rules, For: ruled | Selection,
		Usage: "a near miss may be N away (default: 9; for check, 10)",
		set:   into(func(f *Form) *int { return &f.Search.Rules.Within }, parseWithin),
		idle:  func(f *Form) string { return when(f.want.Exact, "with --exact") }},
	{Name: "max-steps", Short: "s", Value: "N", Usage: "at most N steps", Heading: Rules, For: ruled,
		set: into(func(f *Form) *int { return &f.Search.Rules.MaxSteps }, whole(1))},
	onOff(ruled, Rules, "use-all", "every tile must be used", func(f *Form) *bool { return &f.Search.Rules.UseAll }),
	{Name: "must-use", Value: "TILES", Heading: Rules, For: playing, List: true,
		Usage: "these tiles must be used, such as 9,25",
		set:   setLocked},
	{Name: "operators", Value: "SIGNS", Heading: Rules, For: ruled, List: true,
		Usage: "these operators, such as '+-' or '+-*/^!√' (default: '+-*/')",
		set:   into(func(f *Form) *game.Operators { return &f.Search.Rules.Operators }, notation.ParseOperators)},
	onOff(ruled, Rules, "fractions", "a step may give any fraction",
		func(f *Form) *bool { return &f.Search.Rules.Fractions }),
	{Name: "max-result", Value: "N", Usage: "no step may give more than N", Heading: Rules, For: ruled,
		set: into(func(f *Form) *int { return &f.Search.Rules.MaxResult }, whole(1))},

	onOff(ruled, Rules, "join", "tiles may be written side by side, as in 44",
		func(f *Form) *bool { return &f.Search.Rules.Join }),
	{Name: "decimals", Heading: Rules, For: ruled, set: setDecimals,
		Usage: "tiles may be written with a point, as in .4 or .(4); implies --fractions"},
	onOff(ruled, Rules, "in-order", "the tiles that are used keep their order",
		func(f *Form) *bool { return &f.Search.Rules.InOrder }),
	onOff(ruled, Rules, "digits", "each tile is one digit, so 1158 is four tiles",
		func(f *Form) *bool { return &f.List.Digits }),

	// The variant.
	{Name: "variant", Value: "NAME", Heading: Shape, For: ruled,
		Usage: "play by the rules of another game: " + anyOf(variantNames()), Choices: variantNames(),
		set: into(func(f *Form) *string { return &f.variantName }, oneOf[string](variantNames()))},
	{Name: "size", Value: "RANGE", Usage: "how many tiles, such as 4 or 3-5 (default: 6)", Heading: Shape, For: varied,
		set: into(func(f *Form) **game.Range { return &f.variant.Size }, from(2))},
	{Name: "targets", Value: "RANGE", Usage: "which targets (default: 101-999)", Heading: Shape, For: Deal,
		set: into(targets, from(1))},
	{Name: "targets", Value: "RANGE", Usage: "which targets (default: 100-999)", Heading: Shape, For: varied &^ Deal,
		set: into(targets, from(1))},
	{Name: "values", Value: "RANGE", Heading: Shape, For: varied, List: true,
		Usage: "no pool: draw each tile from these, such as 1-10,25,50",
		set:   into(func(f *Form) **game.Range { return &f.variant.Values }, parseValues)},
	{Name: "large-tiles", Value: "RANGE", Heading: Shape, For: varied, List: true,
		Usage: "the pool's large tiles, or none (default: 25,50,75,100)",
		set:   into(func(f *Form) **game.Range { return &f.variant.LargeTiles }, pile(game.MaxSmall+1))},
	{Name: "small-tiles", Value: "RANGE", Heading: Shape, For: varied, List: true,
		Usage: "its other tiles, each as often as listed (default: 1-10,1-10)",
		set:   into(func(f *Form) **game.Range { return &f.variant.SmallTiles }, pile(1))},

	// Checking.
	onOff(Check, Main, "best", "also say what was possible", func(f *Form) *bool { return &f.check.Best }),
	onOff(Check, Main, "extract", `take the answer out of prose: <answer>, \boxed{} or "Answer:"`,
		func(f *Form) *bool { return &f.check.Extract }),
	onOff(Check, Main, "review", "say what each step left possible, and which lost the game",
		func(f *Form) *bool { return &f.check.Review }),
	onOff(Check, Lists, "samples", "the answer field is an array of separate answers",
		func(f *Form) *bool { return &f.check.Samples }),
	{Name: "answer-pattern", Value: "REGEX", Heading: Main, For: Check,
		Usage: "the answer is the first group of the last match; implies --extract",
		set:   into(func(f *Form) **pattern.Pattern { return &f.check.Pattern }, pattern.Compile)},
	onOff(Check, Main, "grade", "add the game's grade", func(f *Form) *bool { return &f.check.Grade }),
	{Name: "totals", Heading: Lists, For: Check, Only: cli, Usage: "print totals in place of the verdicts",
		set: toggle(func(f *Form) *bool { return &f.Totals }), idle: forLists},
	{Name: "by", Value: "FIELD", Heading: Lists, For: Check, Only: cli,
		Usage: "totals for each value of this field, or of difficulty or size",
		set:   into(func(f *Form) *string { return &f.By }, named("a field's name")), idle: forLists},
	{Name: "games", Value: "FILE", Heading: Lists, For: Check, Only: cli,
		Usage: "each row answers these games, in the fields that --answer-field lists",
		set:   into(func(f *Form) *string { return &f.Games }, named("a path")), idle: forLists},
	{Name: "reward", For: Check, Only: api, set: toggle(func(f *Form) *bool { return &f.check.Reward })},
	{Name: "working", For: Check, Only: api, set: toggle(func(f *Form) *bool { return &f.check.Steps })},

	// Lists.
	{Name: "input-format", Value: "FORMAT", Heading: Lists, For: reading, Only: cli,
		Usage: anyOf(inputFormats), Choices: inputFormats,
		set:  into(func(f *Form) *list.Format { return &f.List.Format }, oneOf[list.Format](inputFormats)),
		idle: forLists},
	{Name: "rows-field", Value: "NAME", Heading: Lists, For: reading, Only: cli,
		Usage: "the input is one JSON object, and its games are the array at NAME",
		set:   into(func(f *Form) *string { return &f.List.RowsField }, named("a field's name")), idle: forLists},
	{Name: "no-header", Heading: Lists, For: reading, Only: cli,
		Usage: "the table has no header, and fields are named by their column, from 1",
		set:   toggle(func(f *Form) *bool { return &f.List.NoHeader }), idle: forLists},
	{Name: "tiles-field", Value: "NAMES", Heading: Lists, For: reading, List: true,
		Usage: "the field of the tiles, such as meta.numbers; or one for each, such as a,b,c",
		set:   into(func(f *Form) *[]string { return &f.List.TilesFields }, parseFields), idle: forLists},
	field(reading, "target-field", "the field of the target",
		func(f *Form) *string { return &f.List.TargetField }),
	field(reading, "game-field", "one field that holds the tiles and then the target",
		func(f *Form) *string { return &f.List.GameField }),
	{Name: "game-pattern", Value: "REGEX", Heading: Lists, For: reading,
		Usage: "find the game in the text of --game-field, by groups named tiles and target",
		set:   into(func(f *Form) **pattern.Pattern { return &f.List.GamePattern }, parseGamePattern), idle: forLists},
	field(listing, "answer-field", "the field of the answer, such as messages or choices.0.text",
		func(f *Form) *string { return &f.List.AnswerField }),
	{Name: "keep", Value: "NAMES", Heading: Lists, For: listing, List: true,
		Usage: "copy these fields to each json or csv result",
		set:   into(func(f *Form) *[]string { return &f.List.Keep }, parseFields),
		idle:  func(f *Form) string { return cmp.Or(forLists(f), when(f.op != Check, forRows(f))) }},

	// Dealing.
	{Name: "count", Value: "N", Usage: "deal N different games (default: 1)", Heading: Main, For: Deal,
		set: into(func(f *Form) *int { return &f.deal.Count }, whole(1))},
	{Name: "seed", Value: "N", Usage: "deal the same games whenever N is the same", Heading: Main, For: Deal,
		set: setSeed},
	{Name: "sort", Value: "ORDER", Usage: "hardest or easiest first", Heading: Main, For: Deal, Choices: rowOrders,
		set: into(func(f *Form) *string { return &f.deal.Order }, orBlank(oneOf[string](rowOrders)))},
	onOff(Deal, Main, "different-tiles", "never repeat a set of tiles",
		func(f *Form) *bool { return &f.deal.DifferentTiles }),
	onOff(Deal|Map, Main, "answers", "add the best answer to each", func(f *Form) *bool { return &f.want.Answers }),
	onOff(Deal, Main, "any", "take every draw, solvable or not", func(f *Form) *bool { return &f.deal.Any }),

	// Choosing games.
	filter("large", "how many large tiles, such as 1 or 2-4", 0, func(f *Form) **game.Range { return &f.filter.Large }),
	{Name: "tiles", Value: "TILES", Heading: Filters, For: choosing, List: true,
		Usage: "selections that contain these, such as 25,50",
		set:   poolTiles(func(f *puzzle.Filter) *[]int { return &f.Tiles })},
	{Name: "without", Value: "TILES", Heading: Filters, For: choosing, List: true,
		Usage: "selections with none of these",
		set:   poolTiles(func(f *puzzle.Filter) *[]int { return &f.Without })},
	{Name: "exclude", Value: "FILE", Heading: Filters, For: choosing, Only: cli, List: true,
		Usage: "never a set of tiles that is in this list of games",
		set:   into(func(f *Form) *string { return &f.Exclude }, named("a path"))},
	{Name: "exclude", Value: "TILES", For: choosing, Only: api, set: setExcluded},
	{Name: "split", Value: "PART", Heading: Filters, For: choosing,
		Usage: "only train, valid or test, which never share a set of tiles", Choices: puzzle.Splits(),
		set: into(func(f *Form) *string { return &f.filter.Split }, oneOf[string](puzzle.Splits()))},
	{Name: "solvable", Usage: "with an exact answer", Heading: Filters, For: choosing, set: setSolvable(true)},
	{Name: "unsolvable", Usage: "with no exact answer", Heading: Filters, For: choosing, set: setSolvable(false)},
	filter("steps", "exact in so many steps", 0, func(f *Form) **game.Range { return &f.filter.Steps }),
	{Name: "away", Value: "RANGE", Usage: "the best answer is so far away, or none", Heading: Filters, For: choosing,
		set: setAway},
	filter("peak", "exact, and the largest result in the best answer is so large", 0,
		func(f *Form) **game.Range { return &f.filter.Peak }),
	{Name: "min-peak", Value: "N", Usage: "the same as --peak N-", Heading: Filters, For: choosing,
		set: into(func(f *Form) *int { return &f.minPeak }, whole(0))},
	filter("solutions", "so many distinct solutions", 0, func(f *Form) **game.Range { return &f.filter.Solutions }),
	filter("difficulty", "solvable, and from 1 (easy) to 5", 1,
		func(f *Form) **game.Range { return &f.filter.Difficulty }),
	filter("chance", "solvable, with this chance in percent, such as 60-70", 0,
		func(f *Form) **game.Range { return &f.filter.Chance }),
	{Name: "min-effort", Value: "X", Usage: "solvable, with at least this effort", Heading: Filters, For: choosing,
		set: optional(func(f *Form) **float64 { return &f.filter.MinEffort }, parseEffort)},
	{Name: "max-effort", Value: "X", Usage: "solvable, with at most this effort", Heading: Filters, For: choosing,
		set: optional(func(f *Form) **float64 { return &f.filter.MaxEffort }, parseEffort)},
	ways("method", puzzle.WayNames(), func(f *Form) *[]string { return &f.filter.Methods }),
	ways("trick", tricks, func(f *Form) *[]string { return &f.filter.Tricks }),

	// Questions about all games.
	{Name: "table", Value: "TABLE", For: Stats, Only: api, set: (*Form).SetTable},
	{Name: "by", Value: "KEYS", Heading: Main, For: Stats, List: true,
		Usage: "count by up to three of " + anyOf(stats.Keys()), Choices: stats.Keys(),
		set: into(func(f *Form) *[]string { return &f.View.By }, listOf(oneOf[string](stats.Keys())))},
	onOff(Stats, Main, "weighted", "count each selection as often as it can be dealt",
		func(f *Form) *bool { return &f.View.Weighted }),
	{Name: "grade", Usage: "add the mean chance, and sort by it", Heading: Main, For: Stats, set: toggle(grade),
		idle: func(f *Form) string { return when(!f.View.Chance, "without --by or selections") }},
	{Name: "sort", Value: "ORDER", Usage: "hardest or easiest rows first", Heading: Main, For: Stats,
		Choices: rowOrders,
		set:     into(func(f *Form) *string { return &f.View.Order }, orBlank(oneOf[string](rowOrders))),
		idle:    func(f *Form) string { return when(f.View.IsOverview(), "on the overview") }},
	{Name: "sort", Value: "ORDER", Usage: anyOf(stats.Orders()), Choices: stats.Orders(), Heading: Main, For: Find,
		set: into(func(f *Form) *string { return &f.find.Order }, orBlank(oneOf[string](stats.Orders())))},
	{Name: "limit", Value: "N", Usage: "only the first N", Heading: Main, For: Stats,
		set: into(func(f *Form) *int { return &f.View.Limit }, whole(1))},
	{Name: "limit", Value: "N", Usage: "only the first N", Heading: Main, For: Find,
		set: into(func(f *Form) *int { return &f.find.Limit }, whole(1))},
	{Name: "offset", Value: "N", Usage: "pass over the first N", Heading: Rest, For: Find,
		set: into(func(f *Form) *int { return &f.find.Offset }, whole(0))},
	onOff(Find|Snake, Main, "count", "print only how many there are", func(f *Form) *bool { return &f.CountOnly }),

	// Output.
	format(everything, api, render.JSON),
	format(Lookup|Deal|Find, cli, render.Line, render.Steps, render.Infix, render.JSON, render.CSV),
	format(Stats|Map|Moves, cli, render.Table, render.CSV, render.JSON),
	format(Check, cli, render.Line, render.JSON, render.CSV),
	format(Explain|Info, cli, render.Line, render.JSON),
	{Name: "columns", Value: "NAMES", Heading: Output, For: solving | Deal | Find, List: true,
		Usage: "what json and csv hold, such as tiles,target,step_count,chance", Choices: render.Columns,
		set: into(func(f *Form) *[]string { return &f.columns }, listOf(oneOf[string](render.Columns))), idle: forRows},

	// The command line's own.
	onOff(Ingest, Main, "grades", "also store every game's solutions and chance",
		func(f *Form) *bool { return &f.File.Grades }),
	onOff(Ingest, Main, "keep-answers", "with --grades, grade the file that is there, whatever it was built from",
		func(f *Form) *bool { return &f.File.KeepAnswers }),
	{Name: "from", Value: "DUMP", Usage: "import DUMP, xz or plain text; - is stdin", Heading: Main, For: Ingest,
		set: into(func(f *Form) *string { return &f.File.From }, named("a path"))},
	onOff(Ingest, Main, "skip-bad", "pass over a dump's bad lines", func(f *Form) *bool { return &f.File.SkipBad }),
	{Name: "workers", Value: "N", Usage: "use N cores (default: all)", Heading: Rest, For: Ingest,
		set: into(func(f *Form) *int { return &f.File.Workers }, whole(1))},
	onOff(Ingest, Rest, "force", "replace a file even if it is not an answer file",
		func(f *Form) *bool { return &f.File.Force }),
	onOff(Verify, Main, "deep", "also work out every answer, and any grades, afresh",
		func(f *Form) *bool { return &f.File.Deep }),
	{Name: "rule", Value: "RULE", Usage: anyOf(snakeRules), Choices: snakeRules, Heading: Main, For: Snake,
		set: into(func(f *Form) *snake.Rule { return &f.SnakeRule }, oneOf[snake.Rule](snakeRules))},
	{Name: "addr", Value: "HOST:PORT", Heading: Main, For: Serve,
		Usage: "where to listen; port 0 picks a free one (default: " + DefaultAddr + ")",
		set:   into(func(f *Form) *string { return &f.Addr }, anyText)},
	{Name: "db", Value: "PATH", Heading: Rest, For: everything, Only: cli,
		Usage: "the answer file (default: $NUMBERS_DB, or numbers/answers.db in your cache folder)",
		set:   optional(func(f *Form) **string { return &f.File.DB }, anyText),
		idle:  func(f *Form) string { return when(!f.readsFile(), "here: the answer file is not read") }},
}
