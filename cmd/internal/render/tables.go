package render

import (
	"bufio"
	"cmp"
	"encoding/json"
	"io"
	"math"
	"slices"

	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/store/stats"
)

// A namedTable is one that stats can show.
type namedTable struct {
	name string
	// It counts games by these keys or, with none, ranks selections or pools.
	keys  []string
	pools bool
	show  func(report) table
	// chart, if set, draws the shape of the whole table for people.
	chart func(report) []byte
}

var (
	byTarget = []string{"target"}
	byLarge  = []string{"large", "away"}
	bySteps  = []string{"steps"}
)

var namedTables = []namedTable{
	{name: "targets", keys: byTarget, show: report.targetsTable, chart: report.targetsChart},
	{name: "selections", show: report.selectionsTable, chart: report.selectionsChart},
	{name: "larges", keys: byLarge, show: report.largesTable},
	{name: "distance", keys: byLarge, show: report.distanceTable},
	{name: "steps", keys: bySteps, show: report.stepsTable},
	{name: "pools", pools: true, show: report.poolsTable},
}

func (t namedTable) String() string { return t.name }

// Tables names the tables of stats, other than the overview.
var Tables = namesOf(namedTables)

// AllTables is the API's name for the overview and the tables together, which take one pass.
const AllTables = "all"

// extremes is how many of the hardest and easiest the overview shows, unless it is given a limit.
const extremes = 5

// A View is what stats is to show: one of [Tables], a table by some keys, or else the overview.
type View struct {
	Table string
	By    []string
	// Chance adds the mean chance to a table by keys, or to that of selections.
	Chance, Weighted bool
	Order            string
	Limit            int
	Filter           *puzzle.Filter
	Colour           bool
}

// IsOverview reports whether the view is one row.
func (v View) IsOverview() bool { return v.Table == "" && v.By == nil }

func (v View) named() namedTable {
	if v.By != nil {
		return namedTable{keys: v.By, show: report.keysTable}
	}
	if i := slices.Index(Tables, v.Table); i >= 0 {
		return namedTables[i]
	}
	return namedTable{show: report.overviewTable}
}

// Question returns what must be counted for the view.
func (v View) Question() stats.Question {
	t := v.named()
	q := stats.Question{Weighted: v.Weighted, Chance: v.Chance, Pools: t.pools}
	switch {
	case t.keys != nil:
		q.Tables = [][]string{t.keys}
	case t.name != "":
		q.Rankings = []stats.Ranking{ranking(v.Order, v.Limit)}
	default:
		limit := cmp.Or(v.Limit, extremes)
		q.Rankings = []stats.Ranking{ranking(easiest, limit), ranking(hardest, limit)}
		q.Dealt = true
		q.Tables = [][]string{byTarget, byLarge}
		if v.Table == AllTables {
			q.Tables = append(q.Tables, bySteps)
		}
	}
	return q
}

// ranking asks for a row more than is to be shown, to see whether it ties with the last.
func ranking(order string, limit int) stats.Ranking {
	if limit > 0 {
		limit = min(limit, math.MaxInt-1) + 1
	}
	return stats.Ranking{Order: order, Limit: limit}
}

// TieNote is what to say if [View.CutsTie].
const TieNote = "the limit cuts through a tie: the next row ranks with the last"

// CutsTie reports whether the view's limit leaves out a row that ranks with the last.
func (v View) CutsTie(survey *stats.Survey) bool {
	return v.Limit > 0 && v.named().show(report{v, survey, v.Question()}).tied
}

const easiest, hardest string = "easiest", "hardest"

// A report is a view, and the survey that answers its question.
type report struct {
	View
	*stats.Survey
	question stats.Question
}

// rows returns the games counted by these keys.
func (r report) rows(keys []string) []stats.Total {
	return r.Tables[slices.IndexFunc(r.question.Tables, func(by []string) bool { return slices.Equal(by, keys) })]
}

// ranking returns the selections or pools in the view's order, and whether more tie with the last.
func (r report) ranking() (rows []stats.TilesTally, tied bool) {
	i := slices.IndexFunc(r.question.Rankings, func(by stats.Ranking) bool { return by.Order == r.Order })
	rows, shown := r.Rankings[i], r.question.Rankings[i].Limit-1
	if shown < 1 || len(rows) <= shown {
		return rows, false
	}
	return rows[:shown], r.Order != "" && rows[shown].Ease == rows[shown-1].Ease
}

// part returns one table of a report that has several.
func (r report) part(name, order string, limit int) table {
	r.Table, r.Order, r.Limit = name, order, limit
	return r.named().show(r)
}

// Write writes the survey that answers the view's question.
func (v View) Write(out io.Writer, survey *stats.Survey, format string) error {
	r := report{v, survey, v.Question()}
	w := bufio.NewWriterSize(out, 64<<10)
	switch {
	case format != Table:
		v.named().show(r).write(w, format)
	case v.IsOverview():
		r.writeOverview(w)
	default:
		r.writeForPeople(w)
	}
	return w.Flush()
}

// JSON is [View.Write] as one JSON value, in which rows have the format [Items] or [InlineItems].
func (v View) JSON(survey *stats.Survey, items string) []byte {
	r := report{v, survey, v.Question()}
	switch {
	case v.IsOverview():
		return r.overviewTable().text(JSON)
	case v.Table != AllTables:
		return Array(v.named().show(r).text(items))
	}
	parts := map[string]json.RawMessage{"overview": r.overviewTable().text(JSON)}
	for _, t := range namedTables {
		if t.keys != nil {
			parts[t.name] = Array(r.part(t.name, "", 0).text(items))
		}
	}
	for _, order := range []string{easiest, hardest} {
		parts[order] = Array(r.part("selections", order, 0).text(items))
	}
	return AppendObject(nil, parts)
}
