package main

import (
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"slices"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/tree"
	"github.com/numbers/numbers/solver/notation"
)

// A round is a solvable game of the show, and what the contestants made of it.
type round struct {
	tiles     game.Selection
	target    int
	solutions []*tree.Tree
	solved    bool
	// answered is set if a contestant's right answer is on record. Then chosen is
	// its place among the solutions, or -1 if it is padded.
	answered bool
	chosen   int
}

func readRounds(ctx context.Context, in io.Reader) (rounds []round, err error) {
	rows, err := csv.NewReader(in).ReadAll()
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 || !slices.Equal(rows[0], []string{"tiles", "target", "contestant_solved", "answer"}) {
		return nil, fmt.Errorf("the header must be tiles,target,contestant_solved,answer")
	}
	for i, row := range rows[1:] {
		r, err := readRound(ctx, row)
		if err != nil {
			return nil, fmt.Errorf("row %d: %w", i+1, err)
		}
		if len(r.solutions) > 0 {
			rounds = append(rounds, r)
		}
	}
	return rounds, nil
}

func readRound(ctx context.Context, row []string) (round, error) {
	g, err := notation.ParseGame(row[0] + " → " + row[1])
	if err != nil {
		return round{}, err
	}
	tiles, legal := game.Usual().Recordable(g)
	if !legal || row[2] != "yes" && row[2] != "no" {
		return round{}, fmt.Errorf("%v, %q is not six tiles, a three-digit target and yes or no", g, row[2])
	}
	target, _ := g.Target.Int64()
	r := round{tiles: tiles, target: int(target), solved: row[2] == "yes", chosen: -1}
	solutions, err := solver.Solutions(ctx, g, solver.Options{})
	for _, solution := range solutions {
		r.solutions = append(r.solutions, tree.Of(solution))
	}
	if answer, right := rightAnswer(g, row[3]); right && r.solved {
		form := answer.Form()
		r.answered, r.chosen = true, slices.IndexFunc(r.solutions, func(t *tree.Tree) bool { return t.Form() == form })
	}
	return r, err
}

// rightAnswer reads an answer. Records often leave out brackets that only keep a
// step from going negative, so it is judged as if fractions were allowed.
func rightAnswer(g game.Game, text string) (*tree.Tree, bool) {
	rules := game.Rules{Fractions: true}
	attempt, err := notation.ParseAttempt(text)
	if value, foul := rules.Judge(g, attempt); err != nil || foul != nil || !value.Equal(g.Target) {
		return nil, false
	}
	var (
		results []*tree.Tree
		build   func(e *game.Expression) *tree.Tree
	)
	build = func(e *game.Expression) *tree.Tree {
		if e.Left != nil {
			left, right := build(e.Left), build(e.Right)
			value, _ := rules.Apply(left.Value, e.Op, right.Value)
			return tree.Join(left, e.Op, right, value)
		}
		for i, result := range slices.Backward(results) {
			if result.Value.Equal(e.Number) {
				results = slices.Delete(results, i, i+1)
				return result
			}
		}
		return tree.Tile(e.Number)
	}
	for _, statement := range attempt {
		made := build(statement.Expression)
		for sequel := statement.Then; sequel != nil; sequel = sequel.Then {
			next := sequel.Expression
			// What simplifies has the same value, and what runs on has another.
			before := slices.Clone(results)
			results = append(results, made)
			if next.Left != nil {
				if onward := build(next); !onward.Value.Equal(made.Value) {
					made = onward
					continue
				}
			}
			results = before
		}
		results = append(results, made)
	}
	return results[len(results)-1], true
}
