package puzzle

import (
	"context"
	"strings"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/judge"
	"github.com/numbers/numbers/solver/internal/tree"
	"github.com/numbers/numbers/solver/internal/written"
)

// A Review tells what each step of some working did to the game.
type Review struct {
	// Best is the best answer before any step.
	Best game.Answer
	// Moves has the steps in the order that they are worked out, up to the first that is not legal.
	Moves []Move
	// LostAt is the first step, from 1, after which the best answer is further off than
	// before; or 0. Instead, if there is one, is a step that would have lost nothing there.
	LostAt  int
	Instead *game.Step
	Lost    game.Answer // the best answer before that step
	// Solution is "" unless the working is exact and the rules are plain. Then it is equal for two answers just
	// when they are the same solution.
	Solution string
}

// ReviewOf reviews a player's working, finished or not, as far as it can be read and is
// legal. The game may be any position. The errors are those of [Moves].
func ReviewOf(ctx context.Context, g Game, working string, opts Options) (review Review, err error) {
	rules := opts.Rules
	if err := validateMoves(g, rules); err != nil {
		return review, err
	}
	attempt, unreadable := written.Parse(working, rules)
	played, last := judge.Follow(rules, g, attempt)
	if unreadable == nil && rules.IsPlain() && mark(g, rules, attempt).Exact {
		review.Solution = formOf(g, rules, played, last)
	}
	before := judge.Start(rules, g)
	review.Best, err = bestFrom(ctx, before, opts)
	was := review.Best
	for i := 0; i < len(played) && err == nil; i++ {
		move := Move{Step: played[i].Step, Left: played[i].After.Numbers(), Best: was}
		if move.Best.Found { // what is out of reach stays so
			move.Best, err = bestFrom(ctx, played[i].After, opts)
		}
		review.Moves = append(review.Moves, move)
		if err == nil && review.LostAt == 0 && compareDistance(was, move.Best) < 0 {
			review.LostAt, review.Lost = i+1, was
			review.Instead, err = keeping(ctx, before, was, opts)
		}
		before, was = played[i].After, move.Best
	}
	return review, err
}

// keeping returns a step from p after which there is still an answer as near as best.
func keeping(ctx context.Context, p judge.Position, best game.Answer, opts Options) (*game.Step, error) {
	// Best's first step will do, unless tiles are locked: then it matters which of two equal
	// numbers it takes, and a step does not say.
	if len(best.Steps) > 0 && opts.Rules.MustUse == (game.Locked{}) {
		return &best.Steps[0], nil
	}
	moves, err := movesFrom(ctx, p, opts)
	if len(moves) == 0 || compareDistance(best, moves[0].Best) < 0 {
		return nil, err
	}
	return &moves[0].Step, nil
}

// formOf names the solution that ends with the last of some steps. Where negative results
// only mirror positive ones, as in (3-5)×(2-4), they are turned round first.
func formOf(g Game, rules Rules, played []judge.Played, last int) string {
	mirrors := rules.Mirrors(g)
	var build func(maker int, value game.Number) *tree.Tree
	build = func(maker int, value game.Number) *tree.Tree {
		if mirrors {
			value = value.Abs()
		}
		if maker < 0 {
			return tree.Tile(value)
		}
		step := played[maker]
		left, op, right := build(step.Makers[0], step.Left), step.Op, build(step.Makers[1], step.Right)
		if mirrors && op.Chain() == game.Add && (step.Left.Sign() < 0) != (step.Right.Sign() < 0) {
			op = map[game.Op]game.Op{game.Add: game.Subtract, game.Subtract: game.Add}[op]
		}
		if mirrors && op == game.Subtract && left.Value.Less(right.Value) {
			left, right = right, left
		}
		return tree.Join(left, op, right, value)
	}
	// Words in place of signs keep a spreadsheet from taking the name for a formula.
	return chainNames.Replace(build(last, g.Target).Form())
}

var chainNames = strings.NewReplacer("+(", "sum(", "×(", "product(", "|)", ")")
