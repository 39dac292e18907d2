package stats_test

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/store/stats"
)

// A played game has been solved on its own. Such games are what package stats is held to.
type played struct {
	game.Answer
	puzzle.Rating
	way          puzzle.Explanation
	tiles        []int
	target, away int
}

// play solves, and perhaps grades, each game whose tiles and target the filter takes.
func play(t *testing.T, games stats.Games, grade bool) (all []played) {
	t.Helper()
	supply, opts := must(games.Variant.Supply()), solver.Options{Rules: games.Variant.Rules}
	for tiles := range supply.Selections(nil) {
		have := map[int]int{}
		for _, tile := range tiles {
			have[tile]++
		}
		lacks := func(tile int) bool { have[tile]--; return have[tile] < 0 }
		isBarred := slices.ContainsFunc(games.Without, func(tile int) bool { return have[tile] > 0 })
		if isBarred || !games.Large.Has(supply.Large(tiles)) || slices.ContainsFunc(games.Tiles, lacks) {
			continue
		}
		for target := range games.Variant.Targets.All() {
			p := played{tiles: slices.Clone(tiles), target: target, away: stats.NoValue}
			p.Answer = must(stored.Answer(t.Context(), game.New(tiles, target), opts))
			if p.Found {
				p.away = p.Away().Whole()
			}
			if grade {
				p.Rating = must(puzzle.Grade(t.Context(), p.Game, opts))
			}
			if grade && len(tiles) < game.Size { // six take long, and go through the same code
				easiest, _, _ := puzzle.Study(t.Context(), p.Game, opts)
				p.way = puzzle.Explain(easiest[0], opts.Rules)
			}
			all = append(all, p)
		}
	}
	return all
}

// passes reports whether f takes a game that turns out so.
func (p played) passes(f puzzle.Filter) bool {
	nearEnough := f.None && !p.Found || f.Away != nil && p.Found && f.Away.Has(p.away)
	switch {
	case f.Peak != nil && !p.Exact(), f.Wants(!p.Exact()),
		f.Steps != nil && (!p.Found || !p.Exact() && !f.Wants(false)):
		return false
	case cmp.Or(f.Difficulty, f.Chance) != nil && p.Difficulty == 0, !f.Chance.Has(int(100 * p.Chance)):
		return false
	case f.MinEffort != nil && (!p.HasEffort || p.Effort < *f.MinEffort || p.Effort > *f.MaxEffort):
		return false
	case (f.Away != nil || f.None) && !nearEnough:
		return false
	}
	return f.Steps.Has(len(p.Steps)) && f.Peak.Has(p.Peak().Whole()) &&
		f.Solutions.Has(p.Solutions) && f.Difficulty.Has(p.Difficulty)
}

// values returns those that the game counts under.
func (p played) values(key string) []int {
	switch key {
	case "large":
		return []int{len(slices.DeleteFunc(slices.Clone(p.tiles), func(tile int) bool { return tile <= 10 }))}
	case "size":
		return []int{len(p.tiles)}
	case "tile":
		return slices.Compact(slices.Clone(p.tiles))
	case "target":
		return []int{p.target}
	case "away":
		return []int{p.away}
	case "solutions":
		return []int{p.Solutions}
	case "difficulty":
		return []int{cmp.Or(p.Difficulty, stats.NoValue)}
	case "method", "trick":
		word := map[string]string{"method": p.way.Method, "trick": p.way.Trick}[key]
		if at := slices.Index(puzzle.WayNames(), word); at >= 0 {
			return []int{at}
		}
	case "steps":
		if p.Exact() {
			return []int{len(p.Steps)}
		}
	}
	return []int{stats.NoValue}
}

