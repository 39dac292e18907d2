package service

import (
	"slices"
	"time"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/solver/snake"
	"github.com/numbers/numbers/store/stats"
)

// An Option is a flag, a parameter of the API, a line of help and a completion.
type Option struct {
	Name, Short string
	Value       string // what help calls its value; "" for a switch
	Usage       string
	Choices     []string // for a shell to offer
	Heading     Heading
	For         Op
	Only        Door // 0 for both
	List        bool // its value is a list, so giving it twice would lose part

	set setter
	// idle, if set, says when the option has no effect, or else returns "".
	idle func(r *Request, onList bool) string
}

// A Heading is a part of help.
type Heading string

// The headings, in their order.
const (
	Main    Heading = "FLAGS"
	Shape   Heading = "OTHER VARIANTS"
	Filters Heading = "FILTERS"
	Rules   Heading = "OTHER RULES"
	Output  Heading = "OUTPUT"
	Lists   Heading = "LISTS ON STDIN"
	Rest    Heading = "MORE"
)

// The formats.
const (
	Line  = "line"
	Steps = "steps"
	Infix = "infix"
	JSON  = "json"
	CSV   = "csv"
	Table = "table"
)

// The columns of a game, an answer and a grade, as they come unless others are chosen.
var (
	GameColumns   = []string{"tiles", "target"}
	AnswerColumns = []string{"value", "away", "steps", "expression", "proven", "source"}
	GradeColumns  = []string{"solutions", "difficulty", "chance", "effort"}
	wayColumns    = []string{"method", "trick"}

	outcomeColumns = []string{"step_count", "peak", "score"}
	allColumns     = slices.Concat(GameColumns, AnswerColumns, GradeColumns, wayColumns, outcomeColumns,
		[]string{"tile1", "tile2", "tile3", "tile4", "tile5", "tile6", "large", "deals"})
)

// Tables names the tables of stats, other than the overview.
var Tables = []string{"targets", "selections", "larges", "distance", "steps", "pools"}

// AllTables is the API's name for the overview and its tables together, which take one pass.
const AllTables = "all"

var (
	keys         = []string{"large", "target", "steps", "away", "solutions", "difficulty", "tile", "size"}
	rowOrders    = []string{"hardest", "easiest"}
	gameOrders   = []string{"peak", "hardest", "easiest", "furthest", "shuffled"}
	inputFormats = []string{"auto", "lines", "csv", "json"}
	splits       = []string{"train", "valid", "test"}
	snakeRules   = []string{"exact", "whole", "left-to-right"}
)

const (
	solving    = Lookup | Solutions
	questions  = Stats | Find
	playing    = solving | Explain | Map | Check | Hint | Moves | Deal
	varied     = Deal | AllGames | questions | Ingest
	ruled      = playing | varied
	positional = solving | Check | Hint | Moves // these take any position
	listing    = Lookup | Explain | Check
	everything = ^Op(0)
)

func format(ops Op, only Door, choices ...string) Option {
	return Option{Name: "format", Value: "FORMAT", Usage: OneOf(choices), Choices: choices, Heading: Output, For: ops, Only: only,
		set: into(func(r *Request) *string { return &r.Output.Format }, oneOf[string](choices)),
		idle: func(r *Request, onList bool) string {
			return when(onList && r.ListFormat() != r.Output.Format, "on a list, which is marked in json or csv")
		}}
}

func when(idle bool, why string) string {
	if idle {
		return why
	}
	return ""
}

func forLists(_ *Request, onList bool) string { return when(!onList, "on a game in the arguments") }

func field(name, usage string, place func(*Request) *string) Option {
	return Option{Name: name, Value: "NAME", Usage: usage, Heading: Lists, For: listing, set: into(place, named("a field's name")), idle: forLists}
}

func filter(name, usage string, place func(*stats.Ranges) **game.Range) Option {
	return Option{Name: name, Value: "RANGE", Usage: usage, Heading: Filters, For: questions,
		set: span(func(r *Request) **game.Range { return place(&r.Question.Only) })}
}

