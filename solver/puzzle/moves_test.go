package puzzle_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/judge"
	"github.com/numbers/numbers/solver/puzzle"
)

// A piece is a number in hand, and the tiles that went into it.
type piece struct {
	game.Number
	tiles []game.Number
}

// An ending is how far off an answer is, and its steps. The zero value is none.
type ending struct {
	found bool
	away  game.Number
	steps int
}

func (e ending) String() string { return fmt.Sprint(e.found, e.away, e.steps) }

func endingOf(a game.Answer) ending {
	if !a.Found {
		return ending{}
	}
	return ending{true, a.Away(), len(a.Steps)}
}

func holds(tiles, locked []game.Number) bool {
	tiles = slices.Clone(tiles)
	for _, tile := range locked {
		at := slices.IndexFunc(tiles, tile.Equal)
		if at < 0 {
			return false
		}
		tiles = slices.Delete(tiles, at, at+1)
	}
	return true
}

func join(hand []piece, i, j int, result game.Number) (next []piece) {
	for k, p := range hand {
		if k != i && k != j {
			next = append(next, p)
		}
	}
	return append(next, piece{result, slices.Concat(hand[i].tiles, hand[j].tiles)})
}

// bruteForce tries every step in every order.
func bruteForce(g game.Game, rules game.Rules, hand []piece, taken int) (best ending) {
	consider := func(e ending) {
		if e.found && (!best.found || e.away.Less(best.away) || e.away.Equal(best.away) && e.steps < best.steps) {
			best = e
		}
	}
	for i, a := range hand {
		isNear := g.Counts(a.Number) && !game.Int(int64(rules.MaxAway())).Less(a.Number.Sub(g.Target).Abs())
		if isNear && (!rules.UseAll || len(hand) == 1) && holds(a.tiles, rules.MustUse.Tiles()) {
			consider(ending{true, a.Number.Sub(g.Target).Abs(), 0})
		}
		for j, b := range hand {
			for op := game.Add; op <= game.Divide && i != j && (rules.MaxSteps == 0 || taken < rules.MaxSteps); op++ {
				if result, legal := rules.Apply(a.Number, op, b.Number); legal {
					e := bruteForce(g, rules, join(hand, i, j, result), taken+1)
					e.steps++
					consider(e)
				}
			}
		}
	}
	return best
}

func randomPosition(random *rand.Rand, size int) (g game.Game, rules game.Rules) {
	rules = game.Rules{UseAll: random.IntN(3) == 0, Fractions: random.IntN(2) == 0}
	rules.Within = []int{game.ExactOnly, 2, 0}[random.IntN(3)]
	number := func(top int64) game.Number {
		if rules.Fractions && random.IntN(4) == 0 {
			return game.Rat(big.NewRat(random.Int64N(13)-4, 1+random.Int64N(3)))
		}
		return game.Int(random.Int64N(top))
	}
	for range size {
		g.Tiles = append(g.Tiles, number(8))
	}
	g.Target = number([]int64{3, 40}[random.IntN(2)])
	if random.IntN(3) == 0 {
		rules.Operators = game.Operators(random.IntN(15))
	}
	if random.IntN(4) == 0 {
		rules.MaxResult = 5 + random.IntN(30)
	}
	if !rules.UseAll && random.IntN(3) == 0 {
		rules.MaxSteps = 1 + random.IntN(size)
	}
	if random.IntN(3) == 0 {
		rules.MustUse = game.Lock(g.Tiles[:min(size, 1+random.IntN(2))]...)
	}
	return g, rules
}

// take plays a step as the judge does: on the latest of equal numbers.
func take(hand []piece, step game.Step) []piece {
	find := func(n game.Number, skip int) int {
		for i, p := range slices.Backward(hand) {
			if i != skip && p.Equal(n) {
				return i
			}
		}
		return -1
	}
	left := find(step.Left, -1)
	return join(hand, left, find(step.Right, left), step.Result)
}

