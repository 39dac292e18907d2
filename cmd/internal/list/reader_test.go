package list

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

// readWith returns a list's entries as they are shown, and its errors, joined by " | ".
func readWith(t *testing.T, in io.Reader, opts Options, show func(*Entry) string) string {
	t.Helper()
	var seen []string
	for r := NewReader(in, opts); ; {
		var item Item
		if err := r.Next(&item); errors.Is(err, io.EOF) {
			return strings.Join(seen, " | ")
		} else if errors.Is(err, game.ErrInvalid) {
			return strings.Join(append(seen, "refused: "+err.Error()), " | ")
		} else if err != nil {
			t.Fatal(err)
		}
		if entry, err := item.Entry(); err == nil {
			seen = append(seen, show(entry))
		} else if errors.Is(err, game.ErrInvalid) {
			seen = append(seen, item.Blame(err).Error())
		} else {
			t.Fatal(err)
		}
	}
}

func readAll(t *testing.T, in io.Reader) string {
	t.Helper()
	return readWith(t, in, Options{}, func(e *Entry) string { return strings.Replace(e.Game.String(), "→ ", "", 1) })
}

func TestFormsOfOneList(t *testing.T) {
	const plain = "2 4 6 8 9 75 613\n50 3 7 144\n"
	const indented = "{\n \"tiles\": [2,4,6,8,9,75],\n \"target\": 613}"
	const compact = `{"nums":[50,3,7],"target":144}`
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)
	for name, text := range map[string]string{
		"plain":           plain,
		"no last newline": strings.TrimSpace(plain),
		"CRLF and BOM":    "\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(plain, "\n", "\r"),
		"UTF-16":          utf16,
		"code fence":      "```text\n" + plain + "```\n",
		"said in words":   "Numbers and target, saved 2026-12-25\n# target is last\ntiles target\n" + plain,
		"tabs":            strings.ReplaceAll(plain, " ", "\t"),
		"dump keys":       "2,4,6,8,9,75;613\n50,3,7;144\n",
		"padded cells":    "2,4,6,8,9,75,613\n50,3,7,144,,,\n,,,,,,\n",
		"quotes":          "\"2\";\"4\";\"6\";\"8\";\"9\";\"75\";\"613\"\n“50 3 7”, '144'\n",
		"title, comments": "Series 88, round 3\n-----\nTarget practice\n\n# first\n" +
			"2 4 6 8 9 75 613 # easy\n\n  50 3 7 144  \n",
		"lettered columns": "A,B,C,D,E,F,Target\n2,4,6,8,9,75,613\n50,3,7,,,,144\n",
		"target first":     "sep=;\ntarget;Tile 1;Tile 2;Tile 3;Tile 4;Tile 5;Tile 6;\n613;2;4;6;8;9;75;\n144;50;3;7\n",
		"spaced header":    "n1 n2 n3 n4 n5 n6 target\n2 4 6 8 9 75 613\n50 3 7 \"\" \"\" \"\" 144\n",
		"list column": "id,nums,note,target\n1,\"[2, 4, 6, 8, 9, 75]\",\"two\nlines\",613.0\n" +
			"id,nums,note,target\n2,50 3 7,5\" nail,144\n",
		"arrows":         "2 4 6 8 9 75 -> 613\n50, 3, 7 → 144\n",
		"colon, equals":  "[2, 4, 6, 8, 9, 75]: 613\n50 3 7 = 144\n",
		"answer lines":   "2,4,6,8,9,75;613 none\n50,3,7;144 50*3-7 = 143 (1 away) # 0 solutions\n",
		"exponents":      "2 4 6 8 9E+00 7.5E+01 6.13E+02\n50 3 7 144\n\x1a",
		"merged heading": "Tiles,,,,,,Target\n2,4,6,8,9,75,613\n50,3,7,,,,144\n",
		"large and small": "Small1,Small2,Small3,Small4,Small5,Large1,Large2,Target\n" +
			"2,4,6,8,9,75,,613\n50,3,,,,7,,144\n",
		"remarks":          "a,b,c,d,e,f,target,remarks\n2,4,6,8,9,75,613,hard\n50,3,7,,,,144,10\n",
		"joined exports":   "\ufefftiles,target\r\n2 4 6 8 9 75,613\r\n\ufeffTarget,Tiles\r\n144,50 3 7\r\n",
		"array":            "[\n " + indented + ",\n" + compact + "]\n",
		"indented objects": indented + "\n" + compact,
		"JSON Lines": "{\"id\":7,\"Tiles\":[2,4,6,8,9,75],\"target\":613}\n" +
			"{\"numbers\":\"50 3 7\",\"target\":\"144\"}\n",
	} {
		for _, in := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
			if got := readAll(t, in); got != "2 4 6 8 9 75 613 | 50 3 7 144" {
				t.Errorf("%s: got %s", name, got)
			}
		}
	}
}

