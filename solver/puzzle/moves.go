package puzzle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/judge"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/solver/ordered"
)

// A Move is a step, and how well the game can still end after it.
type Move struct {
	Step game.Step
	Left []game.Number // the numbers then in hand
	// Best is the best answer from there. Its steps are those that are still to take.
	Best game.Answer
}

// Moves returns each different legal step from a position, best first: by how near the
// best answer after it is, and then by how few steps that takes. The position is any that
// [game.Rules.ValidatePosition] allows. The errors are those of [solver.Solve], with no moves.
func Moves(ctx context.Context, position Game, opts Options) ([]Move, error) {
	if err := validateMoves(position, opts.Rules); err != nil {
		return nil, err
	}
	return movesFrom(ctx, judge.Start(opts.Rules, position), opts)
}

// validateMoves refuses the rules under which the numbers in hand do not tell what may be played.
func validateMoves(position Game, rules Rules) error {
	if rules.Join || rules.Decimals || rules.InOrder {
		return game.Invalidf("there are no moves or reviews with joined tiles, decimals or a fixed order")
	}
	return rules.ValidatePosition(position)
}

func movesFrom(ctx context.Context, p judge.Position, opts Options) ([]Move, error) {
	var moves []Move
	var after []judge.Position
	var indexes []int
	for step, next := range p.Steps() {
		indexes = append(indexes, len(moves))
		moves = append(moves, Move{Step: step, Left: next.Numbers()})
		after = append(after, next)
	}
	cores := opts.Workers
	opts.Workers, opts.Progress = 1, nil
	try := func(ctx context.Context, _ *struct{}, i int) (err error) {
		moves[i].Best, err = bestFrom(ctx, after[i], opts)
		return err
	}
	err := ordered.Each(ctx, cores, slices.Values(indexes), 1, try, nil)
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(moves, func(a, b Move) int { return compare(a.Best, b.Best) })
	return moves, nil
}

// bestFrom returns the best way on from a position in play.
func bestFrom(ctx context.Context, p judge.Position, opts Options) (game.Answer, error) {
	best := game.Answer{Proven: true}
	opts.Positions, opts.Quick = true, false
	for g, rules := range p.Endings() {
		opts.Rules = rules
		answer, err := solve(ctx, g, opts)
		if errors.Is(err, game.ErrInvalid) { // the start was valid, so a step has led past a limit
			return answer, game.Invalidf("a step leaves %s: %v", notation.AppendNumbers(nil, g.Tiles, ' '), err)
		}
		if err != nil {
			return answer, err
		}
		if compare(answer, best) < 0 {
			best = answer
		}
	}
	return best, nil
}

// solve spares the search a position that has no step left to take, as most reviews end in.
func solve(ctx context.Context, g Game, opts Options) (game.Answer, error) {
	if len(g.Tiles) > 1 || !opts.Rules.IsPlain() {
		return solver.Solve(ctx, g, opts)
	}
	answer := game.Answer{Game: g, Proven: true}
	only, furthest := g.Tiles[0], game.Int(int64(opts.Rules.MaxAway()))
	if g.Counts(only) && !furthest.Less(distance(only, g.Target)) {
		answer.Found, answer.Value = true, only
	}
	return answer, nil
}

// compareDistance puts the nearer answer first, and none last.
func compareDistance(a, b game.Answer) int {
	switch {
	case a.Found && b.Found:
		return a.Away().Cmp(b.Away())
	case a.Found:
		return -1
	case b.Found:
		return 1
	}
	return 0
}

func compare(a, b game.Answer) int {
	return cmp.Or(compareDistance(a, b), cmp.Compare(a.StepCount(), b.StepCount()),
		cmp.Compare(len(a.Steps), len(b.Steps)))
}

// Hint returns the best way on from a position. Its first step is the one to suggest, and
// is one of the best [Moves]; with no steps, the player already holds the best there is.
// If easiest is set, it follows the way that a person would find, for up to [MaxStudied] values.
// Locked tiles are values in hand. The errors are those of [solver.Solve].
func Hint(ctx context.Context, position Game, search Options, easiest bool) (game.Answer, error) {
	search.Positions, search.Limit = true, 1
	if err := search.Validate(position); err != nil {
		return game.Answer{}, err
	}
	if easiest && len(position.Tiles) <= MaxStudied {
		answers, _, err := Study(ctx, position, search)
		if err != nil {
			return game.Answer{Game: position}, err
		}
		return answers[0], nil
	}
	return solver.Solve(ctx, position, search)
}

// Nudge returns an idea that leads to an answer which [Hint] gave as the easiest, and gives little away. It
// first says so if the target is out of reach. It is "" if the player already holds the target.
func Nudge(a game.Answer, rules Rules) string {
	lost := fmt.Sprintf("%v can no longer be made", a.Game.Target)
	switch {
	case !a.Found:
		return lost + ", nor can anything near enough."
	case len(a.Steps) == 0 && a.Exact():
		return ""
	case len(a.Steps) == 0:
		return fmt.Sprintf("%s, and %v is as near as you can get.", lost, a.Value)
	case a.Exact():
		return Explain(a, rules).Idea
	}
	return fmt.Sprintf("%s, so go for %v. %s", lost, a.Value, Explain(a, rules).Idea)
}