// options is the one table. A name may have several rows, for different operations.
var options = []Option{
	// The game.
	{Name: "tiles", Value: "TILES", For: solving | Explain | Map | Selection | Check | Hint | Moves, Only: API,
		set: into(func(r *Request) *[]game.Number { return &r.Game.Tiles }, notation.Fractions.ParseTiles)},
	{Name: "target", Value: "N", Usage: "the target of every game; all the numbers given are then tiles", Heading: Main, For: solving | Explain | Check | Hint | Moves,
		set: optional(func(r *Request) **game.Number { return &r.Game.Target }, parseTarget)},
	{Name: "target-first", Usage: "the first number of a game is its target", Heading: Main, For: Lookup | Explain | Check | Moves, Only: CommandLine,
		set: toggle(func(r *Request) *bool { return &r.List.TargetFirst })},
	{Name: "targets", Value: "RANGE", Usage: "which targets (default: 100-999)", Heading: Main, For: Map,
		set: span(func(r *Request) **game.Range { return &r.Variant.Targets })},

	// Which answers.
	{Name: "anarchy", Short: "a", Usage: "allow 2 to 20 positive tiles and any positive target", Heading: Main, For: Lookup, Only: CommandLine,
		set: toggle(func(r *Request) *bool { return &r.Game.anarchy })},
	{Name: "many", Short: "m", Usage: "print every distinct solution, best first", Heading: Main, For: Lookup, Only: CommandLine,
		set: toggle(func(r *Request) *bool { return &r.Want.Many })},
	{Name: "easiest", Usage: "the answer that a person would find, in place of the shortest", Heading: Main, For: solving | Hint | Deal,
		set:  toggle(func(r *Request) *bool { return &r.Want.Easiest }),
		idle: func(r *Request, _ bool) string { return when(!r.Want.Answers, "without --answers") }},
	{Name: "grade", Usage: "add the number of distinct solutions, the difficulty, the chance and the effort", Heading: Main, For: solving | Explain | Map | Selection | Deal | Find,
		set: toggle(func(r *Request) *bool { return &r.Want.Grade })},
	{Name: "exact", Short: "e", Usage: "print exact solutions only", Heading: Rest, For: solving,
		set: toggle(func(r *Request) *bool { return &r.Want.Exact })},
	{Name: "limit", Value: "N", Usage: "with --many, only the first N", Heading: Rest, For: solving,
		set:  into(func(r *Request) *int { return &r.Search.Limit }, whole(1)),
		idle: func(r *Request, _ bool) string { return when(!r.Want.Many, "without --many") }},
	{Name: "quick", Short: "q", Usage: "any nearest answer will do, shortest or not", Heading: Rest, For: solving | Check,
		set: toggle(func(r *Request) *bool { return &r.Search.Quick })},
	{Name: "big", Short: "b", Usage: "accepted; big numbers work without it", Heading: Rest, For: Lookup, Only: CommandLine,
		set: toggle(func(*Request) *bool { return new(bool) })},
	{Name: "timeout", Value: "TIME", Usage: "stop a game's search after TIME, such as 5s; 0 for never (default: 60s)", Heading: Rest, For: playing,
		set:  into(func(r *Request) *time.Duration { return &r.Timeout }, parseTimeout),
		idle: func(r *Request, _ bool) string { return when(!r.searches(), "without --best or --review") }},

	// The rules.
	{Name: "within", Value: "N", Usage: "a near miss may be N away (default: 9)", Heading: Rules, For: ruled | Selection,
		set:  into(func(r *Request) *int { return &r.Search.Rules.Within }, parseWithin),
		idle: func(r *Request, _ bool) string { return when(r.Want.Exact, "with --exact") }},
	{Name: "max-steps", Short: "s", Value: "N", Usage: "at most N steps", Heading: Rules, For: ruled,
		set: into(func(r *Request) *int { return &r.Search.Rules.MaxSteps }, whole(1))},
	{Name: "use-all", Usage: "every tile must be used", Heading: Rules, For: ruled,
		set: toggle(func(r *Request) *bool { return &r.Search.Rules.UseAll })},
	{Name: "must-use", Value: "TILES", Usage: "these tiles must be used, such as 9,25", Heading: Rules, For: playing, List: true,
		set: into(func(r *Request) *game.Locked { return &r.Search.Rules.MustUse }, parseLocked)},
	{Name: "operators", Value: "SIGNS", Usage: "only these operators, such as '+-'", Heading: Rules, For: ruled, List: true,
		set: into(func(r *Request) *game.Operators { return &r.Search.Rules.Operators }, notation.ParseOperators)},
	{Name: "fractions", Usage: "a step may give any fraction", Heading: Rules, For: ruled,
		set: toggle(func(r *Request) *bool { return &r.Search.Rules.Fractions })},
	{Name: "max-result", Value: "N", Usage: "no step may give more than N", Heading: Rules, For: ruled,
		set: into(func(r *Request) *int { return &r.Search.Rules.MaxResult }, whole(1))},

	// The variant.
	{Name: "variant", Value: "NAME", Usage: OneOf(variantNames) + "; other flags win over it", Choices: variantNames, Heading: Shape, For: ruled,
		set: into(func(r *Request) *string { return &r.Variant.name }, oneOf[string](variantNames))},
	{Name: "size", Value: "RANGE", Usage: "how many tiles, such as 4 or 3-5 (default: 6)", Heading: Shape, For: varied,
		set: span(func(r *Request) **game.Range { return &r.Variant.Size })},
	{Name: "targets", Value: "RANGE", Usage: "which targets (default: 101-999)", Heading: Shape, For: Deal,
		set: span(func(r *Request) **game.Range { return &r.Variant.Targets })},
	{Name: "targets", Value: "RANGE", Usage: "which targets (default: 100-999)", Heading: Shape, For: varied &^ Deal,
		set: span(func(r *Request) **game.Range { return &r.Variant.Targets })},
	{Name: "values", Value: "RANGE", Usage: "no pool: draw each tile from these, such as 1-10,25,50", Heading: Shape, For: varied, List: true,
		set: span(func(r *Request) **game.Range { return &r.Variant.Values })},
	{Name: "large-tiles", Value: "RANGE", Usage: "the pool's large tiles, or none (default: 25,50,75,100)", Heading: Shape, For: varied, List: true,
		set: into(func(r *Request) **game.Range { return &r.Variant.LargeTiles }, parsePile)},
	{Name: "small-tiles", Value: "RANGE", Usage: "its other tiles, each as often as listed (default: 1-10,1-10)", Heading: Shape, For: varied, List: true,
		set: into(func(r *Request) **game.Range { return &r.Variant.SmallTiles }, parsePile)},

	// Checking.
	{Name: "best", Usage: "also say what was possible", Heading: Main, For: Check,
		set: toggle(func(r *Request) *bool { return &r.Check.Best })},
	{Name: "extract", Usage: `take the answer out of prose: <answer>, \boxed{} or "Answer:"`, Heading: Main, For: Check,
		set: toggle(func(r *Request) *bool { return &r.Check.Extract })},
	{Name: "review", Usage: "say what each step left possible, and which lost the game", Heading: Main, For: Check,
		set: toggle(func(r *Request) *bool { return &r.Check.Review })},
	{Name: "samples", Usage: "the answer field is an array of separate answers", Heading: Lists, For: Check,
		set: toggle(func(r *Request) *bool { return &r.Check.Samples })},
	{Name: "working", For: Check, Only: API, set: toggle(func(r *Request) *bool { return &r.Check.Working })},

	// Lists.
	{Name: "input-format", Value: "FORMAT", Usage: OneOf(inputFormats), Choices: inputFormats, Heading: Lists, For: listing, Only: CommandLine,
		set: into(func(r *Request) *notation.Format { return &r.List.Format }, oneOf[notation.Format](inputFormats)), idle: forLists},
	{Name: "tiles-field", Value: "NAMES", Usage: "the field of the tiles, such as meta.numbers; or one for each, such as a,b,c", Heading: Lists, For: listing, List: true,
		set: into(func(r *Request) *[]string { return &r.List.TilesFields }, listOf(named("the names of fields"))), idle: forLists},
	field("target-field", "the field of the target", func(r *Request) *string { return &r.List.TargetField }),
	field("game-field", "one field that holds the tiles and then the target", func(r *Request) *string { return &r.List.GameField }),
	field("answer-field", "the field of the answer to check", func(r *Request) *string { return &r.List.AnswerField }),
	{Name: "keep", Value: "NAMES", Usage: "copy these fields to each json or csv result", Heading: Lists, For: listing, List: true,
		set: into(func(r *Request) *[]string { return &r.List.Keep }, listOf(named("the names of fields"))),
		idle: func(r *Request, onList bool) string {
			return forLists(r, onList) + when(onList && r.Op != Check && !r.tabular(), "without --format json or csv")
		}},

	// Dealing.
	{Name: "count", Value: "N", Usage: "deal N different games (default: 1)", Heading: Main, For: Deal,
		set: into(func(r *Request) *int { return &r.Deal.Count }, whole(1))},
	{Name: "seed", Value: "N", Usage: "deal the same games whenever N is the same", Heading: Main, For: Deal,
		set: into(func(r *Request) *uint64 { return &r.Deal.Seed }, parseSeed)},
	{Name: "large", Value: "N", Usage: "with N large tiles (default: as they fall)", Heading: Main, For: Deal,
		set: optional(func(r *Request) **int { return &r.Deal.Large }, whole(0))},
	{Name: "answers", Usage: "add the best answer to each", Heading: Main, For: Deal,
		set: toggle(func(r *Request) *bool { return &r.Want.Answers })},
	{Name: "solvable", Usage: "only games with an exact answer", Heading: Filters, For: Deal, set: setSolvable(true)},
	{Name: "unsolvable", Usage: "only games without one", Heading: Filters, For: Deal, set: setSolvable(false)},
	{Name: "difficulty", Value: "RANGE", Usage: "only solvable games of this difficulty, from 1 (easy) to 5", Heading: Filters, For: Deal,
		set: span(func(r *Request) **game.Range { return &r.Deal.Difficulties })},
	{Name: "chance", Value: "RANGE", Usage: "only solvable games with this chance in percent, such as 60-70", Heading: Filters, For: Deal,
		set: span(func(r *Request) **game.Range { return &r.Deal.Chance })},
	{Name: "method", Value: "WORDS", Usage: "only games whose easiest way is one of " + OneOf(puzzle.WayNames()), Choices: puzzle.WayNames(), Heading: Filters, For: Deal, List: true,
		set: into(func(r *Request) *puzzle.Ways { return &r.Deal.Ways }, parseWays)},
	{Name: "steps", Value: "RANGE", Usage: "only games whose best answer is so long", Heading: Filters, For: Deal,
		set: span(func(r *Request) **game.Range { return &r.Deal.Steps })},
	{Name: "solutions", Value: "RANGE", Usage: "only games with so many distinct solutions", Heading: Filters, For: Deal,
		set: span(func(r *Request) **game.Range { return &r.Deal.Solutions })},
	{Name: "split", Value: "PART", Usage: "only train, valid or test, which never share a set of tiles", Choices: splits, Heading: Filters, For: Deal,
		set: into(func(r *Request) *puzzle.Split { return &r.Deal.Split }, oneOf[puzzle.Split](splits))},

	// Questions about all games.
	{Name: "table", Value: "TABLE", For: Stats, Only: API, set: (*Request).SetTable},
	{Name: "by", Value: "KEY[,KEY]", Usage: "count by " + OneOf(keys), Choices: keys, Heading: Main, For: Stats, List: true,
		set: into(func(r *Request) *[]stats.Key { return &r.Question.By }, listOf(oneOf[stats.Key](keys)))},
	{Name: "weighted", Usage: "count each selection as often as it can be dealt", Heading: Main, For: Stats,
		set: toggle(func(r *Request) *bool { return &r.Question.Weighted })},
	{Name: "grade", Usage: "with --by, add the mean chance", Heading: Main, For: Stats,
		set:  toggle(func(r *Request) *bool { return &r.Want.Grade }),
		idle: func(r *Request, _ bool) string { return when(r.Question.By == nil, "without --by") }},
	{Name: "sort", Value: "ORDER", Usage: "hardest or easiest rows first", Choices: rowOrders, Heading: Main, For: Stats,
		set: into(func(r *Request) *stats.Order { return &r.Question.Order }, orBlank(oneOf[stats.Order](rowOrders))),
		idle: func(r *Request, _ bool) string {
			return when(r.Question.By == nil && r.Question.Table == "", "on the overview")
		}},
	{Name: "sort", Value: "ORDER", Usage: OneOf(gameOrders), Choices: gameOrders, Heading: Main, For: Find,
		set: into(func(r *Request) *stats.Order { return &r.Question.Order }, orBlank(oneOf[stats.Order](gameOrders)))},
	{Name: "limit", Value: "N", Usage: "only the first N", Heading: Main, For: questions,
		set: into(func(r *Request) *int { return &r.Question.Limit }, whole(1))},
	{Name: "offset", Value: "N", Usage: "pass over the first N", Heading: Rest, For: Find,
		set: into(func(r *Request) *int { return &r.Question.Offset }, whole(0))},
	{Name: "count", Usage: "print only how many there are", Heading: Main, For: Find | Snake,
		set: toggle(func(r *Request) *bool { return &r.Output.CountOnly })},
	filter("large", "how many large tiles, such as 1 or 2-4", func(r *stats.Ranges) **game.Range { return &r.Large }),
	{Name: "tiles", Value: "TILES", Usage: "selections that contain these, such as 25,50", Heading: Filters, For: questions, List: true,
		set: into(func(r *Request) *[]int { return &r.Question.Tiles }, parsePoolTiles)},
	filter("steps", "exact in so many steps", func(r *stats.Ranges) **game.Range { return &r.Steps }),
	{Name: "away", Value: "RANGE", Usage: "the best answer is so far away, or none", Heading: Filters, For: questions, set: setAway},
	{Name: "unsolvable", Usage: "no exact answer", Heading: Filters, For: questions,
		set: toggle(func(r *Request) *bool { return &r.Question.Only.Unsolvable })},
	filter("peak", "exact, and the largest result of any step is so large", func(r *stats.Ranges) **game.Range { return &r.Peak }),
	{Name: "min-peak", Value: "N", Usage: "the same as --peak N-", Heading: Rest, For: Find,
		set: into(func(r *Request) *int { return &r.Question.minPeak }, whole(0))},
	filter("solutions", "so many distinct solutions", func(r *stats.Ranges) **game.Range { return &r.Solutions }),
	filter("difficulty", "from 1 (easy) to 5", func(r *stats.Ranges) **game.Range { return &r.Difficulty }),

	// Output.
	format(everything, API, JSON),
	format(Lookup|Deal|Find, CommandLine, Line, Steps, Infix, JSON, CSV),
	format(Stats|Map|Moves, CommandLine, Table, CSV, JSON),
	format(Check, CommandLine, Line, JSON, CSV),
	format(Explain|Info, CommandLine, Line, JSON),
	{Name: "columns", Value: "NAMES", Usage: "what json and csv hold, such as tiles,target,step_count,chance", Choices: allColumns, Heading: Output, For: solving | Deal | Find, List: true,
		set:  into(func(r *Request) *[]string { return &r.Output.Columns }, listOf(oneOf[string](allColumns))),
		idle: func(r *Request, _ bool) string { return when(!r.tabular(), "without --format json or csv") }},

	// The command line's own.
	{Name: "grades", Usage: "also store every game's solutions and chance", Heading: Main, For: Ingest,
		set: toggle(func(r *Request) *bool { return &r.Want.Grade })},
	{Name: "keep-answers", Usage: "with --grades, grade the file that is there, whatever it was built from", Heading: Main, For: Ingest,
		set: toggle(func(r *Request) *bool { return &r.File.KeepAnswers })},
	{Name: "from", Value: "DUMP", Usage: "import DUMP, xz or plain text; - is stdin", Heading: Main, For: Ingest,
		set: optional(func(r *Request) **string { return &r.File.From }, named("a path"))},
	{Name: "skip-bad", Usage: "pass over a dump's bad lines", Heading: Main, For: Ingest,
		set: toggle(func(r *Request) *bool { return &r.File.SkipBad })},
	{Name: "workers", Value: "N", Usage: "use N cores (default: all)", Heading: Rest, For: Ingest,
		set: into(func(r *Request) *int { return &r.File.Workers }, whole(1))},
	{Name: "force", Usage: "replace a file even if it is not an answer file", Heading: Rest, For: Ingest,
		set: toggle(func(r *Request) *bool { return &r.File.Force })},
	{Name: "deep", Usage: "also work out every answer, and any grades, afresh", Heading: Main, For: Verify,
		set: toggle(func(r *Request) *bool { return &r.File.Deep })},
	{Name: "rule", Value: "RULE", Usage: OneOf(snakeRules), Choices: snakeRules, Heading: Main, For: Snake,
		set: into(func(r *Request) *snake.Rule { return &r.SnakeRule }, oneOf[snake.Rule](snakeRules))},
	{Name: "addr", Value: "HOST:PORT", Usage: "where to listen; port 0 picks a free one (default: " + DefaultAddr + ")", Heading: Main, For: Serve,
		set: into(func(r *Request) *string { return &r.Addr }, orBlank(named("")))},
	{Name: "db", Value: "PATH", Usage: "the answer file (default: $NUMBERS_DB, or numbers/answers.db in your cache folder)", Heading: Rest, For: everything, Only: CommandLine,
		set: optional(func(r *Request) **string { return &r.File.DB }, orBlank(named(""))),
		idle: func(r *Request, _ bool) string {
			unread := r.Op&(AllGames|Snake|Completion) != 0 || r.Op == Check && !r.Check.Best || r.Op == Deal && !r.dealsByGrade()
			return when(unread, "here: the answer file is not read")
		}},
}

func (r *Request) dealsByGrade() bool {
	return r.Want.Grade || r.Deal.Difficulties != nil || r.Deal.Chance != nil || r.Deal.Solutions != nil
}

// SetTable chooses one of [Tables], or with "" the overview.
func (r *Request) SetTable(name string) error {
	r.Question.Table = name
	if name != "" && !slices.Contains(Tables, name) && (name != AllTables || r.door != API) {
		return game.Invalidf("there is no table %.40q: choose %s", name, OneOf(Tables))
	}
	return nil
}
