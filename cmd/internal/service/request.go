package service

import (
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/solver/snake"
	"github.com/numbers/numbers/store/stats"
)

// An Op is an operation, or a set of them.
type Op uint32

// The operations. Those from AllGames on are the command line's own.
const (
	Lookup Op = 1 << iota
	Solutions
	Explain
	Map
	Selection
	Check
	Hint
	Moves
	Deal
	Lessons
	Stats
	Find

	AllGames
	Ingest
	Export
	Info
	Verify
	Snake
	Serve
	Pipe
	Completion
)

// A Door is a way in.
type Door uint8

// The doors. The browser's own engine comes in by API.
const (
	CommandLine Door = iota + 1
	API
)

// A Request is an operation and its options. A door makes one with [NewRequest],
// calls [Request.Set] for each option given, and then [Request.Finish].
type Request struct {
	Op    Op
	door  Door
	given []*Option

	Game    GameOptions
	Search  solver.Options
	Timeout time.Duration // for each game; 0 is none
	Want    Wanted
	Check   CheckOptions
	List    notation.ListOptions
	Output  OutputOptions

	Variant  VariantOptions
	Deal     puzzle.DealOptions
	Question QuestionOptions
	File     FileOptions

	Addr      string // to serve at
	SnakeRule snake.Rule
}

// GameOptions say which game is meant.
type GameOptions struct {
	Tiles []game.Number
	// Target is that of the one game, or of every game of a list.
	Target *game.Number
	// Classic holds games to what the Crystal program takes, unless there is anarchy.
	Classic, anarchy bool
}

// Wanted says what is to be found out about each game.
type Wanted struct{ Answers, Exact, Many, Easiest, Grade, Way bool }

// CheckOptions say how to read an answer, and what to add to its verdict.
type CheckOptions struct{ Extract, Samples, Best, Review, Working bool }

// OutputOptions say how to print.
type OutputOptions struct {
	Format    string
	Columns   []string
	CountOnly bool
}

// VariantOptions say which games there are, where there are many.
type VariantOptions struct {
	game.Variant // its rules are those of the search
	name         string
}

// QuestionOptions are what stats and find ask about those games.
type QuestionOptions struct {
	stats.Query
	Table    string
	By       []stats.Key
	Weighted bool
	minPeak  int
}

// FileOptions say where the answer file is, and how to build or verify it.
type FileOptions struct {
	DB, From                          *string
	SkipBad, Force, KeepAnswers, Deep bool
	Workers                           int
}

// DefaultAddr is where the site is served.
const DefaultAddr = "127.0.0.1:8080"

// DefaultTimeout is the time for one game's search, unless the service has its own limit.
const DefaultTimeout = time.Minute

// NewRequest returns a request with every default.
func NewRequest(op Op, door Door) *Request {
	r := &Request{Op: op, door: door, Timeout: DefaultTimeout, Addr: DefaultAddr, SnakeRule: snake.Exact}
	r.Output.Format, r.Want.Many, r.Want.Easiest, r.Want.Way = Line, op == Solutions, op == Explain, op == Explain
	r.Deal.Count, r.Deal.Seed = 1, rand.Uint64()
	if door == API {
		r.Output.Format, r.Timeout = JSON, 0
	} else if op&(Stats|Map|Moves) != 0 {
		r.Output.Format = Table
	}
	return r
}

// Options yields the options that an operation takes at a door.
func Options(op Op, door Door) iter.Seq[*Option] {
	return func(yield func(*Option) bool) {
		for i := range options {
			if o := &options[i]; o.For&op != 0 && (o.Only == 0 || o.Only == door) && !yield(o) {
				return
			}
		}
	}
}

// Option returns the option of this name that r takes, or nil.
func (r *Request) Option(name string) *Option {
	for o := range Options(r.Op, r.door) {
		if o.Name == name {
			return o
		}
	}
	return nil
}

// Set gives an option its value. The error matches [game.ErrInvalid].
func (r *Request) Set(o *Option, text string) error {
	r.given = append(r.given, o)
	err := o.set(r, text)
	if wanted, ok := errors.AsType[wants](err); ok {
		return BadOption{o.Name, r.name(o.Name), fmt.Sprintf(" takes %s, not %.40q", wanted, text)}
	}
	if err != nil {
		return BadOption{o.Name, r.name(o.Name), ": " + err.Error()}
	}
	return nil
}

