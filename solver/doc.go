// Package solver searches for answers to the Numbers game.
//
// Start with [Solve], which takes any game under any rules. [Solutions] lists a game's distinct
// solutions, and [SolveTargets] answers many targets of the same tiles at once. [SolveSelection] and
// [SolvePool] do that for the show's game, and [GradePool] says how hard each of those is for people.
// [SolveRow] tells only how each target turns out, and [Tabulate] does so for a whole variant.
//
// This package alone chooses an engine. Each tuned one lists the rules that it serves, and anything
// else goes to the general one, which is internal/forward.
//
// An answer is legal, nearest, shortest, gentlest (for up to six tiles and
// whole numbers) and repeatable; docs/rules.md defines each. All functions are
// safe for concurrent use.
package solver
