package options

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/numbers/numbers/cmd/internal/list"
	"github.com/numbers/numbers/cmd/internal/prose"
	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/solver/snake"
)

// A Form is what a door has been told. The door calls [Form.Set] for each option given, and
// then [Form.Finish]. The form goes no further: each call takes a request of its own.
type Form struct {
	op     Op
	given  []setting
	onList bool

	Tiles  []game.Number
	List   list.Options // how games are written, in a list or not
	Search service.Search
	// Classic reads games as the Crystal program does. Anarchy is its flag for any tiles and target.
	Classic, Anarchy bool

	variant     game.Variant
	variantName string
	filter      puzzle.Filter
	minPeak     int
	want        service.Wanted
	check       service.CheckRequest
	deal        puzzle.DealOptions
	find        service.FindRequest

	Format    string
	columns   []string
	View      render.View
	CountOnly bool
	Totals    bool
	By        string // the field that totals are by
	File      FileOptions
	// Exclude and Games are the paths of lists of games.
	Exclude, Games string
	Addr           string
	SnakeRule      snake.Rule
}

// A setting is an option that was given, and its value.
type setting struct {
	*Option
	text string
}

// FileOptions say where the answer file is, and how to build or verify it.
type FileOptions struct {
	DB                                        *string
	From                                      string
	Grades, SkipBad, Force, KeepAnswers, Deep bool
	Workers                                   int
}

// DefaultAddr is where the site is served.
const DefaultAddr = "127.0.0.1:8080"

// NewForm returns a form with every default.
func NewForm(op Op, door service.Door) *Form {
	f := &Form{
		op:        op,
		Search:    service.Search{Options: solver.Options{Timeout: time.Minute}, Door: door},
		want:      service.Wanted{Many: op == Solutions, Easiest: op == Explain, Way: op == Explain},
		deal:      puzzle.DealOptions{Count: 1},
		Format:    render.Line,
		SnakeRule: snake.Exact,
	}
	if door == api {
		f.Format = render.JSON
	} else if op&(Stats|Map|Moves) != 0 {
		f.Format = render.Table
	}
	return f
}

// Option returns the option of this name that the form takes, or nil.
func (f *Form) Option(name string) *Option {
	for o := range Of(f.op, f.Search.Door) {
		if o.Name == name {
			return o
		}
	}
	return nil
}

// Set gives an option its value. The error is a [service.BadOption].
func (f *Form) Set(o *Option, text string) error {
	f.given = append(f.given, setting{o, text})
	if o.holdsTiles() {
		return nil
	}
	return f.apply(o, text)
}

// holdsTiles reports an option that is read last, since others say how tiles are written.
func (o *Option) holdsTiles() bool { return o.Value == "TILES" }

func (f *Form) apply(o *Option, text string) error {
	err := o.set(f, text)
	if err == nil {
		return nil
	}
	fault := ": " + err.Error()
	if wanted, ok := errors.AsType[wants](err); ok {
		fault = fmt.Sprintf(" takes %s, not %.40q", wanted, text)
	} else if unknown, ok := errors.AsType[unknownWord](err); ok {
		fault = unknown.Error()
	}
	return service.BadOption{Option: f.spell(o.Name), Fault: fault}
}

// Given reports whether an option has been set.
func (f *Form) Given(o *Option) bool {
	return slices.ContainsFunc(f.given, func(s setting) bool { return s.Option == o })
}

// SetTable chooses one of [render.Tables], or with "" the overview.
func (f *Form) SetTable(name string) error {
	f.View.Table = name
	if name != "" && !slices.Contains(render.Tables, name) && (name != render.AllTables || f.Search.Door != api) {
		return game.Invalidf("there is no table %.40q: choose %s", name, anyOf(render.Tables))
	}
	return nil
}

func (f *Form) spell(option string) string { return f.Search.Door.Spell(option) }