func TestFaultsNameTheirCause(t *testing.T) {
	const next = " | 5 5 10"
	for _, tt := range []struct{ text, want string }{
		{"1 2 x 4 5 6 100\n5 5 10", `line 1: "x" is not a positive whole number` + next},
		{"5 5 10\r\n\r\nwords\r\n5 5 10", `line 3: "words" is not a positive whole number` + next},
		{"1 -2 3\n5 5 10", `"-2" is not a positive whole number` + next},
		{"2 3 0\n5 5 10", "target 0 is not a positive whole number" + next},
		{"7 7\n5 5 10", "at least 2 tiles and a target" + next},
		{"25 50 75 1,250\n5 5 10",
			`"1,250" may be one number or several: drop the comma, or put a space after it` + next},
		{"2,5;3;7;250", `"2,5" may be one number or several`},
		{"25 50 1.250", `"1.250" is ambiguous`},
		{"1,2,3,4,5,6,700\n1,2,3,4,5,6,", "line 2: the last cell, for the target, is empty"},
		{strings.Repeat("1 ", 30) + "\n5 5 10", "29 tiles is past the limit of 20" + next},
		{"1 2 " + strings.Repeat("9", 101), "101 digits is past the limit of 100"},
		{strings.Repeat("1", 3*MaxLine) + "\n5 5 10", "line 1: the line is past the limit of 64 KiB" + next},
		{"only words", `refused: line 1: "only words" is not a game`},
		{"id,a,b,target\n1,2,3,5", `refused: line 1: column "id" might be an id or a tile`},
		{"#,a,b,target\n1,2,3,5", `refused: line 1: column "#" might be`},
		{",a,b,target\n0,2,3,5", "refused: line 1: column 1, which has no name, might be"},
		{"a,b,goal\n2,3,5", "refused: line 1: the header has no column named target"},
		{"tiles,nums,target", `refused: line 1: both "tiles" and "nums"`},
		{"id,tiles\n1,2 3 5", "refused: line 1: the header has no column named target"},
		{"a,b,c,target\n#N/A,2,3,5", `line 2: "#N/A" is not`},
		{"2,3,5,#REF!", `line 1: "#REF!" is not`},
		{"a,b,c,target\n2,,3,5", `line 2: the tile in column "b" is missing`},
		{"id,tiles,target\n#1,2 3,5", "line 2: the row might be a comment or start with an id"},
		{"2 3 9.5E+02", "may have been rounded"},
		{`[{"tiles":[1,2]},7,{"tiles":[5,5],"target":10}]`,
			`item 1: the object has no "target": give --target or --target-field | ` +
				`item 2: "7" is not a JSON object` + next},
		{`[{"tiles":[5,5],"target":10},`, "5 5 10 | refused: the JSON is cut short at item 2"},
		{`[{"tiles":[5,5],"target":10}`, "5 5 10 | refused: the JSON is cut short at item 2"},
		{`[{"note":"` + strings.Repeat("a", maxItem+MaxLine), "refused: item 1 is past the limit of 16384 KiB"},
		{`25,50,20,"1,250"`, `"1,250" may be one number or several`},
		{`25,50,2,3,4,"1,250"`, `"1,250" may be one number or several`},
		{"25;50;20;1 250", `"1 250" may be one number or several`},
		{"25 50 20 1\u00a0250", "may be one number or several"},
		{`{"tiles":"1,250 3 7","target":9}`, `"1,250" may be one number or several`},
		{"tiles;target\n1,250 3 7;9", `"1,250" may be one number or several`},
		{"Q,A,B,C,D,E,F,Target\n1,2,4,6,8,9,75,613", `refused: line 1: column "q" might be an id`},
		{"Rank,Hand\n1,2 3 4 5", "refused: line 1: the header has no column named target: give --target"},
		{`{"target":150,"Target":152,"tiles":[50,3,2]}`, `has "target" more than once`},
		{`{"target":150,"target":152,"tiles":[50,3,2]}`, `has "target" more than once`},
		{"tiles,target\n\"3 4,7\n\"5 6\",11", "refused: line 2: a quote is not closed"},
		{"id,tiles,target\n#a1,2 3,5", "line 2: the row might be a comment"},
		{"Q,A,B,C,S,Target\n1,2,4,6,8,13", `column "q" might be an id`},
		{"tiles,,,target\n3 4,5,6,7", "might be a tile too"},
		{"[[3,4,7],[3,4,12]]", "3 4 7 | 3 4 12"},
		{"[\n [[3,4],7],\n [[3,4],12]\n]", "3 4 7 | 3 4 12"},
		{"[[25,50,75],952]\n5 5 10", "25 50 75 952" + next},
		{"((3,4,7),(3,4,12))", "might be a list of games"},
		{"fifty three 7 150\n5 5 10", `line 1: "fifty" is not a positive whole number` + next},
		{"prompt,nums,target\n\"# Task\",44 19,63\n\"# a note\",,\n\"\nTask\",5 5,10", "44 19 63" + next},
		{"25,50;3 4 = 100", "25 50 3 4 100"},
		{"952: 25 50", `after ":" comes only the target`},
		{"Target Tiles\n952 25 50", "refused: line 1: this might be a title or a header"},
		{"Round Tiles Target\n1 25 50 75", "refused: line 1: this might be a title or a header"},
		{"# target,a,b\n5,2,3", "refused: line 1: this might be a comment or a header"},
		{"goal n1 n2\n5 2 3", "refused: line 1: the header has no column named target"},
		{"952 25 50 75 100 3 6\n5 5 10", "give --target-first or --target 952; if it is 6, put -> before it" + next},
		{"952,25,50,75,3,6,100", "give --target-first"},
		{"952 25 50 75 100 3 -> 6\n952,25,50,75,100,3;6 none", "952 25 50 75 100 3 6 | 952 25 50 75 100 3 6"},
		{"100 25 50 75 9 3 6\n952 25 50 75 100 3 11", "100 25 50 75 9 3 6 | 952 25 50 75 100 3 11"},
		{"nums\n\"[44, 19, 35]\"", "refused: line 1: the header has no column named target"},
		{"Tiles\n44 19 35", "refused: line 1: the header has no column named target"},
		{"hand\n\"44 19 35\"", "refused: line 1: the header has no column named target"},
		{"Numbers\n25 50 75 100 3 6 952", "25 50 75 100 3 6 952"},
		{"1\t2 3 4\t24", `1 is set apart from the list "2 3 4", so it might not be a tile; ` +
			"if this is a table, try --no-header --tiles-field 2"},
		{"1,2 3 4,24", "try --no-header --tiles-field 2"},
		{`1,"[2, 3]",24`, "try --no-header --tiles-field 2"},
		{"25, 50 75, 3, 952", "25 50 75 3 952"},
		{"PAR1\x15\n1\n2", "refused: this is a Parquet file"},
		{"\x1f\x8b\b", "refused: this is a gzip file"},
		{"\x89PNG\r\n\x1a\n\x00\x00", "refused: this is not text"},
		{"5 5 10\n\x00\n5 5 10", `"\x00" is not a positive whole number` + next},
		{"note,tiles,target\na\x00,5 5,10", "5 5 10"},
		{"1. 50 3 150", `"1." is not`},
		{"1) 50 3 150", "might be a label or a tile"},
		{"25,50,75,100,3,,952", "a cell between two numbers is empty"},
		{"25\t50\t75\t100\t3\t6\t", "the last cell, for the target, is empty"},
		{"952;25,50,75,100,3,6", "the target must come last"},
		{"952 [25, 50, 75]", "the target must come last"},
		{"25 5O 7S 1OO 3 6 9S2\n5 5 10", `line 1: "5O" is not a positive whole number` + next},
		{"answer,target,nums\n## Answer,10,5 5", "5 5 10"},
		{`{"tiles":["1,250",2],"target":3}`, `"1,250" is ambiguous`},
		{"a,a,target", `refused: line 1: two columns are named "a"`},
		{"tiles,target\n1,2,3\n5 5,10", "line 2: the row has 3 cells, but the header has 2" + next},
		{"a,b,target\n1,2", "line 2: the row has no target"},
		{"tiles,target\n\"1 2,3\n5 5,10", "refused: line 2: a quote is not closed"},
		{`{"tiles":[1,2]}`, `the object has no "target"`},
		{`{"a":` + strings.Repeat("[", 10_000) + strings.Repeat("]", 10_000) + "}", "exceeded max depth"},
		{`{"tiles":[1,2.5],"target":3}`, `"2.5" is not a positive whole number`},
		{`{"tiles":[1,2],"nums":[3,4],"target":3}`, "only one of"},
		{`{"tiles":[1,2],` + "\n5 5 10", "line 1: not a JSON object: "},
	} {
		if got := readAll(t, strings.NewReader(tt.text)); !strings.Contains(got, tt.want) {
			t.Errorf("%.40q:\n got %.200s\nwant %s", tt.text, got, tt.want)
		}
	}
}

