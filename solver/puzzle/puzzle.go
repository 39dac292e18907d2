// Package puzzle is the place to start: it does the common jobs with one import.
//
//	g, err := puzzle.Parse("25 50 75 100 3 6 952")
//	answer, err := puzzle.Solve(ctx, g, puzzle.Rules{})
//	verdict := puzzle.Check(g, puzzle.Rules{}, "((100+6)*3*75-50)/25")
//
// [Deal] makes games, [Grade] rates them, [Study] finds the answer that a person
// would, [Explain] tells how, and [Hint] helps a player on. For many games, package
// lookup answers from the answer file.
package puzzle

import (
	"context"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

// The words of package game that the common jobs need.
type (
	// A Game is some tiles and a target.
	Game = game.Game
	// Rules are the terms of play. The zero value is the usual rules.
	Rules = game.Rules
	// Options are rules, and the limits on a search.
	Options = solver.Options
)

// Parse reads tiles and then a target.
func Parse(text string) (Game, error) { return notation.Syntax{}.ParseGame(text) }

// Solve returns the nearest, shortest answer. Its errors are those of [solver.Solve].
func Solve(ctx context.Context, g Game, rules Rules) (game.Answer, error) {
	return solver.Solve(ctx, g, Options{Rules: rules})
}