// A BadOption is a fault in the value of one option. It matches [game.ErrInvalid].
type BadOption struct {
	Option string
	spelt  string
	// Fault is what follows the option's name, so that a form can put its own label there.
	Fault string
}

func (b BadOption) Error() string { return b.spelt + b.Fault }

// Is reports whether target is [game.ErrInvalid].
func (BadOption) Is(target error) bool { return target == game.ErrInvalid }

// name returns an option's name as the door spells it.
func (r *Request) name(option string) string {
	if r.door == CommandLine {
		return "--" + option
	}
	return option
}

// Finish works out what the options imply together.
func (r *Request) Finish() error {
	switch {
	case r.Question.By != nil && r.Question.Table != "":
		return game.Invalidf("name a table or give %s, but not both", r.name("by"))
	case r.List.TargetFirst && r.Game.Target != nil:
		return game.Invalidf("%s and %s both say what the target is", r.name("target-first"), r.name("target"))
	case r.List.GameField != "" && (r.List.TilesFields != nil || r.List.TargetField != ""):
		return game.Invalidf("%s holds both the tiles and the target, so they need no other field", r.name("game-field"))
	}
	if err := r.applyNamedVariant(); err != nil {
		return err
	}
	if r.Op&positional != 0 && !r.Game.Classic {
		r.List.Scope, r.Search.Positions = notation.ScopeOf(r.Search.Rules), true
	}
	r.Game.Classic = r.Game.Classic && !r.Game.anarchy
	if r.Want.Exact {
		r.Search.Rules.Within = game.ExactOnly // near misses would only slow the search
	}
	r.List.Target = r.Game.Target
	if r.Check.Extract || r.Check.Samples {
		r.List.MaxLine = notation.MaxProse
	}
	if !r.tabular() {
		r.Output.Columns = nil
	}
	for _, column := range r.Output.Columns {
		r.Want.Grade = r.Want.Grade || slices.Contains(GradeColumns, column)
		r.Want.Way = r.Want.Way || slices.Contains(wayColumns, column)
		r.Want.Answers = r.Want.Answers || slices.Contains(AnswerColumns, column) || slices.Contains(outcomeColumns, column)
	}
	r.Want.Answers = r.Want.Answers || r.Op != Deal
	r.Variant.Rules = r.Search.Rules
	r.Deal.SetVariant(r.Variant.Variant)
	q := &r.Question
	q.Grades = r.Want.Grade && (r.Op == Find || q.By != nil)
	if q.minPeak > 0 {
		q.Only.Peak = q.Only.Peak.Within(game.Between(q.minPeak, game.Endless))
	}
	return nil
}

func (r *Request) tabular() bool { return r.Output.Format == JSON || r.Output.Format == CSV }

// Notes says which of the options given have no effect. onList is whether the
// games come from a list.
func (r *Request) Notes(onList bool) (notes []string) {
	for _, o := range r.given {
		why := ""
		if o.idle != nil {
			why = o.idle(r, onList)
		}
		if note := fmt.Sprintf("%s has no effect %s", r.name(o.Name), why); why != "" && !slices.Contains(notes, note) {
			notes = append(notes, note)
		}
	}
	return notes
}

// ListFormat returns the format of the results of a list.
func (r *Request) ListFormat() string {
	if r.Op == Check && !r.tabular() {
		return JSON
	}
	return r.Output.Format
}

// searches reports whether each game takes a search, which a plain check does not.
func (r *Request) searches() bool { return r.Op != Check || r.Check.Best || r.Check.Review }

// OneOf lists choices as "a, b or c".
func OneOf(choices []string) string {
	last := len(choices) - 1
	if last == 0 {
		return choices[0]
	}
	return strings.Join(choices[:last], ", ") + " or " + choices[last]
}

// Given reports whether an option has been set.
func (r *Request) Given(o *Option) bool { return slices.Contains(r.given, o) }