func TestMovesAndReviewsMatchBruteForce(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes some seconds")
	}
	t.Parallel()
	random, lost := rand.New(rand.NewPCG(24, 24)), 0
	for i := range 1200 {
		g, rules := randomPosition(random, 1+random.IntN(4))
		if i%100 == 0 {
			g, rules = randomPosition(random, 5)
		}
		opts := puzzle.Options{Rules: rules, Positions: true}
		var hand []piece
		for _, tile := range g.Tiles {
			hand = append(hand, piece{tile, []game.Number{tile}})
		}
		best, err := solver.Solve(t.Context(), g, opts)
		want := bruteForce(g, rules, hand, 0)
		if err != nil || endingOf(best).String() != want.String() || best.Found && puzzle.Replay(rules, best) != nil {
			t.Fatalf("%+v: got %v, %v; want %v", rules, best, err, want)
		}
		moves, err := puzzle.Moves(t.Context(), g, opts)
		for _, move := range moves {
			if want := bruteForce(g, rules, take(hand, move.Step), 1); endingOf(move.Best).String() != want.String() {
				t.Fatalf("%v, %+v: after %v got %v; want %v", g, rules, move.Step, move.Best, want)
			}
		}
		if err != nil {
			t.Fatal(g, err)
		}
		lost += reviewRandomWorking(t, random, g, rules, hand)
	}
	if lost < 100 {
		t.Errorf("only %d workings lost anything", lost)
	}
}

// reviewRandomWorking returns 1 if the working lost the game.
func reviewRandomWorking(t *testing.T, random *rand.Rand, g game.Game, rules game.Rules, hand []piece) int {
	t.Helper()
	var written []string
	for p, more := judge.Start(rules, g), true; more; {
		more = false
		var chosen game.Step
		n := 0
		for step, next := range p.Steps() {
			n++
			if random.IntN(n) == 0 {
				chosen, p, more = step, next, true
			}
		}
		if more {
			written = append(written, chosen.String())
		}
	}
	review, err := puzzle.ReviewOf(t.Context(), g, strings.Join(written, "; "), puzzle.Options{Rules: rules})
	if err != nil || len(review.Moves) < len(written) {
		t.Fatalf("%v, %+v, %v: got %d moves, %v", g, rules, written, len(review.Moves), err)
	}
	before, lostAt := bruteForce(g, rules, hand, 0), 0
	for i, move := range review.Moves {
		after := bruteForce(g, rules, take(hand, move.Step), i+1)
		if endingOf(move.Best).String() != after.String() {
			t.Fatalf("%v, %+v, %v: step %d leaves %v; want %v", g, rules, written, i+1, move.Best, after)
		}
		if lostAt == 0 && before.found && (!after.found || before.away.Less(after.away)) {
			lostAt = i + 1
			step := review.Instead
			if step != nil && !bruteForce(g, rules, take(hand, *step), i+1).away.Equal(before.away) {
				t.Fatalf("%v, %+v, %v: %v loses too", g, rules, written, step)
			}
		}
		hand, before = take(hand, move.Step), after
	}
	if review.LostAt != lostAt {
		t.Fatalf("%v, %+v, %v: lost at %d, not %d", g, rules, written, lostAt, review.LostAt)
	}
	return min(lostAt, 1)
}

func TestSolutionsAreNamedAlike(t *testing.T) {
	t.Parallel()
	g, names := game.New([]int{2, 3, 4, 5, 9}, 4), map[string]int{}
	for i, same := range [][]string{
		{"(5-3)*(4-2)", "(3-5)*(2-4)", "4-2=2; 5-3=2; 2*2=4"},
		{"9-2-3", "9-(3+2)", "-3+9-2", "5*4=20; 2+3=5; 9-5=4"},
		{"9-5"}, {"4"},
	} {
		for _, answer := range same {
			review, err := puzzle.ReviewOf(t.Context(), g, answer, puzzle.Options{Rules: game.Rules{Fractions: true}})
			known, seen := names[review.Solution]
			if err != nil || review.Solution == "" || seen && known != i || !seen && answer != same[0] {
				t.Errorf("%s is named %q, %v", answer, review.Solution, err)
			}
			names[review.Solution] = i
		}
	}
}

func TestANudgeSaysWhenTheTargetIsLost(t *testing.T) {
	for position, want := range map[string]string{
		"9 700 50 25 714": "714 can no longer be made, so go for 716. There is no need to multiply",
		"715 300 714":     "714 can no longer be made, and 715 is as near",
		"1 2 714":         "714 can no longer be made, nor",
		"700 14 714":      "There is no need to multiply",
	} {
		g, _ := puzzle.Parse(position)
		a, err := puzzle.Hint(t.Context(), g, puzzle.Options{}, true)
		if got := puzzle.Nudge(a, puzzle.Rules{}); err != nil || !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %q, %v", position, got, err)
		}
	}
}
