package list

import (
	"fmt"
	"strings"
	"testing"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

type reading struct {
	opts       Options
	text, want string
}

// expectReadings wants each list to end as given. An answer is shown quoted, and samples in brackets.
func expectReadings(t *testing.T, readings []reading) {
	t.Helper()
	for _, tt := range readings {
		got := readWith(t, strings.NewReader(tt.text), tt.opts, func(e *Entry) string {
			switch {
			case tt.opts.Samples:
				return fmt.Sprintf("%v %.20q", e.Game, e.Samples())
			case e.Answer != nil:
				return fmt.Sprintf("%v %.20q", e.Game, *e.Answer)
			}
			return e.Game.String()
		})
		if !strings.HasSuffix(got, tt.want) {
			t.Errorf("%.200s:\n got %.300s\nwant %s", tt.text, got, tt.want)
		}
	}
}

func answerAt(path string) Options  { return Options{Answers: true, AnswerField: path} }
func samplesAt(path string) Options { return Options{Answers: true, Samples: true, AnswerField: path} }

func TestWhatAnAnswerMayBe(t *testing.T) {
	const (
		user  = `{"role":"user","content":"2*3"}`
		reply = `{"role":"assistant","content":"2+3"}`
		chat  = `[` + user + `,` + reply + `]`
		tries = `[{"text":"2+3","gold":"2*3"},{"text":"3-2"},{"gold":"2*3"}]`
		parts = `[{"type":"thinking","text":"2*3"},{"type":"text","text":"So"},{"type":"text","text":"2+3"}]`
	)
	row := func(a string) string { return `{"nums":[2,3],"target":6,"a":` + a + `}` }
	cell := func(a string) string { return "nums,target,a\n2 3,6,\"" + strings.ReplaceAll(a, `"`, `""`) + `"` }
	expectReadings(t, []reading{
		{answerAt("a"), row(`6.0`), `"6.0"`},
		{answerAt("a"), cell("2\xd73"), "which a spreadsheet calls CSV UTF-8"},
		{answerAt("a"), row(`NaN`), `""`},
		{answerAt("a"), row(`"\"NaN","b":[-Infinity]`), `"\"NaN"`},
		{Options{Answers: true, Samples: true, Prose: true, AnswerField: "a"}, row(`[["2+3","2*3"]]`), "field a.0"},
		{answerAt("a"), row(`null`), `""`},
		{answerAt("a"), row(`["2+3=5",5]`), `"2+3=5; 5"`},
		{answerAt("a"), row(chat), `"2+3"`},
		{answerAt("a"), row(`[` + reply + `,` + user + `]`), `"2+3"`},
		{answerAt("a"), row(`[` + reply + `,{"role":"assistant","content":null}]`), `""`},
		{answerAt("a"), row(`[{"role":"assistant","content":` + parts + `}]`), `"So\n2+3"`},
		{answerAt("a"), row(`[` + user + `]`), "has no message from the assistant"},
		{answerAt("a"), row(tries), "is not text, steps or a chat; try --answer-field a.text or a.gold"},
		{answerAt("a"), row(reply), "try --answer-field a.content or a.role"},
		{answerAt("a"), row(`true`), "is not text, steps or a chat"},
		{answerAt("a"), row(`[` + chat + `]`), "give --samples; or pick one, as in --answer-field a.0"},
		{answerAt(""), row(chat), "try --answer-field a"},
		{answerAt("a.0.text"), row(tries), `"2+3"`},
		{answerAt("a.-2.text"), row(tries), `"3-2"`},
		{answerAt("a.text.1"), row(`{"text":["2+3","3-2"]}`), `"3-2"`},
		{answerAt("a.3.text"), row(tries), "try --answer-field a.text or a.gold"},
		{samplesAt("a.text"), row(tries), `["2+3" "3-2" ""]`},
		{samplesAt("a"), row(`[` + chat + `,"3-2",["2+3=5","5"]]`), `["2+3" "3-2" "2+3=5; 5"]`},
		{samplesAt("a"), row(chat), "is a chat, which is one answer: drop --samples"},
		{answerAt("a"), cell(chat), `"2+3"`},
		{samplesAt("a"), cell(`[` + chat + `,` + chat + `]`), `["2+3" "2+3"]`},
		{samplesAt("a"), cell(`["2+3","3-2"]`), `["2+3" "3-2"]`},
		{answerAt("a"), cell(tries), "name the answer with --answer-field"},
		{answerAt("a"), cell(strings.ReplaceAll(chat, `"`, "'")), "name the answer with --answer-field"},
		{Options{}, `{"nums":[2,3],"target":6,"answer":{"any":"thing"}}`, "2 3 → 6"},
	})
}

func TestRowsUnderAKey(t *testing.T) {
	const rows = `[{"nums":[2,3],"target":6},{"nums":[4,5],"target":9}]`
	const log, both = `{"args":{"a":[1]},"runs":[{},{"rows":` + rows + `,"n":2}],"z":[]}`, "2 3 → 6 | 4 5 → 9"
	expectReadings(t, []reading{
		{Options{RowsField: "runs.1.rows"}, log, both},
		{Options{RowsField: "runs.1.rows"}, log + "\n" + log, both + " | " + both},
		{Options{RowsField: "rows"}, log, `refused: the JSON has no "rows"; try --rows-field args or runs or z`},
		{Options{RowsField: "args"}, log, "which is not an array"},
		{Options{RowsField: "runs.1.rows"}, log[:len(log)-1], both + " | refused: the JSON is cut short at item 3"},
		{Options{}, `{"r":` + rows + `}`, "try --rows-field r, or if it is one game, --tiles-field r.0.nums"},
		{Options{}, `{"doc":{"id":1,"nums":[2,3]}}`, "try --tiles-field doc.nums"},
		{Options{TilesFields: []string{"q"}}, `{"q":[2,3],"id":1,"d":{"target":6}}`, "--target-field d.target or id"},
	})
}

func TestTablesWithNoHeader(t *testing.T) {
	table := Options{NoHeader: true, Answers: true, TilesFields: []string{"2"}, TargetField: "3", AnswerField: "4"}
	const want = `2 3 → 6 "2+3=5; 5; 5; 5"`
	expectReadings(t, []reading{
		{table, "7\t2 3\t6\t2+3=5; 5; 5; 5", want},
		{table, "# saved today\n\n7,2 3,6,2+3=5; 5; 5; 5", want},
		{table, "\"two\nlines\",\"[2, 3]\",6,2+3=5; 5; 5; 5", want},
		{table, "7|2 3|6|5\n2|3|x|4\n7|2 3|6|2+3=5; 5; 5; 5", `line 2: "x" is not a positive whole number | ` + want},
		{table, "7,2 3,6", "refused: line 1: the table has no column 4"},
		{Options{NoHeader: true, TilesFields: []string{"2", "3"}, TargetField: "1"}, "6 2 3", "2 3 → 6"},
		{Options{NoHeader: true, GameField: "1"}, "2 3 6", "2 3 → 6"},
		{Options{NoHeader: true, GameField: "q"}, "2 3 6", `from 1, not "q"`},
		{Options{NoHeader: true, TilesFields: []string{"2"}}, "7,2 3 6", "give --target or --target-field"},
		{Options{TilesFields: []string{"2", "3"}, TargetField: "4"}, "1,3,4,2\n2,2,3,6", "give --no-header"},
		{Options{NoHeader: true}, "2,3,6", "2 3 → 6"},
	})
}

func TestHands(t *testing.T) {
	hands := Options{Syntax: notation.Syntax{HandSize: 4, HandTarget: new(game.Int(24))}}
	const hand = "3 3 8 8 → 24"
	expectReadings(t, []reading{
		{hands, "3 3 8 8\n3,3,8,8\n3 3 8 8 24", hand + " | " + hand + " | " + hand},
		{hands, "3 8 1 24\n3 3 8 -> 8\n3 3 8 8 22", "3 8 1 → 24 | 3 3 8 → 8 | 3 3 8 8 → 22"},
		{hands, "nums\n\"[3, 3, 8, 8]\"", hand},
		{hands, "a,b,c,d\n3,3,8,8", hand},
		{hands, "[[3,3,8,8],[3,3,8,8]]", hand},
		{hands, `{"nums":[3,3,8,8]}`, hand},
		{hands, `{"nums":[3,3,8,8],"target":22}`, "3 3 8 8 → 22"},
		{hands, `{"nums":[3,3,8,8,24]}`, "give --target or --target-field"},
		{hands, "7\t3 3 8 8", "try --no-header --tiles-field 2"},
	})
}

func TestOverlongItemsKeepTheirGame(t *testing.T) {
	long, endless := strings.Repeat("1", 2*MaxLine), strings.Repeat("1", maxItem+1)
	const next, wrong = "\n" + `{"nums":[4,5],"target":9,"answer":"4+5"}`, `2 3 → 6 "????????????????????"`
	expectReadings(t, []reading{
		{answerAt(""), `{"prompt":"` + long + `","nums":[2,3],"target":6,"answer":"2*3"}`, `2 3 → 6 "2*3"`},
		{answerAt(""), `{"answer":"` + long + `","nums":[2,3],"target":6}`, `2 3 → 6 "11111111111111111111"`},
		{answerAt(""), `{"nums":[2,3],"target":6,"answer":"` + endless + `"}` + next, wrong + ` | 4 5 → 9 "4+5"`},
		{answerAt(""), "nums,target,answer\n2 3,6," + endless + "\n4 5,9,4+5", wrong + ` | 4 5 → 9 "4+5"`},
		{answerAt(""), "2,3;6 2*" + endless, wrong},
		{answerAt(""), `{"nums":[2,3],"target":6` + endless + `}` + next, `16384 KiB | 4 5 → 9 "4+5"`},
	})
}