// countPlainly answers q from games that were played one by one.
func countPlainly(q stats.Question, games []played) (want counts) {
	supply := must(q.Variant.Supply())
	want = counts{Rows: map[row]cell{}, Selections: map[string]stats.Tally{}}
	for _, p := range games {
		if !p.passes(q.Filter) {
			continue
		}
		one, points := stats.Tally{Games: 1}, 0
		if q.Weighted {
			deals, _ := supply.Deals(p.tiles).Int64()
			one.Games = int(deals)
		}
		if p.Exact() {
			one.Solvable = one.Games
		}
		if p.Found {
			points = one.Games * q.Variant.Rules.Score(p.Away())
		}
		want.All = want.All.Plus(one)
		want.Selections[name(p.tiles)] = want.Selections[name(p.tiles)].Plus(one)
		for table, keys := range q.Tables {
			values := [3][]int{{0}, {0}, {0}}
			for i, key := range keys {
				values[i] = p.values(key)
			}
			for _, first := range values[0] {
				for _, second := range values[1] {
					for _, third := range values[2] {
						at := row{table, [3]int{first, second, third}}
						want.Rows[at] = cell{want.Rows[at].Plus(one), want.Rows[at].Points + points}
					}
				}
			}
		}
	}
	return want
}

// counts are a survey in a form that is easy to add to.
type counts struct {
	All        stats.Tally
	Rows       map[row]cell
	Selections map[string]stats.Tally
}

type row struct {
	Table int
	Keys  [3]int
}

type cell struct {
	stats.Tally
	Points int
}

func name(tiles []int) string { return game.New(tiles, 0).String() }

// countsOf takes a survey that has one ranking.
func countsOf(survey *stats.Survey) counts {
	got := counts{survey.Tally, map[row]cell{}, map[string]stats.Tally{}}
	for table, totals := range survey.Tables {
		for _, total := range totals {
			got.Rows[row{table, total.Keys}] = cell{total.Tally, total.Points}
		}
	}
	for _, selection := range survey.Rankings[0] {
		got.Selections[name(selection.Tiles())] = selection.Tally
	}
	return got
}

// findPlainly returns the games that q lists. It leaves shuffled ones in ascending order.
func findPlainly(q stats.Query, games []played) (found []string) {
	byEffort := q.Order == "hardest" || q.Order == "easiest"
	exactOnly := byEffort || q.Order == "peak" && !q.Wants(false) && !q.None && q.Away == nil
	games = slices.DeleteFunc(slices.Clone(games), func(p played) bool {
		return !p.passes(q.Filter) || exactOnly && !p.Exact()
	})
	slices.SortStableFunc(games, func(a, b played) int {
		harder := cmp.Or(cmp.Compare(b.Effort, a.Effort), a.Solutions-b.Solutions)
		switch {
		case q.Order == "peak":
			return b.Peak().Whole() - a.Peak().Whole()
		case q.Order == "furthest":
			return cmp.Compare(b.away, a.away)
		case !byEffort:
			return 0
		case a.HasEffort && !b.HasEffort:
			return -1
		case b.HasEffort && !a.HasEffort:
			return 1
		case q.Order == "easiest":
			return -harder
		}
		return harder
	})
	for _, p := range games {
		found = append(found, p.Game.String())
	}
	return page(q, found)
}

func page(q stats.Query, games []string) []string {
	games = games[min(q.Offset, len(games)):]
	return games[:min(cmp.Or(q.Limit, len(games)), len(games))]
}

// randomGames returns some of the standard game's.
func randomGames(random *rand.Rand) (games stats.Games) {
	tiles := slices.Concat(game.Variant{}.Piles())
	random.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
	low := game.MinTarget + random.IntN(900)
	games.Tiles, games.Variant.Targets = tiles[:2+random.IntN(3)],
		between(low, min(low+random.IntN(30), game.MaxTarget))
	games.Large = sometimes(random, 3)
	return games
}

func sometimes(random *rand.Rand, n int) *game.Range {
	if random.IntN(3) == 0 {
		return game.Of(random.IntN(n))
	}
	return nil
}
