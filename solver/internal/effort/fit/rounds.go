package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/judge"
	"github.com/numbers/numbers/solver/internal/tree"
	"github.com/numbers/numbers/solver/internal/written"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/solver/record"
)

// A round is a solvable game of the show, and what the contestants made of it.
type round struct {
	tiles     record.Selection
	target    int
	solutions []*tree.Tree
	solved    bool
	// answered is set if a contestant's right answer is on record. Then chosen is
	// its place among the solutions, or -1 if it is padded.
	answered bool
	chosen   int
}

func readRound(ctx context.Context, row []string) (r round, solvable bool, err error) {
	g, err := puzzle.Parse(row[0] + " → " + row[1])
	if err != nil {
		return r, false, err
	}
	tiles, legal := record.Covers(g, game.Usual())
	if !legal || row[2] != "yes" && row[2] != "no" {
		return r, false, fmt.Errorf("%v, %q is not six tiles, a three-digit target and yes or no", g, row[2])
	}
	target, _ := g.Target.Int64()
	r = round{tiles: tiles, target: int(target), solved: row[2] == "yes", chosen: -1}
	solutions, err := solver.Solutions(ctx, g, solver.Options{})
	for _, solution := range solutions {
		r.solutions = append(r.solutions, tree.Of(solution))
	}
	if answer, right := rightAnswer(g, row[3]); right && r.solved {
		form := answer.Form()
		r.answered, r.chosen = true, slices.IndexFunc(r.solutions, func(t *tree.Tree) bool { return t.Form() == form })
	}
	return r, len(solutions) > 0, err
}

// rightAnswer reads an answer. Records often leave out brackets that only keep a
// step from going negative, so it is judged as if fractions were allowed.
func rightAnswer(g game.Game, text string) (*tree.Tree, bool) {
	rules := game.Rules{Fractions: true}
	attempt, err := written.Parse(text, rules)
	if value, _, foul := judge.Judge(rules, g, attempt); err != nil || foul != nil || !value.Equal(g.Target) {
		return nil, false
	}
	played, last := judge.Follow(rules, g, attempt)
	var build func(maker int, value game.Number) *tree.Tree
	build = func(maker int, value game.Number) *tree.Tree {
		if maker < 0 {
			return tree.Tile(value)
		}
		step := played[maker]
		return tree.Join(build(step.Makers[0], step.Left), step.Op, build(step.Makers[1], step.Right), value)
	}
	return build(last, g.Target), true
}