func TestTwoTilesWithAComma(t *testing.T) {
	got := readAll(t, strings.NewReader("70,50;20\n70,50 20\n70,50→20\n50,100;150\n50,3,7 144"))
	if got != strings.Repeat("70 50 20 | ", 3)+"50 100 150 | 50 3 7 144" {
		t.Error(got)
	}
}

func TestListsThatSayWhatTheyAre(t *testing.T) {
	show := func(e *Entry) string { return fmt.Sprint(e.Game, e.Kept) }
	to24 := notation.Syntax{Target: new(game.Int(24))}
	for _, tt := range []struct {
		opts       Options
		text, want string
	}{
		{Options{Syntax: to24}, "1 2 3 4\n3,8", "1 2 3 4 → 24 [] | 3 8 → 24 []"},
		{Options{Syntax: to24, TilesFields: []string{"Hand"}, Keep: []string{"Rank"}}, "Rank,Hand\n1,2 3 4 5",
			"2 3 4 5 → 24 [{1 false}]"},
		{Options{Syntax: to24}, "Rank,Hand\n1,2 3 4 5",
			"refused: line 1: the header has no column named tiles; try --tiles-field Hand; " +
				"or if it is a title, start it with #"},
		{Options{Syntax: to24}, "nums\n1,2,3", "1 2 3 → 24 []"},
		{Options{TilesFields: []string{"p", "r"}, TargetField: "goal"}, "id;p;r;goal\n9;2;3;5", "2 3 → 5 []"},
		{Options{TilesFields: []string{"p", "s"}}, "p,r,target\n2,3,5",
			`refused: line 1: the header has no column named "s"; it has p, r, target`},
		{Options{GameField: "q"}, "id,q\n9,2 3 -> 5", "2 3 → 5 []"},
		{Options{GameField: "q"}, `{"q":[2,3,5]}`, "2 3 → 5 []"},
		{Options{TilesFields: []string{"meta.numbers"}, TargetField: "meta.target",
			Keep: []string{"id", "meta.tag", "gone"}},
			`{"id":1.50,"meta":{"numbers":[2,3],"target":5,"tag":"\u003d1"}}`,
			"2 3 → 5 [{1.50 true} {=1 false} {null true}]"},
		{Options{TargetField: "Target"}, `{"target":150,"Target":152,"tiles":[50,3,2]}`, "50 3 2 → 152 []"},
		{Options{}, "50 three seven 150\n2 3 5", `line 1: "three" is not a positive whole number | 2 3 → 5 []`},
		{Options{}, "Round 3\n2 3 5", `line 1: skipped as a title: "Round 3" | 2 3 → 5 []`},
		{Options{Syntax: to24}, "[[3,3,8,8],[1,2,3,4]]", "3 3 8 8 → 24 [] | 1 2 3 4 → 24 []"},
		{Options{Keep: []string{"p", "q"}}, "p,nums,target,q\n  a,2 3,5, b\n\"\n c\",2 3,6,  d",
			"2 3 → 5 [{  a false} { b false}] | 2 3 → 6 [{\n c false} {  d false}]"},
		{Options{Keep: []string{"q"}}, "nums, target, q\n2 3, 5, b", "2 3 → 5 [{b false}]"},
		{Options{}, "p,nums,target\n# Task,2 3,5",
			"line 2: skipped as a comment; if it is a row, put its first cell in quotes"},
		{Options{Format: FormatLines}, "a title\n2 3 5", `line 1: "a" is not a positive whole number | 2 3 → 5 []`},
		{Options{Format: FormatJSON}, "2 3 5", `line 1: "2 3 5" is not a JSON object`},
		{Options{Format: FormatCSV}, "2,3,5",
			"refused: line 1: CSV needs a header; without one, give --no-header"},
		{Options{Keep: []string{"id"}}, "2,3,5",
			"refused: line 1: this list has no fields to name: it is not JSON, and has no header with those columns; " +
				"to name them by number, give --no-header"},
	} {
		var skipped string
		tt.opts.Skipped = func(title *notation.LineError) { skipped += title.Error() + " | " }
		got := readWith(t, strings.NewReader(tt.text), tt.opts, show)
		got = strings.TrimSuffix(skipped+got, " | ")
		if got != tt.want {
			t.Errorf("%q:\n got %s\nwant %s", tt.text, got, tt.want)
		}
	}
}

func TestLineCutByAnErrorIsNotAGame(t *testing.T) {
	r := NewReader(io.MultiReader(strings.NewReader("1 2 3 25"), iotest.ErrReader(io.ErrClosedPipe)), Options{})
	if err := r.Next(new(Item)); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}

func FuzzReader(f *testing.F) {
	f.Add("Title\na,b,target\n1,2,\"3\"\n")
	f.Add(`{"nums":[1,"2"],"target":3,"answer":["1+2=3"]}`)
	f.Fuzz(func(t *testing.T, text string) {
		whole := readAll(t, strings.NewReader(text))
		if trickled := readAll(t, iotest.OneByteReader(strings.NewReader(text))); whole != trickled {
			t.Errorf("%q read whole, but %q a byte at a time", whole, trickled)
		}
	})
}