// Finish works out what the options imply together.
func (f *Form) Finish() error {
	switch {
	case f.View.By != nil && f.View.Table != "":
		return game.Invalidf("name a table or give %s, but not both", f.spell("by"))
	case f.List.TargetFirst && f.List.Target != nil:
		return game.Invalidf("%s and %s both say what the target is", f.spell("target-first"), f.spell("target"))
	}
	if err := cmp.Or(f.finishList(), f.applyNamedVariant()); err != nil {
		return err
	}
	for _, s := range f.given {
		if s.holdsTiles() {
			if err := f.apply(s.Option, s.text); err != nil {
				return err
			}
		}
	}
	f.Classic = f.Classic && f.variantName == ""
	if f.op&positional != 0 && !f.Classic {
		f.Search.Positions = true
		f.List.Positions = true
		f.List.Fractions = f.Search.Rules.Fractions
	}
	if f.want.Exact {
		f.Search.Rules.Within = game.ExactOnly // near misses would only slow the search
	}
	if f.minPeak > 0 {
		f.filter.Peak = f.filter.Peak.Intersect(game.Between(f.minPeak, game.Endless))
	}
	if !f.tabular() {
		f.columns = nil
	}
	f.View.Filter = &f.filter
	f.View.Chance = f.want.Grade && (f.View.By != nil || f.View.Table == "selections")
	f.want.Answers = f.want.Answers || f.op&(Deal|Map|Selection) == 0
	if f.columns != nil {
		needs := render.Needs(f.columns)
		f.want.Answers = needs.Answers || f.op&solving != 0
		f.want.Grade, f.want.Way, f.want.Gentlest = needs.Grade, needs.Way, needs.Gentlest
	}
	if f.op == Explain && !f.Search.Rules.IsPlain() {
		f.want.Easiest = false // there is only the working
	}
	if w := f.want; w.Many || w.Grade || w.Easiest || w.Way && f.op != Explain || f.check.Grade {
		return f.Search.Rules.CheckGrades()
	}
	return nil
}

// finishList works out what the options say of a list's fields.
func (f *Form) finishList() error {
	l := &f.List
	switch namesParts := l.TilesFields != nil || l.TargetField != ""; {
	case l.GameField != "" && namesParts:
		return game.Invalidf("%s holds both the tiles and the target, so they need no other field",
			f.spell("game-field"))
	case l.RowsField != "" && (l.NoHeader || l.Format == list.FormatCSV):
		return game.Invalidf("%s is for JSON, not for a table", f.spell("rows-field"))
	case l.GamePattern != nil && l.GameField == "":
		return game.Invalidf("%s needs %s, to name the text that it searches",
			f.spell("game-pattern"), f.spell("game-field"))
	case f.Games != "" && (namesParts || l.GameField != ""):
		return game.Invalidf("--games has the games, so the list needs no field for them")
	case f.Games != "" && l.AnswerField == "":
		return game.Invalidf("--games needs --answer-field, with a field for each game, such as Q1,Q2")
	case f.Games != "":
		questions, err := parseFields(l.AnswerField)
		if err != nil {
			return game.Invalidf("with --games, --answer-field takes %v", err)
		}
		l.Questions, l.AnswerField = questions, ""
	}
	if f.By != "" {
		f.Totals, l.Keep = true, []string{f.By}
		l.Optional = when(f.By == "difficulty" || f.By == "size" || f.By == "game" && f.Games != "", f.By)
	}
	l.TilesSuffice = f.Exclude != ""
	if l.TilesSuffice && (l.TilesFields != nil || l.GamePattern != nil) {
		l.Target = new(game.Int(1)) // any will do, since no tile can be taken for it
	}
	f.check.Extract = f.check.Extract || f.check.Pattern != nil
	f.check.Sheet = f.Games != ""
	l.Answers, l.Prose, l.Samples = f.op == Check, f.check.Extract, f.check.Samples
	return nil
}

// ExcludeGames leaves out the selections of some games.
func (f *Form) ExcludeGames(games []game.Game) {
	for _, g := range games {
		f.filter.Exclude = append(f.filter.Exclude, g.Tiles)
	}
}

// Notes says which of the options given have no effect. With no arguments, games come from a list.
func (f *Form) Notes(hasArguments bool) (notes []string) {
	f.onList = f.op.TakesLists() && !hasArguments
	for o := range Of(f.op, f.Search.Door) {
		if o.idle != nil && f.Given(o) && o.idle(f) != "" {
			notes = append(notes, f.spell(o.Name)+" has no effect "+o.idle(f))
		}
	}
	return notes
}

// MaxBody returns the most bytes that a game and its answer may take in a request.
func (f *Form) MaxBody() int {
	if f.check.Extract || f.check.Samples {
		return prose.MaxProse
	}
	return list.MaxLine
}

func (f *Form) tabular() bool { return f.Format == render.JSON || f.Format == render.CSV }

// ListFormat returns the format of the results of a list.
func (f *Form) ListFormat() string {
	if f.op == Check && !f.tabular() && !f.Totals {
		return render.JSON
	}
	return f.Format
}

// readsFile is true of any check, since an answer may say that there is no solution.
func (f *Form) readsFile() bool {
	if f.op == Deal {
		return f.Deal().ReadsFile()
	}
	return f.op&(AllGames|Snake|Completion) == 0
}
