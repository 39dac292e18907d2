package stats_test

import (
	"maps"
	"math/rand/v2"
	"testing"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
	"github.com/numbers/numbers/store/stats"
)

func TestTablesMatchAPlainCount(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 15))
	for range 10 {
		filter, want, got := randomFilter(random), map[[2]int]int{}, map[[2]int]int{}
		for _, a := range plainly(t, filter) {
			keys := [2]int{stats.NoValue, stats.NoValue}
			if a.Found {
				away, _ := a.Away().Int64()
				keys[0] = int(away)
				if away == 0 {
					keys[1] = len(a.Steps)
				}
			}
			want[keys]++
		}
		rows, err := stats.Tabulate(t.Context(), file, filter, false, stats.KeyAway, stats.KeySteps)
		for _, row := range rows {
			got[row.Keys] = row.Games
		}
		if err != nil || !maps.Equal(got, want) {
			t.Errorf("%+v: got %v, %v, want %v", filter, got, err, want)
		}
	}
}

func TestGamesTenAway(t *testing.T) {
	query := stats.Query{Filter: stats.Filter{Within: 10, Only: stats.Ranges{Away: game.Between(10, 10)}}}
	if got, err := stats.Count(t.Context(), file, query); got != 3701 || err != nil {
		t.Errorf("got %d, %v", got, err)
	}
}

func TestHidingFailuresMakesNoSelectionPerfect(t *testing.T) {
	if r := summarize(t, stats.Filter{Only: stats.Ranges{Away: game.Between(0, 0)}}, false); r.Perfect != 1226 {
		t.Errorf("got %d", r.Perfect)
	}
}

func TestPeaksAreThoseOfTheAnswers(t *testing.T) {
	random, selections := rand.New(rand.NewPCG(16, 16)), game.Pool{}.Selections()
	for range 200 {
		var (
			games store.Games
			peaks [game.Targets]int64
		)
		tiles := selections[random.IntN(len(selections))]
		if err := file.Read(tiles, &games); err != nil {
			t.Fatal(err)
		}
		games.Record().Peaks(tiles, &peaks)
		for i, peak := range peaks {
			a := game.Answer{Game: tiles.Game(game.MinTarget + i)}
			if err := games.Answer(&a, game.Usual()); err != nil || !a.Peak().Equal(game.Int(peak)) {
				t.Fatalf("%v has the peak %d: %v", a, peak, err)
			}
		}
	}
}
